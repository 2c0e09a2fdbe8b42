"""Arriving at a game, and leaving it."""

from flask import Blueprint, Response

from crazy_eights.seating import leave
from crazy_eights.seats import PlayerId
from models.games import change_game, seat_player
from views.access import Role, allow, game_ref
from views.api.bodies import Body, answer, read_body
from views.api.game_json import game_json

blueprint = Blueprint("seats", __name__, url_prefix="/games/<game_id>/players")


class Arrival(Body):
    name: str
    after: PlayerId | None = None
    start: int | None = None
    takes_over: PlayerId | None = None
    partner: PlayerId | None = None


@blueprint.post("")
@allow(Role.SCORER)
def arrive() -> Response:
    new = read_body(Arrival)
    game = seat_player(
        game_ref(), new.name, new.after, new.start, new.takes_over, partner=new.partner
    )
    return answer(game_json(game), 201)


@blueprint.delete("/<int:player>")
@allow(Role.SCORER)
def depart(player: PlayerId) -> Response:
    return answer(game_json(change_game(game_ref(), lambda game: leave(game, player))))
