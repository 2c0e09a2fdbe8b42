"""Scripts, styles and icons, each at an address that changes with its content.

`static/build.js` makes the files in `static/built`.
"""

import hashlib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from flask import Flask, Response, abort

from formats.catalogues import ENGLISH, languages
from views.access import allow
from views.languages import language
from views.scripts import in_language

STATIC = Path(__file__).parent.parent / "static"
FOREVER = {"Cache-Control": "public, max-age=31536000, immutable"}
# Not `mimetypes`, which on Windows reads the registry, where scripts are often plain text.
_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".png": "image/png",
}


@dataclass(frozen=True)
class Asset:
    name: str
    body: bytes
    version: str

    @classmethod
    def of(cls, name: str, body: bytes, tongue: str = ENGLISH) -> "Asset":
        digest = hashlib.sha256(body).hexdigest()[:10]
        return cls(name, body, digest if tongue == ENGLISH else f"{tongue}-{digest}")

    @property
    def url(self) -> str:
        return f"/assets/{self.version}/{self.name}"

    def response(self, version: str) -> Response:
        if version != self.version:
            abort(404)
        return Response(self.body, mimetype=_TYPES[Path(self.name).suffix], headers=FOREVER)


def install(app: Flask) -> None:
    app.add_url_rule("/assets/<version>/<name>", view_func=serve_asset)


def asset(name: str) -> Asset:
    return _asset(name, language())


def language_of(version: str) -> str:
    """An address names its language, so that it means one thing to every cache."""
    tongue = version.rpartition("-")[0] or ENGLISH
    return tongue if tongue in languages() else abort(404)


@allow(None)
def serve_asset(version: str, name: str) -> Response:
    return _asset(name, language_of(version)).response(version)


@cache
def _asset(name: str, tongue: str) -> Asset:
    body = _files().get(name) or abort(404)
    if name.endswith(".js"):
        return Asset.of(name, in_language(body.decode(), tongue).encode(), tongue)
    return Asset.of(name, body)


@cache
def _files() -> dict[str, bytes]:
    """Read together, so that an upgrade on disk cannot mix two releases."""
    files = (file for folder in ("built", "icons") for file in (STATIC / folder).iterdir())
    return {file.name: file.read_bytes() for file in files}
