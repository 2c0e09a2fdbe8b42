"""The leaderboard, each player's page, and renaming, merging and retiring."""

from datetime import date

from flask import Blueprint, flash, render_template, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import BooleanField, RadioField, StringField
from wtforms.validators import InputRequired

from crazy_eights.records import records
from crazy_eights.seats import PlayerId
from crazy_eights.statistics import careers
from models.history import Filter, all_games
from models.players import (
    edit_player,
    find_player,
    games_shared_with,
    merge_players,
    people,
    player_names,
    remove_player,
)
from views.access import Role, allow, book, visit
from views.forms import PageForm, linked_game, see_other, show_form
from views.game_choice import GameChoice

blueprint = Blueprint("players", __name__, url_prefix="/players")


class PlayerForm(PageForm):
    name = StringField("Name")
    retired = BooleanField("Retired: keep their games, but stop offering them for new ones")


class MergeForm(PageForm):
    into = RadioField(
        validators=[InputRequired("Choose who this is. Nothing was merged.")],
        coerce=int,
        validate_choice=False,
    )


@blueprint.get("")
@allow(Role.ANYONE)
def leaderboard() -> ResponseReturnValue:
    if not visit().book:
        return render_template("players/leaderboard.html")
    choice = GameChoice.among(all_games(book().id, Filter(since=_since())))
    played = [game for game in choice.games if game.hands]
    return render_template(
        "players/leaderboard.html",
        since=_since(),
        choice=choice,
        roster=people(book().id),
        careers=careers(choice.games),
        finished=sum(game.decided for game in played),
        alike=played,
        records=records(played),
    )


@blueprint.get("/<int:player_id>")
@allow(Role.WATCHER)
def show(player_id: PlayerId) -> ResponseReturnValue:
    player = find_player(book().id, player_id)
    choice = GameChoice.among(all_games(book().id, Filter(player=player.id, since=_since())))
    career = careers(choice.games).get(player.id)
    return render_template(
        "players/show.html", player=player, career=career, choice=choice, since=_since()
    )


@blueprint.route("/<int:player_id>/edit", methods=["GET", "POST"])
@allow(Role.SCORER)
def edit(player_id: PlayerId) -> ResponseReturnValue:
    player = find_player(book().id, player_id)
    form = PlayerForm(name=player.name, retired=player.retired)
    came_from = url_for("players.show", player_id=player_id)
    if game_id := linked_game("game"):
        came_from = url_for("game.show", game_id=game_id)
    if form.validate_on_submit():
        with form.showing_refusals():
            edit_player(book().id, player_id, form.name.data or "", form.retired.data)
            return see_other(came_from)
    games = games_shared_with(player_id)[player_id]
    return show_form("players/edit.html", form, player=player, games=games, came_from=came_from)


@blueprint.route("/<int:player_id>/merge", methods=["GET", "POST"])
@allow(Role.SCORER)
def merge(player_id: PlayerId) -> ResponseReturnValue:
    form, names = MergeForm(), player_names(book().id)
    if player_id not in names and form.into.data in names:  # The second of two taps.
        return see_other(url_for("players.show", player_id=form.into.data))
    player, shared = find_player(book().id, player_id), games_shared_with(player_id)
    if form.validate_on_submit():
        with form.showing_refusals():
            # A deleted game is erased only if the page that was sent said so.
            erase = form.into.data in request.form.getlist("erases", type=int)
            kept = merge_players(book().id, player_id, form.into.data, erase_deleted=erase)
            flash(f"{player.name}’s games are now {kept.name}’s.")
            return see_other(url_for("players.show", player_id=kept.id))
    others = {at: name for at, name in names.items() if at != player_id and not shared[at].kept}
    return show_form("players/merge.html", form, player=player, others=others, shared=shared)


@blueprint.route("/<int:player_id>/remove", methods=["GET", "POST"])
@allow(Role.SCORER)
def remove(player_id: PlayerId) -> ResponseReturnValue:
    form = PageForm()
    if player_id not in player_names(book().id) and "once" in request.form:  # A second tap.
        return see_other(url_for("players.leaderboard"))
    player = find_player(book().id, player_id)
    if form.validate_on_submit():
        with form.showing_refusals():
            remove_player(book().id, player_id)
            flash(f"{player.name} was removed.")
            return see_other(url_for("players.leaderboard"))
    games = games_shared_with(player_id)[player_id]
    return show_form("players/remove.html", form, player=player, games=games)


def _since() -> date | None:
    return date(date.today().year, 1, 1) if request.args.get("period") == "year" else None
