import signal
from contextlib import ExitStack
from itertools import groupby

from server.settings import STREAMS
from support.script import Script
from tests.callers import Visitor
from tests.nights import OUT
from tests.scorer import ScoredGame


def revisions(stream):
    """Each new revision. A ping repeats the last, and a slow run may meet one."""
    heard = (int(line[5:]) for line in stream if line.startswith(b"data:"))
    return (revision for revision, _ in groupby(heard))


def test_a_save_reaches_a_stream(remote):
    game = ScoredGame(remote)
    with Script(remote.port, remote.keys["watch_key"]) as watcher:
        heard = revisions(watcher.send("GET", f"{game.path}/events"))
        assert next(heard) == 1
        game.play(Ann=OUT, Ben="8")
        assert next(heard) == 2


def test_a_reset_link_ends_the_streams_that_used_it(app, script, visitor):
    game, watcher = ScoredGame(script), Visitor(app, script.keys["watch_key"])
    with watcher.client.get(f"{game.path}/events") as stream:
        visitor.post("/share/watch/reset")
        game.play(Ann=OUT, Ben="8")
        assert stream.text.count("data:") == 1
    assert watcher.get(f"{game.path}/events").status_code == 401


def test_a_crowd_of_streams_neither_blocks_saves_nor_holds_up_stopping(server, remote):
    game = ScoredGame(remote)
    with ExitStack() as stack:
        phones = [stack.enter_context(Script(remote.port, remote.key)) for _ in range(STREAMS + 20)]
        streams = [stack.enter_context(p.send("GET", f"{game.path}/events")) for p in phones]
        assert b"event: full" in streams[-1].read()
        assert game.play(Ann=OUT, Ben="8")["revision"] == 2
        assert server.stop(signal.SIGINT) == 0
        assert list(revisions(streams[0])) == [1, 2]  # Ended cleanly.
