"""Agreements to show a scorebook on a television. A code has no row until someone agrees to it."""

from datetime import UTC, datetime, timedelta

from sqlalchemy import delete, insert, select
from sqlalchemy.exc import IntegrityError

from models.base import db
from models.scorebooks import Scorebook
from models.tables import PairingRow
from models.transactions import writing

KEPT = timedelta(hours=1)  # Far longer than a code lasts, or it would be good twice.


def pair(television: str, book: Scorebook, made_by: str) -> bool:
    """Return whether the television is now this tap's. Only the first to agree has it."""
    now = datetime.now(UTC)
    row = {"television": television, "watch_key": book.watch_key, "made_by": made_by}
    try:
        with writing():
            db.session.execute(delete(PairingRow).where(PairingRow.made_at < now - KEPT))
            db.session.execute(insert(PairingRow).values(**row, made_at=now))
    except IntegrityError:
        return db.session.scalar(select(PairingRow.television).filter_by(**row)) is not None
    return True


def agreed_key(television: str) -> str | None:
    """Return the watch key that was given to a television, which may since have been reset."""
    return db.session.scalar(select(PairingRow.watch_key).filter_by(television=television))
