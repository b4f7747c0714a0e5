"""Marks for the register, for a spreadsheet, and on each student's corrected paper."""

import csv
import io
from collections.abc import Iterator

import xlsxwriter

from tutor.app.teacher import marks_text as words
from tutor.app.teacher.area import TeacherArea
from tutor.app.teacher.results_csv import cell_text
from tutor.app.teacher.results_document import Cell, Document, Section, Table
from tutor.app.teacher.sheets import questions_of
from tutor.base.messages import Messages
from tutor.explain.praise import solution_of
from tutor.model.names import given_name
from tutor.model.question import LETTERS
from tutor.reports.marks import MarkSheet, Paper
from tutor.store.records import Student

_REGISTER_HEAD = ("Cognome", "Nome", "Voto")  # what Italian registers import, whatever our language
_NAME_COLUMN = 20  # characters


def register_csv(sheet: MarkSheet) -> bytes:
    text = io.StringIO(newline="")
    writer = csv.writer(text, delimiter=";")
    writer.writerow(_REGISTER_HEAD)
    for paper in sheet.papers:
        mark = "" if paper.mark is None else f"{paper.mark:g}".replace(".", ",")
        writer.writerow([*map(cell_text, _names(paper.student)), mark])
    return text.getvalue().encode("utf-8-sig", "replace")


def workbook(sheet: MarkSheet, say: Messages) -> bytes:
    """The points of each question, so that a row adds up. A void question is left empty."""
    file, marking, count = io.BytesIO(), sheet.marking, sheet.assignment.count
    as_typed = dict.fromkeys(("strings_to_formulas", "strings_to_urls"), False)
    with xlsxwriter.Workbook(file, {"in_memory": True, **as_typed}) as book:
        page = book.add_worksheet(say("marks.title"))
        before, after = ("surname", "name", "class"), ("right", "wrong", "blank", "points", "mark", "remarks")
        head = [*(say(f"marks.column.{one}") for one in before), *range(1, count + 1)]
        page.write_row(
            0, 0, [*head, *(say(f"marks.column.{one}") for one in after)], book.add_format({"bold": True})
        )
        for row, paper in enumerate(sheet.papers, 1):
            for column, text in enumerate([*_names(paper.student), paper.student.class_name or ""]):
                page.write_string(row, column, text)
            each = [
                None if at in marking.void else marking.scoring.points(one.correct)
                for at, one in enumerate(paper.answers)
            ]
            page.write_row(row, len(before), each)
            if paper.mark is not None:
                totals = [paper.right, paper.wrong, paper.blank, paper.points, paper.mark]
                page.write_row(row, len(head), [*totals, words.remarks_text(paper, count, say)])
        page.set_column(0, 1, _NAME_COLUMN)
        page.freeze_panes(1, 2)
    return file.getvalue()


def corrected_papers(area: TeacherArea, sheet: MarkSheet, say: Messages) -> Document:
    """Each starts on a page of its own, so that it can be handed to its student."""
    sections = [
        Section(
            words.name_text(paper.student, sheet),
            list(_corrections(area, sheet, paper, say)),
            f"{words.result_text(paper, say)} {words.unverified_text(paper, say)}".strip(),
            new_page=True,
        )
        for paper in sheet.papers
        if paper.answers
    ]
    return Document(sheet.assignment.title, words.marking_text(sheet.marking, say), sections)


def _corrections(area: TeacherArea, sheet: MarkSheet, paper: Paper, say: Messages) -> Iterator[Table]:
    for at, (answer, question) in enumerate(zip(paper.answers, questions_of(area, paper), strict=True)):
        verdict = {True: "right", False: "wrong", None: "blank"}[answer.correct]
        heading = say(
            "marks.paper.question",
            number=at + 1,
            verdict=say("marks.void" if at in sheet.marking.void else f"exam.item.{verdict}"),
        )
        lines = [
            question.text,
            *(f"{letter}) {one.text}" for letter, one in zip(LETTERS, question.options, strict=False)),
        ]
        if answer.correct is False and answer.choice is not None:
            lines.append(say("marks.paper.chosen", letter=LETTERS[answer.choice]))
        lines.append(say("marks.paper.key", letter=LETTERS[question.key]))
        if not answer.correct:
            lines += [*map(str, question.unnumbered), solution_of(question).text]
        yield Table([1], [[Cell(heading, bold=True)], [Cell("\n".join(filter(None, lines)))]])


def _names(student: Student) -> tuple[str, str]:
    """Where the surname is not known, the whole name stands in its place."""
    return (
        (student.surname, given_name(student.name, student.surname))
        if student.surname
        else (student.name, "")
    )
