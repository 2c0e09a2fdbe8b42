"""Waking the streams that follow a scorebook, in this process and, on PostgreSQL, in others."""

import logging
import threading
from collections.abc import Sequence
from dataclasses import dataclass
from queue import Queue

import msgspec
from flask import Flask, current_app
from sqlalchemy import URL, func, select

from models.base import db

CHANNEL = "crazy_eights"
log = logging.getLogger(__name__)


@dataclass(frozen=True)
class News:
    """A game's new revision. With no game: something wider changed, so look at everything again."""

    scorebook: int
    game: int | None = None
    revision: int = 0


class Hub:
    """An inbox for each open stream."""

    def __init__(self, url: URL, room: int) -> None:
        self._url, self._room = url, room
        self._inboxes: dict[int, set[Queue[News]]] = {}
        self._lock = threading.Lock()
        self._closed = threading.Event()
        self._listening = threading.Event()
        self._listener: threading.Thread | None = None

    def subscribe(self, scorebook: int) -> Queue[News] | None:
        """Return a new inbox, or None when there is no room for another stream."""
        if self._url.get_backend_name() == "postgresql":
            self._start_listening()
        with self._lock:
            if self._closed.is_set() or self._room == 0:
                return None
            self._room -= 1
            inbox: Queue[News] = Queue()
            self._inboxes.setdefault(scorebook, set()).add(inbox)
            return inbox

    def unsubscribe(self, scorebook: int, inbox: Queue[News]) -> None:
        with self._lock:
            self._room += 1
            self._inboxes[scorebook].remove(inbox)
            if not self._inboxes[scorebook]:
                del self._inboxes[scorebook]

    def publish(self, news: News) -> None:
        with self._lock:
            inboxes = list(self._inboxes.get(news.scorebook, ()))
        for inbox in inboxes:
            inbox.put(news)

    def close(self) -> None:
        """End every stream, or the server would wait for them before stopping."""
        self._closed.set()
        self._end_streams()

    def _end_streams(self) -> None:
        with self._lock:
            scorebooks = list(self._inboxes)
        for scorebook in scorebooks:
            self.publish(News(scorebook))

    def _start_listening(self) -> None:
        with self._lock:
            if self._listener is None:
                self._listener = threading.Thread(target=self._listen, daemon=True)
                self._listener.start()
        self._listening.wait(2)

    def _listen(self) -> None:
        import psycopg  # noqa: PLC0415 (an extra that SQLite users do not have)

        # Not the URL as text, which libpq reads differently from how SQLAlchemy writes it.
        _, settings = self._url.get_dialect()().create_connect_args(self._url)
        settings = {**settings, "autocommit": True, "connect_timeout": 5}
        while not self._closed.is_set():
            try:
                with psycopg.connect(**settings) as connection:
                    connection.execute(f"LISTEN {CHANNEL}")
                    self._end_streams()  # They may have missed news; reopening catches them up.
                    self._listening.set()
                    while not self._closed.is_set():
                        for notice in connection.notifies(timeout=1):
                            self.publish(msgspec.json.decode(notice.payload, type=News))
            except psycopg.OperationalError:
                log.warning("PostgreSQL is out of reach; live updates wait for it.")
                self._listening.clear()
                self._closed.wait(1)


def install(app: Flask, url: URL, room: int) -> None:
    app.extensions["hub"] = Hub(url, room)


def current() -> Hub:
    hub: Hub = current_app.extensions["hub"]
    return hub


def tell_other_processes(news: Sequence[News]) -> None:
    """PostgreSQL delivers these when, and only if, the transaction commits."""
    if news and db.engine.dialect.name == "postgresql":
        for each in news:
            db.session.execute(select(func.pg_notify(CHANNEL, msgspec.json.encode(each).decode())))
