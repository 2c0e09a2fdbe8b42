"""Everything that differs from one machine to the next."""

import os
import secrets
import tempfile
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import click
from flask import Flask
from platformdirs import user_data_path
from sqlalchemy import URL
from werkzeug.middleware.proxy_fix import ProxyFix

from crazy_eights.refusals import Refusal
from models.database import database_url

THREADS = 64
STREAMS = 48  # Each holds a thread; the rest are kept for saves and pages.


@dataclass(frozen=True)
class Settings:
    data: Path
    database: URL
    proxies: int = 0
    new_scorebooks: bool = True
    streams: int = STREAMS

    @classmethod
    def from_environment(cls, data: Path | None = None) -> "Settings":
        usual = os.environ.get("CRAZY_EIGHTS_DATA") or user_data_path("crazy-eights", False)
        data = Path(data or usual).expanduser().resolve()
        return cls(
            data=data,
            database=database_url(os.environ.get("DATABASE_URL"), data),
            proxies=int(_variable("CRAZY_EIGHTS_PROXIES", click.IntRange(0), 0)),
            new_scorebooks=bool(_variable("CRAZY_EIGHTS_NEW_SCOREBOOKS", click.BOOL, True)),
            streams=int(_variable("CRAZY_EIGHTS_STREAMS", click.IntRange(0), STREAMS)),
        )

    @property
    def host_key(self) -> str:
        return self._secret("host-key", 16)

    def apply_to(self, app: Flask) -> None:
        app.config.update(
            SECRET_KEY=self._secret("secret-key", 32),
            HOST_KEY=self.host_key,
            NEW_SCOREBOOKS=self.new_scorebooks,
        )
        if hops := self.proxies:
            app.wsgi_app = ProxyFix(app.wsgi_app, hops, hops, hops)  # type: ignore[method-assign]

    def _secret(self, name: str, strength: int) -> str:
        """Return a secret from the data folder, making it, owner-only, the first time."""
        file = self.data / name
        try:
            self.data.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not file.exists():
                _create_once(file, secrets.token_urlsafe(strength))
            secret = file.read_text(errors="replace").strip()
        except OSError as error:
            raise Refusal(
                f"The data folder {self.data} cannot be used: {error.strerror}."
            ) from None
        if len(secret) < strength:
            raise Refusal(f"{file} is damaged. Delete it, and a new one will be made.")
        return secret


def _create_once(file: Path, text: str) -> None:
    """Workers that start together must agree on the secret, so the first whole file wins."""
    with tempfile.NamedTemporaryFile("w", dir=file.parent, delete=False) as draft:
        draft.write(text)
        draft.flush()
        os.fsync(draft.fileno())
    try:
        os.link(draft.name, file)
    except OSError:
        if not file.exists():  # A memory card or stick may have no hard links.
            Path(draft.name).rename(file)
    with suppress(FileNotFoundError):
        Path(draft.name).unlink()


def _variable(name: str, kind: click.ParamType[int] | click.ParamType[bool], default: int) -> int:
    try:
        return kind.convert(os.environ.get(name) or default, None, None)
    except click.BadParameter as error:
        raise Refusal(f"{name}: {error.message}") from None
