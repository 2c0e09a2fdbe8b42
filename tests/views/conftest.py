import json
from contextlib import ExitStack

import pytest

from views.api import events


@pytest.fixture
def follow(app, monkeypatch):
    """Open a stream of changes with a key or a phone's client, and give each event's data."""
    monkeypatch.setattr(events, "LIFETIME", 5)
    with ExitStack() as stack:

        def follow_(who, game, what="game"):
            headers = {"Authorization": f"Bearer {who}"} if isinstance(who, str) else {}
            client = app.test_client() if headers else who
            stream = stack.enter_context(
                client.get(f"{game.path}/events?follow={what}", headers=headers)
            )
            heard = (json.loads(event.partition(b"data:")[2]) for event in stream.iter_encoded())
            next(heard)
            return heard

        yield follow_
