"""A throwaway PostgreSQL on loopback, from the server programs that are installed."""

import os
import shutil
import subprocess
import tempfile
from itertools import count
from pathlib import Path
from typing import Self

import psycopg

from support.servers import free_port


class PostgreSQL:
    def __init__(self) -> None:
        debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/pg_ctl"))
        found = shutil.which("pg_ctl") or next(iter(debian[::-1]), None)
        if not found:
            raise RuntimeError("PostgreSQL's server programs (pg_ctl) are not installed.")
        self._pg_ctl, self._port, self._names = found, free_port(), count()
        self._folder = Path(tempfile.mkdtemp(prefix="crazy-eights-postgresql-"))
        self._user = "postgres" if os.geteuid() == 0 else None  # It refuses to run as root.
        if self._user:
            shutil.chown(self._folder, self._user)

    def start(self) -> None:
        options = f"-h 127.0.0.1 -p {self._port} -k {self._folder}"
        self._control("start", "-l", str(self._folder / "log"), "-o", options)

    def stop(self) -> None:
        self._control("stop", "-m", "fast")

    @property
    def pid(self) -> int:
        return int((self._folder / "data" / "postmaster.pid").read_text().split()[0])

    def new_database(self) -> str:
        """Make an empty database and return its URL, in the spelling that hosts hand out."""
        server, name = f"postgres://eights@127.0.0.1:{self._port}", f"scores{next(self._names)}"
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{server}/{name}"

    def _control(self, *arguments: str) -> None:
        command = [self._pg_ctl, "-D", self._folder / "data", *arguments]
        subprocess.run(command, check=True, user=self._user, cwd="/", stdout=subprocess.DEVNULL)

    def __enter__(self) -> Self:
        self._control("init", "-o", "-U eights -A trust -E UTF8 --locale C --no-sync")
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
        shutil.rmtree(self._folder)
