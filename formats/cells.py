"""A spreadsheet file into rows of text, however it was saved."""

import codecs
import csv
import io
import re
import warnings
import zipfile
from dataclasses import dataclass
from itertools import islice

from crazy_eights.refusals import Refusal

MOST_ROWS = 5000
MOST_COLUMNS = 100
MOST_UNPACKED = 20_000_000
CODE_PAGES = {
    "cp1252": "Western European",
    "cp1250": "Central European",
    "cp1251": "Cyrillic",
    "cp1253": "Greek",
    "cp1254": "Turkish",
    "cp1255": "Hebrew",
    "cp1256": "Arabic",
    "cp1257": "Baltic",
    "mac_roman": "Old Macintosh",
}
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"
_NOT_A_SHEET = "That file is not a score sheet. Save it as CSV or .xlsx."


@dataclass(frozen=True)
class Row:
    number: int  # As the spreadsheet shows it.
    cells: list[str]


def read_rows(body: bytes, code_page: str = "cp1252") -> list[Row]:
    """Return the rows that hold anything, without the columns that hold nothing."""
    if body.startswith(_OLD_EXCEL):
        raise Refusal("That is an old .xls file, or has a password. Save it as .xlsx or CSV.")
    grid = _xlsx(body) if body.startswith(b"PK\x03\x04") else _delimited(_text(body, code_page))
    rows = [Row(number, [cell.strip() for cell in cells]) for number, cells in enumerate(grid, 1)]
    rows = [row for row in rows if any(row.cells)]
    used = sorted({at for row in rows for at, cell in enumerate(row.cells) if cell})
    if len(used) > MOST_COLUMNS or (rows and rows[-1].number > MOST_ROWS):
        raise Refusal(f"A score sheet has at most {MOST_ROWS:,} rows and {MOST_COLUMNS} columns.")
    return [Row(r.number, [r.cells[at] if at < len(r.cells) else "" for at in used]) for r in rows]


def needs_code_page(body: bytes) -> bool:
    """Return whether this is text that does not say which alphabet it is in."""
    return not body.startswith((b"PK", b"\x1f\x8b")) and _unicode_encoding(body) is None


def _unicode_encoding(body: bytes) -> str | None:
    if body.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if body[:400].count(0) > len(body[:400]) / 4:
        return "utf-16-le" if body[1:400:2].count(0) > body[0:400:2].count(0) else "utf-16-be"
    try:
        body.decode("utf-8")
    except UnicodeDecodeError:
        return None
    return "utf-8-sig"


def _text(body: bytes, code_page: str) -> str:
    if code_page not in CODE_PAGES:
        raise Refusal(f"The code page must be one of {', '.join(CODE_PAGES)}.")
    try:
        text = body.decode(_unicode_encoding(body) or code_page)
    except UnicodeDecodeError:
        raise Refusal(_NOT_A_SHEET) from None
    if "\0" in text:
        raise Refusal(_NOT_A_SHEET)
    return text.rstrip("\x1a")  # The end-of-file mark of old Windows programs.


def _delimited(text: str) -> list[list[str]]:
    """Split by whichever separator lays most numbers bare: a title or "65,0" fools a sniffer."""

    def split(separator: str) -> list[list[str]]:
        lines = csv.reader(
            io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True
        )
        return [cells[: MOST_COLUMNS * 10] for cells in islice(lines, MOST_ROWS * 2)]

    def numbers(grid: list[list[str]]) -> int:
        return sum(bool(re.fullmatch(r"[\s\d.,-]+", c)) for row in grid if row[1:] for c in row)

    grids = []
    for separator in "\t;,|":
        try:
            grids.append(split(separator))
        except csv.Error:
            continue
    if not grids:
        raise Refusal(_NOT_A_SHEET)
    return max(grids, key=numbers)


def _xlsx(body: bytes) -> list[list[str]]:
    import openpyxl  # noqa: PLC0415 (a fifth of a second, which most runs never need)

    try:
        with zipfile.ZipFile(io.BytesIO(body)) as archive:
            if sum(member.file_size for member in archive.infolist()) > MOST_UNPACKED:
                raise Refusal(f"That workbook unpacks to more than {MOST_UNPACKED // 10**6} MB.")
        with warnings.catch_warnings(action="ignore"):  # About styles, which are not read.
            book = openpyxl.load_workbook(io.BytesIO(body), read_only=True, data_only=True)
            grids = {
                sheet.title: [
                    ["" if value is None else str(value) for value in row]
                    for row in sheet.iter_rows(
                        max_row=MOST_ROWS + 1, max_col=MOST_COLUMNS + 1, values_only=True
                    )
                ]
                for sheet in book.worksheets[:20]
                if sheet.sheet_state == "visible"
            }
    except Refusal:
        raise
    except Exception as error:  # A damaged workbook can raise nearly anything.
        raise Refusal("That workbook is damaged, or is not an .xlsx file.") from error
    scored = {title: grid for title, grid in grids.items() if _has_a_row_of_numbers(grid)}
    if len(scored) > 1:
        raise Refusal(
            f"That workbook has scores on several sheets ({', '.join(scored)}). "
            "Save each as a file of its own."
        )
    return next(iter(scored.values()), [])


def _has_a_row_of_numbers(grid: list[list[str]]) -> bool:
    return any(sum(cell[:1].isdigit() for cell in row) > 1 for row in grid)
