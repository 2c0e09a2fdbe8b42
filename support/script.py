"""A script's way to the JSON routes of a server on loopback."""

import json
import time
from http.client import HTTPConnection, HTTPResponse
from typing import Any, Self


class Script:
    """One kept-alive connection, with one key."""

    def __init__(self, port: int, key: str = "") -> None:
        self.port, self.key = port, key
        self._connection = HTTPConnection("127.0.0.1", port, timeout=120)
        self._last_used = 0.0

    def send(
        self, method: str, path: str, body: bytes | None = None, **headers: str
    ) -> HTTPResponse:
        if time.monotonic() - self._last_used > 1:  # The server may have hung up meanwhile.
            self.close()
        self._last_used = time.monotonic()
        headers["Content-Type"] = "application/json"
        if self.key:
            headers["Authorization"] = f"Bearer {self.key}"
        self._connection.request(method, path, body, headers)
        return self._connection.getresponse()

    def call(self, method: str, path: str, body: object = None) -> tuple[int, Any]:
        response = self.send(method, path, None if body is None else json.dumps(body).encode())
        return response.status, json.loads(response.read())

    def ok(self, method: str, path: str, body: object = None) -> Any:
        status, answer = self.call(method, path, body)
        if status not in {200, 201}:
            raise RuntimeError(f"{method} {path}: {status} {answer}")
        return answer

    def new_scorebook(self) -> Any:
        """Make a scorebook, take its key, and return its keys and links."""
        keys = self.ok("POST", "/api/scorebooks", {})
        self.key = keys["key"]
        return keys

    def new_game(self, *names: str, **fields: object) -> Any:
        return self.ok("POST", "/api/games", {"players": names, **fields})

    def close(self) -> None:
        self._connection.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def hand_body(game: Any, *cards: str) -> dict[str, object]:
    """Return a hand in which the first player went out and the others hold these cards."""
    first, *others = (player["id"] for player in game["players"])
    held = [{"player": p, "cards": c} for p, c in zip(others, cards, strict=True)]
    return {"entries": [{"player": first, "out": True}, *held]}
