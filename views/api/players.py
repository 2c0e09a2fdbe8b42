"""A scorebook's players."""

from flask import Blueprint, Response

from crazy_eights.seats import PlayerId
from models.players import edit_player, merge_players, people
from models.tables import PlayerRow
from views.access import Role, allow, book
from views.api.bodies import Body, answer, read_body
from views.api.game_json import Json

blueprint = Blueprint("players", __name__, url_prefix="/players")


class Changes(Body):
    name: str | None = None
    retired: bool | None = None


class Merge(Body):
    into: PlayerId


@blueprint.get("")
@allow(Role.WATCHER)
def index() -> Response:
    return answer({"players": [_player(player) for player in people(book().id)]})


@blueprint.patch("/<int:player_id>")
@allow(Role.SCORER)
def change(player_id: PlayerId) -> Response:
    changes = read_body(Changes)
    return answer(_player(edit_player(book().id, player_id, changes.name, changes.retired)))


@blueprint.post("/<int:player_id>/merge")
@allow(Role.SCORER)
def merge(player_id: PlayerId) -> Response:
    return answer(_player(merge_players(book().id, player_id, read_body(Merge).into)))


def _player(player: PlayerRow) -> Json:
    return {"id": player.id, "name": player.name, "retired": player.retired}
