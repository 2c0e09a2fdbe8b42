"""What the biggest imports cost, and how soon one that is too big is refused."""

import gzip
import io
import json
import random
import threading
import time
import zipfile
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import date, timedelta
from http.client import HTTPConnection
from pathlib import Path

import openpyxl
import psutil

from bench import scorebooks
from support import servers
from support.script import Script

GAMES = 10_000


def run(folder: Path) -> Iterator[str]:
    backup = scorebooks.backup_of(GAMES)
    files: dict[str, Callable[[], bytes]] = {
        f"a backup of {GAMES:,} games": lambda: backup,
        f"a sheet of {GAMES:,} games": lambda: _sheet(GAMES).encode(),
        f"a workbook of {GAMES:,} games": lambda: _workbook(_sheet(GAMES)),
        f"{GAMES:,} BoardGameGeek plays": _plays,
        "a backup that unpacks to 95 MB": lambda: gzip.compress(_repeated(backup, 95 << 20), 6),
        "the widest sheet, 9,900 games of 99 columns": _widest,
        "too wide: 19 MB in 640 columns": lambda: (b"15," * 640 + b"\n") * 9900,
        "too long: 19 MB in 4 columns": lambda: b"A,B,C,D\n" + b"10,0,25,5\n" * 1_900_000,
        "too many games: 95 MB of empty ones": _empty_games,
        "a workbook with a cell in row 1,000,000": _stray_cell,
        "too large: 70 MB": lambda: bytes(70 << 20),
    }
    for number, (name, make) in enumerate(files.items()):
        with servers.laptop(folder / f"data-{number}") as server, Script(server.port) as script:
            script.new_scorebook()
            yield f"{name}: {_measured(server.process.pid, script, make())}"


def _measured(pid: int, script: Script, body: bytes) -> str:
    """Memory is the server's and its workbook reader's together, sampled every 20 ms."""
    server, done, peak = psutil.Process(pid), threading.Event(), 0

    zipped = zipfile.is_zipfile(io.BytesIO(body))  # Looking for children is slow.

    def watch() -> None:
        nonlocal peak
        while not done.wait(0.02):
            family = [server, *(server.children() if zipped else ())]
            with suppress(psutil.NoSuchProcess):
                peak = max(peak, sum(each.memory_info().rss for each in family))

    watcher = threading.Thread(target=watch)
    connection = HTTPConnection("127.0.0.1", script.port, timeout=600)
    headers = {"Authorization": f"Bearer {script.key}", "Content-Type": "application/octet-stream"}
    watcher.start()
    began, worked = time.perf_counter(), sum(server.cpu_times()[:4])
    try:
        connection.request("POST", "/api/import?not_players=", body, headers)
        answer = json.load(connection.getresponse())
    finally:
        done.set()
        connection.close()
    seconds, worked = time.perf_counter() - began, sum(server.cpu_times()[:4]) - worked
    watcher.join()
    outcome = f"“{answer['error']}”" if "error" in answer else f"{len(answer['added']):,} added"
    return f"{seconds:.1f} s ({worked:.1f} s of processor), {peak / 1e6:.0f} MB, {outcome}"


def _day(game: int) -> date:
    return date(2000, 1, 1) + timedelta(game // 2)


def _sheet(games: int) -> str:
    chance, lines = random.Random(games), ["Date,Game,Hand,Ann,Ben,Cy,Dee"]
    for game in range(games):
        for hand in range(1, 7):
            scores = chance.sample([0, *(chance.randint(1, 90) for _ in range(3))], 4)
            lines.append(",".join(map(str, [_day(game), game + 1, hand, *scores])))
    return "\n".join(lines)


def _widest() -> bytes:
    chance, lines = random.Random(8), ["Date," + ",".join(f"Player {n}" for n in range(99))]
    for game in range(9900):
        scores = chance.sample([*(str(chance.randint(1, 500)) for _ in range(10)), *[""] * 89], 99)
        lines.append(",".join([str(_day(game * 2)), *scores]))
    return "\n".join(lines).encode()


def _workbook(text: str) -> bytes:
    book, file = openpyxl.Workbook(write_only=True), io.BytesIO()
    sheet = book.create_sheet()
    for line in text.splitlines():
        sheet.append([int(cell) if cell.isdigit() else cell for cell in line.split(",")])
    book.save(file)
    return file.getvalue()


def _stray_cell() -> bytes:
    file, stray = io.BytesIO(), b'<row r="1000000"><c r="Z1000000"><v>1</v></c></row></sheetData>'
    with (
        zipfile.ZipFile(io.BytesIO(_workbook(_sheet(1)))) as old,
        zipfile.ZipFile(file, "w") as new,
    ):
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(b"</sheetData>", stray))
    return file.getvalue()


def _plays() -> bytes:
    def play(game: int) -> str:
        players = "".join(
            f'<player username="" userid="0" name="Player {n}" startposition="" color="" '
            f'score="{game % 90 + n}" new="0" rating="0" win="{int(n == 3)}"/>'
            for n in range(4)
        )
        item = '<item name="Rummy" objecttype="thing" objectid="2"/>'
        return f'<play id="{game}" date="{_day(game)}">{item}<players>{players}</players></play>'

    return f"<plays>{''.join(map(play, range(GAMES)))}</plays>".encode()


def _repeated(backup: bytes, size: int) -> bytes:
    """Return a backup of about this size, of the same games over and over under new ids."""
    head, *lines, tail = backup.strip().split(b"\n")
    count, after_id = len(lines) * size // len(backup), len(b'{"id":"0123456789')
    games = (b'{"id":"%010d%b' % (n, lines[n % len(lines)][after_id:]) for n in range(count))
    return head + b",".join(game.rstrip(b",") for game in games) + tail


def _empty_games() -> bytes:
    head = b'{"format":"crazy-eights-backup","version":1,"rules":[],"house_rules":[],"retired":[]'
    return gzip.compress(head + b',"games":[' + b"{}," * (95 * 2**20 // 3) + b"{}]}")
