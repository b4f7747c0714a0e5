"""`tutor read`: answers pasted questions, with no language model."""

from collections.abc import Iterator
from pathlib import Path
from string import ascii_uppercase

import click

from tutor.assistant.memory import one_line
from tutor.assistant.telling import readings_beside, set_aside
from tutor.assistant.unaided import Unaided, read_unaided
from tutor.base.errors import FaultyInput
from tutor.base.messages import Messages
from tutor.cli.options import json_option, language_option
from tutor.cli.output import print_json
from tutor.cli.records import for_each_record

_MAX_FILE_BYTES = 50 * 2**20


@click.command("read")
@click.argument("file", type=click.Path(path_type=Path, allow_dash=True, readable=False))
@json_option
@language_option
def command(file: Path, as_json: bool, messages: Messages) -> None:
    """Read and answer the pasted questions in FILE, with no language model. With -, read standard input."""

    def answer(record: dict[str, object], name: object) -> None:
        if not isinstance(text := record.get("text"), str):
            raise FaultyInput("reader.no_text")
        try:
            read = read_unaided(text, messages.lang)
        except FaultyInput as refusal:  # too little or too much
            if as_json:
                unread = [one_line(text[:200])]
                print_json(
                    {
                        "id": record.get("id"),
                        "unread": unread,
                        "why": "limit",
                        "message": refusal.text(messages),
                    }
                )
            else:
                click.echo(f"{one_line(str(name))}: {refusal.text(messages)}")
            return
        if as_json:
            print_json({"id": record.get("id"), **_fields(read, messages)})
        else:
            first, *rest = _in_words(read, messages)
            click.echo("\n  ".join([f"{one_line(str(name))}: {first}", *rest]))

    for_each_record(file, _MAX_FILE_BYTES, answer, as_json, messages)


def _fields(read: Unaided, say: Messages) -> dict[str, object]:
    if read.why:
        lines = (read.why.text(say), *(line.text(say) for line in (read.query.lines if read.query else ())))
        topic = {"topic": read.topic} if read.topic else {}
        return {"unread": read.unread, "why": read.obstacle, "message": "\n".join(lines), **topic}
    memory = read.memory
    options = [one.formula or None for one in memory.options]
    fields: dict[str, object] = {"premises": [one.formula for one in memory.premises if one.formula]}
    if memory.conclusion:
        fields["statement" if options else "conclusion"] = memory.conclusion.formula
    if memory.unread:
        fields["set_aside"] = [memory.statements[label].text for label in memory.unread]
    if not options:
        return {"verdict": read.outcome, **fields}
    if not memory.tallies:
        return {"correct": read.outcome, "ask": memory.ask, **fields, "options": options}
    lists = any(one.positions for one in memory.tallies)
    everyone = range(len(options))
    return {
        "correct": read.outcome,
        "ask": "which" if lists else "how-many",
        **fields,
        "options": [
            list(one.positions or everyone[: one.count]) if lists else one.count for one in memory.tallies
        ],
        "statements": options,
        "counts": {"follows": "certain", "not-follows": "not-certain"}.get(memory.ask, memory.ask),
    }


def _in_words(read: Unaided, say: Messages) -> Iterator[str]:
    if read.why:
        yield read.why.text(say)
        yield from (line.text(say) for line in (read.query.lines if read.query else ()))
    elif isinstance(read.outcome, tuple):
        yield say("assistant.verdict.options", count=1, labels=ascii_uppercase[read.outcome[0]])
        yield from (line.text(say) for line in set_aside(read.memory))
    else:
        yield say(f"assistant.verdict.{read.outcome}")
    if read.obstacle != "numbers":
        yield from (line.text(say) for line in readings_beside(read.memory))
