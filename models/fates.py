"""Deciding what becomes of each game of a file: it is new, or the scorebook has a copy."""

import time
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, auto

from sqlalchemy import select

from crazy_eights.game import Game
from crazy_eights.messages import say
from crazy_eights.refusals import Refusal
from crazy_eights.text import name_key
from formats.contents import Contents, Incoming, Source, game_id
from models.base import db
from models.continuation import Likeness, compare
from models.loading import load_games
from models.tables import GameRow

BATCH_ENTRIES = 3200  # To a transaction: few enough that a table's saves get in between.
MOST_NAMES = 5000


class Fate(Enum):
    NEW = auto()
    CONTINUES = auto()
    DIVERGES = auto()  # Added beside the one that is here.
    KNOWN = auto()
    DELETED = auto()  # Here among the deleted games, where it stays.
    READ_OTHERWISE = auto()  # Here from an earlier import of its file, with other answers.

    @property
    def adds(self) -> bool:
        return self in {Fate.NEW, Fate.DIVERGES}


@dataclass(frozen=True, slots=True)
class Arrival:
    fate: Fate
    game: Incoming
    origin: str
    row_id: int = 0  # With `here`, the copy that the scorebook has.
    here: str = ""


def sort_out(scorebook_id: int, contents: Contents) -> Iterator[list[Arrival]]:
    """Yield the file's games a batch at a time, each with what is to become of it."""
    claimed: set[str] = set()
    for batch in _batches(contents.games):
        copies = _copies(scorebook_id, [game.id for game in batch])
        yield [_arrival(scorebook_id, each, contents.source, copies, claimed) for each in batch]
        time.sleep(0)  # Lets other requests in, even on a server without real threads.


def _batches(games: Iterable[Incoming]) -> Iterator[list[Incoming]]:
    batch: list[Incoming] = []
    names: set[str] = set()
    weight = 0
    for game in games:
        names.update(map(name_key, game.names))
        if len(names) > MOST_NAMES:
            raise Refusal(say("One file may name at most {most:,} players.", most=MOST_NAMES))
        batch.append(game)
        weight += game.entries + 8
        if weight >= BATCH_ENTRIES:
            yield batch
            batch, weight = [], 0
    if batch:
        yield batch


def _copies(scorebook_id: int, ids: Collection[str]) -> dict[str, tuple[int, Game]]:
    """Backups know a game by its origin, and phones by its address."""
    rows: dict[str, int] = {}
    for column in (GameRow.public_id, GameRow.origin):
        found = select(column, GameRow.id, GameRow.scorebook_id).where(column.in_(ids))
        if column is GameRow.origin:
            found = found.where(GameRow.scorebook_id == scorebook_id)
        rows |= {id_: row for id_, row, book in db.session.execute(found) if book == scorebook_id}
    games = load_games(set(rows.values()))
    return {id_: (row, games[row]) for id_, row in rows.items() if row in games}


def _arrival(
    scorebook_id: int,
    game: Incoming,
    source: Source,
    copies: dict[str, tuple[int, Game]],
    claimed: set[str],
) -> Arrival:
    """A second copy takes the next id in a fixed chain, so the same file finds it again."""
    origin, beside = game.id, ""
    while origin in copies or origin in claimed:
        if origin not in claimed:
            row_id, ours = copies[origin]
            fate = _fate(ours, game, source)
            if fate and fate is not Fate.DIVERGES:
                claimed.add(origin)
                return Arrival(fate, game, origin, row_id, ours.id)
            beside = beside or (ours.id if fate else "")
        origin = game_id(origin.encode())
        copies = _copies(scorebook_id, [origin])
    claimed.add(origin)
    return Arrival(Fate.DIVERGES if beside else Fate.NEW, game, origin, here=beside)


def _fate(ours: Game, game: Incoming, source: Source) -> Fate | None:
    """Return None where our copy is not in the way."""
    if ours.deleted and source is not Source.BACKUP:
        return None
    theirs = game.with_strangers()
    likeness = compare(ours, theirs)
    if likeness is Likeness.CONTINUES and source is not Source.SHEET:
        return Fate.CONTINUES
    if source.exact and likeness is Likeness.DIVERGES:
        return Fate.DIVERGES
    if ours.deleted and not theirs.deleted:
        return Fate.DELETED
    same = likeness is Likeness.NOTHING_NEW and ours.rules.scoring is theirs.rules.scoring
    return Fate.KNOWN if same or source.exact else Fate.READ_OTHERWISE
