"""Made-up games to measure with."""

import json
import random
from dataclasses import replace
from datetime import date, timedelta
from typing import Any

from crazy_eights.cards import ACE_TO_KING
from crazy_eights.game import Game, new_game_id, start
from crazy_eights.hands import Entry, Hand, Kind
from crazy_eights.rules.presets import STANDARD
from crazy_eights.seats import Player
from formats.backup import write_backup
from support.script import Script

PLAYERS = [Player(at, f"Player {at}") for at in range(10)]


def _game(chance: random.Random, players: list[Player], hands: int, days_ago: int) -> Game:
    def hand() -> Hand:
        entries = {
            player.id: (Entry(Kind.CARDS, tuple(chance.sample(ACE_TO_KING, chance.randint(1, 4)))),)
            for player in players
        }
        return Hand(entries | {chance.choice(players).id: (Entry(Kind.OUT),)})

    rules, played_on = STANDARD.with_target(100_000), date.today() - timedelta(days_ago)
    game = start(new_game_id(), rules, players, played_on)
    return replace(game, hands=tuple(hand() for _ in range(hands)))


def backup_of(games: int) -> bytes:
    """Return a backup of finished games, each of four players and six hands."""
    chance = random.Random(games)
    played = (
        _game(chance, chance.sample(PLAYERS, 4), 6, 1 + (games - n) // 5) for n in range(games)
    )
    return b"".join(write_backup((replace(game, ended=True) for game in played), [], []))


def long_game(script: Script, players: int, hands: int) -> Any:
    """Add a game that is still going after this many hands."""
    backup = write_backup([_game(random.Random(hands), PLAYERS[:players], hands, 0)], [], [])
    (added,) = json.load(script.send("POST", "/api/import", b"".join(backup)))["added"]
    return script.ok("GET", f"/api/games/{added}")
