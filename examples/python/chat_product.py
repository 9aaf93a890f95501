"""A member's conversation, memory and chart, and what is left of them when she is erased."""

import tempfile

import keepfor

POLICY = {
    "isolation": "strict",
    "members": {"dana": ["admin", "content"], "ann": [], "ben": []},
    "groups": {"design": {"name": "Design team", "members": ["ann", "ben"]}},
    "legal_bases": {"contract": "The terms of use"},
    "purposes": {"assist": {"basis": "contract"}},
    "agents": [{"name": "helper", "purposes": ["assist"]}],
    "person_memory": [{"agent": "helper", "purpose": "assist"}],
}


def answer(job: keepfor.Job) -> keepfor.File:
    """Stands in for the model and its code run."""
    question = job.conversation.messages()[-1].text
    colour = job.memory.read("colour")
    chart = f'<svg><rect width="40" height="9" fill="{colour.text if colour else "grey"}"/></svg>'
    job.memory.write("Follows the quarterly sales", key="interests")
    job.conversation.reply(f"Done: {question}")
    return job.files.put("sales.svg", chart.encode())


def main() -> None:
    with tempfile.TemporaryDirectory() as data, keepfor.open(data, policy=POLICY) as kf:
        ann, ben, dana = kf.acting_as("ann"), kf.acting_as("ben"), kf.acting_as("dana")
        ann.collections.write("teal", key="colour")
        chat = ann.conversations.create("Quarterly sales")
        with ann.conversations.turn(chat.id, "helper", "Draw last quarter", purpose="assist") as job:
            file = answer(job)
        chart = ann.artifacts.save(file.id, name="Sales", conversation=chat.id, readers=["group:design"])
        print("Ann's memories:", [record.text for record in ann.collections.list()])

        try:
            dana.conversations.get(chat.id)
        except keepfor.NotFound:
            usage = next(it for it in dana.resources.usage().members if it.member == "ann")
            print(f"The admin sees only: {usage.conversations.count} conversation, {usage.memories.count} memories")

        receipt = dana.subjects.erase("ann", reason="She has left").receipt
        print("Conversations after her erasure:", len(ann.conversations.list()))
        print("Stays without its maker:", [str(it.kind) for it in receipt.authorship_removed])
        print("Ben still reads it:", ben.artifacts.read(chart.id).decode())


if __name__ == "__main__":
    main()
