"""What the pages' forms have in common. CSRF is checked once, in `views.access`."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, timedelta
from typing import Any

from flask import redirect, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug import Response
from wtforms import Form, IntegerField
from wtforms.widgets import TextInput

from crazy_eights.game import GAME_ID
from crazy_eights.refusals import Refusal
from crazy_eights.wording import quoted
from formats.sheet_layout import number_in


class PageForm(Form):
    """A form that fills itself from the request, and keeps what was typed when refused."""

    def __init__(self, **defaults: Any) -> None:
        super().__init__(request.form if request.method == "POST" else None, **defaults)

    def submitted(self) -> bool:
        return request.method == "POST" and self.validate()

    @contextmanager
    def showing_refusals(self) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self.form_errors = [str(refusal)]

    @property
    def problems(self) -> list[str]:
        return [
            *self.form_errors,
            *(e for field in self for e in field.errors if isinstance(e, str)),
        ]


class WholeNumberField(IntegerField):
    """Reads "1,500" and " 200 ", leaves an empty field as None, and names what it cannot read."""

    widget = TextInput()

    def process_formdata(self, valuelist: list[str]) -> None:
        typed = valuelist[0].strip() if valuelist else ""
        # On a form "1,000" can only be a thousand.
        plain = typed.replace(",000", "000").replace(".000", "000")
        self.data = number_in(plain) if any(map(str.isdigit, plain)) else None
        if typed and self.data is None:
            raise ValueError(f"{self.label.text}: {quoted(typed)} is not a whole number.")


def show_form(template: str, form: PageForm, **context: object) -> ResponseReturnValue:
    return render_template(template, form=form, **context), 422 if form.problems else 200


def see_other(url: str) -> Response:
    """Redirect after a write, so that Back and reload never post it again."""
    return redirect(url, 303)


def linked_game(argument: str) -> str | None:
    """Return the game id in the query string: one to go back to, or to page on from."""
    game_id = request.args.get(argument, "")
    return game_id if GAME_ID.fullmatch(game_id) else None


def phone_date() -> date:
    """Return the date where the table is, which may be a day off the server's."""
    today = date.today()
    near = {str(day): day for day in (today + timedelta(days) for days in (-1, 0, 1))}
    return near.get(request.form.get("today", ""), today)
