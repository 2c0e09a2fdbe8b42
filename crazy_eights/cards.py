"""Ranks, suits and cards."""

from dataclasses import dataclass
from enum import StrEnum


class Rank(StrEnum):
    """What is printed on a card. Scoring needs no more than this."""

    ACE = "A"
    TWO = "2"
    THREE = "3"
    FOUR = "4"
    FIVE = "5"
    SIX = "6"
    SEVEN = "7"
    EIGHT = "8"
    NINE = "9"
    TEN = "10"
    JACK = "J"
    QUEEN = "Q"
    KING = "K"
    JOKER = "joker"
    ZERO = "0"
    ONE = "1"
    SKIP = "skip"
    REVERSE = "reverse"
    DRAW_TWO = "draw2"
    WILD = "wild"
    WILD_FOUR = "wild4"

    @property
    def word(self) -> str:
        """The rank as it is spoken."""
        return self.name.lower().replace("_", " ")

    @property
    def plural(self) -> str:
        return self.word + ("es" if self is Rank.SIX else "s")

    @property
    def is_wild(self) -> bool:
        """In a dealt hand it goes on anything, and calls a suit."""
        return self in {Rank.EIGHT, Rank.JOKER}

    @property
    def face(self) -> str:
        """The rank as it fits on a small card."""
        return _FACES.get(self, self.value)


_FACES = {
    Rank.JOKER: "★",
    Rank.SKIP: "Skip",
    Rank.REVERSE: "Rev",
    Rank.DRAW_TWO: "+2",
    Rank.WILD: "Wild",
    Rank.WILD_FOUR: "+4",
}

ACE_TO_KING = tuple(Rank)[:13]


class Suit(StrEnum):
    """In the order a hand is sorted, so that colours alternate."""

    SPADE = "S"
    HEART = "H"
    CLUB = "C"
    DIAMOND = "D"

    @property
    def word(self) -> str:
        return self.name.lower()

    @property
    def symbol(self) -> str:
        return {"S": "♠", "H": "♥", "C": "♣", "D": "♦"}[self]


@dataclass(frozen=True, slots=True)
class Card:
    """One card of a dealt deck."""

    rank: Rank
    suit: Suit | None  # A joker has none.

    @property
    def code(self) -> str:
        """As scripts write it: `10H`, or `joker`."""
        return self.rank + (self.suit or "")

    def __str__(self) -> str:
        return self.rank + (self.suit.symbol if self.suit else "")
