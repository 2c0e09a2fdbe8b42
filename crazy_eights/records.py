"""A group's records. Whoever set one first keeps it until it is beaten."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from crazy_eights.results import Result, Summary
from crazy_eights.statistics import careers
from crazy_eights.wording import listed


@dataclass(frozen=True)
class Record:
    title: str
    figure: int
    unit: str
    holder: str
    game: Summary


def records(games: Sequence[Summary]) -> list[Record]:
    """Return the records among games that count points alike, given oldest first."""
    if not games:
        return []
    biggest = "Best hand" if games[0].highest_wins else "Worst hand"
    finished = [game for game in games if any(not won.computer for won in game.winners)]
    streaks = [(career.longest_streak, career) for career in careers(games).values()]
    run, streaker = max(streaks, key=lambda streak: len(streak[0]))
    found = [
        _of_a_game("Biggest winning margin", "point", finished, _margin),
        _of_a_player(biggest, "point", games, lambda result: result.most_points or 0)
        if not games[0].scoring.race
        else None,
        _of_a_player("Most eights in a game", "eight", games, lambda result: result.eights)
        if any(game.eights_matter for game in games)
        else None,
        Record("Longest winning streak", len(run), "game", streaker.player.name, run[-1])
        if len(run) > 1
        else None,
        _of_a_game("Longest game", "hand", finished, lambda game: game.hands),
    ]
    return [record for record in found if record and record.figure > 0]


def _of_a_game(
    title: str, unit: str, games: Sequence[Summary], figure: Callable[[Summary], int]
) -> Record | None:
    if not games:
        return None
    game = max(games, key=figure)
    return Record(title, figure(game), unit, listed(r.player.name for r in game.winners), game)


def _of_a_player(
    title: str, unit: str, games: Sequence[Summary], figure: Callable[[Result], int]
) -> Record:
    outings = ((game, each) for game in games for each in game.results if not each.computer)
    game, result = max(outings, key=lambda outing: figure(outing[1]))
    return Record(title, figure(result), unit, result.player.name, game)


def _margin(game: Summary) -> int:
    first, *others = game.ranked
    second = next((result for result in others if result.side != first.side), first)
    return (first.total - second.total) * (1 if game.highest_wins else -1)
