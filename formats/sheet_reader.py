"""The last step in reading a sheet: its layout into games. Where it reads two ways, ask."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from itertools import chain, dropwhile
from math import factorial, prod
from operator import ne, not_

from crazy_eights import limits
from crazy_eights.messages import joined, say, say_count
from crazy_eights.refusals import Question, Refusal
from crazy_eights.text import name_key
from crazy_eights.wording import listed, quoted
from formats.contents import Contents, Source
from formats.dates import settle_dates
from formats.doubts import Doubt, remarks_on
from formats.figures import is_dash, is_mark, says_away, score_in
from formats.options import Options
from formats.plays import Play, Scores, check_scores, contents_of
from formats.sheet_layout import Layout
from formats.sheet_lines import Line
from formats.sheet_rows import RowRole
from formats.sheet_totals import LEAST_TARGET, check_totals, disagreements

_TOO_ORDERLY = 1 / 30


@dataclass(frozen=True, slots=True)
class _Written:
    """One game's figures, before it is known whether they are running totals."""

    lines: Sequence[Line]
    names: Sequence[str]
    start: Sequence[int]
    hands: Sequence[Line]
    scores: Sequence[Scores]


def read_layout(layout: Layout, options: Options, body: bytes) -> Contents:
    if layout.problem:
        raise layout.problem
    alone = len(layout.games) == 1
    written = [_written(lines, alone, options) for lines in layout.games]
    doubts: list[Doubt] = []
    running = _are_running(written, options, doubts)
    remarks = [*remarks_on(doubts, len(written), options), *layout.remarks]
    points = [_differences(game) if running else game.scores for game in written]
    _check_totals(written, points)

    told = options.played_on if alone else None
    dates = {} if told else settle_dates((_date_of(game) for game in written), options.dates)
    if not options.played_on:
        remarks += _on_unread_dates(written, dates)
    plays = [_play(*each, dates, options) for each in zip(written, points, strict=True)]
    if alone and not plays[0].played_on:
        # With no date of its own, the same file for the same day is the same game.
        plays = [replace(plays[0], key=body + str(told or options.today).encode())]
    return contents_of(Source.SHEET, plays, options, remarks)


def _written(lines: Sequence[Line], alone: bool, options: Options) -> _Written:
    hands = [line for line in lines if line.is_hand]
    if len(hands) > limits.HANDS:
        raise Refusal(
            say(
                "{row}: a game has at most {most} hands; this has {hands:,}.",
                row=hands[0].place,
                most=limits.HANDS,
                hands=len(hands),
            )
        )
    everyone = dict.fromkeys(name for line in hands for name in line.cells)
    names = [name for name in everyone if alone or not _stayed_home(name, hands, options)]
    scores = [[_score(line, name, options.blanks) for name in names] for line in hands]
    playing = [at for at in range(len(names)) if any(hand[at] is not None for hand in scores)]
    if len(playing) < len(names):
        names, scores = [names[at] for at in playing], [[s[at] for at in playing] for s in scores]
    if len(names) > limits.SEATS or len({*map(name_key, names)}) < len(names):
        raise Refusal(
            say(
                "{row}: a game needs 2 to {most} different names.",
                row=hands[0].place,
                most=limits.PLAYERS,
            )
        )
    figures = (c for line in hands for c in line.cells.values() if score_in(c))
    if all(re.search(r"\d[.,]000$", cell) for cell in figures) and any(map(any, scores)):
        raise Refusal(
            say(
                "{row}: these may be thousands or decimals. Write them plainly.", row=hands[0].place
            )
        )
    opening = [line for line in lines if line.role is RowRole.START]
    start = [sum(_score(line, name, "zero") or 0 for line in opening) for name in names]
    return _Written(lines, names, start, hands, scores)


def _stayed_home(name: str, hands: Sequence[Line], options: Options) -> bool:
    """Of several games, a column with no scores was not in this one, unless it won every hand."""
    if hands[0].cells.get(name, "").isdecimal():
        return False
    cells = [line.cells.get(name, "") for line in hands]
    if hands[0].whole_game or any(cell and not is_dash(cell) for cell in cells):
        return not any(cells)
    others = [[score_in(c) for other, c in line.cells.items() if other != name] for line in hands]
    one_collects = options.wins == "highest" and all(sum(map(bool, each)) == 1 for each in others)
    return not all(map(all, others)) and not one_collects


def _score(line: Line, name: str, blanks: str | None) -> int | None:
    cell = line.cells.get(name, "")
    if not cell or (line.whole_game and is_dash(cell)):
        if not blanks:
            raise Question(
                say(
                    "{row} has no score for {name}. What does an empty cell mean?",
                    row=line.place,
                    name=name,
                ),
                "blanks",
                {"zero": say("No points"), "away": say("They did not play")},
            )
        return 0 if blanks == "zero" else None
    score = score_in(cell)
    if score is None and not says_away(cell):
        raise Refusal(
            say(
                "{row}: {name}’s {written} is not a plain whole number.",
                row=line.place,
                name=name,
                written=quoted(cell),
            )
        )
    return score


def _are_running(games: Sequence[_Written], options: Options, doubts: list[Doubt]) -> bool:
    """One file keeps all its games one way, so any game that shows which settles it."""
    if options.scores:
        return options.scores == "running"
    rising, by_chance = 0.0, 1.0
    for game in games:
        if len(game.hands) == 1 and not any(game.start):
            continue
        steps = _differences(game)
        if steps == game.scores:
            continue
        if (last := game.lines[-1]).role is RowRole.TOTALS and disagreements(last, Counter()):
            return _agrees(last, game, steps) and not _agrees(last, game, game.scores)
        if any(step and step < 0 for hand in steps for step in hand):
            return False
        rising, by_chance = rising + _rises(game, steps), by_chance * _chance_of_rising(game)
    if rising < 1:
        return False
    question = Question(
        say("No score on this sheet ever goes down. Are they running totals, or points per hand?"),
        "scores",
        {"running": say("Running totals"), "points": say("Points per hand")},
    )
    if rising >= 2 and by_chance < _TOO_ORDERLY:
        raise question
    doubts.append(Doubt(question, usual="points"))
    return False


def _falls_to_nothing(game: _Written) -> bool:
    return 0 in chain(*(dropwhile(not_, column) for column in zip(*game.scores, strict=True)))


def _chance_of_rising(game: _Written) -> float:
    """Return how likely points per hand are to come in rising order, as these do."""
    *earlier, last = (max(filter(None, hand), default=0) for hand in game.scores)
    if not _falls_to_nothing(game) or max(earlier, default=0) < LEAST_TARGET <= last:
        return 0  # One hand seldom costs a whole game's points, but a last total does.
    columns = ([*filter(None, column)] for column in zip(*game.scores, strict=True))
    return prod(1 / factorial(min(len({*column}), 20)) for column in columns)


def _rises(game: _Written, steps: Sequence[Scores]) -> float:
    """Return how far a game that never goes down shows running totals: 2 is plenty.

    Where a dash or a 0 follows a score, it may be a fall to nothing, and a few rises are chance.
    """
    if not _falls_to_nothing(game):
        return 2
    dashes = any(not cell or is_mark(cell) for line in game.hands for cell in line.cells.values())
    return sum(map(ne, chain(*steps), chain(*game.scores))) / (1 if dashes else 3)


def _differences(game: _Written) -> list[Scores]:
    figures = ([*filter(None, column)] for column in zip(game.start, *game.scores, strict=True))
    only_rises = all(each == sorted(each) and min(each, default=0) >= 0 for each in figures)
    standing, points = list(game.start), list[Scores]()
    for line, totals in zip(game.hands, game.scores, strict=True):
        hand: list[int | None] = []
        for at, total in enumerate(totals):
            cell = line.cells.get(game.names[at], "")
            if total is None or (total == 0 and (only_rises or not cell or is_mark(cell))):
                hand.append(total)  # Their total stays as it was.
            else:
                hand.append(total - standing[at])
                standing[at] = total
        points.append(hand)
    return points


def _agrees(line: Line, game: _Written, points: Sequence[Scores]) -> bool:
    sums = Play(game.names, points, game.start).totals
    return not disagreements(line, Counter(dict(zip(game.names, sums, strict=True))))


def _check_totals(games: Sequence[_Written], points: Sequence[Sequence[Scores]]) -> None:
    """A row of totals may add up its game so far, the hands since the last, or the whole sheet."""
    if all(len(game.hands) == len(game.lines) for game in games):
        return
    of_sheets: dict[int, Counter[str]] = {}
    on_top: list[tuple[Line, Counter[str]]] = []
    for game, hands in zip(games, points, strict=True):
        of_sheet = of_sheets.setdefault(game.lines[0].table.sheet, Counter())
        of_game, since = Counter(dict(zip(game.names, game.start, strict=True))), Counter[str]()
        remaining = iter(hands)
        for line in game.lines:
            if line.is_hand:
                for name, score in zip(game.names, next(remaining), strict=True):
                    for sums in (of_game, since, of_sheet):
                        sums[name] += score or 0
            elif line.role is not RowRole.START and line.row < game.hands[0].row:
                on_top.append((line, of_game))
            elif line.role is not RowRole.START:
                check_totals(line, of_game, since, of_sheet)
                since = Counter()
    for line, of_game in on_top:
        check_totals(line, of_game, of_sheets[line.table.sheet])


def _date_of(game: _Written) -> str:
    return next(
        (line.facts.date for line in game.lines if line.facts.date), game.lines[-1].date_below
    )


def _on_unread_dates(games: Sequence[_Written], dates: Mapping[str, date]) -> list[str]:
    """One game is dated today, as if it had no date. A season would lose its order."""
    for game in games:
        if (when := _date_of(game)) in dates or not any(map(str.isdigit, when)):
            continue
        why = say(
            "{row}: {written} is not a whole date. Write it like 2026-03-14, "
            "or say when it was played.",
            row=game.hands[0].place,
            written=quoted(when),
        )
        if len(games) > 1:
            raise Refusal(why)
        return [joined(" ", [why, say("Until then it is dated today.")])]
    return []


def _play(
    game: _Written, points: Sequence[Scores], dates: Mapping[str, date], options: Options
) -> Play:
    for line, scores in zip(game.hands, points, strict=True):
        try:
            check_scores(scores)
        except Refusal as refusal:
            raise Refusal(say("{row}: {why}.", row=line.place, why=refusal.args[0])) from None
    first, facts, when = game.hands[0], game.lines[-1].facts, _date_of(game)
    play = Play(
        names=game.names,
        hands=points,
        start=game.start,
        played_on=dates.get(when),
        title=options.game or facts.title,
        winners=set(_winners(game)),
        highest_wins=None if options.wins else facts.highest_wins,
        target=score_in(facts.target) or None,
        totals_only=first.whole_game,
    )
    if not play.ways_to_win():
        raise Refusal(
            say_count(
                "{row}: the sheet says that {names} won that game, "
                "with neither the lowest total nor the highest.",
                "{row}: the sheet says that {names} won that game, "
                "with neither the lowest total nor the highest.",
                len(play.winners),
                row=first.place,
                names=listed(sorted(play.winners)),
            )
        )
    return play


def _winners(game: _Written) -> Iterator[str]:
    """A name beside every hand is that hand's winner, which says nothing of the game."""
    said = [line.winner for line in game.lines if line.winner]
    if len(said) > 1 and game.lines[-1].role is RowRole.TOTALS and game.lines[-1].winner:
        said = said[-1:]
    if len({*said}) != 1:
        return
    rest = name_key(said[0])
    for name in sorted(game.names, key=len, reverse=True):  # "Mary Ann" before "Ann".
        rest, found = re.subn(rf"(?<!\w){re.escape(name_key(name))}(?!\w)", " ", rest)
        if found:
            yield name
