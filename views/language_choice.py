"""The one place where a phone chooses its language."""

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue

from crazy_eights.messages import say
from crazy_eights.refusals import Refusal
from formats.catalogues import languages
from views.access import Role, allow
from views.forms import see_other
from views.languages import choose, chosen

blueprint = Blueprint("language_choice", __name__)


@blueprint.get("/language")
@allow(Role.ANYONE)
def edit() -> ResponseReturnValue:
    return render_template("language/edit.html", languages=languages(), chosen=chosen())


@blueprint.post("/language")
@allow(Role.ANYONE)
def save() -> ResponseReturnValue:
    picked = request.form.get("language")
    if picked and picked not in languages():
        raise Refusal(say("There is no translation into that language."))
    response = see_other(url_for("scorebook.show"))
    choose(response, picked)
    return response
