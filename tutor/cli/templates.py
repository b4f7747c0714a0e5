"""`tutor templates`: a teacher's own templates."""

import json
from pathlib import Path

import click

from tutor.app.teacher import banks, templates
from tutor.authoring.clashes import Clash, OnClash
from tutor.banks.reading import is_bank
from tutor.base.entry import adapter_for
from tutor.base.errors import FaultyInput, TutorError
from tutor.base.location import data_folder
from tutor.base.messages import Message, Messages
from tutor.cli.check import words_option
from tutor.cli.options import json_option, language_option
from tutor.cli.output import print_json
from tutor.cli.wiring import teacher_area
from tutor.questions.fixed.entry import FixedEntry
from tutor.questions.library import load_library, servable
from tutor.questions.templates.collection import own_collection
from tutor.questions.templates.template_format import TemplateEntry
from tutor.questions.topics import STORED_TOPICS


@click.group()
def command() -> None:
    """Install, list, switch off and export templates."""


@command.command()
@click.argument("file", type=click.Path(path_type=Path))
@words_option
@click.option("--replace", is_flag=True, help="Replace a different template that has the same id.")
@click.option("--keep-both", is_flag=True, help="Keep it, and give the new one a numbered id.")
@click.option(
    "--topic", type=click.Choice(STORED_TOPICS), metavar="TOPIC", help="The topic of a bank's questions."
)
@click.option("--dry-run", is_flag=True, help="Show what a bank holds, and add nothing.")
@language_option
def add(
    file: Path,
    words: Path | None,
    replace: bool,
    keep_both: bool,
    topic: str | None,
    dry_run: bool,
    messages: Messages,
) -> None:
    """Install templates in JSON, or a bank: Aiken, GIFT, Moodle XML, CSV, XLSX or DOCX. Prints each id."""
    if replace and keep_both:
        raise TutorError("authoring.clash_both")
    on_clash: OnClash = "replace" if replace else "keep-both" if keep_both else "refuse"
    if is_bank(file):
        raise SystemExit(_add_bank(file, topic, on_clash, messages, dry_run=dry_run))
    if (topic or dry_run) and file.is_file():
        raise TutorError("banks.only_for_banks")
    with teacher_area(messages) as area:
        try:
            verdicts = templates.add_file(area, file, words, messages.lang, on_clash)
        except Clash as clash:
            raise FaultyInput("authoring.clash_options", clash=clash) from clash
    status = max((verdict.exit_status for verdict in verdicts), default=0)
    for verdict in (verdict for verdict in verdicts if verdict.exit_status or not status):
        click.echo(verdict.text(messages), err=bool(status))
    click.echo(
        messages("authoring.none_added") if status else messages("authoring.added", count=len(verdicts)),
        err=True,
    )
    raise SystemExit(status)


def _add_bank(file: Path, topic: str | None, on_clash: OnClash, say: Messages, *, dry_run: bool) -> int:
    with teacher_area(say) as area:
        found = banks.preview(area, file, say.lang)
        added = [] if dry_run else banks.add_bank(area, found.bank, topic, on_clash)
    for line in [one.line.text(say) for one in found.arrivals] if dry_run else added:
        click.echo(line)
    kept = found.those("changed") if on_clash == "refuse" else []
    clashes = [one.place.says(Message("banks.clash_options", name=one.entry.id)) for one in kept]
    outcome = [] if dry_run else [Message("banks.added", count=len(added))]
    if added:
        outcome.append(Message("banks.named", bank=found.bank.id))
    for message in (*found.notes, *found.faults, *clashes, found.summary, *outcome):
        click.echo(message.text(say), err=True)
    return int(bool(found.faults or clashes))


@command.command("list")
@json_option
@language_option
def list_templates(as_json: bool, messages: Messages) -> None:
    """Show the bundled stories, then your own templates."""
    own = own_collection(data_folder())
    _, faulty = servable(own, data_folder())
    for one in (*load_library().templates, *own.entries):
        state = {
            "own": isinstance(one, TemplateEntry | FixedEntry),
            "off": one.id in own.off,
            "draft": one.id in own.drafts,
            "faulty": one.id in faulty,
            "unverified": isinstance(one, FixedEntry) and not one.is_verified,
        }
        if as_json:
            print_json({"template": one.id, "topic": one.topic, **state})
        else:
            notes = [messages(f"authoring.state.{name}") for name, true in state.items() if true]
            click.echo(" · ".join([one.id, messages(f"{one.topic}.name"), *notes]))


@command.command()
@click.argument("template")
@click.argument("state", type=click.Choice(["on", "off"]))
@language_option
def switch(template: str, state: str, messages: Messages) -> None:
    """Leave a TEMPLATE out of quizzes, or put it back."""
    with teacher_area(messages) as area:
        templates.switch(area, template, on=state == "on")


@command.command()
@click.argument("template")
@language_option
def remove(template: str, messages: Messages) -> None:
    """Delete a TEMPLATE of your own. The answers given to it stay."""
    with teacher_area(messages) as area:
        templates.remove(area, template)


@command.command()
@click.option("--output", metavar="FILE", required=True, type=click.Path(path_type=Path))
@language_option
def export(output: Path, messages: Messages) -> None:
    """Write all your templates and words to one file, for `tutor templates add` elsewhere."""
    with teacher_area(messages) as area:
        templates.export(area, output)


@command.command()
@language_option
def schema(messages: Messages) -> None:
    """Print the JSON Schema of a template."""
    dialect = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    click.echo(json.dumps({**dialect, **adapter_for(TemplateEntry).json_schema()}, indent=2))
