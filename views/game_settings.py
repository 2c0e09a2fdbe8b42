"""A game's finish, date and note; ending, reopening, deleting and bringing it back."""

from dataclasses import replace

from flask import Blueprint, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import DateField, TextAreaField
from wtforms.validators import InputRequired

from crazy_eights.game import Game
from crazy_eights.game_settings import Settings, adjust
from crazy_eights.messages import say
from crazy_eights.refusals import Refusal
from crazy_eights.rules import Ending
from models.games import change_game, read_game
from views.access import Role, allow, game_ref
from views.forms import PageForm, WholeNumberField, flashing_refusals, see_other, show_form
from views.languages import tell

blueprint = Blueprint("game_settings", __name__, url_prefix="/games/<game_id>")

_BUTTONS = {
    "end": Settings(ended=True),
    "reopen": Settings(ended=False),
    "delete": Settings(deleted=True),
    "restore": Settings(deleted=False),
}


class SettingsForm(PageForm):
    target = WholeNumberField(say("Target"))
    hands = WholeNumberField(say("Number of hands"))
    played_on = DateField(
        say("Played on"), [InputRequired(say("Choose the day that it was played."))]
    )
    note = TextAreaField(say("Note"))

    def settings(self) -> Settings:
        """Return what was changed, along with whichever button sent it.

        A field left as it was drawn must not undo what another phone has done since.
        """
        for field in (self.target, self.hands):
            if field.emptied and field.object_data is not None:
                raise Refusal(
                    say("{label}: type a number. It cannot be left empty.", label=field.label.text)
                )
        pressed = next((_BUTTONS[name] for name in _BUTTONS if name in request.form), Settings())
        drawn = {field.name: [request.form.get(f"was_{field.name}")] for field in self}
        return replace(pressed, **{f.name: f.data for f in self if f.raw_data != drawn[f.name]})


@blueprint.route("/settings", methods=["GET", "POST"])
@allow(Role.SCORER, deleted_too=True)
def edit() -> ResponseReturnValue:
    game = read_game(game_ref())
    if game.deleted and "delete" not in request.form:
        return see_other(url_for("game.show", game_id=game.id))
    finish = game.rules.finish
    hands = finish.number if finish.ending is Ending.HANDS else None
    form = SettingsForm(target=finish.target, hands=hands, played_on=game.played_on, note=game.note)
    if form.validate_on_submit():
        with form.showing_refusals():
            settings = form.settings()
            if settings.ended and not game.ended:
                _check_warned(game)
            return _apply(game, settings)
    return show_form("game_settings/edit.html", form, game=game, fixed_hands=hands)


@blueprint.post("/<any(end, reopen, delete, restore):button>")
@allow(Role.SCORER, deleted_too=True)
def press(button: str) -> ResponseReturnValue:
    game = read_game(game_ref())
    with flashing_refusals():
        return _apply(game, _BUTTONS[button])
    return see_other(url_for("game_settings.edit", game_id=game.id))


def _check_warned(game: Game) -> None:
    """The End button's value is the half-entered hand that its page warned about."""
    line = game.standings.open
    if line.points and game.standings.counted and request.form["end"] != str(line.number):
        raise Refusal(
            say(
                "Not ended yet: hand {hand} is half entered, and would not count. To end the game "
                "all the same, tap End again.",
                hand=line.ordinal,
            )
        )


def _apply(before: Game, settings: Settings) -> ResponseReturnValue:
    game = change_game(game_ref(), lambda game: adjust(game, settings))
    if game.deleted:
        tell(say("The game was deleted. You can bring it back here."))
        return see_other(url_for("history.deleted"))
    to_play_on = settings.ended is False or game.rules.finish != before.rules.finish
    if to_play_on and before.standings.over and game.standings.over:
        if game.ended:
            tell(
                say("Saved, but the game is still over: the table ended it. Reopen it to play on.")
            )
        else:
            tell(
                say(
                    "Saved, but the game is still over: it has reached its finish. Move that to "
                    "play on."
                )
            )
        return see_other(url_for("game_settings.edit", game_id=game.id))
    return see_other(url_for("game.show", game_id=game.id))
