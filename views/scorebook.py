"""The scorebook as a whole: its name, switching to another, importing, and deleting it."""

from flask import Blueprint, abort, flash, render_template, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import StringField
from wtforms.validators import Regexp

from crazy_eights.rules.presets import STANDARD
from formats.cells import CODE_PAGES
from models.scorebooks import (
    Link,
    Scorebook,
    create_scorebook,
    delete_scorebook,
    new_key,
    rename_scorebook,
)
from views import keyring, rate_limits
from views.access import Role, allow, book, visit
from views.forms import PageForm, see_other, show_form

blueprint = Blueprint("scorebook", __name__, url_prefix="/scorebook")


class NameForm(PageForm):
    name = StringField("Name of this scorebook")


class DeleteForm(PageForm):
    confirmation = StringField(
        "Type “delete” to confirm",
        [Regexp(r"(?i)\s*delete\s*$", message="Nothing was deleted. Type “delete” to confirm.")],
    )


@blueprint.get("")
@allow(Role.ANYONE)
def show() -> ResponseReturnValue:
    others = [other for other in keyring.openable() if other != visit().book]
    return render_template("scorebook/show.html", others=others, once=new_key())


@blueprint.post("/open")
@allow(Role.WATCHER)
def switch() -> ResponseReturnValue:
    keyring.switch_to(book())
    return see_other(url_for("new_game.start"))


@blueprint.route("/name", methods=["GET", "POST"])
@allow(Role.SCORER)
def rename() -> ResponseReturnValue:
    form = NameForm(name=book().name)
    if form.submitted():
        with form.showing_refusals():
            rename_scorebook(book(), form.name.data or "")
            return see_other(url_for("scorebook.show"))
    return show_form("scorebook/rename.html", form)


@blueprint.post("/new")
@allow(Role.ANYONE)
def create() -> ResponseReturnValue:
    """Start an empty scorebook: for another group, or to import a backup into."""
    start_scorebook(request.form.get("once", ""))
    return see_other(
        url_for("scorebook.imports" if "imports" in request.form else "scorebook.rename")
    )


@blueprint.get("/import")
@allow(Role.SCORER)
def imports() -> ResponseReturnValue:
    return render_template(
        "scorebook/import.html", code_pages=CODE_PAGES, usual_target=STANDARD.finish.target
    )


@blueprint.route("/delete", methods=["GET", "POST"])
@allow(Role.SCORER)
def delete() -> ResponseReturnValue:
    form = DeleteForm()
    if form.submitted():
        delete_scorebook(book().id)
        flash(f"{book().name} and all its games were deleted.")
        return see_other(url_for("new_game.start"))
    return show_form("scorebook/delete.html", form)


def start_scorebook(once: str) -> Scorebook:
    """Make a scorebook and open it on this phone. A double tap, with the same `once`, makes one."""
    rate_limits.admit_new_scorebook()
    new = create_scorebook(keyring.derived_key(once))
    keyring.add(new, Link.INVITE)
    return new


def scorebook_to_write_in(once: str) -> Scorebook:
    """Return the phone's scorebook. Its first game, or its first house rules, make it."""
    if not visit().book:
        return start_scorebook(once)
    return book() if visit().scores else abort(403)
