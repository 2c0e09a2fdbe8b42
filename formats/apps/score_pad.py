"""The JSON backup of ScorePad with Rounds."""

import re
from collections.abc import Iterator
from itertools import zip_longest
from typing import Annotated

from msgspec import Meta, Struct

from crazy_eights import limits
from crazy_eights.messages import say
from formats.apps.logged import Skipped, day_of, distinct
from formats.figures import score_in
from formats.options import Options
from formats.plays import Play
from formats.typed_json import decode


class _Player(Struct, rename="camel"):
    scores: list[int | float | str | None]
    player_name: str | None = None


class _Game(Struct, rename="camel"):
    player_ids: Annotated[list[str], Meta(max_length=1000)]
    title: str | None = None
    date_created: int | float | str | None = None
    locked: bool = False
    winner_ids: list[str] = []


class _Games(Struct):
    entities: dict[str, _Game]


class _Players(Struct):
    entities: dict[str, _Player]


class _Backup(Struct):
    games: _Games
    players: _Players


def read_plays(body: bytes, options: Options) -> Iterator[Play | Skipped]:
    backup = decode(body, _Backup)
    for key, game in backup.games.entities.items():
        # Each game has players of its own, even under the same names.
        players = [p for id_ in game.player_ids if (p := backup.players.entities.pop(id_, None))]
        if len(players) < len(game.player_ids):
            yield Skipped(say("one of its players is missing from the file"))
            continue
        # A round that a player was never scored in is left out, or null.
        rounds = zip_longest(*(player.scores[: limits.HANDS + 1] for player in players))
        hands = [[score_in(str(score or 0)) for score in each] for each in rounds]
        if any(None in hand for hand in hands):
            yield Skipped(say("a score is not a whole number"))
            continue
        while hands and not any(hands[-1]) and len(hands) <= limits.HANDS:  # Only paged through.
            hands.pop()
        names, title = distinct(p.player_name or "" for p in players), (game.title or "").strip()
        seats = zip(names, game.player_ids, strict=True)
        yield Play(
            names=names,
            hands=hands,
            played_on=day_of(str(game.date_created or "").removesuffix(".0"), options),
            title="" if re.fullmatch(r"Game \d+", title) else title,
            key=key.encode(),
            winners={name for name, id_ in seats if id_ in game.winner_ids},
            finished=game.locked,
        )
