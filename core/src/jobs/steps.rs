//! What a job did, kept as digests: its steps, the calls that a rule gated, and approvals.

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::labels::ToolAnswer;
use crate::{
    Bytes, Cx, Result, Time, answer, key, limits, request,
    schema::jobs::{Job, StepRow},
    store::query::Query,
    transaction::audit::NewEntry,
};

/// Text or bytes, of which only a digest is kept. In JSON it is a string, or `{"bytes": BASE64}`.
#[derive(Clone, Deserialize)]
#[serde(untagged, expecting = "expected text or bytes")]
pub enum Payload {
    /// Digested as UTF-8.
    Text(String),
    /// Digested as they are.
    Bytes {
        /// Base64 in JSON.
        bytes: Bytes,
    },
}

impl From<&str> for Payload {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<String> for Payload {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<Vec<u8>> for Payload {
    fn from(bytes: Vec<u8>) -> Self {
        Self::Bytes { bytes: Bytes(bytes) }
    }
}

#[cfg(feature = "schemas")]
impl schemars::JsonSchema for Payload {
    fn inline_schema() -> bool {
        true
    }
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "Payload".into()
    }
    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        schemars::json_schema!({"type": ["string", "object"], "format": "payload"})
    }
}

pub(crate) fn digest(payload: &Payload) -> Result<String> {
    let bytes = match payload {
        Payload::Text(text) => text.as_bytes(),
        Payload::Bytes { bytes } => bytes,
    };
    limits::size("a job's or step's input or output", bytes.len(), limits::BLOB)?;
    Ok(blake3::hash(bytes).to_string())
}

request! {
    /// Notes a step. Only digests of its input and output are kept.
    RecordStep {
        /// The host's word for the step, such as `classify`.
        name: String,
    }
    optional {
        /// What the step was given.
        input: Payload,
        /// What the step produced.
        output: Payload,
        /// The model that was asked.
        model: String,
        /// The model that answered in place of `model`.
        fallback: String,
    }
}

request! {
    /// Notes how a person answered when a tool check said `ask`.
    RecordApproval {
        /// The name that the tool was checked under.
        tool: String,
        /// Whether the person let the call go ahead.
        approved: bool,
    }
    optional {
        /// The approver's role, such as `supervisor`; never their name.
        role: String,
    }
}

answer! {
    private
    /// One thing that a job did, without its input or output.
    Step {
        /// The host's word for the step.
        name: String,
        /// Of what the step was given.
        input_digest: Option<String>,
        /// Of what the step produced.
        output_digest: Option<String>,
        /// The model that was asked.
        model: Option<String>,
        /// The model that answered in place of `model`.
        fallback: Option<String>,
    }
}

answer! {
    private
    /// A tool check that was not simply allowed.
    GatedCall {
        /// The name that the tool was checked under.
        tool: String,
        /// Either `ask` or `deny`.
        answer: ToolAnswer,
        /// Why: `quarantine`, `label_hosts` or `tainted`.
        rule: String,
        /// The host that it would send to, if the check named one.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        host: Option<String>,
    }
}

answer! {
    private
    /// A person's answer to a tool check that said `ask`.
    Approval {
        /// The name that the tool was checked under.
        tool: String,
        /// Whether the person let the call go ahead.
        approved: bool,
        /// The approver's role; never their name.
        role: Option<String>,
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Activity {
    Step(Step),
    Gated(GatedCall),
    Approval(Approval),
    Sent(Sent),
}

/// A call that could send data out, and that was allowed or approved.
#[derive(Serialize, Deserialize)]
pub struct Sent {
    pub tool: String,
    pub host: Option<String>,
    pub at: Time,
}

pub(crate) fn keep(cx: &mut Cx, job: &Job, deed: Activity) -> Result<()> {
    let (event, fields) = match &deed {
        Activity::Step(step) => ("job.step", json!(step)),
        Activity::Gated(call) => ("job.tool.gated", json!(call)),
        Activity::Approval(approval) => ("job.tool.approval", json!(approval)),
        Activity::Sent(sent) => ("job.tool.sent", json!({"tool": sent.tool, "host": sent.host})),
    };
    let seq = cx.audit(NewEntry::new(event).job(&job.row).personal(fields))?;
    let mut row = StepRow { tree: job.tree.id, job: job.row.id, seq, deed: Vec::new() };
    row.deed = cx.seal(job.tree.id, &row, &deed)?;
    cx.db.put(&row);
    Ok(())
}

pub(crate) fn step(cx: &mut Cx, request: RecordStep) -> Result<()> {
    let RecordStep { name, input, output, model, fallback } = request;
    for text in [&name].into_iter().chain(&model).chain(&fallback) {
        limits::size("a step's or model's name", text.len(), limits::NAME)?;
    }
    let (input_digest, output_digest) =
        (input.as_ref().map(digest).transpose()?, output.as_ref().map(digest).transpose()?);
    let job = Job::running(cx)?;
    keep(cx, &job, Activity::Step(Step { name, input_digest, output_digest, model, fallback }))
}

pub(crate) fn approval(cx: &mut Cx, request: RecordApproval) -> Result<()> {
    let RecordApproval { tool, approved, role } = request;
    [&tool].into_iter().chain(&role).try_for_each(|name| limits::name("a tool's or role's name", name))?;
    let job = Job::running(cx)?;
    let mut asked = None;
    for row in
        cx.db.rows_of(approved.then(|| Query::<StepRow>::under(key![job.tree.id, job.row.id]).reverse().limit(100)))?
    {
        if let Some(Activity::Gated(call)) = cx.open(&row, &row.deed)? {
            asked = asked.or(Some(call).filter(|call| call.tool == tool));
        }
    }
    keep(cx, &job, Activity::Approval(Approval { tool, approved, role }))?;
    let asked = asked.filter(|call| call.answer == ToolAnswer::Ask);
    asked.map_or(Ok(()), |GatedCall { tool, host, .. }| keep(cx, &job, Activity::Sent(Sent { tool, host, at: cx.now })))
}
