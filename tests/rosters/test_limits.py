"""The worst lists within each limit, and just past it, on a computer with little memory."""

import zipfile
from itertools import islice, product

import pytest

from tests.capped import capped
from tests.depth import THOROUGH
from tests.programs import is_wine
from tutor.rosters.limits import (
    MAX_BYTES,
    MAX_CELLS,
    MAX_COLUMNS,
    MAX_ROWS,
    MAX_SHEETS,
    MAX_UNPACKED_BYTES,
)

HEADER = ["Cognome", "Nome"]
ROOM = MAX_UNPACKED_BYTES - 10_000
WIDEST = MAX_CELLS // MAX_COLUMNS  # rows


def people(count):
    return [["".join(letters).title(), "Ada"] for letters in islice(product("bcdfghlmnp", repeat=5), count)]


def csv(rows):
    return "".join(";".join(row) + "\n" for row in rows)


def filling(piece, size=MAX_BYTES - 100):
    return piece * (size // len(piece))


def cell(text):
    return f'<c t="inlineStr"><is><t>{text}</t></is></c>'


def row(cells, more=""):
    return f"<row>{''.join(map(cell, cells))}{more}</row>"


TWO_ROWS = row(HEADER) + row(["Neri", "Ada"])
SHARED = '<c t="s"><v>0</v></c>'


def xlsx(*sheets, strings="", after=""):
    numbers = range(1, len(sheets) + 1)
    listed = "".join(f'<sheet name="F{at}" sheetId="{at}" r:id="r{at}"/>' for at in numbers)
    kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    link = f'<Relationship Id="r{{}}" Type="{kind}/{{}}" Target="{{}}"/>'.format
    links = "".join(link(at, "worksheet", f"worksheets/sheet{at}.xml") for at in numbers)
    return {
        "_rels/.rels": f"<Relationships>{link(1, 'officeDocument', 'xl/workbook.xml')}</Relationships>",
        "xl/workbook.xml": f'<workbook xmlns:r="{kind}"><sheets>{listed}</sheets></workbook>',
        "xl/_rels/workbook.xml.rels": f"<Relationships>{links}</Relationships>",
        "xl/sharedStrings.xml": f"<sst>{strings}</sst>",
    } | {
        f"xl/worksheets/sheet{at}.xml": f"<worksheet><sheetData>{rows}</sheetData>{after}</worksheet>"
        for at, rows in enumerate(sheets, 1)
    }


def ods_cell(text, times=1):
    return (
        f'<table:table-cell table:number-columns-repeated="{times}" office:value-type="string">'
        f"<text:p>{text}</text:p></table:table-cell>"
    )


def ods(more="", times=1):
    rows = [("".join(map(ods_cell, HEADER)), 1), (ods_cell("Neri") + ods_cell("Ada") + more, times)]
    written = '<table:table-row table:number-rows-repeated="{1}">{0}</table:table-row>'.format
    return {
        "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
        "META-INF/manifest.xml": "<manifest:manifest/>",
        "content.xml": "<office:document-content><office:body><office:spreadsheet>"
        '<table:table table:name="F">'
        f"{''.join(written(*one) for one in rows)}"
        "</table:table></office:spreadsheet></office:body></office:document-content>",
    }


PAGE = "<table><tr><td>Cognome<td>Nome<tr><td>Neri<td>Ada"
MERGED = '<mergeCell ref="C1:C20000"/>'
HEAVY = "too much memory or time"

# Each gives the file, and the number of students or a part of the message.
CASES = {
    "most rows": lambda: (csv([HEADER, *people(MAX_ROWS - 1)]), MAX_ROWS - 1),
    "a row more": lambda: (csv([HEADER, *people(MAX_ROWS)]), "more than 20000 rows"),
    "one name in every row": lambda: (csv([HEADER, *[["Neri", "Ada"]] * (MAX_ROWS - 1)]), MAX_ROWS - 1),
    "empty lines": lambda: (filling("\n") + "a", "more than 20000 rows"),
    "most cells": lambda: (csv(one + ["x"] * 254 for one in [HEADER, *people(WIDEST - 1)]), WIDEST - 1),
    "no header": lambda: (csv(one + ["1"] * 254 for one in people(WIDEST)), WIDEST),
    "only headers": lambda: (csv([HEADER + ["x"] * 98] * MAX_ROWS), "too many"),
    "a column more": lambda: (csv([HEADER + ["x"] * (MAX_COLUMNS - 1)]), "more than 256 columns"),
    "one line": lambda: (filling(";") + "a", "more than 256 columns"),
    "a byte more": lambda: ("a" * (MAX_BYTES + 1), "5 MB"),
    "open quotes": lambda: (
        csv([HEADER, *([f'{name}"', '"Ada'] for name, _ in people(MAX_ROWS - 1))]),
        19999,
    ),
    "page of open tags": lambda: (PAGE + "<td>" + filling("<a "), 1),
    "page of attributes": lambda: (PAGE + "<td " + " ".join(f"a{at}" for at in range(600_000)) + ">", 1),
    "deep page": lambda: (PAGE + "<td>" + filling("<div>", 10**6) + filling("</i>", 4 * 10**6), HEAVY),
    "page of tables": lambda: (filling("<table><tr><td>a<td>b</table><table><tr><td>a</table>"), "too many"),
    "page of spans": lambda: (PAGE + "<td rowspan=99999 colspan=254>x" + "<tr>" * 19_000, "too many"),
    "largest sheet": lambda: (xlsx(TWO_ROWS + filling("<row/>", ROOM)), 1),
    "a larger sheet": lambda: (xlsx(TWO_ROWS + " " * MAX_UNPACKED_BYTES), "30 MB"),
    "deep sheet": lambda: (xlsx(TWO_ROWS + filling("<a>", ROOM)), HEAVY),
    "most values": lambda: (
        xlsx(row(HEADER) + "".join(row(one, "<c><v>1</v></c>" * 254) for one in people(WIDEST - 1))),
        WIDEST - 1,
    ),
    "one cell many times": lambda: (xlsx(TWO_ROWS + f"""<row>{'<c r="C2"><v>1</v></c>' * 10**6}</row>"""), 1),
    "most sheets": lambda: (xlsx(*(row(HEADER) + row(one) for one in people(MAX_SHEETS))), MAX_SHEETS),
    "a sheet more": lambda: (xlsx(*[TWO_ROWS] * (MAX_SHEETS + 1)), "too many"),
    "shared long text": lambda: (
        xlsx(TWO_ROWS + row([], SHARED * 250) * 100, strings=f"<si><t>{'a' * 10**6}</t></si>"),
        HEAVY,
    ),
    "most shared texts": lambda: (xlsx(TWO_ROWS, strings=filling("<si></si>", ROOM)), 1),
    "merged again and again": lambda: (
        xlsx(
            "".join(row([*one, "4C"]) for one in [HEADER, *people(19_000)]),
            after=f"<mergeCells>{MERGED * 10**5}</mergeCells>",
        ),
        19_000,
    ),
    "repeated cells": lambda: (ods(ods_cell("x", 254), WIDEST - 1), WIDEST - 1),
    "a repeated row more": lambda: (ods(ods_cell("x", 254), WIDEST), "too many"),
    "repeated long text": lambda: (ods(ods_cell("a" * 10**5, 250), 5000), HEAVY),
    "repeated blanks": lambda: (
        ods('<table:table-cell table:number-columns-repeated="2000000000"/>', 100),
        100,
    ),
}


def written(path, content):
    if isinstance(content, str):
        path.write_text(content, "utf-8", newline="")
        return path
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, text in content.items():
            archive.writestr(name, text)
    return path


SLOWEST = (
    *("largest sheet", "deep sheet", "most values", "one cell many times", "most cells", "open quotes"),
    *("no header", "merged again and again", "repeated cells", "one name in every row", "most shared texts"),
)


@pytest.mark.parametrize("case", [case for case in CASES if THOROUGH or case not in SLOWEST])
def test_a_list_is_read_or_refused_in_little_memory_and_time(tmp_path, case):
    if case == "repeated long text" and is_wine():
        pytest.skip("Wine does not enforce a job's limit on memory")
    content, expected = CASES[case]()

    done = capped("roster", "import", written(tmp_path / "list", content), "--dry-run", "--lang", "en")

    if isinstance(expected, int):
        assert (done.returncode, len(done.stdout.splitlines())) == (0, expected), done.stderr[-300:]
    else:
        assert done.returncode and expected in done.stderr


def test_a_workbook_is_held_to_its_own_limit_where_there_is_memory_to_spare(tmp_path):
    gigabyte = ods(ods_cell("a" * 10**5, 250), 40)

    done = capped("roster", "import", written(tmp_path / "list", gigabyte), "--lang", "en", megabytes=4000)

    assert done.returncode == 1 and HEAVY in done.stderr
