"""Server-sent events. They carry only the game's revision; the phone then asks for the rest."""

import random
import time
from collections.abc import Iterator
from queue import Empty, Queue

from flask import Blueprint, Response, request

from models import hub
from models.games import GameRef, latest_revision
from views.access import Role, allow, game_ref

blueprint = Blueprint("events", __name__)

PING_EVERY = 10
LIFETIME = 25  # Reopening shows the key again, and frees the thread of a phone that has gone.


@blueprint.get("/games/<game_id>/events")
@allow(Role.SEAT)
def stream() -> Response:
    ref, the_hub = game_ref(), hub.current()
    headers = {"X-Accel-Buffering": "no"}
    inbox = the_hub.subscribe(ref.scorebook_id)
    if inbox is None:  # No room: this phone polls instead.
        poll = f"retry: 2000\ndata: {ref.revision}\n\nevent: full\ndata: {ref.revision}\n\n"
        return Response(poll, mimetype="text/event-stream", headers=headers)
    try:
        revision = latest_revision(ref)  # Read after subscribing, so that no save falls between.
    except BaseException:
        the_hub.unsubscribe(ref.scorebook_id, inbox)
        raise
    events = _events(ref, revision, inbox, others="others" in request.args)
    response = Response(events, mimetype="text/event-stream", headers=headers)
    response.call_on_close(lambda: the_hub.unsubscribe(ref.scorebook_id, inbox))
    return response


def _events(ref: GameRef, revision: int, inbox: Queue[hub.News], others: bool) -> Iterator[str]:
    """Runs after the request has ended, and so holds no database connection."""
    yield f"retry: 1000\ndata: {revision}\n\n"
    # Spread out, or phones that came back together after a restart would keep doing so.
    ends = time.monotonic() + LIFETIME * random.uniform(0.8, 1.2)
    while (left := ends - time.monotonic()) > 0:
        try:
            news = inbox.get(timeout=min(PING_EVERY, left))
        except Empty:
            yield f"data: {revision}\n\n"  # A page cannot see a comment line, so the ping is data.
            continue
        if news.game is None:
            return
        if others and news.game != ref.row_id and news.revision == 1:
            yield "event: started\ndata:\n\n"
        if news.game == ref.row_id and news.revision > revision:
            revision = news.revision
            yield f"data: {revision}\n\n"
