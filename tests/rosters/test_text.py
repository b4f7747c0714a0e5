from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.rosters.lists import REGISTER, STUDENTS, doubts, notes, students, written
from tutor.base.errors import FaultyInput, TutorError
from tutor.base.messages import LANGUAGES, Messages
from tutor.rosters.limits import MAX_BYTES, MAX_ROWS
from tutor.rosters.reading import parse_class_list, read_class_list

HEADER, *BODY = REGISTER
SPLIT = "D'Amico;Nicolò;4C\nPatanè;Gaia;4C\nDi Maio;Anna Rita;4D\n"
SURNAME_FIRST = "D'Amico Nicolò;4C\nPatanè Gaia;4C\nDi Maio Anna Rita;4D\n"
GIVEN_FIRST = "Nicolò D'Amico;4C\nGaia Patanè;4C\nAnna Rita Di Maio;4D\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
@pytest.mark.parametrize("separator", [";", ",", "\t", "|", "; "])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_encodings_separators_and_line_ends(tmp_path, encoding, separator, end):
    path = tmp_path / "list.xls"
    path.write_bytes(written([["Liceo Volta, Como"], [], *REGISTER], separator, end).encode(encoding))

    found = read_class_list(path)

    assert students(found) == STUDENTS
    assert ([entry.row for entry in found.entries], found.one_name_column) == ([4, 5, 6], False)


SAME = {
    "English": "Last name;FIRST_NAME;Class\n" + SPLIT,
    "long headings": "Cognome dell’alunno/a;Nome alunno:;Classe/Sez.\n" + SPLIT,
    "joined headings": "StudentSurname;Name;ClassName\n" + SPLIT,
    "group": "Cognome;Nome;Gruppo\n" + SPLIT,
    "sep line": "sep=:\n" + written(REGISTER, ":"),
    "reversed": written(row[::-1] for row in REGISTER),
    "empty columns": written(["", row[1], "", *row[2:], ""] for row in REGISTER),
    "section": "Sez.;Cognome;Nome;Classe\nC;D'Amico;Nicolò;4\nC;Patanè;Gaia;4C\nD;Di Maio;Anna Rita;4",
    "two-row header": "Alunno;;Classe\nCognome;Nome;\n" + SPLIT,
    "titles like headings": "Alunni\nNome;Liceo Volta\n" + written(REGISTER),
    "pages": written([["Como"], HEADER, *BODY[:2], ["Pagina 1 di 2"], ["Como"], HEADER, BODY[2]]),
    "totals": written([*REGISTER, [4, "", "", ""], ["", "Totale", "alunni", 3], ["3 alunni"]]),
    "signature": written([*REGISTER, ["", "Como, 12/09/2026"], ["", "Il docente"], ["", "Ada", "Neri"]]),
    "roles": "Cognome;Nome;Classe;Ruolo\n" + SPLIT.replace("\n", ";Studente\n"),
    "parents": "Cognome;Nome;Classe;Nome del padre\n" + SPLIT.replace("\n", ";Ugo\n"),
    "address on two lines": "Cognome;Nome;Classe;Via\n" + SPLIT.replace("\n", ';"Via Po 1\nComo"\n'),
    "surname first": "Cognome e nome;Classe\n" + SURNAME_FIRST,
    "given first": "Nome e Cognome;Classe\n" + GIVEN_FIRST,
    "vague, surname first": "Nominativo;Classe\n" + SURNAME_FIRST,
    "vague, given first": "Studente;Classe\n" + GIVEN_FIRST,
    "commas": 'Alunno,Classe\n"D\'Amico, Nicolò",4C\n"Patanè, Gaia",4C\n"Di Maio, Anna Rita",4D',
    "no header": SPLIT,
    "no header, numbered": written(BODY, "\t"),
    "no header, with dates": GIVEN_FIRST.replace("\n", ";12/03/2008\n"),
    "no header, comma": GIVEN_FIRST.replace(";", ", "),
    "typed": "1. Nicolò D'Amico 4C\n2) Gaia Patanè - 4C\n• Anna Rita Di Maio (4D)",
    "from a PDF": "N. Cognome Nome Classe\n1 D'Amico Nicolò 4C\n2 Patanè Gaia 4C\n3 Di Maio Anna Rita 4D",
    "class headings": "Classe 4 sez. C\nD'Amico, Nicolò\nPatanè, Gaia\n\n4D\nDi Maio, Anna Rita",
    "Canvas": "Student,ID,Section,Quiz (7)\n    Points Possible,,,10.00\n,,,Manual Posting\n"
    '"D\'Amico, Nicolò",1,4C,\n"Patanè, Gaia",2,4C,\n"Di Maio, Anna Rita",3,4D,\n"Student, Test",9,4C,',
    "Canvas in Italian": "Cognome;Nome;Sezione\nPunti possibili;;\n" + SPLIT + "Studente;Prova;4C",
    "Classroom": "Cognome;Nome;Classe;Voto\nData;;;3 ott 2026\nPunti;;;10\nMedia della classe;;;7\n" + SPLIT,
    "Classroom in English": "Last Name;First Name;Class;Test\nDate;;;Oct 3\nPoints;;;10\n" + SPLIT,
    "Workspace": "Last Name [Required];First Name [Required];Org Unit Path [Required]\n"
    + SPLIT.replace(";4", ";/Studenti/2026/4"),
    "Moodle": "Cognome;Nome;Gruppi\n" + SPLIT.replace(";4C", ";Recupero, 4C"),
    "spellings": "Cognome;Nome;Classe\nD'Amico;Nicolò;4^ c\nPatanè;Gaia;IV C\nDi Maio;Anna Rita;Quarta D",
    "spellings, no header": "D'Amico;Nicolò;4 sez. C\nPatanè;Gaia;IV C\nDi Maio;Anna Rita;Quarta D",
    "worded titles": "Classe quarta C\nD'Amico, Nicolò\nPatanè, Gaia\nIV D\nDi Maio, Anna Rita",
    "padded and coloured": written(REGISTER).replace("Gaia", "\x1b[31mGaia\x1b[0m\0\0"),
    "Markdown": written([["", *row, ""] for row in [HEADER, ["---"] * 4, *BODY]], "|"),
}


@pytest.mark.parametrize("form", SAME)
def test_other_forms_give_the_same_students(form):
    found = parse_class_list(SAME[form])

    assert students(found) == STUDENTS
    assert all(note.text(Messages(lang)) for note in found.notes for lang in LANGUAGES)


@pytest.mark.parametrize(
    ("cell", "name", "surname"),
    [
        ("Neri Ada", "Ada Neri", "Neri"),
        ("Li Wei", "Wei Li", "Li"),
        ("Neri Bassi, Ada", "Ada Neri Bassi", "Neri Bassi"),
        ("NERI BASSI Ada Maria", "Ada Maria NERI BASSI", "NERI BASSI"),
        ("van der Berg Jan", "Jan van der Berg", "van der Berg"),
        ("Neri De Santis Ada", "Ada Neri De Santis", "Neri De Santis"),
        ("CANTU' ADA", "ADA CANTU'", "CANTU'"),
    ],
)
def test_a_sure_surname_is_moved_to_the_end(cell, name, surname):
    found = parse_class_list(f"Cognome e nome\n{cell}\nBo Ugo")

    assert (students(found)[0], found.one_name_column) == ((name, surname, None), True)


def test_the_teacher_orders_a_vague_column_but_not_a_plain_one():
    assumed, told = parse_class_list("Alunno\nNeri Ada"), parse_class_list("Neri Ada", "surname-first")
    headed = parse_class_list("Cognome e nome\nNeri Ada", "given-first")

    assert [found.entries[0].name for found in (assumed, told, headed)] == [
        "Neri Ada",
        "Ada Neri",
        "Ada Neri",
    ]
    assert notes(assumed, "assumed_given_first") and notes(headed, "header_order_kept") and not told.notes


def test_what_is_left_out_is_announced_and_not_kept():
    found = parse_class_list("Elenco\nCognome;Nome;Nato il\nNeri;Ada;12/03/2008\nTotale: 1")

    assert students(found) == [("Ada Neri", "Neri", None)]
    assert [note[:5] for note in notes(found, "left_out")] == ["Row 1", "Row 4"]
    assert "Nato il" in notes(found, "ignored_columns")[0]
    assert "2008" not in repr(found.entries) + "".join(map(str, found.notes))


def test_a_class_given_for_only_the_first_student():
    assert [entry.class_name for entry in parse_class_list("Ada Neri\t4C\nUgo Bo").entries] == ["4C", None]


def test_namesakes_are_two_students():
    found = parse_class_list("Ada Neri;4C\nAda Neri;4D\nADA NERI;4C")

    [note] = notes(found, "namesake")
    assert len(found.entries) == 3
    assert note.startswith("Row 3: ADA NERI is also on row 1")


def test_students_who_resemble_captions_are_kept():
    found = parse_class_list("Cognome;Nome;Classe\nPage;Tim;\nFirma;Ada;4C\nProfeta;Ugo;\nBo;Ida;Classe 4C")

    assert [entry.surname for entry in found.entries] == ["Page", "Firma", "Profeta", "Bo"]
    assert "rows 2, 4" in notes(found, "no_class")[0]


@pytest.mark.parametrize("title", ["Classe IV", "Classe 4C e 4D"])
def test_a_title_without_exactly_one_class_gives_none(title):
    assert students(parse_class_list(f"{title}\nCognome;Nome\nNeri;Ada")) == [("Ada Neri", "Neri", None)]


@pytest.mark.parametrize("name", ["=SUM(1,2)", "<b>Ada</b> Neri", "Studente 12"])
def test_an_odd_name_stays_text_and_is_pointed_out(name):
    found = parse_class_list(f"name;class\n{name};4C")

    assert students(found) == [(name, "", "4C")] and doubts(found) == [(2, "odd_name")]


@pytest.mark.parametrize(
    ("text", "key", "row"),
    [
        ("", "no_students", None),
        ("Cognome;Nome\n;", "no_students", None),
        ("<html><p>Ada Neri", "other_format", None),
        ("N.;Nome;Classe\n1;;4C", "nothing_usable", None),
        ("Cognome;Classe\nNeri;4C", "no_given_column", 1),
        ("Cognme;Nome\nNeri;Ada", "unknown_name_column", 1),
        ("Cognome;Nome;Cognome;Nome\nNeri;Ada;Bo;Ugo", "rival_columns", 1),
        ("Ada Neri, Ugo Bo, Ida Re", "header_needed", 1),
        ("Ada Neri;Como\nUgo Bo;Lecco", "header_needed", 1),
        ("Schüler;Klasse\nAda Neri;4C", "header_needed", 1),
        pytest.param("Ada Neri\n" * (MAX_ROWS + 1), "too_many_rows", None, id="rows"),
        pytest.param("a;" * 300, "too_many_columns", 1, id="columns"),
    ],
)
def test_a_fault_names_the_file_the_row_and_the_cause(tmp_path, text, key, row):
    path = tmp_path / "list.csv"
    path.write_text(text, encoding="utf-8")

    with pytest.raises(FaultyInput) as raised:
        read_class_list(path)

    assert raised.value.key == f"roster.{key}"
    assert raised.value.text(Messages("it")).startswith(f"{path}, riga {row}:" if row else f"{path}:")


@pytest.mark.parametrize(
    ("content", "key"),
    [(None, "missing"), (b"a" * (MAX_BYTES + 1), "too_large"), (bytes(range(256)), "not_text")],
    ids=["missing", "large", "binary"],
)
def test_a_file_that_cannot_be_read(tmp_path, content, key):
    if content:
        (tmp_path / "list.csv").write_bytes(content)

    with pytest.raises(TutorError) as raised:
        read_class_list(tmp_path / "list.csv")

    assert (raised.value.key, raised.value.exit_status) == (f"common.file_{key}", 2)


PIECES = ["Cognome", "Nome", "Alunno", "Classe", "Sez", "4C", "1", "Ada", "DE", "Firma", *';;,\t\n\n\r" .-\0']


@settings(max_examples=300, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from(PIECES), max_size=30), st.sampled_from([None, "surname-first"]))
def test_any_text_gives_students_or_a_message(pieces, order):
    with suppress(FaultyInput):
        assert parse_class_list("".join(pieces), order).entries
