"""From a save to the new scores on the table's phones, and what that costs whom."""

import asyncio
import random
import time
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from statistics import median, quantiles

import psutil

from bench.tables import DealtTable, Table, Tally
from support import servers
from support.postgresql import PostgreSQL
from support.script import Script

TABLES, PHONES = 200, 5
# Saves a second, and for how many seconds. The last is there to find the ceiling.
STRETCHES = ((20, 10), (100, 40), (200, 10))


def hosted(folder: Path) -> Iterator[str]:
    with PostgreSQL() as cluster, servers.hosted(folder / "data", cluster.new_database()) as server:
        room = []
        with Script(server.port) as script:
            for at in range(TABLES):
                if at % 2 == 0:  # New scorebooks are rate limited.
                    script.new_scorebook()
                room.append((Table if at % 3 else DealtTable)(script, PHONES))
        yield from evening(room, STRETCHES, {"app": server.process.pid, "PostgreSQL": cluster.pid})


def evening(
    room: Sequence[Table], stretches: Sequence[tuple[int, int]], watched: Mapping[str, int]
) -> list[str]:
    """Play each stretch in turn, and report on it. `watched` names processes by their ids."""
    chance = random.Random(4)

    async def arrive(table: Table) -> None:
        await asyncio.sleep(chance.uniform(0, len(room) / 20))
        await table.sit_down()
        following.extend(asyncio.create_task(table.follow(phone)) for phone in table.phones)
        await asyncio.wait_for(table.all_have_seen(), 60)

    async def play() -> list[str]:
        await asyncio.gather(*map(arrive, room))
        return [line for each in stretches for line in await _stretch(room, *each, watched, chance)]

    following: list[asyncio.Task[None]] = []
    return asyncio.run(play())


async def _stretch(
    room: Sequence[Table],
    rate: int,
    seconds: int,
    watched: Mapping[str, int],
    chance: random.Random,
) -> list[str]:
    tally, pause, lags = Tally(), len(room) / rate, list[float]()
    before = {name: processor_time(pid) for name, pid in watched.items()}
    began, own = time.perf_counter(), time.process_time()
    ticking, playing = asyncio.create_task(_time_the_generator(lags)), []
    for table in room:
        table.tally, first = tally, began + chance.uniform(0, pause)
        playing.append(table.play([first + pause * n for n in range(round(seconds / pause))]))
    await asyncio.gather(*playing)
    ticking.cancel()

    took = time.perf_counter() - began
    spent = {name: processor_time(pid) - before[name] for name, pid in watched.items()}
    spent["load generator"] = time.process_time() - own
    each = ", ".join(f"{name} {used * 1000 / tally.saves:.1f} ms" for name, used in spent.items())
    return [
        f"{sum(len(table.phones) for table in room):,} phones, {rate} saves a second "
        f"({tally.saves / took:.0f} made, {tally.moves / tally.saves:.0%} dealt moves): "
        f"median {median(tally.delays) * 1000:.0f} ms, p95 {_p95(tally.delays):.0f} ms, "
        f"{tally.errors} errors and {tally.fetches} fetches in {len(tally.delays):,} deliveries",
        f"  processor time for each save, streams included: {each}; "
        f"{sum(spent.values()) / took:.2f} cores in all",
        f"  the load generator's own lateness, a part of each delay: p95 {_p95(lags):.0f} ms",
    ]


async def _time_the_generator(lags: list[float]) -> None:
    while True:
        due = time.perf_counter() + 0.02
        await asyncio.sleep(0.02)
        lags.append(time.perf_counter() - due)


def processor_time(pid: int) -> float:
    """Return the seconds that a process and all its children have used."""
    parent = psutil.Process(pid)
    return sum(sum(each.cpu_times()[:4]) for each in (parent, *parent.children(recursive=True)))


def _p95(seconds: Sequence[float]) -> float:
    return quantiles(seconds, n=20)[-1] * 1000
