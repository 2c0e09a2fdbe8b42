"""Practising alone: one button, and the cards are dealt."""

from flask import Blueprint, abort, request, url_for
from flask.typing import ResponseReturnValue

from crazy_eights.text import read_name
from models.practice import practise
from views import keyring
from views.access import Role, allow
from views.forms import flashing_refusals, phone_date, see_other
from views.scorebook import scorebook_to_write_in

blueprint = Blueprint("practice", __name__)


@blueprint.post("/practice")
@allow(Role.ANYONE)
def start() -> ResponseReturnValue:
    with flashing_refusals():
        typed = request.form.get("player", "").strip()
        name = typed and read_name(typed)
        book = scorebook_to_write_in()
        game_id = practise(book.id, keyring.phone_id(create=True) or abort(400), name, phone_date())
        return see_other(url_for("game.deal", game_id=game_id))
    return see_other(url_for("new_game.start"))
