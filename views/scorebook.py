"""The scorebook as a whole: its name, switching to another, importing, and deleting it."""

from flask import Blueprint, abort, render_template, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import StringField
from wtforms.validators import ValidationError

from crazy_eights.messages import say, say_as
from crazy_eights.refusals import Refusal
from formats.cells import CODE_PAGES
from models.history import latest_games
from models.scorebooks import (
    Link,
    Scorebook,
    create_scorebook,
    delete_scorebook,
    rename_scorebook,
)
from views import keyring, rate_limits
from views.access import Role, allow, book, visit
from views.forms import PageForm, see_other, show_form
from views.languages import spoken, tell

blueprint = Blueprint("scorebook", __name__, url_prefix="/scorebook")

_DELETE = say_as("typed to confirm", "delete")


class NameForm(PageForm):
    name = StringField(say("Name of this scorebook"))


class DeleteForm(PageForm):
    confirmation = StringField(say("Type “{word}” to confirm", word=_DELETE))

    def validate_confirmation(self, field: StringField) -> None:
        if (field.data or "").strip().casefold() not in {_DELETE, spoken(_DELETE).casefold()}:
            raise ValidationError(
                say("Nothing was deleted. Type “{word}” to confirm.", word=_DELETE)
            )


@blueprint.get("")
@allow(Role.ANYONE)
def show() -> ResponseReturnValue:
    books = keyring.openable()
    return render_template(
        "scorebook/show.html",
        others=[other for other in books if other != visit().book],
        latest=latest_games([each.id for each in books]),
    )


@blueprint.post("/open")
@allow(Role.WATCHER)
def switch() -> ResponseReturnValue:
    keyring.switch_to(book())
    return see_other(url_for("new_game.start"))


@blueprint.route("/name", methods=["GET", "POST"])
@allow(Role.SCORER)
def rename() -> ResponseReturnValue:
    form = NameForm(name=spoken(book().title))
    if form.validate_on_submit():
        with form.showing_refusals():
            rename_scorebook(book(), form.name.data or "")
            return see_other(url_for("scorebook.show"))
    return show_form("scorebook/rename.html", form)


@blueprint.post("/new")
@allow(Role.ANYONE)
def create() -> ResponseReturnValue:
    """Start an empty scorebook: for another group, or to import a backup into."""
    start_scorebook()
    return see_other(
        url_for("scorebook.imports" if "imports" in request.form else "scorebook.rename")
    )


@blueprint.get("/import")
@allow(Role.SCORER)
def imports() -> ResponseReturnValue:
    return render_template("scorebook/import.html", code_pages=CODE_PAGES)


@blueprint.route("/delete", methods=["GET", "POST"])
@allow(Role.SCORER)
def delete() -> ResponseReturnValue:
    form = DeleteForm()
    if form.validate_on_submit():
        with form.showing_refusals():
            delete_scorebook(book().id)
            keyring.forget(book())
            tell(say("{name} and all its games were deleted.", name=book().title))
            return see_other(url_for("new_game.start"))
    return show_form("scorebook/delete.html", form, latest=latest_games([book().id]).get(book().id))


def start_scorebook() -> Scorebook:
    """Make a scorebook and open it on this phone. A double tap on one form makes one."""
    rate_limits.admit_new_scorebook()
    new = create_scorebook(made_by=keyring.this_tap())
    keyring.add(new, Link.INVITE)
    return new


def scorebook_to_write_in() -> Scorebook:
    """Return the phone's scorebook. Its first game, or its first house rules, make it."""
    if visit().book:
        return book() if visit().scores else abort(403)
    if "book" in request.form:
        raise Refusal(
            say(
                "Nothing was saved, as the scorebook that this page was for no longer opens here. "
                "Sending it again starts a new scorebook."
            )
        )
    return start_scorebook()
