"""Any file that someone imports, told apart by what is in it rather than by its name."""

import codecs
import gzip
import io
import zlib

from crazy_eights.refusals import Refusal
from formats.backup import Contents, read_backup
from formats.sheet_reader import SheetOptions, read_sheet

MOST_BYTES = 20 * 1024 * 1024
MOST_UNPACKED = 100 * 1024 * 1024
_GZIP = b"\x1f\x8b"


def is_backup(body: bytes) -> bool:
    return body.startswith(_GZIP) or body[:100].removeprefix(codecs.BOM_UTF8).lstrip()[:1] == b"{"


def read_upload(body: bytes, options: SheetOptions, as_backup: bool = False) -> Contents:
    if as_backup or is_backup(body):
        return read_backup(_unpacked(body).removeprefix(codecs.BOM_UTF8))
    if not body.strip():
        raise Refusal("That file is empty.")
    return Contents([read_sheet(body, options)])


def _unpacked(body: bytes) -> bytes:
    if not body.startswith(_GZIP):
        return body
    try:
        with gzip.open(io.BytesIO(body)) as packed:
            unpacked = packed.read(MOST_UNPACKED + 1)
    except (OSError, EOFError, zlib.error):
        raise Refusal("That packed backup is damaged or cut short.") from None
    if len(unpacked) > MOST_UNPACKED:
        raise Refusal(f"That backup unpacks to more than {MOST_UNPACKED >> 20} MB.")
    return unpacked
