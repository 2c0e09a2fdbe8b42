"""Games that a phone starts by itself, and the ones that it keeps in order to do so."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from functools import partial

from sqlalchemy import bindparam, false, select

from crazy_eights.game import Game, check_game_id, new_game_id, start
from crazy_eights.refusals import Refusal
from crazy_eights.rules import Rules
from crazy_eights.text import read_names
from models.base import db
from models.games import change_game, find_game, read_game, start_rematch, with_rematch
from models.hub import News
from models.loading import parse_rules
from models.players import players_named
from models.scorebooks import lock_scorebook
from models.storing import insert_games
from models.tables import GameRow
from models.transactions import writing

KEPT_ON_A_PHONE = 6

_LATEST = (
    select(GameRow.public_id, GameRow.revision, GameRow.over, GameRow.rules)
    .where(GameRow.scorebook_id == bindparam("book"), GameRow.deleted == false(), ~GameRow.practice)
    .order_by(GameRow.played_on.desc(), GameRow.id.desc())
    .limit(KEPT_ON_A_PHONE)
)


@dataclass(frozen=True)
class Arrival:
    id: str
    names: list[str]
    rules: Rules
    played_on: date
    dealer: int


@dataclass(frozen=True)
class Latest:
    id: str
    revision: int
    over: bool
    rules: Rules


def games_to_keep(scorebook_id: int) -> list[Latest]:
    rows = db.session.connection().execute(_LATEST, {"book": scorebook_id})
    return [
        Latest(game, revision, over, parse_rules(rules)) for game, revision, over, rules in rows
    ]


def take_in(scorebook_id: int, arrival: Arrival, follows: str | None, joins: bool) -> Game:
    """Add a game under the id that its phone gave it, once however often it is sent.

    A rematch that `joins` has no hands yet, and gives way to one that another phone has begun.
    """
    check_game_id(arrival.id)
    before = find_game(follows or "")
    if before and (before.scorebook_id != scorebook_id or before.deleted):
        before = None
    if before and joins and not find_game(arrival.id):
        with suppress(Refusal):  # That game has been reopened, so this is just another.
            return start_rematch(before, arrival.played_on, arrival.id)

    game = _add(scorebook_id, arrival, read_game(before) if before else None)
    if before:
        change_game(before, partial(with_rematch, before, game.id))
    return game


def _add(scorebook_id: int, arrival: Arrival, follows: Game | None) -> Game:
    arrival.rules.check_table_size(len(arrival.names))
    names = read_names(arrival.names)
    with writing() as news:
        lock_scorebook(scorebook_id)
        known = find_game(arrival.id)
        if known and known.scorebook_id == scorebook_id:
            return read_game(known)
        players = players_named(scorebook_id, names)
        game_id = new_game_id() if known else arrival.id
        game = start(game_id, arrival.rules, players, arrival.played_on, arrival.dealer)
        game = game.with_computers_of(follows) if follows else game
        (row_id,) = insert_games(scorebook_id, [(game.id, game)])
        if not game.practice:  # The group's other phones are not invited to it.
            news.append(News(scorebook_id, row_id, game.revision))
    return game
