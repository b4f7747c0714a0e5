"""CSV, Excel and Word."""

import io
from datetime import date

import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from tests.banks.files import QUESTIONS, TABLE, add_list, delimited, picture, saved, word, workbook


@pytest.mark.parametrize(
    "content",
    [
        delimited(";").encode("cp1252"),
        delimited("\t").encode("utf-16"),
        "sep=;\nVerifica di logica;;\n\n" + delimited(";").replace("\n", "\r\n;;;;\r\n"),
        delimited().replace("Domanda", " QUESTION ").replace("Risposta corretta", "answer"),
        delimited().replace('"A","B","C"', "Opzione 1,Opzione 2,Opzione 3").replace(',"B"', ",2"),
        delimited().replace(',"C"\n', ",noè\n"),
    ],
    ids=range(6),
)
def test_csv_as_people_save_it(teacher, content):
    teacher.add("bank.csv", content)
    assert teacher.questions == QUESTIONS


def test_the_optional_columns(teacher):
    said = teacher.add(
        "bank.csv",
        "Topic,Passage,Question,Right answer,Wrong 1,Wrong 2,Explanation\n"
        'sillogismi,"One.\nTwo.",Who?,Ada,Ugo,,See.\n'
        "Cooking,,When?,now,then,never,\n",
    ).stderr
    first, second = teacher.stored
    assert teacher.questions == [("Who?", ["Ada", "Ugo"], "A"), ("When?", ["now", "then", "never"], "A")]
    assert (first["topic"], first["passage"], first["solution"]) == ("syllogisms", "One.\nTwo.", "See.")
    assert "topic" not in second and "Line 4 (“When?”): the tutor has no topic “Cooking”" in said


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("Why, then?,x,y,z,A", "more cells than there are headings"),
        ('"Why?,x,y,z,A', "quotation mark"),
        ("Why?,x,y,z,", "no option is marked"),
        ("Why?,x,y,z,2", "neither the letter nor the text"),
        ("Why?,B,C,A,A", "the place of one option and the text of another"),
        ("Why?,x,,z,C", "option B is empty"),
    ],
)
def test_a_faulty_row_is_named_and_never_guessed(teacher, row, cause):
    header, *rows = delimited().splitlines()
    said = teacher.add("bank.csv", "\n".join([header, rows[0], row, *rows[1:]]), status=1).stderr
    assert "Line 3 " in said and cause in said and teacher.questions == QUESTIONS


def test_a_workbook_gives_numbers_as_they_are_shown(teacher):
    book = workbook(
        [["Verifica"], [], TABLE[0], ["Quanto?", 0.25, 1.5, 3, "a"], ["Quando?", date(2026, 2, 1), 2, 3, "A"]]
    )
    book.active["B4"].number_format = "0%"
    book.create_sheet("Note").append(["da rivedere"])
    said = teacher.add("bank.xlsx", saved(book), status=1).stderr
    assert teacher.questions == [("Quanto?", ["25%", "1,5", "3"], "A")]
    assert "Row 5 of sheet “Sheet” (“Quando?”): the spreadsheet took an option for a date" in said
    assert "sheet “Note”: the sheet has no headings" in said


def test_words_own_numbering_with_the_key_in_bold(teacher):
    document = word([])
    document.add_heading("Verifica di logica.")
    document.add_paragraph("Nome ________")
    add = add_list(document)
    for text, options, key in QUESTIONS:
        add(text, 0).bold = True
        for letter, option in zip("ABC", options, strict=True):
            add(option, 1).bold = letter == key
    teacher.add("bank.docx", saved(document))
    assert teacher.questions == QUESTIONS


def test_a_table_in_word(teacher):
    document = word(["Verifica"])
    for row, texts in zip(document.add_table(len(TABLE), len(TABLE[0])).rows, TABLE, strict=True):
        for cell, text in zip(row.cells, texts, strict=True):
            cell.text = text
    teacher.add("bank.docx", saved(document))
    assert teacher.questions == QUESTIONS


def test_a_power_and_a_picture_are_kept_and_a_fraction_is_not_flattened(teacher):
    document = word([])
    document.add_paragraph("1. Quanto fa 2").add_run("3").font.superscript = True
    document.add_picture(io.BytesIO(picture()))._inline.docPr.set("descr", "Un cubo")
    document.add_paragraph("A) 8\tB) 6\nRisposta: A")
    fraction = "<m:f><m:num><m:r><m:t>1</m:t></m:r></m:num><m:den><m:r><m:t>2</m:t></m:r></m:den></m:f>"
    document.add_paragraph("2. Quanto vale ")._p.append(
        parse_xml(f"<m:oMath {nsdecls('m')}>{fraction}</m:oMath>")
    )
    document.add_paragraph("A) 0,5\nB) 12\nRisposta: A")

    said = teacher.add("bank.docx", saved(document), status=1).stderr

    assert teacher.questions == [("Quanto fa 2^3", ["8", "6"], "A")]
    assert teacher.stored[0]["picture"]["description"] == "Un cubo"
    assert "Paragraph 4 (“Quanto vale”): it holds an equation" in said
