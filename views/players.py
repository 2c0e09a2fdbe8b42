"""The leaderboard, each player's page, and renaming, merging and retiring."""

from datetime import date

from flask import Blueprint, flash, render_template, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import BooleanField, SelectChoice, SelectField, StringField

from crazy_eights.records import records
from crazy_eights.seats import PlayerId
from crazy_eights.statistics import careers, rules_name, usual_games
from models.history import Filter, all_games, rules_names
from models.players import edit_player, find_player, merge_players, player_names, roster
from views.access import Role, allow, book, visit
from views.forms import PageForm, linked_game, see_other, show_form

blueprint = Blueprint("players", __name__, url_prefix="/players")


class PlayerForm(PageForm):
    name = StringField("Name")
    retired = BooleanField("Retired: keep their games, but stop offering them for new ones")


class MergeForm(PageForm):
    into = SelectField("Is the same person as", coerce=int)


@blueprint.get("")
@allow(Role.ANYONE)
def leaderboard() -> ResponseReturnValue:
    if not visit().book:
        return render_template("players/leaderboard.html")
    names, name = rules_names(book().id), request.args.get("game")
    which = Filter(rules_name=name if name in names else None, since=_since())
    games = all_games(book().id, which)
    alike = usual_games(games)
    return render_template(
        "players/leaderboard.html",
        which=which,
        names={name: name for name in names},
        roster=roster(book().id),
        careers=careers(games),
        finished=sum(game.over for game in games),
        alike=alike,
        alike_name=alike and rules_name(alike),
        records=records(alike),
    )


@blueprint.get("/<int:player_id>")
@allow(Role.WATCHER)
def show(player_id: PlayerId) -> ResponseReturnValue:
    player = find_player(book().id, player_id)
    which = Filter(player=player.id, since=_since())
    career = careers(all_games(book().id, which)).get(player.id)
    return render_template("players/show.html", player=player, career=career, which=which)


@blueprint.route("/<int:player_id>/edit", methods=["GET", "POST"])
@allow(Role.SCORER)
def edit(player_id: PlayerId) -> ResponseReturnValue:
    player = find_player(book().id, player_id)
    form = PlayerForm(name=player.name, retired=player.retired)
    came_from = url_for("players.show", player_id=player_id)
    if game_id := linked_game("game"):
        came_from = url_for("game.show", game_id=game_id)
    if form.submitted():
        with form.showing_refusals():
            edit_player(book().id, player_id, form.name.data or "", form.retired.data)
            return see_other(came_from)
    return show_form("players/edit.html", form, player=player, came_from=came_from)


@blueprint.route("/<int:player_id>/merge", methods=["GET", "POST"])
@allow(Role.SCORER)
def merge(player_id: PlayerId) -> ResponseReturnValue:
    player, form = find_player(book().id, player_id), MergeForm()
    others = {at: name for at, name in player_names(book().id).items() if at != player_id}
    form.into.choices = [SelectChoice(str(at), name) for at, name in others.items()]
    if form.submitted():
        with form.showing_refusals():
            kept = merge_players(book().id, player_id, form.into.data)
            flash(f"{player.name}’s games are now {kept.name}’s.")
            return see_other(url_for("players.show", player_id=kept.id))
    return show_form("players/merge.html", form, player=player)


def _since() -> date | None:
    return date(date.today().year, 1, 1) if request.args.get("period") == "year" else None
