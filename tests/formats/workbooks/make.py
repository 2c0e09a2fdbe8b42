"""Have LibreOffice write the workbooks in this folder: `python -m tests.formats.workbooks.make`."""

import shutil
import subprocess
import tempfile
from datetime import date
from pathlib import Path

import openpyxl

FILTERS = {
    "evenings.xlsx": "Calc MS Excel 2007 XML",
    "evenings.xls": "MS Excel 97",
    "evenings.ods": "calc8",
}
SHEETS = {
    "Friday": [
        ["Crazy Eights", date(2026, 4, 3)],
        [],
        ["Hand", "Ann", "Zoë"],
        [1, 0, "=50+15"],
        ["=A4+1", 5, 0],
        ["Total", "=SUM(B4:B5)", "=SUM(C4:C5)"],
        ["Average", "=AVERAGE(B4:B5)", "=AVERAGE(C4:C5)"],
    ],
    "About": [["Kept by Ann"]],
    "Sunday": [["Date", "Ann", "Zoë"], [date(2026, 4, 5), 30, 0], [date(2026, 4, 5), 0, -10]],
    "Hidden": [["Ann", "Zoë"], [0, 99]],
}


def main() -> None:
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in SHEETS.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book["Hidden"].sheet_state = "hidden"
    with tempfile.TemporaryDirectory() as folder:
        book.save(source := Path(folder, "evenings.xlsx"))
        for name, kind in FILTERS.items():
            how = ["--convert-to", f"{name.partition('.')[2]}:{kind}", "--outdir", f"{folder}/out"]
            subprocess.run(["soffice", "--headless", *how, source], check=True)
            shutil.copy(Path(folder, "out", name), Path(__file__).with_name(name))


if __name__ == "__main__":
    main()
