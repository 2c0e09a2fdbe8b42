"""A group's records. Whoever set one first keeps it until it is beaten."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from crazy_eights.results import Summary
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
    contests: list[Iterable[Record]] = [
        _margins(games),
        (
            Record(biggest, r.most_points or 0, "point", r.player.name, game)
            for game in games
            for r in game.results
        ),
        (
            Record("Most eights in a game", r.eights, "eight", r.player.name, game)
            for game in games
            for r in game.results
        ),
        (
            Record("Longest winning streak", len(run), "game", career.player.name, run[-1])
            for career in careers(games).values()
            if len(run := career.longest_streak) > 1
        ),
        (Record("Longest game", g.hands, "hand", _winners(g), g) for g in games if g.over),
    ]
    best = (max(contest, key=lambda record: record.figure, default=None) for contest in contests)
    return [record for record in best if record and record.figure > 0]


def _margins(games: Iterable[Summary]) -> Iterator[Record]:
    for game in games:
        placed = [result for result in game.ranked if result.place]
        if game.over and len(placed) > 1:
            lead = (placed[0].total - placed[1].total) * (1 if game.highest_wins else -1)
            yield Record("Biggest winning margin", lead, "point", _winners(game), game)


def _winners(game: Summary) -> str:
    return listed(result.player.name for result in game.winners)
