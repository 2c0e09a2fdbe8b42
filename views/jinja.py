"""What every template may use."""

from functools import lru_cache
from typing import Any

from flask import Flask, get_template_attribute, request, url_for

from crazy_eights import limits, wording
from crazy_eights.results import Summary
from views.access import visit
from views.assets import asset


def install(app: Flask) -> None:
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.jinja_env.filters.update(counted=wording.counted, day=wording.day, ordinal=wording.ordinal)
    app.jinja_env.globals.update(
        asset=asset, visit=visit, limits=limits, url_for=_url_for, remembered_item=remembered_item
    )


@lru_cache(maxsize=512)
def remembered_item(game: Summary, scores: bool) -> str:
    """A game's line in a list depends on nothing else, and is most of what History costs."""
    line: str = get_template_attribute("macros/games.html", "item")(game, scores)
    return line


def _url_for(endpoint: str, **values: object) -> str:
    """A page has dozens of links, nearly all the same as last time."""
    return _built(request.script_root, endpoint, tuple(values.items()))


@lru_cache(maxsize=2048)
def _built(_root: str, endpoint: str, values: tuple[tuple[str, Any], ...]) -> str:
    return url_for(endpoint, **dict(values))
