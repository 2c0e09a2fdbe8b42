"""What a television's own code asks. None of it is public."""

from flask import Blueprint, Response, request

from models.history import current_game, games_to_follow
from views import tv_codes
from views.access import Role, allow, book
from views.api.bodies import answer

blueprint = Blueprint("tv", __name__, url_prefix="/tv")


@blueprint.get("/waiting")
@allow(None)
def waiting() -> Response:
    return answer({"waiting": tv_codes.still_shown(request.args.get("code", ""))})


@blueprint.get("/games")
@allow(Role.WATCHER)
def games() -> Response:
    """A television tells which game is being played by whose revision moves."""
    current = current_game(book().id)
    return answer({"games": games_to_follow(book().id), "current": current and current.id})
