import csv
import io
import zipfile
from dataclasses import replace

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from crazy_eights.refusals import Question, Refusal
from crazy_eights.rules.presets import preset_rules
from crazy_eights.seating import join, take_over
from crazy_eights.seats import Player
from formats.sheet_reader import SheetOptions, read_sheet
from formats.sheet_writer import write_sheet
from tests.crazy_eights.table import AWAY, BEN, PLAYERS, play, totals, winners, write
from tests.nights import OUT

CLEAN = "Hand,Ann,Zoë,Cy\n1,0,65,20\n2,5,20,0\n3,25,0,5\n"
BARE = "Ann,Zoë,Cy\n0,65,20\n5,20,0\n25,0,5\n"
POINTS = {"Ann": [0, 5, 25], "Zoë": [65, 20, 0], "Cy": [20, 0, 5]}


def workbook(text, *more_sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for sheet, each in zip(
        [book.active, *(book.create_sheet() for _ in more_sheets)],
        [text, *more_sheets],
        strict=True,
    ):
        for row in csv.reader(io.StringIO(each)):
            sheet.append([float(cell) if cell.isdigit() else cell or None for cell in row])
    book.save(file)
    return file.getvalue()


def read(sheet, **options):
    return read_sheet(sheet.encode() if isinstance(sheet, str) else sheet, SheetOptions(**options))


def points(game):
    lines = game.standings.counted
    return {s.player.name: [line.points.get(s.player.id) for line in lines] for s in game.seats}


SAVED_AS = {
    "clean": CLEAN,
    "semicolons": CLEAN.replace(",", ";"),
    "tabs": CLEAN.replace(",", "\t"),
    "a separator line": "sep=;\n" + CLEAN.replace(",", ";"),
    "UTF-8 with a mark": CLEAN.encode("utf-8-sig"),
    "UTF-16": CLEAN.replace(",", "\t").encode("utf-16"),
    "UTF-16 without a mark": CLEAN.encode("utf-16-be"),
    "Windows": CLEAN.replace("\n", "\r\n").encode("cp1252"),
    "old Mac line ends": CLEAN.replace("\n", "\r"),
    "a title": "Friday night, at Dee's\nDecember,2026,,\n\n" + CLEAN,
    "empty rows": CLEAN.replace("\n", "\n,,,\n\n"),
    "an empty first column": "".join(f",{line}\n" for line in CLEAN.splitlines()),
    "a round column": CLEAN.replace("Hand", "Round"),
    "a hand column in German": CLEAN.replace("Hand", "Runde"),
    "a hand column with no heading": CLEAN.replace("Hand", ""),
    "no hand column": BARE,
    "a totals row": CLEAN + "Total,30,85,25\n",
    "a totals row with no label": BARE + "30,85,25\n",
    "a totals row of formulas": CLEAN + "Total,=SUM(B2:B4),=SUM(C2:C4),=SUM(D2:D4)\n",
    "a remark below": CLEAN + "\nWinner,Cy\n",
    "numbered rows never used": CLEAN + "4,,,\n5,,,\n",
    "a dealer column": "Hand,Dealer,Ann,Zoë,Cy\n1,Ann,0,65,20\n2,Zoë,5,20,0\n3,Cy,25,0,5\n",
    "the hand column last": "Ann,Zoë,Cy,Hand\n0,65,20,1\n5,20,0,2\n25,0,5,3\n",
    "a remarks column": CLEAN.replace("Cy", "Cy,Remarks").replace("65,20", "65,20,close"),
    "a ruled line": CLEAN.replace("Cy", "Cy\n-,-,-,-"),
    "dashes": CLEAN.replace(",0", ",–"),
    "out": CLEAN.replace(",0", ",Out"),
    "decimals": CLEAN.replace("65", "65.0"),
    "decimal commas": CLEAN.replace(",", ";").replace("65", "65,00"),
    "spaces and quotes": CLEAN.replace(",", ", ").replace("Ann", '"Ann"'),
    "running totals": "Hand,Ann,Zoë,Cy\n1,0,65,20\n2,5,85,20\n3,30,85,25\nTotal,30,85,25",
    "xlsx": workbook("Friday\n\n" + CLEAN + "Total,30,85,25\n"),
}


@pytest.mark.parametrize("way", SAVED_AS)
def test_a_sheet_gives_the_same_game_however_it_was_saved(way):
    game = read(SAVED_AS[way])
    assert (points(game), winners(game)) == (POINTS, ["Cy"])


@pytest.mark.parametrize(
    ("sheet", "option", "readings"),
    [
        ("Ann,Ben\n0,20\n10,20\n", "scores", {"points": [20, 20], "running": [20, 0]}),
        ("Ann,Ben,Cy\n5,20,0\n0,,5\n", "blanks", {"zero": [20, 0], "away": [20, None]}),
        ("Ann,Ben\n0,20\n0,5\n0,25\n", "last_row", {"totals": [20, 5], "hand": [20, 5, 25]}),
    ],
)
def test_a_sheet_that_reads_two_ways_is_asked_about(sheet, option, readings):
    with pytest.raises(Question) as question:
        read(sheet)
    assert question.value.option == option
    answers = question.value.answers
    assert {a: points(read(sheet, **{option: a}))["Ben"] for a in answers} == readings


def packed(size):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(size))
    return file.getvalue()


DAMAGED = {
    "Row 3: Zoë’s “2o”": CLEAN.replace("2,5,20", "2,5,2o"),
    "Row 2: Zoë’s “6.5”": CLEAN.replace("65", "6.5"),
    "Row 2: Ann’s “x”": BARE.replace("0,65,20", "x,y,20"),
    "Row 5: Ann’s total is “35”, but the hands add up to 30": CLEAN + "Total,35,85,25",
    "Row 1: Ann is listed twice": CLEAN.replace("Cy", "ann"),
    "Row 1 has scores, but no row of names": CLEAN.partition("\n")[2],
    "No scores were found": "Hand,Ann,Ben\n",
    "at most 500 hands": "Ann,Ben\n" + "0,5\n5,0\n" * 251,
    "not a score sheet": b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
    "old .xls": b"\xd0\xcf\x11\xe0" + bytes(100),
    "workbook is damaged": workbook(CLEAN)[:500],
    "several sheets": workbook(CLEAN, BARE),
    "unpacks to more than 20 MB": packed(21_000_000),
}


@pytest.mark.parametrize("sentence", DAMAGED)
def test_a_refusal_names_the_row_and_the_cause(sentence):
    with pytest.raises(Refusal, match=sentence):
        read(DAMAGED[sentence])


def test_another_windows_alphabet_can_be_chosen():
    sheet = "Аня;Боря\n0;5\n".encode("cp1251")
    assert list(totals(read(sheet, code_page="cp1251"))) == ["Аня", "Боря"]


def test_our_own_csv_comes_back_with_its_names_and_totals():
    game = join(play([{"Ann": OUT, "Ben": "8", "Cy": "K"}]), PLAYERS["Dee"])
    game = write(take_over(game, BEN, PLAYERS["Eve"]), Ann="2", Eve="A", Cy=AWAY, Dee=OUT)
    assert totals(read(write_sheet(game))) == totals(game)


def test_our_own_csv_remembers_that_high_wins():
    game = play([{"Ann": "9", "Ben": OUT}], rules=preset_rules("uno"))
    assert winners(read(write_sheet(game))) == ["Ben"]


@pytest.mark.parametrize("name", ["=1+1", "+Ann", "-", "@x", "'=a", 'a;=b,"c', "Zoë", "7", "Total"])
def test_no_name_runs_as_a_formula_and_every_name_comes_back(name):
    game = play([{"Ann": OUT, "Ben": "8", "Cy": "2"}])
    first, *others = game.seats
    game = replace(game, seats=(replace(first, player=Player(first.player.id, name)), *others))
    sheet = write_sheet(game)
    assert next(csv.reader(io.StringIO(sheet.decode("utf-8-sig"))))[1][0] not in "=+-@"
    assert totals(read(sheet)) == {name: 0, "Ben": 50, "Cy": 5}


CELLS = st.sampled_from(
    [
        "",
        "Ann",
        "Ben",
        "Hand",
        "Total",
        "Start",
        "0",
        "1",
        "2",
        "-",
        "5.5",
        '"',
        "sat out",
        "Notes",
        "999999999",
    ]
)
GRIDS = st.lists(st.lists(CELLS, max_size=5).map(",".join), max_size=6).map("\n".join)


@given(st.binary() | GRIDS.map(str.encode), st.sampled_from([None, "zero", "away"]))
def test_any_file_gives_a_game_or_a_sentence(body, blanks):
    try:
        outcome = read(body, blanks=blanks).standings.counted
    except Refusal as refusal:
        outcome = str(refusal).endswith((".", "?"))
    assert outcome
