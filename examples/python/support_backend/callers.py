"""Who is calling. These believe a header; a real backend puts its own login here."""

from typing import Annotated

from fastapi import Cookie, Depends, Header, HTTPException, Request

import keepfor


def store(request: Request) -> keepfor.Keepfor:
    kf: keepfor.Keepfor = request.state.kf
    return kf


Store = Annotated[keepfor.Keepfor, Depends(store)]


def visitor(visitor: Annotated[str | None, Cookie()] = None) -> str:
    if not visitor:
        raise HTTPException(401, "log in, or send the `visitor` cookie")
    # The prefix keeps a cookie from passing for a customer's identifier.
    return f"visitor-{visitor.encode().hex()}"


def present(
    x_customer: Annotated[list[str] | None, Header()] = None,
    cookie: Annotated[str | None, Cookie(alias="visitor")] = None,
) -> list[str]:
    """Everyone in the chat. It is never empty, since a job about nobody writes memory that all can read."""
    return x_customer or [visitor(cookie)]


def customer(kf: Store, x_customer: Annotated[str, Header()]) -> keepfor.Person:
    return kf.person(x_customer)


def staff(kf: Store, x_staff: Annotated[str, Header()]) -> keepfor.Actor:
    return kf.acting_as(x_staff)


Visitor = Annotated[str, Depends(visitor)]
Present = Annotated[list[str], Depends(present)]
Customer = Annotated[keepfor.Person, Depends(customer)]
Staff = Annotated[keepfor.Actor, Depends(staff)]
