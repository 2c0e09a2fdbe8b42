"""The people in one game: who deals, sits out, leaves, arrives or changes places."""

from collections.abc import Callable

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import SelectChoice, SelectField, StringField

from crazy_eights import seat_order, seating
from crazy_eights.game import Game
from crazy_eights.messages import say
from crazy_eights.scorekeeping import sit_out
from crazy_eights.seats import Player, PlayerId
from crazy_eights.wording import listed
from models.games import change_game, read_game, seat_player
from models.players import people
from views.access import Role, allow, book, game_ref
from views.forms import (
    PageForm,
    WholeNumberField,
    flashing_refusals,
    form_receipt,
    see_other,
    show_form,
)
from views.languages import tell

blueprint = Blueprint("seats", __name__, url_prefix="/games/<game_id>/seats")

_BUTTONS: dict[str, Callable[[Game, PlayerId], Game]] = {
    "deals": seat_order.choose_dealer,
    "sits_out": lambda game, player: sit_out(game, player, away=True),
    "plays": lambda game, player: sit_out(game, player, away=False),
    "leaves": seating.leave,
    "returns": lambda game, player: seating.join(game, game.seat(player).player),
    "earlier": lambda game, player: seat_order.move_seat(game, player, -1),
    "later": lambda game, player: seat_order.move_seat(game, player, +1),
}


def _player_id(chosen: str | None) -> PlayerId | None:
    return int(chosen) if chosen else None


class ArrivalForm(PageForm):
    name = StringField(say("Name"))
    after = SelectField(say("Sits to the left of"), coerce=_player_id)
    start = WholeNumberField(say("Starts on"))
    partner = SelectField(say("Joins"), coerce=_player_id, validate_choice=False)


class TakeOverForm(PageForm):
    name = StringField(say("Who takes the seat"))


@blueprint.get("")
@allow(Role.SCORER)
def show() -> ResponseReturnValue:
    game, opened = read_game(game_ref()), request.args.get("player", type=int)
    holders = {seat: seating.holder_of(game, seat) for seat in game.seats}
    return render_template(
        "seats/show.html", game=game, holders=holders, teams=_teams(game), opened=opened
    )


@blueprint.post(f"/<int:player>/<any({', '.join(_BUTTONS)}):button>")
@allow(Role.SCORER)
def press(player: PlayerId, button: str) -> ResponseReturnValue:
    def change(game: Game) -> Game:
        seating.check_on(game)
        return _BUTTONS[button](game, player)

    game = read_game(game_ref())
    with flashing_refusals():
        change_game(game_ref(), change, form_receipt())
        if button not in {"earlier", "later"}:  # A seat that moves may have further to go.
            return see_other(url_for("game.show", game_id=game.id))
    return see_other(url_for("seats.show", game_id=game.id, player=player))


@blueprint.route("/new", methods=["GET", "POST"])
@allow(Role.SCORER)
def arrive() -> ResponseReturnValue:
    game, form = read_game(game_ref()), ArrivalForm()
    if game.standings.over and not form.is_submitted():
        return see_other(url_for("seats.show", game_id=game.id))
    form.after.choices = [
        SelectChoice("", say("Last, or back in their own seat")),
        *(SelectChoice(str(seat.player.id), seat.player.name) for seat in game.staying),
    ]
    form.partner.choices = [
        SelectChoice("", say("The smallest team, or their own again")),
        *(SelectChoice(str(team[0].id), listed(p.name for p in team)) for team in _teams(game)),
    ]
    if form.validate_on_submit():
        with form.showing_refusals():
            name, after, start = form.name.data or "", form.after.data, form.start.data
            seat_player(game_ref(), name, after, start, None, form_receipt(), form.partner.data)
            return see_other(url_for("game.show", game_id=game.id))
    usual = seating.usual_start(game)
    return show_form("seats/arrival.html", form, game=game, known=_not_at(game), usual=usual)


@blueprint.route("/<int:player>/take-over", methods=["GET", "POST"])
@allow(Role.SCORER)
def take_over(player: PlayerId) -> ResponseReturnValue:
    game, form = read_game(game_ref()), TakeOverForm(name=request.args.get("name"))
    if form.validate_on_submit():
        with form.showing_refusals():
            seat_player(game_ref(), form.name.data or "", takes_over=player, receipt=form_receipt())
            return see_other(url_for("game.show", game_id=game.id))
    seat = next((seat for seat in game.seats if seat.player.id == player), None)
    holder = seat and seating.holder_of(game, seat)
    # Back leads here after the seat has been given away.
    out_of_date = game.standings.over or holder not in (seat, None)
    if not seat or (out_of_date and not form.problems):
        for problem in form.problems:
            tell(problem, "problem")
        return see_other(url_for("seats.show", game_id=game.id))
    return show_form(
        "seats/take_over.html",
        form,
        game=game,
        known=_not_at(game),
        seat=seat,
        holder=holder,
        score=seating.score_of(game, seat),
    )


def _teams(game: Game) -> list[list[Player]]:
    seated = ([s.player for s in game.staying if s.position in team] for team in game.rules.teams)
    return [team for team in seated if team]


def _not_at(game: Game) -> list[str]:
    seated = {seat.player.id for seat in game.staying}
    return [p.name for p in people(book().id) if p.id not in seated and not p.retired]
