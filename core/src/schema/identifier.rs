//! Who something is about, and when two spellings are the same.

use serde::{
    Deserialize, Deserializer, Serialize,
    de::{self, MapAccess, Visitor},
};
use unicode_normalization::UnicodeNormalization;

use super::spelling::{self, PhoneRegion};
use crate::{Error, Lookup, Result, keys::Key, limits, string_enum};

string_enum! {
    /// What sort of thing an identifier names.
    SubjectKind {
        /// A human being, which is what a bare identifier means.
        Person = "person",
        /// A person who is also a member. The two share one identifier space.
        CloudUser = "cloud_user",
        /// An organisation. It tags a tree without making it about a person.
        Org = "org",
        /// Like an org, it tags a tree without making it about a person.
        Workspace = "workspace",
        /// An agent by its name, which stands for every tree that it ran in.
        Agent = "agent",
    }
}

impl SubjectKind {
    /// True for `person` and `cloud_user`, which share their identifiers.
    pub fn is_person(self) -> bool {
        matches!(self, Self::Person | Self::CloudUser)
    }
}

/// A kind and an identifier. A bare identifier is a person's.
#[derive(Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Subject {
    /// What the identifier names.
    pub kind: SubjectKind,
    /// As the host knows it. It is trimmed for matching, and an e-mail address matches in any letter case.
    pub id: String,
}

crate::opaque_debug!(Subject);

impl Subject {
    /// A subject of any kind. The identifier is checked only when a call uses it.
    pub fn new(kind: SubjectKind, id: impl Into<String>) -> Self {
        Self { kind, id: id.into() }
    }

    /// The same as a bare identifier.
    pub fn person(id: impl Into<String>) -> Self {
        Self::new(SubjectKind::Person, id)
    }

    /// The hashes that something about the subject can be stored under.
    #[doc(hidden)]
    pub fn hashes(&self, lookup: &Key, region: Option<PhoneRegion>) -> Result<Hashes> {
        if self.kind == SubjectKind::Agent {
            return Ok(Hashes { usual: lookup.lookup("agent", checked(&self.id)?.as_bytes()), others: Vec::new() });
        }
        let hash = |text: &str| {
            lookup.lookup(if self.kind.is_person() { "person" } else { self.kind.as_str() }, text.as_bytes())
        };
        if spelling::is_plain(&self.id) && self.id.len() <= limits::NAME {
            return Ok(Hashes { usual: hash(&self.id), others: Vec::new() });
        }
        let (literal, usual) = (normalise(&self.id)?, usual_spelling(&self.id, region)?);
        let mut others = vec![literal];
        others.extend(region.map(|_| usual_spelling(&self.id, None)).transpose()?);
        others.dedup();
        Ok(Hashes {
            usual: hash(&usual),
            others: others.iter().filter(|it| **it != usual).map(|it| hash(it)).collect(),
        })
    }
}

impl<T: AsRef<str>> From<T> for Subject {
    fn from(id: T) -> Self {
        Self::person(id.as_ref())
    }
}

fn checked(identifier: &str) -> Result<&str> {
    let identifier = identifier.trim();
    limits::size("an identifier", identifier.len(), limits::NAME)?;
    if identifier.is_empty() { Err(Error::invalid("an identifier cannot be empty")) } else { Ok(identifier) }
}

/// Trims and composes an identifier, and puts an e-mail address in lower case.
pub fn normalise(identifier: &str) -> Result<String> {
    let identifier = checked(identifier)?;
    let is_address = spelling::is_address(identifier);
    Ok(match (identifier.is_ascii(), is_address) {
        (true, true) => identifier.to_ascii_lowercase(),
        (true, false) => identifier.to_owned(),
        // Letter by letter, and with one sigma, so that the result does not depend on a letter's neighbours.
        (false, true) => {
            identifier.nfd().flat_map(char::to_lowercase).map(|c| if c == 'ς' { 'σ' } else { c }).nfc().collect()
        }
        (false, false) => identifier.nfc().collect(),
    })
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Fields {
    kind: SubjectKind,
    id: String,
}

impl<'de> Deserialize<'de> for Subject {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Either;
        impl<'de> Visitor<'de> for Either {
            type Value = Subject;
            fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str("an identifier, or a subject's kind and id")
            }
            fn visit_str<E>(self, id: &str) -> Result<Subject, E> {
                Ok(Subject::person(id))
            }
            fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Subject, A::Error> {
                Fields::deserialize(de::value::MapAccessDeserializer::new(map)).map(|it| Subject::new(it.kind, it.id))
            }
        }
        deserializer.deserialize_any(Either)
    }
}

#[cfg(feature = "schemas")]
impl schemars::JsonSchema for Subject {
    fn inline_schema() -> bool {
        true
    }
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "Subject".into()
    }
    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        schemars::json_schema!({"type": ["string", "object"], "format": "subject"})
    }
}

/// A subject that may be left out, but cannot be null: a missing address must not turn into a job about nobody.
#[derive(Clone, Default)]
pub struct OptionalSubject(pub Option<Subject>);

impl<T: Into<Subject>> From<T> for OptionalSubject {
    fn from(subject: T) -> Self {
        Self(Some(subject.into()))
    }
}

impl<'de> Deserialize<'de> for OptionalSubject {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let null = || de::Error::custom("a subject cannot be null; leave it out if there is none");
        Option::<Subject>::deserialize(deserializer)?.map(Self::from).ok_or_else(null)
    }
}

#[cfg(feature = "schemas")]
impl schemars::JsonSchema for OptionalSubject {
    fn inline_schema() -> bool {
        true
    }
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "OptionalSubject".into()
    }
    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        schemars::json_schema!({"type": ["string", "object"], "format": "optional-subject"})
    }
}

/// The spelling under which all of an identifier's meet. One that has nothing visible stays as it is.
pub fn usual_spelling(identifier: &str, region: Option<PhoneRegion>) -> Result<String> {
    let identifier = checked(identifier)?;
    normalise(&spelling::usual(identifier, region)).or_else(|_| normalise(identifier))
}

#[derive(Clone)]
pub struct Hashes {
    pub usual: Lookup,
    /// Of the identifier as it was given, which is how format 1 and members' rows have it, and as it would be without
    /// the tenant's phone region.
    pub others: Vec<Lookup>,
}

impl IntoIterator for Hashes {
    type Item = Lookup;
    type IntoIter = std::iter::Chain<std::iter::Once<Lookup>, std::vec::IntoIter<Lookup>>;

    fn into_iter(self) -> Self::IntoIter {
        std::iter::once(self.usual).chain(self.others)
    }
}

#[cfg(test)]
mod tests {
    use super::{normalise, spelling, usual_spelling};

    #[test]
    fn a_plain_identifier_has_no_other_spelling() {
        let pieces = ["", "a", "xn", "7", "-", "--", "_", ".", "@", "b.c", "mnchen-3ya", "A", " ", "+49"];
        let longer =
            |texts: Vec<String>| Vec::from_iter(texts.iter().flat_map(|text| pieces.map(|it| text.clone() + it)));
        let mut texts = (0..4).fold(vec!["a".to_owned(), "a@".to_owned()], |texts, _| longer(texts));
        texts.retain(|text| spelling::is_plain(text));
        assert!(texts.len() > 10_000);
        for text in texts {
            assert_eq!(
                [normalise(&text).unwrap(), usual_spelling(&text, "DE".parse().ok()).unwrap()],
                [text.as_str(); 2]
            );
        }
    }

    #[test]
    fn only_addresses_lose_their_case() {
        for (given, stored) in [
            (" Alice@Example.COM\n", "alice@example.com"),
            ("RENE\u{301}@example.com", "rené@example.com"),
            ("Rene\u{301}", "René"),
            ("User_%*", "User_%*"),
            ("@Ann:example.org", "@Ann:example.org"),
        ] {
            assert_eq!(normalise(given).unwrap(), stored);
        }
        assert_eq!(normalise("ΟΔΟΣ@example.com").unwrap(), normalise("οδος@example.com").unwrap());
        assert!(normalise(" \t").is_err());
    }
}
