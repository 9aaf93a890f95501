"""A customer's own page. `kf.person` decides what they may see and change, so no route checks whose a record is."""

from html import escape
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Form, Header, HTTPException
from fastapi.responses import HTMLResponse, RedirectResponse

from .callers import Customer

router = APIRouter(prefix="/your-data")
NOTICE = "We will remember what you like, and send you offers."
POLICY = "default-src 'none'; form-action 'self'; frame-ancestors 'none'"
PAGE = """<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>Your data</title>
<h1>What we remember about you</h1>{notes}<h2>Offers</h2><form method="post" action="/your-data/offers">
<p>{notice} {offers}</form><p><a href="/my-data">Download a copy of everything</a>"""
NOTE = """<form method="post" action="/your-data/notes/{id}"><p><label>For {purpose}, until {ends}<br>
<textarea name="text" cols="36" rows="3">\n{text}</textarea></label><br>
<button name="action" value="correct">Correct</button> <button name="action" value="delete">Delete</button></form>"""
AGREE = '<button name="action" value="agree">I agree</button>'
WITHDRAW = 'You have agreed. <button name="action" value="withdraw">Withdraw, and delete that data</button>'


def from_this_site(sec_fetch_site: Annotated[str, Header()] = "") -> None:
    """The browser sets this header and no page can, so another site cannot post a form in the customer's name."""
    if sec_fetch_site != "same-origin":
        raise HTTPException(403, "use the form on the page")


@router.get("")
def page(customer: Customer) -> HTMLResponse:
    notes = ""
    for it in customer.memories():
        ends, text = it.ends.date() if it.ends else "you delete it", escape(it.text or str(it.data))
        notes += NOTE.format(id=it.id, purpose=escape(it.purpose or "your chats"), ends=ends, text=text)
    agreed = any(it.purpose == "marketing" and it.ended_at is None for it in customer.consents())
    html = PAGE.format(notes=notes or "<p>Nothing.", notice=NOTICE, offers=WITHDRAW if agreed else AGREE)
    return HTMLResponse(html, headers={"Content-Security-Policy": POLICY, "Cache-Control": "no-store"})


@router.post("/notes/{id}", dependencies=[Depends(from_this_site)])
def note(
    customer: Customer, id: str, action: Annotated[Literal["correct", "delete"], Form()], text: str = Form("")
) -> RedirectResponse:
    if action == "correct":
        customer.correct(id, text.replace("\r\n", "\n"))
    else:
        customer.forget(id)
    return RedirectResponse("/your-data", 303)


@router.post("/offers", dependencies=[Depends(from_this_site)])
def offers(customer: Customer, action: Annotated[Literal["agree", "withdraw"], Form()]) -> RedirectResponse:
    if action == "agree":
        customer.consent("marketing", source="the page for your data", notice=NOTICE)
    else:
        customer.withdraw("marketing")
    return RedirectResponse("/your-data", 303)
