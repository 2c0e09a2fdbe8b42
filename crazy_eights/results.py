"""What each player takes away from a game: the figures that history and statistics add up."""

from dataclasses import dataclass, replace
from datetime import date

from crazy_eights.cards import Rank
from crazy_eights.game import Game
from crazy_eights.hands import Kind
from crazy_eights.rules.description import goal
from crazy_eights.seats import Player, PlayerId


@dataclass(frozen=True, slots=True)
class Result:
    player: Player
    total: int
    place: int | None  # None for someone who left.
    hands: int
    points: int  # Scored in those hands: no starting or inherited points.
    outs: int
    carded_hands: int  # A typed total says nothing about eights, so these are counted apart.
    eights: int
    most_points: int | None


@dataclass(frozen=True, slots=True, eq=False)
class Summary:
    """A game without its hands. It is stored with the game, field names and all."""

    results: tuple[Result, ...]
    id: str
    played_on: date
    rules_name: str
    points_key: str  # Equal where points mean the same, and so may be averaged.
    highest_wins: bool
    goal: str
    over: bool
    hands: int

    @property
    def ranked(self) -> list[Result]:
        return sorted(self.results, key=lambda result: (result.place is None, result.place or 0))

    @property
    def winners(self) -> list[Result]:
        return [result for result in self.results if self.over and result.place == 1]

    def with_player(self, old: PlayerId, new: Player) -> "Summary":
        results = (replace(r, player=new) if r.player.id == old else r for r in self.results)
        return replace(self, results=tuple(results))


def summarise(game: Game, points_key: str) -> Summary:
    return Summary(
        results=tuple(_result(game, seat.player) for seat in game.seats),
        id=game.id,
        played_on=game.played_on,
        rules_name=game.rules.name,
        points_key=points_key,
        highest_wins=game.rules.scoring.highest_wins,
        goal=goal(game.rules),
        over=game.standings.over,
        hands=len(game.standings.counted),
    )


def _result(game: Game, player: Player) -> Result:
    standings = game.standings
    lines = [line for line in standings.counted if player.id in line.points]
    points = [line.points[player.id] for line in lines]
    entries = [game.hands[line.number - 1].versions[player.id][-1] for line in lines]
    return Result(
        player=player,
        total=standings.totals[player.id],
        place=standings.places.get(player.id),
        hands=len(lines),
        points=sum(points),
        outs=sum(entry.kind is Kind.OUT for entry in entries),
        carded_hands=sum(entry.kind is Kind.CARDS for entry in entries),
        eights=sum(entry.cards.count(Rank.EIGHT) for entry in entries),
        most_points=max(points, default=None),
    )
