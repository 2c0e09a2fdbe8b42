"""The code that a television shows: a random name for it and the time, signed.

Seeing a code is not enough to become its television: only the cookie that it was made for is.
"""

from datetime import timedelta

from flask import current_app, session
from itsdangerous import BadSignature, TimestampSigner

from models.pairings import agreed_key
from models.scorebooks import Link, new_key, scorebook_by_key
from views import keyring

LASTS = timedelta(minutes=5)
SHOWN = LASTS / 2  # One that is scanned just before it is replaced still has time to be agreed to.


def to_show() -> str:
    """Return this television's code, which a reload does not change."""
    codes: list[str] = session.get("tv", [])
    if not (codes and unused(codes[-1], SHOWN)):
        session["tv"] = codes = [*codes[-1:], _signer().sign(new_key()).decode()]
    return codes[-1]


def television_of(code: str, within: timedelta = LASTS) -> str | None:
    """Return the name in a code, if it is one of ours and no older than this."""
    try:
        return _signer().unsign(code, max_age=int(within.total_seconds())).decode()
    except BadSignature:
        return None


def unused(code: str, within: timedelta = LASTS) -> bool:
    television = television_of(code, within)
    return television is not None and agreed_key(television) is None


def still_shown(code: str) -> bool:
    """Not once it is getting old, or it or the one before it has been agreed to."""
    return unused(code, SHOWN) and not _agreed()


def take_up_agreement() -> bool:
    """Make this browser a watcher, if someone has agreed to one of its codes."""
    if not (key := _agreed()):
        return False
    del session["tv"]
    if book := scorebook_by_key(key):
        keyring.add(book, Link.WATCH)
    return book is not None


def _agreed() -> str | None:
    names = (television_of(code, LASTS + SHOWN) for code in reversed(session.get("tv", [])))
    return next(filter(None, map(agreed_key, filter(None, names))), None)


def _signer() -> TimestampSigner:
    return TimestampSigner(current_app.config["SECRET_KEY"], salt="television")
