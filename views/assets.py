"""Serving each page's scripts and styles as one small file, cached by its content.

The sources stay plain ES modules and CSS, with no build step. Joining them here saves a slow
phone a round trip for every few files. The price: two modules on one page cannot use the same
top-level name, and imports cannot be renamed.
"""

import hashlib
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from flask import Flask, Response, abort
from rcssmin import cssmin
from rjsmin import jsmin

from views.access import allow

STATIC = Path(__file__).parent.parent / "static"
_IMPORT = re.compile(r'^@?import (?:\{[^}]*\} from )?"(\.[^"]+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export ", re.MULTILINE)
_FOLDERS = {".js": "js/pages", ".css": "css/pages", ".svg": "icons", ".png": "icons"}
_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".png": "image/png",
}


@dataclass(frozen=True)
class Asset:
    body: bytes
    url: str


def install(app: Flask) -> None:
    app.add_url_rule("/assets/<version>/<name>", view_func=serve_asset)


@cache
def sources() -> dict[str, Path]:
    return {
        path.name: path
        for suffix, folder in _FOLDERS.items()
        for path in sorted((STATIC / folder).glob(f"*{suffix}"))
    }


@cache
def asset(name: str) -> Asset:
    path = sources()[name]
    if path.suffix == ".js":
        body = jsmin(_EXPORT.sub("", "\n".join(_with_imports(path, set())))).encode()
    elif path.suffix == ".css":
        body = cssmin("\n".join(_with_imports(path, set()))).encode()
    else:
        body = path.read_bytes()
    return Asset(body, f"/assets/{hashlib.sha256(body).hexdigest()[:10]}/{name}")


@allow(None)
def serve_asset(version: str, name: str) -> Response:
    if name not in sources() or asset(name).url != f"/assets/{version}/{name}":
        abort(404)
    kind = _TYPES[Path(name).suffix]
    forever = {"Cache-Control": "public, max-age=31536000, immutable"}
    return Response(asset(name).body, mimetype=kind, headers=forever)


def _with_imports(path: Path, seen: set[Path]) -> Iterator[str]:
    """Yield each file once, after the files that it imports."""
    if (path := path.resolve()) not in seen:
        seen.add(path)
        source = path.read_text(encoding="utf-8")
        for imported in _IMPORT.findall(source):
            yield from _with_imports(path.parent / imported, seen)
        yield _IMPORT.sub("", source)
