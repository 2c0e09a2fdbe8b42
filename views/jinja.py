"""What every template may use."""

import secrets

from flask import Flask

from crazy_eights import limits, wording
from crazy_eights.rules.description import finish_in_brief
from views.access import visit
from views.assets import asset


def install(app: Flask) -> None:
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.jinja_env.filters.update(
        counted=wording.counted,
        day=wording.day,
        in_brief=finish_in_brief,
        ordinal=wording.ordinal,
    )
    app.jinja_env.globals.update(
        asset=asset, visit=visit, limits=limits, once=lambda: secrets.token_hex(6)
    )
