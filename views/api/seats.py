"""Arriving at a game, and leaving it."""

from flask import Blueprint, Response

from crazy_eights.computers import spare_computer
from crazy_eights.dealing import play_of
from crazy_eights.game import Game
from crazy_eights.messages import say
from crazy_eights.refusals import Refusal
from crazy_eights.seating import leave
from crazy_eights.seats import PlayerId
from models.games import change_game, read_game, seat_player
from views.access import Role, allow, game_ref
from views.api.bodies import Body, answer, read_body
from views.api.game_json import game_json

blueprint = Blueprint("seats", __name__, url_prefix="/games/<game_id>/players")


class Arrival(Body):
    name: str | None = None
    computer: bool = False
    after: PlayerId | None = None
    start: int | None = None
    takes_over: PlayerId | None = None
    partner: PlayerId | None = None

    def who(self, game: Game) -> str:
        if self.computer == (self.name is not None):
            raise Refusal(say("Whoever joins has either a name or “computer”: true."))
        if self.name is not None:
            return self.name
        play_of(game)  # The computer cannot hold real cards.
        return spare_computer(seat.player.name for seat in game.staying)


@blueprint.post("")
@allow(Role.SCORER)
def arrive() -> Response:
    new = read_body(Arrival)
    name = new.who(read_game(game_ref()))
    game = seat_player(game_ref(), name, new.after, new.start, new.takes_over, partner=new.partner)
    return answer(game_json(game), 201)


@blueprint.delete("/<int:player>")
@allow(Role.SCORER)
def depart(player: PlayerId) -> Response:
    return answer(game_json(change_game(game_ref(), lambda game: leave(game, player))))
