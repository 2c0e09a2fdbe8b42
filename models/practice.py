"""Games against the computer alone."""

from datetime import date

from sqlalchemy import false, select

from crazy_eights.computers import COMPUTERS, GUEST, is_computer
from crazy_eights.dealing import deal_hand
from crazy_eights.game import new_game_id, start
from crazy_eights.rules.presets import STANDARD
from crazy_eights.text import name_key
from models.base import db
from models.claims import add_claim
from models.loading import load_games
from models.players import players_named
from models.scorebooks import lock_scorebook
from models.storing import insert_games
from models.tables import ClaimRow, GameRow, PlayerRow
from models.transactions import writing

OPPONENTS = 2
RULES = STANDARD.with_target(100)  # A few hands.


def practise(scorebook_id: int, phone: str, name: str, played_on: date) -> str:
    """Return the id of a game with cards dealt and this phone seated, to play first.

    A hand that the phone left half played is taken up again, which also makes a double tap one.
    No news goes out: the group's other phones have nothing to follow.
    """
    name = name if name and not is_computer(name) else GUEST
    with writing():
        lock_scorebook(scorebook_id)
        if unfinished := _left_in_mid_hand(scorebook_id, phone, name):
            return unfinished
        players = players_named(scorebook_id, [name, *COMPUTERS[:OPPONENTS]])
        game = deal_hand(start(new_game_id(), RULES, players, played_on, dealer=OPPONENTS))
        (row_id,) = insert_games(scorebook_id, [(game.id, game)])
        add_claim(row_id, players[0].id, phone)
    return game.id


def _left_in_mid_hand(scorebook_id: int, phone: str, name: str) -> str | None:
    latest = (
        select(GameRow.id)
        .join(ClaimRow, ClaimRow.game_id == GameRow.id)
        .join(PlayerRow, PlayerRow.id == ClaimRow.player_id)
        .where(GameRow.scorebook_id == scorebook_id, GameRow.deleted == false(), GameRow.practice)
        .where(ClaimRow.phone == phone, PlayerRow.name_key == name_key(name))
        .order_by(GameRow.id.desc())
        .limit(1)
    )
    games = load_games(db.session.scalars(latest).all()).values()
    return next((game.id for game in games if game.dealing), None)
