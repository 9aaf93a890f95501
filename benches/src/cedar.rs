//! The same admission rule in Cedar, with its policies, entities and requests all built beforehand.

use cedar_policy::{Authorizer, Context, Decision, Entities, PolicySet, Request};
use serde_json::json;

use crate::{Outcome, PEOPLE, is_restricted, person};

pub struct Peer {
    authorizer: Authorizer,
    policies: PolicySet,
    entities: Entities,
    requests: Vec<Request>,
}

impl Peer {
    pub fn new() -> Outcome<Self> {
        let entity = |kind, id: String, attrs| json!({"uid": {"type": kind, "id": id}, "attrs": attrs, "parents": []});
        let people =
            (0..PEOPLE).map(|n| entity("Person", person(n), json!({"restricted": is_restricted(n), "objections": []})));
        let helper = entity("Agent", "helper".to_owned(), json!({"purposes": ["support", "quality", "marketing"]}));
        let request = |n| -> Outcome<Request> {
            let context = Context::from_json_value(json!({"purpose": "support"}), None)?;
            let (agent, action) = (r#"Agent::"helper""#.parse()?, r#"Action::"start""#.parse()?);
            Ok(Request::new(agent, action, format!(r#"Person::"{}""#, person(n)).parse()?, context, None)?)
        };
        Ok(Self {
            authorizer: Authorizer::new(),
            policies: include_str!("../admission.cedar").parse()?,
            entities: Entities::from_json_value(people.chain([helper]).collect(), None)?,
            requests: (0..PEOPLE).map(request).collect::<Outcome<_>>()?,
        })
    }

    pub fn allows(&self, person: usize) -> bool {
        self.authorizer.is_authorized(&self.requests[person], &self.policies, &self.entities).decision()
            == Decision::Allow
    }
}
