//! May this job run? Every start, child and gate asks [`AdmissionRules::decide`].

use crate::{
    Error, Id, Lookup, Result, answer, key,
    keys::Key,
    limits, request,
    schema::{
        identifier::{OptionalSubject, Subject},
        jobs::Trigger,
        policy::AdmissionRules,
        subjects::{ConsentRow, RestrictionRow},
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

    /// Those of a job's possible purposes that require consent.
    pub fn requiring_consent<'r>(
        &'r self,
        agent: &'r str,
        purpose: Option<&'r str>,
    ) -> impl Iterator<Item = &'r String> {
        let may_serve = move |it: &&String| match purpose {
            Some(purpose) => *it == purpose,
            None => self.agents.get(agent).is_some_and(|declared| declared.contains(*it)),
        };
        self.consent.iter().filter(may_serve)
    }

    /// What comes after [`Self::decide`], given the hashes of each of the job's people. It reads nothing unless a purpose
    /// requires consent. The outer result is whether the check could be made.
    pub fn decide_consent(
        &self,
        db: &mut Db,
        agent: &str,
        purpose: Option<&str>,
        people: &[Vec<Lookup>],
    ) -> Result<Result<()>> {
        let wanted = people.iter().flatten().filter(|_| self.requiring_consent(agent, purpose).next().is_some());
        let given = ConsentRow::under(db, wanted.copied())?;
        let lacks = |hashes: &Vec<Lookup>, purpose: &str| {
            !given.iter().any(|it| it.is_live_for(purpose) && hashes.contains(&it.hash))
        };
        let missing = self.requiring_consent(agent, purpose).find(|it| people.iter().any(|hashes| lacks(hashes, it)));
        Ok(missing.map_or(Ok(()), |missing| {
            let why =
                format!("this job may serve `{missing}`, and a person whom it is about has not consented to that");
            Err(Error::refused("consent_missing", why))
        }))
    }

    /// The hashes of each of these who is a person, unless no purpose requires consent.
    pub fn people_among<'s>(
        &self,
        lookup: &Key,
        subjects: impl Iterator<Item = &'s Subject>,
    ) -> Result<Vec<Vec<Lookup>>> {
        let people = subjects.filter(|subject| subject.kind.is_person() && !self.consent.is_empty());
        people.map(|person| person.hashes(lookup, self.phone_region).map(Vec::from_iter)).collect()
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
    pub fn decide_consent(&self, db: &mut Db, lookup: &Key, rules: &AdmissionRules) -> Result<Result<()>> {
        let people = rules.people_among(lookup, named(&self.subject, &self.subjects)?)?;
        rules.decide_consent(db, &self.agent, self.purpose.as_deref(), &people)
    }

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
