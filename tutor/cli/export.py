"""`tutor export`: questions for Moodle, for print or for a phone."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from tutor.base.errors import TutorError
from tutor.base.location import data_folder
from tutor.base.messages import Messages
from tutor.cli.options import language_option, selection_options
from tutor.cli.output import print_problems
from tutor.exports.job import export
from tutor.exports.look import start_without_display
from tutor.exports.request import MOST_QUESTIONS, MOST_VERSIONS, SUFFIXES, Request, Step, Watcher
from tutor.model.selection import Selection
from tutor.questions.library import library_in


@click.command("export", epilog=f"At most {MOST_QUESTIONS} questions. Ctrl+C cancels, and writes nothing.")
@click.option("--format", "kind", type=click.Choice(list(SUFFIXES)), required=True)
@click.option("--output", type=click.Path(dir_okay=False, readable=False, path_type=Path), required=True)
@selection_options
@click.option("--title", default="", help="The heading; in Moodle, the category that holds the topics.")
@click.option("--versions", type=click.IntRange(1, MOST_VERSIONS), default=1, help="PDF: shuffled versions.")
@click.option("--large-print", is_flag=True, help="PDF: 18-point text.")
@click.option("--compact", is_flag=True, help="PDF: two columns, under a grid for the answers.")
@language_option
def command(
    kind: str,
    output: Path,
    selection: Selection,
    title: str,
    versions: int,
    large_print: bool,
    compact: bool,
    messages: Messages,
) -> None:
    """Export questions as Moodle XML, a web page, or a PDF worksheet with a separate key."""
    if kind != "pdf" and (versions > 1 or large_print or compact):
        raise TutorError("export.only_for_pdf")
    request = Request(kind, output, selection, messages.lang, title, versions, large_print, compact)
    try:
        start_without_display()
        library = library_in(data_folder())
        with _progress_line(messages) as watch:
            exported = export(library, request, watch)
    except KeyboardInterrupt:
        click.echo(messages("export.cancelled"), err=True)
        raise
    print_problems(library.problems, messages)
    click.echo(exported.notice().text(messages), err=True)


@contextmanager
def _progress_line(say: Messages) -> Iterator[Watcher]:
    """Rewritten in place, and so only on a terminal."""
    if not (sys.stderr and sys.stderr.isatty()):
        yield lambda _: None
        return
    width = 0

    def show(step: Step) -> None:
        nonlocal width
        text = step.text(say)
        width = max(width, len(text))
        click.echo(f"\r{text:<{width}}", nl=False, err=True)

    try:
        yield show
    finally:
        click.echo(f"\r{'':<{width + len('^C')}}\r", nl=False, err=True)
