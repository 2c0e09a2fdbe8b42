"""What the busiest requests cost against the floor, and how all costs grow with the data."""

import asyncio
import gzip
import random
import re
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from statistics import median, quantiles
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

from bench import scorebooks
from bench.wire import wire
from support import servers
from support.script import Script, hand_body

CONNECTIONS, REQUESTS, ROUNDS = 10, 400, 5
SIZES = (1_000, 10_000)
Request = tuple[str, str, object]


def run(folder: Path) -> Iterator[str]:
    with ExitStack() as stack:
        floor = stack.enter_context(
            servers.laptop(folder / "floor", [sys.executable, "-m", "bench.floor"])
        )
        scripts, bulk, games = {}, {}, {}
        for size in SIZES:
            server = stack.enter_context(servers.laptop(folder / f"data-{size}"))
            scripts[size] = script = stack.enter_context(Script(server.port))
            script.new_scorebook()
            bulk[size] = _bulk_work(script, size)
            games[size] = _game_ids(script)

        costs: defaultdict[tuple[str, int], list[float]] = defaultdict(list)
        for _ in range(ROUNDS):  # In turns, so that a slow minute hurts all alike.
            costs["page", 0].append(_cost(floor.port, "Accept: */*", _same("GET", "/page")))
            costs["save", 0].append(_cost(floor.port, "Accept: */*", _same("PATCH", "/save", {})))
            for size, script in scripts.items():
                for name, cost in _hot_paths(script, games[size]).items():
                    costs[name, size].append(cost)
        for size, script in scripts.items():
            bulk[size] |= _deleting(script)

    ms = {key: median(values) for key, values in costs.items()}
    small, large = SIZES
    yield f"floor: a page {ms['page', 0]:.2f} ms, a save {ms['save', 0]:.2f} ms"
    for name in (name for name, size in ms if size == small):
        base = "save" if name == "save" else "page"
        yield (
            f"{name}: {ms[name, small]:.2f} ms, {ms[name, small] / ms[base, 0]:.2f} x its floor; "
            f"{ms[name, large] / ms[name, small]:.2f} x as much at {large:,} games"
        )
    for name, seconds in bulk[small].items():
        more = bulk[large][name]
        yield f"{name}: {seconds:.3f} s, and {more:.3f} s at {large:,} ({more / seconds:.1f} x)"


def _same(method: str, path: str, body: object = None) -> list[list[Request]]:
    return [[(method, path, body)] * (REQUESTS // CONNECTIONS)] * CONNECTIONS


def _cost(port: int, header: str, queues: list[list[Request]]) -> float:
    """Return milliseconds per request, with a connection working through each queue."""

    async def work(queue: list[Request]) -> None:
        async with wire(port, header) as connection:
            for request in queue:
                await connection.fetch(*request)

    async def together() -> None:
        await asyncio.gather(*map(work, queues))

    began = time.perf_counter()
    asyncio.run(together())
    return (time.perf_counter() - began) * 1000 / sum(map(len, queues))


def _cookie(script: Script, page: str) -> str:
    """Return the header of a phone that has opened the invite link and then this page."""
    cookie = ""
    for path in (f"/join/{script.key}", page):
        response = script.send("GET", path, Cookie=cookie)
        response.read()
        cookie = response.headers.get("Set-Cookie", cookie).partition(";")[0]
    return cookie


def _game_ids(script: Script) -> list[str]:
    ids, address = [], "/api/games"
    while address:
        page = script.ok("GET", address)
        ids += [game["id"] for game in page["games"]]
        address = page["next"]
    return ids


def _varied(address: str, ids: list[str]) -> list[list[Request]]:
    """Each request is about a game picked at random, so that no cache is flattered."""
    each = REQUESTS // CONNECTIONS
    return [
        [("GET", address.format(game), None) for game in random.choices(ids, k=each)]
        for _ in range(CONNECTIONS)
    ]


def _hot_paths(script: Script, ids: list[str]) -> dict[str, float]:
    hands = 10
    saves: list[list[Request]] = []
    for _ in range(CONNECTIONS):
        games = [
            script.new_game("Ann", "Ben", "Cy", "Dee")
            for _ in range(REQUESTS // CONNECTIONS // hands // 2)
        ]
        saves.append(
            [
                (
                    "PATCH",
                    f"/api/games/{game['id']}/hands/{n + 1}",
                    hand_body(game, "K 2", "A", "9"),
                )
                for game in games
                for n in range(hands)
            ]
        )
    page = games[0]["url"]
    phone = f"Cookie: {_cookie(script, page)}\r\nAccept-Encoding: gzip"
    return {
        "save": _cost(script.port, f"Authorization: Bearer {script.key}", saves),
        "the table's game page": _cost(script.port, phone, _same("GET", page)),
        "any game's page": _cost(script.port, phone, _varied("/games/{}", ids)),
        "any history page": _cost(script.port, phone, _varied("/history?before={}", ids)),
    }


def _bulk_work(script: Script, games: int) -> dict[str, float]:
    def seconds(method: str, path: str, body: bytes | None = None) -> float:
        began = time.perf_counter()
        response = script.send(method, path, body, Cookie=cookie)
        if not response.read() or response.status != 200:
            raise RuntimeError(f"{method} {path}: {response.status}")
        return time.perf_counter() - began

    backup, cookie = gzip.compress(scorebooks.backup_of(games)), _cookie(script, "/")
    importing, waits = _beside_a_table(script.port, lambda: seconds("POST", "/api/import", backup))
    return {
        "import": importing,
        "another table's save during it, p95": quantiles(waits, n=20, method="inclusive")[-1],
        "export": seconds("GET", "/api/backup"),
        "statistics": median(seconds("GET", "/players") for _ in range(5)),
    }


def _deleting(script: Script) -> dict[str, float]:
    phone = build_opener(ProxyHandler({}), HTTPCookieProcessor())
    site = f"http://127.0.0.1:{script.port}"
    phone.open(f"{site}/join/{script.key}").close()
    with phone.open(f"{site}/scorebook/delete") as page:
        (token,) = re.findall(r'name="csrf_token" value="([^"]+)', page.read().decode())

    def seconds() -> float:
        began, form = time.perf_counter(), f"csrf_token={token}&confirmation=delete"
        phone.open(f"{site}/scorebook/delete", form.encode()).close()
        return time.perf_counter() - began

    deleting, waits = _beside_a_table(script.port, seconds)
    return {"deleting it": deleting, "another table's slowest save during that": max(waits)}


def _beside_a_table(port: int, work: Callable[[], float]) -> tuple[float, list[float]]:
    """Return what the work returns, and how long each save of another group took meanwhile."""
    with ThreadPoolExecutor(1) as pool, Script(port) as table:
        table.new_scorebook()
        game, waits = table.new_game("Ann", "Ben"), list[float]()
        working = pool.submit(work)
        while not working.done() or len(waits) < 2:
            began = time.perf_counter()
            hand = {"player": game["players"][0]["id"], "version": len(waits)}
            hand["cards"] = "KQ"[len(waits) % 2]
            table.ok("PATCH", f"/api/games/{game['id']}/hands/1", {"entries": [hand]})
            waits.append(time.perf_counter() - began)
            time.sleep(0.05)
    return working.result(), waits
