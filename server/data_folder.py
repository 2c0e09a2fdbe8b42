"""The data folder: its secrets, and the lock between serving and restoring."""

import os
import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from fasteners import InterProcessLock, InterProcessReaderWriterLock

from crazy_eights.refusals import Refusal
from models import copies

SECRET_KEY, HOST_KEY = "secret-key", "host-key"
_STRENGTHS = {SECRET_KEY: 32, HOST_KEY: 16}


def hold_for_serving(folder: Path, database: Path) -> Callable[[], None]:
    """Keep `restore` out until the function returned is called, or this process ends."""
    with _using(folder):
        # The secrets are made after the database, so with them an empty file is a ruined one.
        if (folder / SECRET_KEY).exists() or copies.has_log(database):
            copies.check_not_emptied(database)
        lock = _lock_on(database)
        if not lock.acquire_read_lock(blocking=False):
            lock.release_read_lock()
            raise Refusal("A backup is being restored. Start again when that is done.")
    release: Callable[[], None] = lock.release_read_lock
    return release


@contextmanager
def one_start_at_a_time(folder: Path) -> Iterator[None]:
    with _using(folder), InterProcessLock(folder / "start.lock"):
        yield


@contextmanager
def held_for_restoring(database: Path) -> Iterator[None]:
    with _using(database.parent):
        lock = _lock_on(database)
        alone = lock.acquire_write_lock(blocking=False)
        try:
            if not alone:
                raise Refusal("Crazy Eights is running. Stop it first.")
            yield
        finally:
            lock.release_write_lock()


def secret(folder: Path, name: str) -> str:
    """Return a secret, making it the first time."""
    file = folder / name
    with _using(folder):
        if not file.exists():
            _make_secret(file)
        found = file.read_text(errors="replace").strip()
    if len(found) < _STRENGTHS[name]:
        raise Refusal(f"{file} is damaged. Delete it, and a new one will be made.")
    return found


def _make_secret(file: Path) -> None:
    """Workers that start together must agree on it, and none may read half of it."""
    with one_start_at_a_time(file.parent):
        if not file.exists():
            draft = file.with_suffix(".part")
            draft.touch(mode=0o600)
            with draft.open("w") as text:
                text.write(secrets.token_urlsafe(_STRENGTHS[file.name]))
                text.flush()
                os.fsync(text.fileno())
            draft.replace(file)


def _lock_on(database: Path) -> InterProcessReaderWriterLock:
    """Any number of servers share it. The system lets go of it however a process ends."""
    return InterProcessReaderWriterLock(database.with_name(f"{database.name}.lock"))


@contextmanager
def _using(folder: Path) -> Iterator[None]:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        yield
    except OSError as error:
        raise Refusal(f"The data folder {folder} cannot be used: {error.strerror}.") from None
