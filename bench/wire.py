"""A very small HTTP client: a full one would use more of the processor than the server does."""

import asyncio
import json
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager


class Wire:
    """One kept-alive connection to loopback."""

    def __init__(
        self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, header: str
    ) -> None:
        self.reader, self._writer, self._header = reader, writer, header
        self.cookie = ""  # The last that the server set.

    async def begin(self, method: str, path: str, body: object = None) -> bytes:
        """Send a request, and return the head of its answer."""
        content = "" if body is None else json.dumps(body)
        lines = [f"{method} {path} HTTP/1.1", "Host: table.test", self._header]
        lines += ["Content-Type: application/json", f"Content-Length: {len(content)}", "", content]
        self._writer.write("\r\n".join(lines).encode())
        head = await self.reader.readuntil(b"\r\n\r\n")
        if not head.startswith((b"HTTP/1.1 200", b"HTTP/1.1 201")):
            raise ConnectionError(f"{method} {path}: {head[:40]!r}")
        if given := re.search(rb"Set-Cookie: ([^;]+)", head):
            self.cookie = given[1].decode()
        return head

    async def fetch(self, method: str, path: str, body: object = None) -> bytes:
        length = re.search(rb"Content-Length: (\d+)", await self.begin(method, path, body))
        return await self.reader.readexactly(int(length[1]) if length else 0)


@asynccontextmanager
async def wire(port: int, header: str) -> AsyncIterator[Wire]:
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    try:
        yield Wire(reader, writer, header)
    finally:
        writer.close()
