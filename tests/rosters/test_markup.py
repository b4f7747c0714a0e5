import pytest

from tests.rosters.lists import REGISTER, STUDENTS, notes, students
from tutor.rosters.reading import parse_class_list, read_class_list

HEADER, *BODY = REGISTER


def table(rows, row="<tr>{}</tr>", cell="<td>{}</td>"):
    return f"<table>{''.join(row.format(''.join(map(cell.format, cells))) for cells in rows)}</table>"


NAMES = [row[1:3] for row in REGISTER]
PAGES = {
    "bare": table(REGISTER),
    "unclosed": "<HTML>" + table(REGISTER, "<TR>{}", "<TD>{}").removesuffix("</table>"),
    "dressed": "<!DOCTYPE html><style>td {}</style><p>Esci</p>"
    + table(REGISTER, cell="<td>\n <b><font>{}</font></b>&nbsp;<script>x('<td>')</script></td>")
    + "<div>Assistenza tecnica</div>",
    "entities": table(REGISTER).replace("ò", "&ograve;").replace("'", "&#39;").replace("Anna ", "Anna<br>"),
    "indented": table(REGISTER, cell=f"<td>{' ' * 300}<a>{{}}</a></td>"),
    "in a layout": table([["Menu"], [table(REGISTER)], ["Aiuto"]]),
    "among others": table([["Liceo", "Volta"]]) + table(REGISTER) + table([["Assistenza"]]),
    "fixed header": table([HEADER]) + table(BODY),
    "titles": f"<h2>Classe 4ª C</h2>{table(NAMES[:3])}<h2>Classe 4D</h2>{table([NAMES[0], NAMES[3]])}",
    "caption": table(NAMES[:3]).replace("<tr>", "<caption>Classe 4C</caption><tr>", 1)
    + table(NAMES[3:]).replace("<tr>", "<caption>Classe 4D</caption><tr>"),
    "merged": "<table><tr><th rowspan=2>Classe<th colspan=2>Alunno<tr><th>Cognome<th>Nome"
    "<tr><td rowspan=2>4C<td>D'Amico<td>Nicolò<tr><td>Patanè<td>Gaia<tr><td>4D<td>Di Maio<td>Anna Rita",
    "Excel 2003": '<?xml version="1.0"?><Workbook><Styles><Style ss:ID="a"/></Styles>'
    '<Worksheet ss:Name="4C"><Table><Column/><Row><Cell/><Cell><Data>Cognome</Data></Cell>'
    "<Cell><Data>Nome</Data></Cell></Row>"
    + table(NAMES[1:3], '<Row><Cell ss:Index="2"{}</Row>', "><Data>{}</Data></Cell><Cell")[7:].replace(
        "<Cell</Row>", "</Row>"
    )
    + '</Worksheet><Worksheet ss:Name="4D">'
    + table([NAMES[0], NAMES[3]], "<Row>{}</Row>", "<Cell><Data>{}</Data></Cell>")
    + "</Worksheet></Workbook>",
}


@pytest.mark.parametrize("form", PAGES)
def test_a_page_gives_the_students_in_its_tables(form):
    assert students(parse_class_list(PAGES[form])) == STUDENTS


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16"])
def test_a_page_named_as_a_workbook_whatever_it_says_of_its_encoding(tmp_path, encoding):
    path = tmp_path / "list.xls"
    path.write_text(f'<html><meta charset="iso-8859-1">{table(REGISTER)}', encoding)

    assert students(read_class_list(path)) == STUDENTS


def test_a_table_that_is_left_out_is_announced():
    found = parse_class_list(PAGES["among others"])

    assert [note[:5] for note in notes(found, "unheaded_table")] == ["Row 1", "Row 6"]
