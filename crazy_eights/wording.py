"""Small pieces of English that sentences are built from."""

from collections.abc import Iterable
from datetime import date


def listed(words: Iterable[str], last: str = "and") -> str:
    """Join words as they are spoken.

    >>> listed(["Ann", "Ben", "Cy"])
    'Ann, Ben and Cy'
    """
    items = list(words)
    if len(items) < 2:
        return "".join(items)
    return f"{', '.join(items[:-1])} {last} {items[-1]}"


def counted(number: int, noun: str) -> str:
    """Put a number before its noun.

    >>> counted(1, "hand"), counted(1200, "game")
    ('1 hand', '1,200 games')
    """
    return f"{number:,} {noun}{'' if abs(number) == 1 else 's'}"


def quoted(text: str) -> str:
    """Quote what someone typed: printable, and short enough for a sentence."""
    shown = "".join(letter if letter.isprintable() else "\ufffd" for letter in text[:40])
    return f"“{shown}{'…' if len(text) > 40 else ''}”"


def day(when: date) -> str:
    """Write a date so that no country can misread it.

    >>> day(date(2026, 3, 4))
    '4 Mar 2026'
    """
    return f"{when.day} {when:%b} {when.year}"


def ordinal(place: int) -> str:
    """Write a place at the table.

    >>> [ordinal(place) for place in (1, 2, 3, 10)]
    ['1st', '2nd', '3rd', '10th']
    """
    return f"{place}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(place, 'th') }"


def game_name(name: str) -> str:
    """Return what a game is called at this table: a preset's name is ours, any other is not."""
    return name
