//! Collections, conversations, files, artifacts and resources.

mod artifacts;
mod collections;
mod conversations;
mod leaving;

use keepfor::*;
use serde_json::json;

use crate::support::*;

/// Runs each of these tests on SQLite and on PostgreSQL.
macro_rules! on_both_stores {
    ($($test:ident),+ $(,)?) => {$(
        mod $test {
            #[test]
            fn sqlite() {
                super::$test(&$crate::ownership::Team::new());
            }

            #[cfg(feature = "postgres")]
            #[test]
            fn postgres() {
                let server = keepfor_test_postgres::Server::shared();
                let (url, key) = (server.new_database(), [7; 32]);
                let world = $crate::support::World::opened(|dir, options| {
                    let options = options.policy($crate::support::POLICY).store(url).master_key(key);
                    keepfor::open(dir, options.ledger(dir.with_file_name("ledger.jsonl")))
                });
                super::$test(&$crate::ownership::Team::of(world));
            }
        }
    )+};
}
use on_both_stores;

/// The example tenant with three more members, of whom Ann and Ben are in a group.
struct Team {
    world: World,
    ann: Actor,
    ben: Actor,
    cat: Actor,
}

impl std::ops::Deref for Team {
    type Target = World;
    fn deref(&self) -> &World {
        &self.world
    }
}

impl Team {
    fn new() -> Self {
        Self::of(World::new())
    }

    fn of(world: World) -> Self {
        world.apply(json!({
            "members": {"dana": ["admin", "content"], "omar": ["admin"], "ann": [], "ben": [], "cat": []},
            "groups": {"g1": {"name": "Design", "members": ["ann", "ben"]}},
        }));
        let [ann, ben, cat] = ["ann", "ben", "cat"].map(|member| world.kf.acting_as(member));
        Self { world, ann, ben, cat }
    }

    /// A job about nobody.
    fn acting_for(&self, member: &str) -> Job {
        self.kf.job(StartJob::new("helper").member(member)).unwrap()
    }

    fn turn(&self, conversation: Id, text: &str) -> Job {
        self.ann.conversations().turn(StartTurn::new(conversation, "helper", text).purpose("support")).unwrap()
    }

    fn chat(&self, title: &str) -> Id {
        self.ann.conversations().create(CreateConversation::new(title)).unwrap().id
    }

    fn collection(&self, readers: &[&str]) -> Id {
        self.ann.collections().create(CreateCollection::new("Handbook").readers(readers.iter().copied())).unwrap().id
    }

    fn hold(&self, target: impl FnOnce(PlaceHold) -> PlaceHold) -> Id {
        self.dana.holds().place(target(PlaceHold::new("dispute"))).unwrap().id
    }

    fn release(&self, hold: Id) {
        self.dana.holds().release(ReleaseHold::new(hold, "settled")).unwrap();
    }

    fn usage_of(&self, member: &str) -> MemberUsage {
        self.dana.resources().usage().unwrap().members.into_iter().find(|it| it.member == member).unwrap()
    }
}

fn put(job: &Job, bytes: &str) -> Id {
    job.files().put(PutFile::new("chart.png", bytes)).unwrap().id
}

fn own_memories(member: &Actor) -> Vec<String> {
    texts(member.collections().list(ListInCollection::new()))
}

fn read_artifact(member: &Actor, id: Id) -> Result<String> {
    member.artifacts().read(ReadArtifact::new(id)).map(|bytes| String::from_utf8(bytes.0).unwrap())
}

fn said(messages: Result<Vec<Message>>) -> Vec<String> {
    messages.unwrap().into_iter().map(|message| message.text).collect()
}

fn strings(texts: &[&str]) -> Vec<String> {
    texts.iter().map(|text| (*text).to_owned()).collect()
}
