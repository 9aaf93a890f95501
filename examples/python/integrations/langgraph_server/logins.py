"""Says who is calling, and keeps each caller to their own threads, which the server holds outside keepfor."""

from typing import Any

from langgraph_sdk import Auth

# A stand-in for your own login.
PEOPLE = {"Bearer alice-token": "alice@example.com", "Bearer bob-token": "bob@example.com"}

auth = Auth()


@auth.authenticate
async def authenticate(authorization: str | None) -> str:
    if authorization not in PEOPLE:
        raise Auth.exceptions.HTTPException(status_code=401)
    return PEOPLE[authorization]


async def owner_only(ctx: Auth.types.AuthContext, value: Any) -> Auth.types.FilterType:
    # The server rolls a run back outside any request or run, where there is no job to delete its checkpoints.
    if "rollback" in (value.get("multitask_strategy"), value.get("action")):
        raise Auth.exceptions.HTTPException(status_code=422, detail="A run cannot be rolled back; interrupt it.")
    value.setdefault("metadata", {})["owner"] = ctx.user.identity
    return {"owner": ctx.user.identity}


auth.on.threads(owner_only)
auth.on.crons(owner_only)
