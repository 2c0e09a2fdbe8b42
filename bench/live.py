"""From a save to the new scores on the table's other phones: the event, then the fetch."""

import asyncio
import json
import random
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median, quantiles
from typing import Any

import psutil

from bench.wire import wire
from support import servers
from support.postgresql import PostgreSQL
from support.script import Script, hand_body


@dataclass
class Table:
    port: int
    header: str
    game: Any
    saved_at: dict[int, float] = field(default_factory=dict)
    delays: list[float] = field(default_factory=list)
    errors: int = 0

    @property
    def path(self) -> str:
        return f"/api/games/{self.game['id']}"

    async def follow(self, after: float) -> None:
        await asyncio.sleep(after)
        seen = 1
        for _ in range(20):  # A stream ends by itself, and a phone reopens it.
            try:
                async with wire(self.port, self.header) as stream:
                    await stream.begin("GET", f"{self.path}/events")
                    while (line := await stream.reader.readline()) not in {b"", b"0\r\n"}:
                        if line.startswith(b"data:") and int(line[5:]) > seen:
                            seen = await self._look(seen)
            except (OSError, EOFError):
                self.errors += 1

    async def _look(self, seen: int) -> int:
        async with wire(self.port, self.header) as phone:
            revision: int = json.loads(await phone.fetch("GET", self.path))["revision"]
        self.delays += [time.perf_counter() - self.saved_at[n + 1] for n in range(seen, revision)]
        return revision

    async def play(self, after: float, hands: int, pause: float) -> None:
        await asyncio.sleep(after)
        for number in range(1, hands + 1):
            self.saved_at[number + 1] = time.perf_counter()
            try:
                async with wire(self.port, self.header) as phone:
                    await phone.fetch(
                        "PATCH", f"{self.path}/hands/{number}", hand_body(self.game, *"KA92")
                    )
            except (OSError, EOFError):
                self.errors += 1
            await asyncio.sleep(pause)


def _measure(port: int, tables: int, phones: int, hands: int, pause: float) -> str:
    chance, room = random.Random(4), []
    with Script(port) as script:
        for at in range(tables):
            if at % 10 == 0:  # New scorebooks are rate limited.
                script.new_scorebook()
            game = script.new_game("Ann", "Ben", "Cy", "Dee", "Eve", target=100_000)
            room.append(Table(port, f"Authorization: Bearer {script.key}", game))

    async def evening() -> None:
        arrival = min(tables / 20, 10)
        following = asyncio.gather(
            *(t.follow(chance.uniform(0, arrival)) for t in room for _ in range(phones))
        )
        await asyncio.gather(
            *(t.play(arrival + 1 + chance.uniform(0, pause), hands, pause) for t in room)
        )
        following.cancel()
        with suppress(asyncio.CancelledError):
            await following

    asyncio.run(evening())
    delays = [delay * 1000 for table in room for delay in table.delays]
    errors = sum(table.errors for table in room) + tables * phones * hands - len(delays)
    return (
        f"{tables * phones:,} phones, {tables / pause:.0f} saves a second: "
        f"median {median(delays):.0f} ms, "
        f"p95 {quantiles(delays, n=20)[-1]:.0f} ms, {errors} errors in {len(delays):,} deliveries"
    )


def laptop(folder: Path) -> Iterator[str]:
    starts = []
    for _ in range(6):
        began = time.perf_counter()
        with servers.laptop(folder / "data"):
            starts.append(time.perf_counter() - began)
    yield f"start to ready: {median(starts[1:]):.2f} s; {starts[0]:.2f} s the first time"
    with servers.laptop(folder / "data") as server:
        yield _measure(server.port, tables=1, phones=10, hands=60, pause=0.25)
        resident = psutil.Process(server.process.pid).memory_info().rss
        yield f"resident after that: {resident / 1e6:.0f} MB"


def hosted(folder: Path) -> Iterator[str]:
    with PostgreSQL() as cluster, servers.hosted(folder / "data", cluster.new_database()) as server:
        for hands, pause in ((4, 10), (4, 4)):
            yield _measure(server.port, tables=200, phones=5, hands=hands, pause=pause)
