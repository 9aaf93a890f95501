//! May this job run? Every start, child and gate asks [`AdmissionRules::decide`].

use crate::{
    Error, Id, Lookup, Result, answer, key,
    keys::Key,
    limits, request,
    schema::{
        identifier::{OptionalSubject, Subject},
        jobs::Trigger,
        policy::AdmissionRules,
        subjects::RestrictionRow,
        tenant_state::TenantState,
        tenants::{PolicyRow, PolicyVersionRow},
    },
    store::{Json, Stored, query::Query},
    transaction::{
        db::Db,
        subjects::{Block, blocks_in},
        tenant,
    },
};

request! {
    /// Whether a job could start now. It writes nothing.
    Admit {
        /// The name of an agent in the policy.
        agent: String,
    }
    optional {
        /// What the job is for; one that the agent declares.
        purpose: String,
        /// What would set the job off. It does not change the answer.
        trigger: Trigger,
    }
    default {
        /// Whom the job is about. A bare identifier is a person's.
        subject: OptionalSubject,
    }
    lists {
        /// Further subjects, for a job about several.
        subjects: Subject,
    }
}

answer! {
    /// Whether a job may start, in a form that an edge can pass on.
    Admission {
        /// True if no rule stands in the job's way now.
        allowed: bool,
        /// Why not. Neither this nor the message identifies anybody.
        code: Option<String>,
        /// The refusal in words.
        message: Option<String>,
        /// 200 if it is allowed, else the refusal's status.
        http_status: u16,
        /// `OK` if it is allowed, else the name of the refusal's status.
        grpc_status: String,
    }
}

impl From<Result<()>> for Admission {
    fn from(decision: Result<()>) -> Self {
        let refusal = decision.as_ref().err();
        Self {
            allowed: refusal.is_none(),
            code: refusal.map(|error| error.code().to_owned()),
            message: refusal.map(|error| error.message().to_owned()),
            http_status: refusal.map_or(200, Error::http_status),
            grpc_status: refusal.map_or("OK", Error::grpc_status).to_owned(),
        }
    }
}

pub(crate) fn restricted() -> Error {
    Error::refused(
        "subject_restricted",
        "processing is restricted for a subject of this job; it must not run until that is lifted",
    )
}

impl AdmissionRules {
    /// The rules as they are stored, with their version.
    pub fn load(db: &mut Db) -> Result<(Id, Self)> {
        let version = db.get::<PolicyVersionRow>(key![0_i64])?.ok_or_else(tenant::not_found)?.state.policy_version;
        let Json(rules) = db.get::<PolicyRow>(key![0_i64])?.ok_or_else(tenant::not_found)?.admission;
        Ok((version, rules))
    }

    pub fn check_gate(&self, digest: &str) -> Result<()> {
        if self.gates.contains(digest) {
            return Ok(());
        }
        Err(Error::new(
            crate::ErrorKind::Denied,
            "gate_revoked",
            "this gate key is revoked, or is another store's; issue a new one",
        ))
    }

    /// A child inherits its purpose, so its own agent need not declare it.
    pub fn decide<'b>(
        &self,
        agent: &str,
        purpose: Option<&str>,
        inherited: bool,
        blocks: impl Iterator<Item = &'b Block> + Clone,
    ) -> Result<()> {
        let Some(declared) = self.agents.get(agent) else {
            return Err(Error::refused(
                "unknown_agent",
                "there is no such agent; add it under `agents`, or install its plugin",
            ));
        };
        if blocks.clone().any(|block| *block == Block::Restriction) {
            return Err(restricted());
        }
        if purpose.is_some_and(|purpose| !inherited && !declared.contains(purpose)) {
            let declared = declared.iter().cloned().collect::<Vec<_>>().join(", ");
            let why = format!("agent `{agent}` does not declare that purpose; it declares: [{declared}]");
            return Err(Error::refused("purpose_not_declared", why));
        }
        // A job without a purpose may be for any of its agent's.
        let concerns = |objected: &String| purpose.map_or_else(|| declared.contains(objected), |it| it == objected);
        if blocks.into_iter().any(|block| matches!(block, Block::Objection(objected) if concerns(objected))) {
            let why = "a subject of this job objects to a purpose that it may serve; run it only for another purpose";
            return Err(Error::refused("purpose_objected", why));
        }
        Ok(())
    }
}

pub(crate) fn named<'s>(
    subject: &'s OptionalSubject,
    subjects: &'s [Subject],
) -> Result<impl Iterator<Item = &'s Subject> + Clone> {
    limits::count("subjects in a tree", subjects.len() + usize::from(subject.0.is_some()), limits::SUBJECTS)?;
    Ok(subject.0.iter().chain(subjects))
}

impl Admit {
    #[doc(hidden)]
    pub fn hashes(&self, lookup: &Key, rules: &AdmissionRules) -> Result<Vec<Lookup>> {
        let mut hashes = Vec::new();
        for subject in named(&self.subject, &self.subjects)? {
            hashes.extend(subject.hashes(lookup, rules.phone_region)?);
        }
        Ok(hashes)
    }
}

/// How the tenant stands, and what blocks each subject, in one round trip.
pub fn read_standing(db: &mut Db, hashes: &[Lookup]) -> Result<(TenantState, Vec<Vec<Block>>)> {
    let version = db.scan(Query::<PolicyVersionRow>::under(key![0_i64]).limit(1));
    let others = hashes.iter().map(|hash| db.scan(Query::<RestrictionRow>::under(key![hash])));
    let mut answers = db.fetch([version].into_iter().chain(others).collect())?.into_iter();
    let row = answers.next().and_then(|mut rows| rows.pop()).ok_or_else(tenant::not_found)?;
    let state = PolicyVersionRow::from_row(row)?.state;
    state.format.check_known()?;
    let blocks =
        answers.map(|rows| rows.into_iter().map(RestrictionRow::from_row).collect::<Result<Vec<_>>>().map(blocks_in));
    Ok((state, blocks.collect::<Result<_>>()?))
}
