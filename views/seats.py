"""The people in one game: who deals, sits out, leaves, arrives or changes places."""

from collections.abc import Callable

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import SelectChoice, SelectField, StringField

from crazy_eights import seating
from crazy_eights.game import Game
from crazy_eights.scorekeeping import sit_out
from crazy_eights.seats import PlayerId
from models.games import change_game, read_game, seat_player
from models.players import roster
from views.access import Role, allow, book, game_ref
from views.forms import PageForm, WholeNumberField, see_other, show_form

blueprint = Blueprint("seats", __name__, url_prefix="/games/<game_id>/seats")

_BUTTONS: dict[str, Callable[[Game, PlayerId], Game]] = {
    "deals": seating.choose_dealer,
    "sits_out": lambda game, player: sit_out(game, player, away=True),
    "plays": lambda game, player: sit_out(game, player, away=False),
    "leaves": seating.leave,
    "returns": lambda game, player: seating.join(game, game.seat(player).player),
    "earlier": lambda game, player: seating.move_seat(game, player, -1),
    "later": lambda game, player: seating.move_seat(game, player, +1),
}


class ArrivalForm(PageForm):
    name = StringField("Name")
    after = SelectField("Sits to the left of", coerce=int)
    start = WholeNumberField("Starts on")


class TakeOverForm(PageForm):
    name = StringField("Who takes the seat")


@blueprint.get("")
@allow(Role.SCORER)
def show() -> ResponseReturnValue:
    opened = request.args.get("player", type=int)
    return render_template("seats/show.html", game=read_game(game_ref()), opened=opened)


@blueprint.post(f"/<int:player>/<any({', '.join(_BUTTONS)}):button>")
@allow(Role.SCORER)
def press(player: PlayerId, button: str) -> ResponseReturnValue:
    game = change_game(game_ref(), lambda game: _BUTTONS[button](game, player))
    if button in {"earlier", "later"}:  # A seat may have further to go.
        return see_other(url_for("seats.show", game_id=game.id, player=player))
    return see_other(url_for("game.show", game_id=game.id))


@blueprint.route("/new", methods=["GET", "POST"])
@allow(Role.SCORER)
def arrive() -> ResponseReturnValue:
    game = read_game(game_ref())
    form = ArrivalForm(after=game.staying[-1].player.id, start=seating.usual_start(game))
    form.after.choices = [SelectChoice(str(s.player.id), s.player.name) for s in game.staying]
    if form.submitted():
        with form.showing_refusals():
            seat_player(game_ref(), form.name.data or "", form.after.data, form.start.data)
            return see_other(url_for("game.show", game_id=game.id))
    return show_form("seats/arrival.html", form, game=game, known=_not_at(game))


@blueprint.route("/<int:player>/take-over", methods=["GET", "POST"])
@allow(Role.SCORER)
def take_over(player: PlayerId) -> ResponseReturnValue:
    game, form = read_game(game_ref()), TakeOverForm()
    if form.submitted():
        with form.showing_refusals():
            seat_player(game_ref(), form.name.data or "", takes_over=player)
            return see_other(url_for("game.show", game_id=game.id))
    return show_form(
        "seats/arrival.html", form, game=game, known=_not_at(game), leaver=game.seat(player)
    )


def _not_at(game: Game) -> list[str]:
    seated = {seat.player.id for seat in game.staying}
    return [p.name for p in roster(book().id) if p.id not in seated and not p.retired]
