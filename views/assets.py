"""Scripts, styles and icons, each at an address that changes with its content.

`static/build.js` makes the files in `static/built`.
"""

import hashlib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from flask import Flask, Response, abort

from views.access import allow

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
    def of(cls, name: str, body: bytes) -> "Asset":
        return cls(name, body, hashlib.sha256(body).hexdigest()[:10])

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
    return _assets().get(name) or abort(404)


@allow(None)
def serve_asset(version: str, name: str) -> Response:
    return asset(name).response(version)


@cache
def _assets() -> dict[str, Asset]:
    files = (file for folder in ("built", "icons") for file in (STATIC / folder).iterdir())
    return {file.name: Asset.of(file.name, file.read_bytes()) for file in files}
