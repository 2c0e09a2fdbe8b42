"""kill -9 under concurrent writers: no acknowledged hand may be lost, and none half saved."""

import random
import signal
import time
from collections.abc import Iterator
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


def crash_repeatedly(folder: Path, times: int) -> Tally:
    server, tally, chance = servers.laptop(folder / "data"), Tally(), random.Random(9)
    with server, Script(server.port) as script, ThreadPoolExecutor(WRITERS) as pool:
        script.new_scorebook()
        for _ in range(times):
            games = [script.new_game("Ann", "Ben", "Cy", target=100_000) for _ in range(WRITERS)]
            writers = [pool.submit(_write_until_cut_off, script, game) for game in games]
            time.sleep(chance.uniform(0.2, 0.5))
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


def _write_until_cut_off(owner: Script, game: Any) -> int:
    with Script(owner.port, owner.key) as script:
        for saved in range(500):
            try:
                script.ok(
                    "PATCH", f"/api/games/{game['id']}/hands/{saved + 1}", hand_body(game, "K", "2")
                )
            except (OSError, HTTPException):
                return saved
    return 500


def run(folder: Path) -> Iterator[str]:
    tally = crash_repeatedly(folder, times=50)
    yield (
        f"50 kills under {WRITERS} writers: {tally.acknowledged:,} hands acknowledged, "
        f"{tally.lost} lost, {tally.half_saved} half saved"
    )
