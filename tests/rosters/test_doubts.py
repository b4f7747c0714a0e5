import pytest

from tests.rosters.lists import doubts, notes, students
from tutor.base.messages import LANGUAGES, Messages
from tutor.rosters.reading import parse_class_list

UGO = ("Ugo Bo", "Bo", "4C")


@pytest.mark.parametrize(
    ("heading", "cell", "name", "surname", "doubt"),
    [
        ("Cognome e nome", "FERRI ANNA LUCIA", "ANNA LUCIA FERRI", "FERRI", "divided"),
        ("Cognome e nome", "FERRI GALLI NICOLO'", "NICOLO' FERRI GALLI", "FERRI GALLI", "divided"),
        ("Cognome e nome", "DI MAIO GALLI ANNA", "ANNA DI MAIO GALLI", "DI MAIO GALLI", "divided"),
        ("Cognome e nome", "Silva Maria De Lourdes", "Maria De Lourdes Silva", "Silva", "divided"),
        ("Cognome e nome", "SINGH HARPREET KAUR", "SINGH HARPREET KAUR", "", "undivided"),
        ("Cognome e nome", "Ferri, Galli, Ada", "Ferri, Galli, Ada", "", "undivided"),
        ("Cognome e nome", "Ada Ferri", "Ferri Ada", "Ada", "divided"),
        ("Cognome e nome", "Ferri", "Ferri", "", "one_word"),
        ("Nome e cognome", "Anna Lucia Ferri", "Anna Lucia Ferri", "Ferri", "divided"),
        ("Nome e cognome", "Anna Ferri Galli", "Anna Ferri Galli", "Ferri Galli", "divided"),
    ],
)
def test_a_name_that_could_be_divided_otherwise_is_kept_and_pointed_out(heading, cell, name, surname, doubt):
    found = parse_class_list(f"{heading};Classe\n{cell};4C")

    assert (students(found), doubts(found)) == ([(name, surname, "4C")], [(2, doubt)])


@pytest.mark.parametrize(
    "text",
    ["Alunno\nFERRI ADA\nBO UGO", "ADA FERRI\nUGO BO", "ADA;FERRI\nUGO;BO", "FERRI;ADA\nBO;UGO"],
)
def test_given_names_show_the_order_that_no_heading_states(text):
    found = parse_class_list(text)

    assert students(found) == [("ADA FERRI", "FERRI", None), ("UGO BO", "BO", None)] and not doubts(found)


@pytest.mark.parametrize(
    ("row", "student", "doubt"),
    [
        ("Neri;;4C", ("Neri", "", "4C"), "given_missing"),
        (";Ada;4C", ("Ada", "", "4C"), "surname_missing"),
        ("Neri Ada;4C", ("Ada Neri", "Neri", "4C"), "not_a_name"),
        ("Neri;#REF!;4C", ("Neri", "", "4C"), "not_a_name"),
        ("Neri;Ada NREDAA08C52C933X;4C", ("Ada Neri", "Neri", "4C"), "other_data"),
        ("Neri;Ada;04/03/2026", ("Ada Neri", "Neri", None), "not_a_class"),
        ("Neri;Ada;Maria;4C", ("Ada Neri", "Neri", "4C"), "extra_cells"),
        ('"Neri;Ada;4C', ("Ada Neri", "Neri", "4C"), "open_quote"),
    ],
)
def test_a_faulty_row_keeps_its_student_and_the_rest(row, student, doubt):
    found = parse_class_list(f'Cognome;Nome;Classe\n{row}\nBo;Ugo;4C\nRe;"Ida";4C')

    assert students(found) == [student, UGO, ("Ida Re", "Re", "4C")]
    assert doubts(found)[0] == (2, doubt) and {at for at, _ in doubts(found)} == {2}
    assert all(one.text(Messages(lang)) for one in found.entries[0].doubts for lang in LANGUAGES)


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        ('name,class\nNeri, Ada,4C\n"Bo, Ugo",4C', (2, "extra_cells")),
        ("Neri;Ada;4C\nCognome;Nome;Classe\nBo;Ugo;4C", (1, "above_header")),
    ],
)
def test_a_row_out_of_place_is_put_right(text, doubt):
    found = parse_class_list(text)

    assert (students(found), doubts(found)) == ([("Ada Neri", "Neri", "4C"), UGO], [doubt])


@pytest.mark.parametrize("row", ["-;-;4C", "#REF!;#REF!;4C", "Neri;Ada\x9b31m;4C", f"Neri;{'Ada ' * 30};4C"])
def test_a_row_with_no_usable_name_is_left_out_and_announced(row):
    found = parse_class_list(f"Cognome;Nome;Classe\n{row}\nBo;Ugo;4C")

    [note] = notes(found, "row_left_out")
    assert students(found) == [UGO] and note.startswith("Row 2: ") and "\x9b" not in note


def test_students_named_like_the_rows_of_a_gradebook_are_kept():
    found = parse_class_list("Cognome;Nome\nPunti;Ada\nTest;Ugo\nMedia;Ida")

    assert [entry.surname for entry in found.entries] == ["Punti", "Test", "Media"]
