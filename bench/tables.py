"""Tables of scripted phones, which ask of the server what the pages do, cookies and all."""

import asyncio
import json
import random
import time
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from bench.wire import Wire, wire
from support.script import Script, hand_body

NAMES = ("Ann", "Ben", "Cy", "Dee", "Eve")
AWAKE_FOR = 120  # Seconds, on average.
_FAILURES = (OSError, EOFError, TimeoutError)


@dataclass
class Tally:
    """What happened during one stretch of the evening. Times are in seconds."""

    saves: int = 0
    moves: int = 0
    fetches: int = 0
    errors: int = 0
    delays: list[float] = field(default_factory=list)


@dataclass
class Phone:
    port: int
    header: str
    seen: int = 0
    own: Any = None  # Its cards, at a dealt hand.

    @classmethod
    def joining(cls, script: Script) -> "Phone":
        cookie = ""
        for path in (f"/join/{script.key}", "/api/phone/token"):
            with Script(script.port) as browser:
                response = browser.send("GET", path, Cookie=cookie)
                body = response.read()
            cookie = response.headers.get("Set-Cookie", cookie).partition(";")[0]
        token = json.loads(body)["token"]
        return cls(script.port, f"Cookie: {cookie}\r\nX-CSRFToken: {token}")

    async def ask(self, method: str, path: str, body: object = None, *headers: str) -> None:
        header = "\r\n".join([self.header, "Accept-Encoding: gzip", *headers])
        async with wire(self.port, header) as connection:
            await connection.fetch(method, path, body)
            if cookie := connection.cookie:
                self.header = f"Cookie: {cookie}\r\n{self.header.splitlines()[1]}"

    async def read(self, path: str) -> Any:
        async with wire(self.port, self.header) as connection:
            return json.loads(await connection.fetch("GET", path))


class Table:
    """Five players who score real cards."""

    follows = "game"

    def __init__(self, script: Script, phones: int) -> None:
        self.game = script.new_game(*NAMES, target=100_000)
        self.path = f"/api/games/{self.game['id']}"
        self.phones = [Phone.joining(script) for _ in range(phones)]
        self.revision: int = self.game["revision"]
        self.tally = Tally()
        self._due: dict[int, float] = {}
        self._hands = count(1)
        self._news = asyncio.Condition()

    async def sit_down(self) -> None:
        """Do what comes before the evening's first save."""

    async def follow(self, phone: Phone) -> None:
        """Listen for ever, reopening the stream when it ends or the screen has been off."""
        while True:
            try:
                async with wire(phone.port, phone.header) as stream:
                    await stream.begin("GET", f"{self.path}/events?others&follow={self.follows}")
                    with suppress(TimeoutError):
                        async with asyncio.timeout(random.expovariate(1 / AWAKE_FOR)):
                            await self._listen(phone, stream)
                await asyncio.sleep(0.05)
            except _FAILURES:
                self.tally.errors += 1
                await asyncio.sleep(2)

    async def _listen(self, phone: Phone, stream: Wire) -> None:
        while (line := await stream.reader.readline()) not in {b"", b"0\r\n"}:
            if line.startswith(b"data: "):
                await self._hear(phone, json.loads(line[5:]))

    async def play(self, moments: list[float]) -> None:
        """Delays count from when a save was due, so holding the table up is paid for."""
        for due in moments:
            await asyncio.sleep(due - time.perf_counter())
            self._due[self.revision + 1] = due
            try:
                async with asyncio.timeout(30):
                    await self._save()
                    self.revision += 1
                    self.tally.saves += 1
                    await self.all_have_seen()
            except _FAILURES:
                self.tally.errors += 1

    async def all_have_seen(self) -> None:
        async with self._news:
            await self._news.wait_for(lambda: all(p.seen >= self.revision for p in self.phones))

    async def _hear(self, phone: Phone, event: Any) -> None:
        revision = event if isinstance(event, int) else event["revision"]
        if revision <= phone.seen:
            return
        if isinstance(event, int) or revision != phone.seen + 1:
            self.tally.fetches += 1
            revision = await self._look(phone)
        else:
            self._take_in(phone, event)
        now, fresh = time.perf_counter(), range(phone.seen + 1, revision + 1)
        self.tally.delays += [now - self._due[each] for each in fresh if each in self._due]
        phone.seen = revision
        async with self._news:
            self._news.notify_all()

    async def _look(self, phone: Phone) -> int:
        return int((await phone.read(f"/api/phone/games/{self.game['id']}"))["game"]["revision"])

    def _take_in(self, phone: Phone, change: Any) -> None:
        """Nothing of the score is needed to make up the next hand."""

    async def _save(self) -> None:
        number = next(self._hands)
        hand, receipt = hand_body(self.game, "K 4", "A", "9 8 3", "2"), f"Command-Id: hand{number}"
        await self.phones[0].ask("PATCH", f"{self.path}/hands/{number}", hand, receipt)


class DealtTable(Table):
    """Five players, each with their cards on their own phone."""

    follows = "table"
    _deal: Any = None

    async def sit_down(self) -> None:
        for phone, player in zip(self.phones, self.game["players"], strict=True):
            await phone.ask("POST", f"{self.path}/seats/{player['id']}", {})
        await self.phones[0].ask("POST", f"{self.path}/deal", {})
        self.revision += len(self.phones) + 1

    async def _look(self, phone: Phone) -> int:
        table = await phone.read(f"{self.path}/table")
        self._deal = phone.own = table["deal"]
        return int(table["revision"])

    def _take_in(self, phone: Phone, change: Any) -> None:
        self._deal, phone.own = change["table"]["deal"], change["own"]

    async def _save(self) -> None:
        if self._deal["finished"]:
            await self.phones[0].ask("POST", f"{self.path}/deal", {})
            return
        phone = next(phone for phone in self.phones if phone.own["seat"] == self._deal["turn"])
        move = {"move": self._deal["move"]}
        if playable := phone.own["playable"]:
            move |= {"play": playable[0], "suit": "H"}
        else:
            move["draw" if phone.own["can_draw"] else "pass"] = True
        await phone.ask("POST", f"{self.path}/deal/moves?seat={phone.own['seat']}", move)
        self.tally.moves += 1
