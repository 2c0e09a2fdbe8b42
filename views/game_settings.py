"""A game's finish, date and note; ending, reopening, deleting and bringing it back."""

from flask import Blueprint, flash, url_for
from flask.typing import ResponseReturnValue
from wtforms import DateField, TextAreaField
from wtforms.validators import InputRequired

from crazy_eights.game_settings import Settings, adjust
from crazy_eights.rules import Ending
from models.games import change_game, read_game
from views.access import Role, allow, game_ref
from views.forms import PageForm, WholeNumberField, see_other, show_form

blueprint = Blueprint("game_settings", __name__, url_prefix="/games/<game_id>")

_BUTTONS = {
    "end": Settings(ended=True),
    "reopen": Settings(ended=False),
    "delete": Settings(deleted=True),
    "restore": Settings(deleted=False),
}


class SettingsForm(PageForm):
    target = WholeNumberField("Target")
    hands = WholeNumberField("Number of hands")
    played_on = DateField("Played on", [InputRequired("Choose the day that it was played.")])
    note = TextAreaField("Note")


@blueprint.route("/settings", methods=["GET", "POST"])
@allow(Role.SCORER)
def edit() -> ResponseReturnValue:
    game = read_game(game_ref())
    finish = game.rules.finish
    hands = finish.number if finish.ending is Ending.HANDS else None
    form = SettingsForm(target=finish.target, hands=hands, played_on=game.played_on, note=game.note)
    if form.submitted():
        with form.showing_refusals():
            change_game(game_ref(), lambda game: adjust(game, Settings(**form.data)))
            return see_other(url_for("game.show", game_id=game.id))
    return show_form("game_settings/edit.html", form, game=game, fixed_hands=hands)


@blueprint.post("/<any(end, reopen, delete, restore):button>")
@allow(Role.SCORER, deleted_too=True)
def press(button: str) -> ResponseReturnValue:
    game = change_game(game_ref(), lambda game: adjust(game, _BUTTONS[button]))
    if game.deleted:
        flash("The game was deleted. You can bring it back here.")
        return see_other(url_for("history.deleted"))
    return see_other(url_for("game.show", game_id=game.id))
