"""`tutor topics`: what `--topic` and `--template` take."""

import click

from tutor.app.text.topics import topic_text
from tutor.base.location import data_folder
from tutor.base.messages import Messages
from tutor.cli.options import json_option, language_option
from tutor.cli.output import print_json, print_problems
from tutor.questions.library import library_in
from tutor.questions.topics import STORED_TOPICS, group_of


@click.command("topics")
@json_option
@language_option
def command(as_json: bool, messages: Messages) -> None:
    """List the topics, each with its forms of question."""
    library = library_in(data_folder())
    print_problems(library.problems, messages)
    for topic in STORED_TOPICS:
        if not (forms := [source.id for source in library.sources if source.topic == topic]):
            continue
        if as_json:
            print_json(
                {
                    "topic": topic,
                    "name": topic_text(topic, messages),
                    "group": group_of(topic),
                    "forms": forms,
                }
            )
        else:
            click.echo(
                "\n".join([f"{topic} · {topic_text(topic, messages)}", *(f"  {one}" for one in forms)])
            )
