"""What every template may use."""

from functools import lru_cache
from typing import Any

from flask import Flask, request, url_for

from crazy_eights import limits, wording
from views.access import visit
from views.assets import asset


def install(app: Flask) -> None:
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.jinja_env.filters.update(counted=wording.counted, day=wording.day, ordinal=wording.ordinal)
    app.jinja_env.globals.update(asset=asset, visit=visit, limits=limits, url_for=_url_for)


def _url_for(endpoint: str, **values: object) -> str:
    """A page has dozens of links, and building them anew is a third of its cost."""
    return _built(request.script_root, endpoint, tuple(values.items()))


@lru_cache(maxsize=2048)
def _built(_root: str, endpoint: str, values: tuple[tuple[str, Any], ...]) -> str:
    return url_for(endpoint, **dict(values))
