"""A score sheet kept in a spreadsheet, into a game. Where it reads two ways, ask."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from itertools import pairwise
from typing import Literal

from crazy_eights import limits
from crazy_eights.game import Game
from crazy_eights.hands import Entry, Hand, Kind
from crazy_eights.refusals import Question, Refusal
from crazy_eights.rules import Scoring
from crazy_eights.rules.presets import STANDARD
from crazy_eights.seats import Player, Seat
from crazy_eights.text import read_names
from crazy_eights.wording import quoted
from formats.cells import Row, read_rows
from formats.sheet_layout import Layout, find_layout, number_in, says_away
from formats.sheet_writer import HIGHEST_WINS, unguarded

Scores = list[int | None]  # None for a player who sat the hand out.

_EARNED = replace(STANDARD, name="Score sheet, highest wins", scoring=Scoring.EARNED, play=None)


@dataclass(frozen=True)
class SheetOptions:
    """What a sheet cannot say for itself."""

    played_on: date | None = None
    target: int | None = None
    wins: Literal["lowest", "highest"] | None = None
    scores: Literal["points", "running"] | None = None
    blanks: Literal["zero", "away"] | None = None
    last_row: Literal["hand", "totals"] | None = None
    code_page: str = "cp1252"


def read_sheet(body: bytes, options: SheetOptions) -> Game:
    layout = find_layout(read_rows(body, options.code_page))
    names = _names(layout.names)
    start = (
        [n or 0 for n in _scores(layout.start, names, "zero")] if layout.start else [0] * len(names)
    )
    layout = _with_bare_totals(layout, names, start, options)
    if len(layout.hands) > limits.HANDS:
        raise Refusal(
            f"A game has at most {limits.HANDS} hands; that sheet has {len(layout.hands)}."
        )
    written = [_scores(row, names, options.blanks) for row in layout.hands]
    running = _is_running(layout, written, start, options)
    points = _differences(written, start) if running else written
    _check_totals(layout.totals, names, _sums(points, start))

    highest = options.wins == "highest" or (not options.wins and HIGHEST_WINS in layout.heading)
    rules = _EARNED if highest else STANDARD
    game = Game(
        # The same file for the same day is the same game, so importing it twice adds it once.
        id=hashlib.sha256(body + str(options.played_on or date.today()).encode()).hexdigest()[:10],
        rules=rules if options.target is None else rules.with_target(options.target),
        seats=tuple(Seat(Player(at, name), at, start=start[at]) for at, name in enumerate(names)),
        played_on=options.played_on or date.today(),
        hands=tuple(
            _hand(row, each, highest) for row, each in zip(layout.hands, points, strict=True)
        ),
    )
    return replace(game, ended=not game.standings.over)


def _names(header: Row) -> list[str]:
    try:
        if not 2 <= len(header.cells) <= limits.SEATS:
            raise Refusal(f"It needs 2 to {limits.PLAYERS} names, not {len(header.cells)}.")
        return read_names([unguarded(cell) for cell in header.cells])
    except Refusal as refusal:
        raise Refusal(f"Row {header.number}: {refusal}") from None


def _scores(row: Row, names: Sequence[str], blanks: str | None) -> Scores:
    scores: Scores = []
    for name, cell in zip(names, row.cells, strict=True):
        number = number_in(cell)
        if not cell and not blanks:
            raise Question(
                f"Row {row.number} has no score for {name}. What does an empty cell mean?",
                "blanks",
                {"zero": "No points", "away": "They sat the hand out"},
            )
        if cell and number is None and not says_away(cell):
            raise Refusal(f"Row {row.number}: {name}’s {quoted(cell)} is not a plain whole number.")
        scores.append(0 if not cell and blanks == "zero" else number)
    return scores


def _sums(hands: Sequence[Scores], start: Sequence[int]) -> list[int]:
    return [first + sum(hand[at] or 0 for hand in hands) for at, first in enumerate(start)]


def _with_bare_totals(
    layout: Layout, names: Sequence[str], start: Sequence[int], options: SheetOptions
) -> Layout:
    """Recognise a last row that adds up the others but does not say so."""
    *earlier, last = layout.hands
    if not layout.unlabelled or not earlier or options.last_row == "hand":
        return layout
    above, figures = [_scores(row, names, "zero") for row in earlier], _scores(last, names, "zero")
    if options.last_row != "totals":
        if figures != _sums(above, start) or options.scores == "running":
            return layout
        if len(earlier) == 1 or 0 in figures:
            raise Question(
                f"Row {last.number} equals the sum of the rows above. Is it the totals, or a hand?",
                "last_row",
                {"totals": "The totals", "hand": "A hand"},
            )
    return replace(layout, hands=earlier, totals=last)


def _is_running(
    layout: Layout, written: Sequence[Scores], start: Sequence[int], options: SheetOptions
) -> bool:
    if options.scores:
        return options.scores == "running"
    steps = _differences(written, start)
    if layout.totals:
        totals = [number_in(cell) for cell in layout.totals.cells]
        return totals != _sums(written, start) and totals == _sums(steps, start)
    if steps == written or any(step and step < 0 for hand in steps for step in hand):
        return False
    raise Question(
        "No score on this sheet ever goes down. Are they running totals, or points per hand?",
        "scores",
        {"running": "Running totals", "points": "Points per hand"},
    )


def _differences(written: Sequence[Scores], start: Sequence[int]) -> list[Scores]:
    standing = [list(start)]
    for hand in written:
        standing.append(
            [old if new is None else new for old, new in zip(standing[-1], hand, strict=True)]
        )
    return [
        [None if cell is None else new - old for cell, old, new in zip(hand, *step, strict=True)]
        for hand, step in zip(written, pairwise(standing), strict=True)
    ]


def _check_totals(row: Row | None, names: Sequence[str], sums: Sequence[int]) -> None:
    for name, cell, total in zip(names, row.cells if row else (), sums, strict=False):
        # A formula saved as text, or never calculated, has no figure to disagree with.
        if row and cell and not cell.startswith("=") and number_in(cell) != total:
            raise Refusal(
                f"Row {row.number}: {name}’s total is {quoted(cell)}, "
                f"but the hands add up to {total}."
            )


def _hand(row: Row, points: Scores, highest_wins: bool) -> Hand:
    playing = [score for score in points if score is not None]
    if not 2 <= len(playing) <= limits.PLAYERS:
        raise Refusal(
            f"Row {row.number}: a hand has 2 to {limits.PLAYERS} players, not {len(playing)}."
        )
    if max(map(abs, playing)) > limits.POINTS:
        raise Refusal(f"Row {row.number}: no hand is worth more than {limits.POINTS:,} points.")
    one_went_out = playing.count(0) == 1 and not highest_wins

    def entry(score: int | None) -> Entry:
        if score is None:
            return Entry(Kind.SAT_OUT)
        return Entry(Kind.OUT) if score == 0 and one_went_out else Entry(Kind.POINTS, amount=score)

    return Hand({at: (entry(score),) for at, score in enumerate(points)})
