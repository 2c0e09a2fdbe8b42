"""What belongs to no scorebook: the health check, and what makes the app installable."""

import hashlib
import json

from flask import Blueprint, Response, jsonify, render_template, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy import select

from models.base import db
from views.access import allow
from views.assets import STATIC, asset, sources

blueprint = Blueprint("site", __name__)


@blueprint.get("/healthz")
@allow(None)
def health() -> ResponseReturnValue:
    db.session.execute(select(1))
    return {"status": "ok"}


@blueprint.get("/manifest.webmanifest")
@allow(None)
def manifest() -> ResponseReturnValue:
    icons = [
        {"src": asset(f"icon-{size}.png").url, "sizes": f"{size}x{size}", "purpose": "any maskable"}
        for size in (192, 512)
    ]
    response = jsonify(
        name="Crazy Eights",
        id="/",
        start_url=url_for("game.current"),
        display="standalone",
        background_color="#14513b",
        theme_color="#14513b",
        icons=icons,
    )
    response.mimetype = "application/manifest+json"
    return response


@blueprint.get("/service-worker.js")
@allow(None)
def service_worker() -> ResponseReturnValue:
    """The list of files changes with their content, which is what makes a browser upgrade."""
    files = [asset(name).url for name in sources() if not name.endswith(".png")]
    version = hashlib.sha256("".join(files).encode()).hexdigest()[:10]
    source = (STATIC / "worker/service-worker.js").read_text(encoding="utf-8")
    constants = f"const VERSION = {json.dumps(version)};\nconst FILES = {json.dumps(files)};\n"
    return Response(constants + source, mimetype="text/javascript")


@blueprint.get("/offline")
@allow(None)
def offline() -> ResponseReturnValue:
    sentence = "This page needs the network. Your current game and the rules do not."
    return render_template("error.html", status=0, sentence=sentence, known=True)
