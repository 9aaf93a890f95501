//! What a member calls.

use keepfor::*;

use super::{
    jobs,
    made::{Made, content, messages},
    period,
};
use crate::steps::*;

fn rules(readers: Readers) -> Vec<String> {
    match readers {
        Readers::Nobody => Vec::new(),
        Readers::Member(member) => vec![format!("member:{member}")],
        Readers::Team => vec!["group:team".to_owned()],
        Readers::Everyone => vec!["everyone".to_owned()],
    }
}

fn nothing<T>(_: T) -> String {
    String::new()
}

pub fn deed(made: &mut Made, actor: &Actor, deed: Deed) -> Result<String> {
    let (collections, conversations, text) = (actor.collections(), actor.conversations(), made.text());
    Ok(match deed {
        Deed::Remember { collection, keyed, ends } => {
            let mut request = WriteInCollection::new(text);
            (request.collection, request.key) = (collection.map(|it| made.id(it)), keyed.then(|| KEYS[0].into()));
            request.ends = ends.map(period).transpose()?.map(Into::into);
            made.written(&collections.write(request)?)
        }
        Deed::List(collection) => {
            let mut request = ListInCollection::new();
            request.collection = collection.map(|it| made.id(it));
            made.shown(collections.list(request)?).concat()
        }
        Deed::Correct(record) => made.written(&collections.correct(CorrectRecord::new(made.id(record), text))?),
        Deed::Discard(record) => collections.delete(DeleteRecord::new(made.id(record))).map(nothing)?,
        Deed::Converse => made.keep(conversations.create(CreateConversation::new(text))?.id),
        Deed::Talk(conversation, how) => talk(made, actor, made.id(conversation), how)?,
        Deed::ReadAttachment(it) => {
            content("attachment", &conversations.read_attachment(ReadAttachment::new(made.id(it)))?)
        }
        Deed::Detach(it) => conversations.detach(DeleteAttachment::new(made.id(it))).map(nothing)?,
        Deed::Create(Make::Collection, readers) => {
            made.keep(collections.create(CreateCollection::new("Handbook").readers(rules(readers)))?.id)
        }
        Deed::Create(Make::Prompt { personal }, readers) => {
            let request = CreateResource::new(ResourceKind::Prompt, "Tone", text).personal(personal);
            made.keep(actor.resources().create(request.readers(rules(readers)))?.id)
        }
        Deed::Create(Make::Artifact(file), readers) => {
            made.keep(actor.artifacts().save(SaveArtifact::new(made.id(file), "Chart").readers(rules(readers)))?.id)
        }
        Deed::Use(resource, how) => use_resource(made, actor, made.id(resource), how)?,
    })
}

fn talk(made: &mut Made, actor: &Actor, id: Id, talk: Talk) -> Result<String> {
    let (conversations, text) = (actor.conversations(), made.text());
    match talk {
        Talk::Turn(agent, purpose) => {
            let mut request = StartTurn::new(id, agent, text);
            request.purpose = purpose.map(Into::into);
            jobs::started(made, &conversations.turn(request)?)
        }
        Talk::Messages => conversations.messages(ListMessages::new(id)).map(|found| messages(&found)),
        Talk::Draft => conversations.set_draft(SetDraft::new(id, text)).map(nothing),
        Talk::Trash(true) => conversations.trash(TrashConversation::new(id)).map(nothing),
        Talk::Trash(false) => conversations.untrash(UntrashConversation::new(id)).map(nothing),
        Talk::Attach => conversations.attach(AddAttachment::new(id, "in.txt", text)).map(|it| made.keep(it.id)),
        Talk::Delete => conversations.delete(DeleteConversation::new(id)).map(nothing),
    }
}

fn use_resource(made: &Made, actor: &Actor, id: Id, how: Use) -> Result<String> {
    let (resources, artifacts) = (actor.resources(), actor.artifacts());
    match how {
        Use::ReadPrompt => resources
            .read(ReadResource::new(id))
            .map(|it| content("resource", it.as_str().unwrap_or_default().as_bytes())),
        Use::UpdatePrompt => resources.update(UpdateResource::new(id, made.text())).map(nothing),
        Use::ReadArtifact => artifacts.read(ReadArtifact::new(id)).map(|bytes| content("resource", &bytes)),
        Use::UpdateArtifact(file) => artifacts.save_version(SaveArtifactVersion::new(id, made.id(file))).map(nothing),
        Use::Share(readers) => resources.set_readers(SetReaders::new(id, rules(readers))).map(nothing),
        Use::Delete => resources.delete(DeleteResource::new(id)).map(nothing),
    }
}
