"""`tutor check`: verifies templates."""

from collections.abc import Iterator
from pathlib import Path

import click

from tutor.cli.options import json_option, language_option
from tutor.cli.output import print_json
from tutor.errors import FaultyInput, TutorError
from tutor.messages import Messages
from tutor.quiz.checking import SEEDS, check_source
from tutor.quiz.families import all_families
from tutor.quiz.library import AnySource, built_in_families, puzzle_forms, template_paths
from tutor.quiz.template_file import read_template
from tutor.wording.lexicon import Lexicon, load_lexicon


@click.command("check")
@click.argument("files", nargs=-1, type=click.Path(path_type=Path))
@click.option(
    "--seeds", type=click.IntRange(2, 10_000), default=SEEDS, show_default=True, help="Instances of each."
)
@json_option
@language_option
def command(files: tuple[Path, ...], seeds: int, as_json: bool, messages: Messages) -> None:
    """Verify template files; by default, every installed template and family."""
    lexicon = load_lexicon()
    statuses = []
    for place, source in _sources(files, lexicon):
        record: dict[str, object] = {"file": place}
        if isinstance(source, TutorError):
            status, line = source.exit_status, source.text(messages)
        else:
            report = check_source(source, lexicon, seeds)
            counts = {"tried": report.made + report.rejected, "rejected": report.rejected}
            record |= {"template": source.id, **counts}
            status, line = 0, messages("templates.sound", name=source.id, **counts)
            if report.fault:
                seed, fault = report.fault
                status, line = (
                    1,
                    messages(
                        "templates.faulty", name=place or source.id, seed=seed, fault=fault.text(messages)
                    ),
                )
        statuses.append(status)
        if as_json:
            print_json({**record, "faults": [line] if status else []})
        else:
            click.echo(line)
    click.echo(messages("templates.summary", count=len(statuses), faulty=sum(map(bool, statuses))), err=True)
    raise SystemExit(max(statuses))


def _sources(
    files: tuple[Path, ...], lexicon: Lexicon
) -> Iterator[tuple[str | None, AnySource | TutorError]]:
    families: tuple[AnySource, ...] = (*all_families(), *puzzle_forms())
    if not files:
        yield from ((None, family) for family in families)
    ids = {family.id for family in (*families, *built_in_families())}
    for path in dict.fromkeys(files) or template_paths():
        try:
            template = read_template(path, lexicon)
            if template.id in ids:
                raise FaultyInput(
                    "templates.in_file",
                    path=path,
                    fault=FaultyInput("templates.repeated_id", name=template.id),
                )
        except TutorError as fault:
            yield str(path), fault
        else:
            ids.add(template.id)
            yield str(path), template
