"""`tutor marks`."""

from pathlib import Path

import click

from tutor.app.outputs import save_output
from tutor.app.teacher import marks, marks_files, marks_text
from tutor.app.teacher.area import TeacherArea
from tutor.base.errors import TutorError
from tutor.base.messages import Messages
from tutor.cli.options import json_option, language_option
from tutor.cli.output import print_json, showable
from tutor.cli.wiring import teacher_area
from tutor.reports.marks import MarkSheet

_FILE = click.Path(dir_okay=False, readable=False, path_type=Path)
_COUNTS = ("right", "wrong", "blank", "points", "mark", "unverified")


@click.command("marks")
@click.option("--assignment", "assignment_id", metavar="ID", required=True, help="The assignment's id.")
@json_option
@click.option("--csv", "csv_file", type=_FILE, help="Write surname, name and mark, for the register.")
@click.option("--xlsx", "xlsx_file", type=_FILE, help="Write the whole grid, for Excel.")
@click.option("--pdf", "pdf_file", type=_FILE, help="Write each student's corrected paper.")
@language_option
def command(
    assignment_id: str,
    as_json: bool,
    csv_file: Path | None,
    xlsx_file: Path | None,
    pdf_file: Path | None,
    messages: Messages,
) -> None:
    """Show or export the marks for an assignment or a test."""
    if sum(map(bool, (as_json, csv_file, xlsx_file, pdf_file))) > 1:
        raise TutorError("marks.one_format")
    with teacher_area(messages) as area:
        sheet = marks.sheet_of(area, marks.assignment_with_id(area, assignment_id))
        if csv_file:
            save_output(csv_file, marks_files.register_csv(sheet))
            for warning in marks_text.register_warnings(sheet):
                click.echo(showable(warning.text(messages)), err=True)
        elif xlsx_file:
            save_output(xlsx_file, marks_files.workbook(sheet, messages))
        elif pdf_file:
            save_output(pdf_file, _pdf(area, sheet, messages))
    if path := csv_file or xlsx_file or pdf_file:
        click.echo(messages("marks.saved", path=path), err=True)
        return
    for paper in sheet.papers:
        if as_json:
            counts = {name: getattr(paper, name) for name in _COUNTS}
            if one := paper.entrant:
                counts |= {"state": one.state, "sittings": len(one.sittings), "late": one.is_late}
            print_json({"student": paper.student.name, "student_id": paper.student.id, **counts})
        else:
            said = (
                marks_text.result_text(paper, messages) if paper.answers or not paper.entrant else "",
                marks_text.remarks_text(paper, sheet.assignment.count, messages),
            )
            click.echo(
                showable(
                    f"{marks_text.name_text(paper.student, sheet)} · {' '.join(filter(None, said))}".strip()
                )
            )


def _pdf(area: TeacherArea, sheet: MarkSheet, say: Messages) -> bytes:
    from tutor.exports.look import start_without_display  # noqa: PLC0415
    from tutor.exports.report import pdf_of  # noqa: PLC0415

    start_without_display()
    return pdf_of(marks_files.corrected_papers(area, sheet, say))
