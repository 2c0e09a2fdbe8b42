"""The app in a process of its own, without the second and a half that importing it takes."""

import multiprocessing
import os
from collections.abc import Mapping, Sequence
from pathlib import Path

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(["app", "alembic.command", "sqlalchemy.dialects.sqlite"])


class Forked:
    """As much of `subprocess.Popen` as a `Server` uses."""

    def __init__(self, options: Sequence[str], log: Path, environment: Mapping[str, str]) -> None:
        self._process = _FORKS.Process(target=_serve, args=(options, log, environment), daemon=True)
        self._process.start()
        self.pid = self._process.pid or 0

    def poll(self) -> int | None:
        return self._process.exitcode

    def send_signal(self, how: int) -> None:
        if self.poll() is None:
            os.kill(self.pid, how)

    def wait(self, timeout: float) -> int:
        self._process.join(timeout)
        if (status := self.poll()) is None:
            raise TimeoutError("The server did not stop.")
        return status


def _serve(options: Sequence[str], log: Path, environment: Mapping[str, str]) -> None:
    from app import main  # noqa: PLC0415 (only the fork needs it)

    os.environ.clear()
    os.environ.update(environment)
    with log.open("a") as file:
        for stream in (1, 2):
            os.dup2(file.fileno(), stream)
    main(options)
