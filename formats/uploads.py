"""Any file that someone imports, told apart by what is in it rather than by its name."""

import codecs
import gzip
import io
import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from crazy_eights.messages import say
from crazy_eights.refusals import Refusal
from formats import own_sheet
from formats.apps import exports, keep_score
from formats.apps.logged import read_log
from formats.backup import as_backup, read_backup
from formats.cells import Sheet, as_text, read_delimited
from formats.contents import MOST_BYTES, Contents
from formats.options import Options
from formats.sheet_layout import Layout, propose_layout
from formats.sheet_reader import read_layout
from formats.workbooks import read_workbook

MOST_UNPACKED = 100 * 1024 * 1024


@dataclass(frozen=True)
class Upload:
    """A file that has been opened. A sheet has a layout to show, even if reading it fails."""

    read: Callable[[], Contents]
    layout: Layout | None = None
    is_text: bool = False


def open_upload(body: bytes, options: Options, as_json: bool = False) -> Upload:
    body = _unpacked(body)
    if backup := as_backup(body.removeprefix(codecs.BOM_UTF8)):
        return Upload(lambda: read_backup(backup))
    if len(body) > MOST_BYTES:
        raise Refusal(
            say(
                "That unpacks to more than {size} MB, and is not a whole backup. "
                "It may be damaged or cut short.",
                size=MOST_BYTES >> 20,
            )
        )
    text = as_text(body, options.code_page) if body else ""
    if text is None:
        return _sheets(read_workbook(body), options, body)
    opening = text[:1000].lstrip()[:1]
    if as_json or opening == "{":
        return Upload(lambda: _json(text.encode(), options), is_text=True)
    if opening == "<":
        return Upload(lambda: exports.read_xml(text.lstrip(), options), is_text=True)
    if not text or text.isspace():
        raise Refusal(say("That file is empty."))
    return replace(_sheets([read_delimited(text)], options, body), is_text=True)


def _json(body: bytes, options: Options) -> Contents:
    backup = as_backup(body)
    return read_backup(backup) if backup else exports.read_json(body, options)


def _sheets(sheets: Sequence[Sheet], options: Options, body: bytes) -> Upload:
    sheets = [sheet for sheet in sheets if sheet.rows]
    ours = any(map(own_sheet.has_record, sheets))
    if len(sheets) == 1:
        if ours and (recorded := own_sheet.read_own_sheet(sheets[0], options)):
            return Upload(lambda: recorded)
        if keep_score.is_spreadsheet(sheets[0]):
            log = keep_score.read_spreadsheet(sheets[0], options)
            return Upload(lambda: read_log("KeepScore", log, options))
    shown = [own_sheet.without_winner(s) if own_sheet.has_record(s) else s for s in sheets]
    layout = propose_layout(shown, options)
    if ours:
        layout = replace(layout, remarks=[own_sheet.EDITED, *layout.remarks])
    return Upload(lambda: read_layout(layout, options, body), layout)


def _unpacked(body: bytes) -> bytes:
    with gzip.GzipFile(fileobj=io.BytesIO(body)) as packed:
        try:
            packed.peek(1)
            unpacked = packed.read(MOST_UNPACKED + 1)
        except (OSError, EOFError, zlib.error):
            if packed.mtime is None:  # It has no gzip header, so it was never packed.
                return body
            raise Refusal(say("That packed file is damaged or cut short.")) from None
    if len(unpacked) > MOST_UNPACKED:
        raise Refusal(say("That backup unpacks to more than {size} MB.", size=MOST_UNPACKED >> 20))
    return unpacked
