"""kill -9 under concurrent writers: no acknowledged hand may be lost, and none half saved."""

import random
import signal
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from http.client import HTTPException
from pathlib import Path
from typing import Any

from support import servers
from support.script import Script, hand_body

WRITERS = 4


@dataclass
class Tally:
    acknowledged: int = 0
    lost: int = 0
    half_saved: int = 0


def crash_repeatedly(data: Path, times: int) -> Tally:
    server, tally, chance = servers.forked(data), Tally(), random.Random(9)
    with server, Script(server.port) as script, ThreadPoolExecutor(WRITERS) as pool:
        script.new_scorebook()
        for _ in range(times):
            games = [script.new_game("Ann", "Ben", "Cy", target=100_000) for _ in range(WRITERS)]
            saves = threading.Semaphore(0)
            writers = [pool.submit(_write_until_cut_off, script, game, saves) for game in games]
            # Counted rather than timed, so that a busy machine is still killed in mid-write.
            for _ in range(chance.randint(5, 40)):
                if not saves.acquire(timeout=60):
                    raise TimeoutError("The server has stopped saving.")
            server.stop(signal.SIGKILL)
            acknowledged = [writer.result() for writer in writers]
            server.start()
            script.close()
            for game, promised in zip(games, acknowledged, strict=True):
                hands = script.ok("GET", f"/api/games/{game['id']}")["hands"]
                tally.acknowledged += promised
                tally.lost += max(0, promised - len(hands))
                tally.half_saved += sum(not hand["complete"] for hand in hands)
    return tally


def _write_until_cut_off(owner: Script, game: Any, saves: threading.Semaphore) -> int:
    with Script(owner.port, owner.key) as script:
        for saved in range(500):
            try:
                script.ok(
                    "PATCH", f"/api/games/{game['id']}/hands/{saved + 1}", hand_body(game, "K", "2")
                )
            except (OSError, HTTPException):
                return saved
            saves.release()
    return 500
