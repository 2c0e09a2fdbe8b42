"""The geometry of the race to the target. `templates/game/race_chart.html` draws it."""

import math
from dataclasses import dataclass
from itertools import pairwise

from crazy_eights.game import Game
from crazy_eights.seats import PlayerId

LEFT, RIGHT, TOP = 42, 244, 16
LABEL_HEIGHT = 17


@dataclass(frozen=True)
class Runner:
    name: str
    total: int
    style: int  # Each seat has its own colour and its own dashes.
    points: list[tuple[float, float]]
    label_y: float


@dataclass(frozen=True)
class Chart:
    left: int
    right: int
    bottom: int
    runners: list[Runner]
    levels: list[tuple[int, float]]
    hands: list[tuple[int, float]]
    target: tuple[int, float] | None


def race_chart(game: Game) -> Chart:
    lines, target = game.standings.counted, game.rules.finish.target
    teams = _runners(game)
    races = [_race(game, team) for team in teams]
    totals = [0, target or 0, *(total for race in races for _, total in race)]
    low, high = min(totals), max(*totals, min(totals) + 1)
    bottom = TOP + max(190, LABEL_HEIGHT * len(races))

    def x(hand: int) -> float:
        return round(LEFT + (RIGHT - LEFT) * hand / max(len(lines), 1), 1)

    def y(total: int) -> float:
        return round(bottom - (bottom - TOP) * (total - low) / (high - low), 1)

    labels = _spread([y(race[-1][1]) for race in races], bottom)
    runners = [
        Runner(
            "+".join(map(game.name, team)),
            race[-1][1],
            at % 10,
            [(x(n), y(t)) for n, t in race],
            labels[at],
        )
        for at, (team, race) in enumerate(zip(teams, races, strict=True))
    ]
    return Chart(
        left=LEFT,
        right=RIGHT,
        bottom=bottom,
        runners=runners,
        levels=[(level, y(level)) for level in _ticks(low, high)],
        hands=[(hand, x(hand)) for hand in _ticks(1, len(lines))],
        target=(target, y(target)) if target else None,
    )


def _runners(game: Game) -> list[list[PlayerId]]:
    """Partners share a line."""
    players = [seat.player.id for seat in game.seats]
    if not game.rules.teams:
        return [[player] for player in players]
    sides = dict.fromkeys(map(game.side, players))
    return [[player for player in players if game.side(player) == side] for side in sides]


def _race(game: Game, team: list[PlayerId]) -> list[tuple[int, int]]:
    """Return a player's or a team's total after each hand, from just before their first."""
    standings = game.standings
    # The total of someone who has left stands still, so it is read from whoever stayed longest.
    player = max(team, key=lambda each: (not game.seat(each).left, game.seat(each).last_hand or 0))
    played = [line for line in standings.counted if line.points.keys() & team]
    if not played:
        return [(len(standings.counted), standings.totals[player])]
    first = played[0]
    start = (first.ordinal - 1, first.totals[player] - sum(first.points.get(p, 0) for p in team))
    span = standings.counted[first.ordinal - 1 : played[-1].ordinal]
    return [start, *((line.ordinal, line.totals[player]) for line in span)]


def _ticks(low: int, high: int) -> range:
    """Return up to seven round numbers between two."""
    step = next(s for e in range(10) for m in (1, 2, 5) if (high - low) / (s := m * 10**e) <= 6)
    return range(math.ceil(low / step) * step, high + 1, step)


def _spread(heights: list[float], bottom: float) -> list[float]:
    """Move labels apart until none overlaps, keeping their order."""
    order, spread = sorted(range(len(heights)), key=heights.__getitem__), list(heights)
    for above, below in pairwise(order):
        spread[below] = max(spread[below], spread[above] + LABEL_HEIGHT)
    floor = bottom
    for at in reversed(order):
        spread[at] = min(spread[at], floor)
        floor = spread[at] - LABEL_HEIGHT
    return spread
