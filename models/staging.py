"""The hidden scorebook in which an import's games gather, or an undone import's wait to go."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta

from sqlalchemy import func, select

from models.base import db
from models.scorebooks import delete_scorebook, new_key
from models.tables import GameRow, ScorebookRow
from models.transactions import writing


@contextmanager
def staging_for(scorebook_id: int, ticket: str) -> Iterator[int]:
    """Yield the id of a hidden scorebook. Whatever is left in it afterwards is deleted."""
    _clear_abandoned()
    row = ScorebookRow(
        name=_name(scorebook_id, ticket),
        edit_key=new_key(),
        watch_key=new_key(),
        staging_since=datetime.now(UTC),
    )
    with writing():
        db.session.add(row)
    staging_id = row.id
    try:
        yield staging_id
    finally:
        delete_scorebook(staging_id)


def games_staged(scorebook_id: int, ticket: str) -> int:
    """Return how far an import has come. Any process of the server can tell."""
    staging = select(ScorebookRow.id).where(
        ScorebookRow.staging_since.is_not(None), ScorebookRow.name == _name(scorebook_id, ticket)
    )
    return db.session.scalar(select(func.count()).where(GameRow.scorebook_id.in_(staging))) or 0


def _name(scorebook_id: int, ticket: str) -> str:
    return f"{scorebook_id} {ticket}"


def _clear_abandoned() -> None:
    """A crash in mid-import leaves its hidden scorebook behind."""
    yesterday = datetime.now(UTC) - timedelta(days=1)
    abandoned = select(ScorebookRow.id).where(ScorebookRow.staging_since < yesterday)
    for scorebook_id in db.session.scalars(abandoned).all():
        delete_scorebook(scorebook_id)
