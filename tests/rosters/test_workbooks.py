import zipfile
from datetime import date, time

import pytest
from openpyxl import Workbook
from openpyxl.styles import Font

from tests.rosters.lists import REGISTER, STUDENTS, notes, students
from tutor.base.errors import FaultyInput, TutorError
from tutor.rosters.limits import MAX_UNPACKED_BYTES
from tutor.rosters.reading import read_class_list


def workbook(sheets):
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    return book


@pytest.fixture
def path(tmp_path):
    return tmp_path / "list.xlsx"


def write_ods(path, empty_rows):
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    gap = '<table:table-row table:number-rows-repeated="{}"><table:table-cell/></table:table-row>'
    rows = "".join(f"<table:table-row>{''.join(map(cell.format, row))}</table:table-row>" for row in REGISTER)
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        archive.writestr(
            "content.xml",
            '<office:document-content><office:body><office:spreadsheet><table:table table:name="Foglio1">'
            f"{gap.format(empty_rows)}{rows}{gap.format(1_000_000)}"
            "</table:table></office:spreadsheet></office:body></office:document-content>",
        )


def test_rows_are_numbered_as_in_the_spreadsheet(path):
    book = workbook({"Foglio1": [[], [], *([None, *row, date(2008, 3, 12)] for row in REGISTER)]})
    book["Foglio1"]["XFD1048576"].font = Font(bold=True)  # formatted, but empty
    book.save(path)

    found = read_class_list(path)

    assert (students(found), [entry.row for entry in found.entries]) == (STUDENTS, [4, 5, 6])


def test_open_document(path):
    write_ods(path, empty_rows=2)

    found = read_class_list(path)

    assert (students(found), found.entries[0].row) == (STUDENTS, 4)


def test_a_numeric_class_merged_down_its_rows(path):
    rows = [["Cognome", "Nome", "Classe", "Sez."], ["Neri", "Ada", 4, "C"], ["Bo", "Ugo", None, "D"]]
    book = workbook({"Foglio1": rows})
    book["Foglio1"].merge_cells("C2:C3")
    book.save(path)

    assert [entry.class_name for entry in read_class_list(path).entries] == ["4C", "4D"]


def test_several_sheets(path):
    names = [row[1:3] for row in REGISTER]
    sheets = {"Note": [["Da stampare"]], "4C": names[:3], "4D": names[3:], "Voti": names, "Vuoto": []}
    book = workbook({**sheets, "Ritirati": [names[0], ["Bo", "Ugo"]]})
    book["Ritirati"].sheet_state = "hidden"
    book.save(path)

    found = read_class_list(path)

    assert students(found) == STUDENTS
    for key, sheet in (("unheaded_sheet", "Note"), ("repeated_sheet", "Voti"), ("hidden_sheet", "Ritirati")):
        assert sheet in notes(found, key)[0]


def test_a_doubt_names_the_sheet(path):
    workbook({"Quarte": REGISTER, "Quinte": [REGISTER[0], [1, "Bo", "Ugo", time(5)]]}).save(path)

    [doubt] = read_class_list(path).entries[-1].doubts

    assert str(doubt).startswith("Sheet “Quinte”, row 2: “05:00:00” is not a class")


@pytest.mark.parametrize(
    ("names", "classes"),
    [
        (["4C Scientifico", "Elenco 4 D"], ["4C", "4D"]),
        (["IV C", "4^D a.s. 2026-27"], ["4C", "4D"]),
        (["4C Scientifico", "4 C Classico"], ["4C Scientifico", "4C Classico"]),
        (["4C e 4D", "Foglio 2"], [None, None]),
        (["Trimestri 2 e 3", "Elenco 1 a.s. 2026"], [None, None]),
    ],
)
def test_a_sheets_name_gives_the_class(path, names, classes):
    lists = [[["Cognome", "Nome"], row[1:3]] for row in REGISTER[1:3]]
    workbook({**dict(zip(names, lists, strict=True)), "Orario 4C": [["Storia"], ["Fisica"]]}).save(path)

    assert [entry.class_name for entry in read_class_list(path).entries] == classes


@pytest.mark.parametrize(
    ("cell", "key"), [("XFD1048576", "far_cell"), ("CU999999", "far_cell"), ("IV20000", "too_many_cells")]
)
def test_a_far_cell_is_refused_before_calamine_makes_room_for_it(path, cell, key):
    book = workbook({"Foglio1": REGISTER})
    book["Foglio1"][cell] = "x"
    book.save(path)

    with pytest.raises(FaultyInput) as raised:
        read_class_list(path)

    assert raised.value.key == f"roster.{key}"


def test_a_far_row_in_open_document(path):
    write_ods(path, empty_rows=900_000)

    with pytest.raises(FaultyInput, match="row 900001"):
        read_class_list(path)


@pytest.mark.parametrize(
    ("part", "size", "key"),
    [
        ("xl/workbook.xml", MAX_UNPACKED_BYTES + 1, "too_large_unpacked"),
        ("word/document.xml", 9, "other_format"),
    ],
)
def test_other_archives(path, part, size, key):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(part, b" " * size)

    with pytest.raises(FaultyInput) as raised:
        read_class_list(path)

    assert raised.value.key == f"roster.{key}"


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data[: len(data) // 2],
        lambda data: data[:100] + bytes(len(data) - 1000) + data[-900:],
        lambda data: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600),
    ],
)
def test_a_damaged_workbook(path, damage):
    workbook({"Foglio1": REGISTER}).save(path)
    path.write_bytes(damage(path.read_bytes()))

    with pytest.raises(TutorError, match=r"list\.xlsx: the file is damaged"):
        read_class_list(path)
