"""`tutor experiment`: the results of the comparison of extended and minimal feedback."""

from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path

import click

from tutor.app.experiment.groups import GROUPS
from tutor.app.experiment.questionnaire import SCALES
from tutor.app.experiment.results import MEASURES, Results
from tutor.app.experiment.results_text import comment_lines, sections, turnout_text
from tutor.app.teacher import experiments
from tutor.base.errors import TutorError
from tutor.base.local_time import local_day
from tutor.base.messages import Messages
from tutor.cli.options import json_option, language_option
from tutor.cli.output import print_json
from tutor.cli.wiring import teacher_area

_FORMAT = 1


@click.group()
def command() -> None:
    """Read the results of a feedback experiment."""


@command.command()
@json_option
@click.option("--csv", "path", metavar="FILE", type=click.Path(path_type=Path), help="Write the raw data.")
@click.option("--id", "wanted", metavar="ID", help="Its id, or the start of it (default: the latest).")
@language_option
def report(as_json: bool, path: Path | None, wanted: str | None, messages: Messages) -> None:
    """Compare the group that had extended feedback with the one that had minimal feedback."""
    if as_json and path:
        raise TutorError("experiment.json_or_csv")
    with teacher_area(messages) as area:
        plans = experiments.experiments(area)
        if not plans:
            raise TutorError("experiment.none_made")
        plan = next((one for one in plans if one.id.startswith(wanted or "")), None)
        if plan is None:
            listed = ", ".join(f"{one.id} ({local_day(one.started)})" for one in plans)
            raise TutorError("experiment.no_such", known=listed)
        if path:
            experiments.export_csv(area, plan, path)
            click.echo(messages("experiment.csv_saved", path=path), err=True)
        elif as_json:
            print_json(_record(experiments.results(area, plan)))
        else:
            click.echo("\n".join(_lines(experiments.results(area, plan), messages)))


def _record(results: Results) -> dict[str, object]:
    record: dict[str, object] = {
        "format": _FORMAT,
        "experiment": results.plan.model_dump(mode="json"),
        "participants": len(results.runs),
        "unfinished": {group: results.unfinished(group) for group in GROUPS},
        "unreadable": results.unreadable,
    }
    for measure in MEASURES:
        found = asdict(results.comparison(measure))
        record[measure] = {"extended": found.pop("first"), "minimal": found.pop("second"), **found}
    for scale in SCALES:
        record[scale] = {group: results.ratings(group, scale) for group in GROUPS}
    return {**record, "comments": {group: results.comments(group) for group in GROUPS}}


def _lines(results: Results, say: Messages) -> Iterator[str]:
    plan = results.plan
    yield f"{say('experiment.named', when=local_day(plan.started))} ({plan.id})"
    yield turnout_text(results, say)
    for section in sections(results, say):
        yield f"\n{section.title}"
        yield from (f"  {name} · {' · '.join(lines)}" for name, lines in section.by_group.items())
        yield from (f"  {line}" for line in section.conclusion)
    if comments := comment_lines(results, say):
        yield f"\n{say('experiment.comments')}"
        yield from (f"  {line}" for line in comments)
