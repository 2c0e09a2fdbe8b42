"""The JSON that Board Game Stats exports."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta, Struct

from crazy_eights.messages import say
from formats.apps.logged import Skipped, day_of, distinct, from_totals
from formats.options import Options
from formats.plays import Play
from formats.typed_json import decode

_Id = float | str


class _Player(Struct):
    id: _Id
    name: str | None = None


class _Game(Struct, rename="camel"):
    id: _Id
    name: str | None = None
    cooperative: bool | int = False
    highest_wins: bool | int | None = None


class _Score(Struct, rename="camel"):
    player_ref_id: _Id
    score: str | float | None = None
    winner: bool | int = False
    team: str | int | None = None


class _Play(Struct, rename="camel"):
    game_ref_id: _Id
    play_date: str | int | None = None
    uuid: str | None = None
    ignored: bool | int = False
    uses_teams: bool | int = False
    player_scores: Annotated[list[_Score], Meta(max_length=1000)] = []


class _Export(Struct):
    players: list[_Player]
    games: list[_Game]
    plays: list[_Play]


def read_plays(body: bytes, options: Options) -> Iterator[Play | Skipped]:
    export = decode(body, _Export)
    players = {player.id: player.name or "" for player in export.players}
    games = {game.id: game for game in export.games}
    for logged in export.plays:
        game, scores = games.get(logged.game_ref_id, _Game(0)), logged.player_scores
        if logged.ignored or game.cooperative:
            yield Skipped(
                say("marked as ignored") if logged.ignored else say("all played on one side")
            )
            continue
        names = distinct(players.get(score.player_ref_id, "") for score in scores)
        play = Play(
            names=names,
            hands=[],
            played_on=day_of(str(logged.play_date or ""), options),
            title=(game.name or "").strip(),
            key=(logged.uuid or "").encode(),
            winners={name for name, score in zip(names, scores, strict=True) if score.winner},
            highest_wins=None if game.highest_wins is None else bool(game.highest_wins),
        )
        yield from_totals(play, _totals(logged))


def _totals(play: _Play) -> list[str]:
    """A team's score may be written against only one of its players."""
    typed = [(s.team, "" if s.score is None else str(s.score)) for s in play.player_scores]
    teams = {team: score for team, score in typed if play.uses_teams and score and team is not None}
    return [score or teams.get("" if team is None else team, "") for team, score in typed]
