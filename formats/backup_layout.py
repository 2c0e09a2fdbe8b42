"""Version 1 of the backup file, field by field. `docs/backups.md` describes it."""

from datetime import date, datetime
from typing import Annotated

from msgspec import Meta, Raw, Struct

from crazy_eights import limits
from crazy_eights.cards import Rank
from crazy_eights.hands import Kind
from crazy_eights.rules import Rules

FORMAT = "crazy-eights-backup"
VERSION = 1

Index = Annotated[int, Meta(ge=0, le=1_000_000)]
HandNumber = Annotated[int, Meta(ge=0, le=limits.HANDS + 2)]


class Label(Struct):
    """What every version starts with."""

    format: str = ""
    version: int = 0


class EntryLayout(Struct, omit_defaults=True):
    seat: Index
    kind: Kind
    at: Annotated[datetime, Meta(tz=True)]
    cards: tuple[Rank, ...] = ()
    amount: int = 0
    extra: int = 0
    reason: str = ""


class HandLayout(Struct, omit_defaults=True):
    entries: list[EntryLayout]
    dealer: Index | None = None
    note: str = ""


class SeatLayout(Struct, omit_defaults=True):
    name: str
    position: Index
    first_hand: HandNumber = 1
    last_hand: HandNumber | None = None
    start: int = 0


class GameLayout(Struct, omit_defaults=True):
    id: Annotated[str, Meta(pattern=r"\A[a-z0-9]{10}\Z")]
    played_on: date
    rules: Index
    seats: Annotated[list[SeatLayout], Meta(min_length=2, max_length=limits.SEATS)]
    hands: Annotated[list[HandLayout], Meta(max_length=limits.HANDS + 1)]
    note: str = ""
    ended: bool = False
    deleted: bool = False


class BackupLayout(Struct):
    games: list[Raw]  # Decoded one at a time, so that a refusal can name its game.
    rules: list[Rules]
    house_rules: list[Rules]
    retired: list[str]
