"""`tutor templates`: a teacher's own templates."""

import json
from pathlib import Path

import click

from tutor.app.teacher import templates
from tutor.authoring.clashes import Clash, OnClash
from tutor.base.entry import adapter_for
from tutor.base.errors import FaultyInput, TutorError
from tutor.base.location import data_folder
from tutor.base.messages import Messages
from tutor.cli.check import words_option
from tutor.cli.options import json_option, language_option
from tutor.cli.output import print_json
from tutor.cli.wiring import teacher_area
from tutor.questions.fixed.entry import FixedEntry
from tutor.questions.library import load_library, servable
from tutor.questions.templates.collection import own_collection
from tutor.questions.templates.template_format import TemplateEntry


@click.group()
def command() -> None:
    """Install, list, switch off and export templates."""


@command.command()
@click.argument("file", type=click.Path(path_type=Path))
@words_option
@click.option("--replace", is_flag=True, help="Replace a different template that has the same id.")
@click.option("--keep-both", is_flag=True, help="Keep it, and give the new one a numbered id.")
@language_option
def add(file: Path, words: Path | None, replace: bool, keep_both: bool, messages: Messages) -> None:
    """Check and install the templates in FILE, in our format or the paper's. Prints the id of each."""
    if replace and keep_both:
        raise TutorError("authoring.clash_both")
    on_clash: OnClash = "replace" if replace else "keep-both" if keep_both else "refuse"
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
