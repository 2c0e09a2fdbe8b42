"""A season's table, and its champion."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from crazy_eights.records import RecordBook
from crazy_eights.results import Summary
from crazy_eights.seats import Player, PlayerId


@dataclass(slots=True)
class Tally:
    """Games and wins are of finished games; hands and points are of all."""

    player: Player
    games: int = 0
    wins: int = 0
    hands: int = 0
    points: int = 0


@dataclass(frozen=True)
class Standing:
    player: Player
    place: int | None  # Shared by those who are level. None until a game is finished.
    games: int
    wins: int
    hands: int
    per_hand: float | None

    @property
    def win_rate(self) -> float | None:
        return self.wins / self.games if self.games else None


class Season:
    """Running totals of the games of one kind.

    Each game is looked at once and let go. Ten thousand do not fit in a processor's cache, so
    going over them again for each figure made every one of them dearer.
    """

    def __init__(self, first: Summary) -> None:
        self.scoring = first.scoring
        self.names: Counter[str] = Counter()
        self.played = self.finished = 0
        self.partners = False
        self.records = RecordBook()
        self._tallies: dict[PlayerId, Tally] = {}

    def add(self, game: Summary) -> None:
        decided = game.decided
        self.names[game.rules_name] += 1
        self.played += game.hands > 0
        self.finished += decided
        sides = [result.side for result in game.results if result.place]
        self.partners |= len(set(sides)) < len(sides)
        self.records.add(game)
        for result in game.results:
            if result.took_part and not result.computer:
                if not (tally := self._tallies.get(result.player.id)):
                    tally = self._tallies[result.player.id] = Tally(result.player)
                tally.games += decided
                tally.wins += decided and result.place == 1
                tally.hands += result.hands
                tally.points += result.points

    @property
    def points_break_ties(self) -> bool:
        """Not between partners, one of whom may have been written down for both."""
        return not (self.scoring.race or self.partners)

    def standings(self) -> list[Standing]:
        """Rank by wins, then win rate, then points per hand. A tie is shared, as in a game."""
        marks = {at: self._mark(tally) for at, tally in self._tallies.items()}
        ordered = sorted(self._tallies.values(), key=lambda t: (marks[t.player.id], t.player.name))
        return [
            Standing(
                tally.player,
                1 + sum(m < marks[tally.player.id] for m in marks.values())
                if tally.games
                else None,
                tally.games,
                tally.wins,
                tally.hands,
                self._per_hand(tally),
            )
            for tally in ordered
        ]

    def _per_hand(self, tally: Tally) -> float | None:
        """Rounded as it is shown, so that those who look level are level."""
        counts = tally.hands and not self.scoring.race
        return round(tally.points / tally.hands, 1) if counts else None

    def _mark(self, tally: Tally) -> tuple[bool, int, float, bool, float]:
        per_hand = self._per_hand(tally) if self.points_break_ties else 0
        sign = -1 if self.scoring.highest_wins else 1
        rate = tally.wins / (tally.games or 1)
        return not tally.games, -tally.wins, -rate, per_hand is None, sign * (per_hand or 0)


def seasons(games: Iterable[Summary]) -> dict[str, Season]:
    """Return a season for each points key, the most played first. The games come oldest first."""
    kinds: dict[str, Season] = {}
    for game in games:
        if game.points_key not in kinds:
            kinds[game.points_key] = Season(game)
        kinds[game.points_key].add(game)
    return dict(sorted(kinds.items(), key=lambda kind: -kind[1].played))


def champions(standings: Iterable[Standing]) -> list[Standing]:
    return [each for each in standings if each.place == 1 and each.wins]
