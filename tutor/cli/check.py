"""`tutor check`: verifies templates."""

from collections.abc import Iterator
from pathlib import Path

import click

from tutor.app.teacher.banks import verdicts_on_bank
from tutor.authoring.incoming import Verdict, verdicts_on_file, verdicts_on_installed
from tutor.base.location import data_folder
from tutor.base.messages import Messages
from tutor.cli.options import json_option, language_option
from tutor.cli.output import print_json
from tutor.questions.checking import SEEDS

words_option = click.option(
    "--words",
    metavar="FILE",
    type=click.Path(path_type=Path),
    help="The word file of templates in the paper's format.",
)


@click.command("check")
@click.argument("files", nargs=-1, type=click.Path(path_type=Path))
@words_option
@click.option(
    "--seeds",
    type=click.IntRange(2, 10_000),
    help=f"Instances of each (default: {SEEDS}; 20 of a bundled one).",
)
@json_option
@language_option
def command(
    files: tuple[Path, ...], words: Path | None, seeds: int | None, as_json: bool, messages: Messages
) -> None:
    """Verify template files; by default, every installed template and family."""
    statuses = []
    for verdict in _verdicts(files, words, seeds, messages.lang):
        statuses.append(verdict.exit_status)
        if as_json:
            counts = (
                {"tried": verdict.report.tried, "rejected": verdict.report.rejected} if verdict.report else {}
            )
            named = {"template": verdict.name} if verdict.name else {}
            print_json(
                {
                    "file": verdict.place,
                    **named,
                    **counts,
                    "verified": verdict.verified,
                    "faults": verdict.faults(messages),
                }
            )
        else:
            click.echo(verdict.text(messages))
    click.echo(messages("templates.summary", count=len(statuses), faulty=sum(map(bool, statuses))), err=True)
    raise SystemExit(max(statuses, default=0))


def _verdicts(files: tuple[Path, ...], words: Path | None, seeds: int | None, lang: str) -> Iterator[Verdict]:
    if not files:
        yield from verdicts_on_installed(data_folder(), lang, seeds)
    seen: set[str] = set()
    for path in dict.fromkeys(files):
        if (verdicts := verdicts_on_bank(path, lang)) is None:
            verdicts = verdicts_on_file(path, words, lang, seeds or SEEDS, seen)[1]
        yield from verdicts
