"""Who won the night. Twin: `static/js/offline/nights.js`."""

from collections.abc import Iterable
from dataclasses import dataclass

from crazy_eights.results import Summary
from crazy_eights.seats import Player, PlayerId


@dataclass(frozen=True, slots=True)
class Honours:
    winners: list[Player]
    shared: bool  # Between opponents: those who only ever won as partners win together.
    wins: int
    games: int


def honours(games: Iterable[Summary]) -> Honours | None:
    """Return who won the most of one night's games. Points cannot break a tie: the games differ."""
    won: dict[PlayerId, list[tuple[str, int]]] = {}
    players: dict[PlayerId, Player] = {}
    counted = [game for game in games if game.decided]
    for game in counted:
        for result in game.results:
            if result.place == 1:
                players[result.player.id] = result.player
                won.setdefault(result.player.id, []).append((game.id, result.side))
    if not won:
        return None
    most = max(map(len, won.values()))
    best = [player for player, wins in won.items() if len(wins) == most]
    shared = any(won[player] != won[best[0]] for player in best)
    return Honours([players[player] for player in best], shared, most, len(counted))
