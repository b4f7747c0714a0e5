"""`tutor games score`: scores a model's responses to game records."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from pathlib import Path

import click

from tutor.base.errors import FaultyInput
from tutor.base.messages import Messages
from tutor.cli.benchmark.reading import FILE, tell_faults, usable_records
from tutor.cli.options import json_option, language_option
from tutor.cli.output import print_json
from tutor.games.benchmark.record_file import Record
from tutor.games.benchmark.response_file import Response, read_responses
from tutor.games.benchmark.scoring import MEASURES, Figures, Scores, score

HEADINGS = ("A-Acc", "P-Acc", "AP-Acc", "IFError", "JSError")
COLUMN = 9


@click.command("score")
@click.argument("records_file", metavar="RECORDS", type=FILE)
@click.argument("responses_file", metavar="RESPONSES", type=FILE)
@json_option
@language_option
def command(records_file: Path, responses_file: Path, as_json: bool, messages: Messages) -> None:
    """Score RESPONSES against RECORDS, in percent: overall, then by kind, level and game."""
    records, faulty = usable_records(records_file, messages)
    faults: list[FaultyInput] = []
    responses = [one for one in read_responses(responses_file, faults) if one.is_an_answer]
    tell_faults(faults, messages)
    scores = score(records, {str(one.qid): one.response for one in responses})
    for note in _notes(records, responses, scores.overall, messages):
        click.echo(note, err=True)
    if as_json:
        print_json(asdict(scores.overall))
        for by, groups in scores.breakdowns.items():
            for name, figures in groups:
                print_json({"by": by, by: name, **asdict(figures)})
    else:
        click.echo("\n".join(_table(scores, messages)))
    if faulty or faults:
        raise SystemExit(FaultyInput.exit_status)


def _notes(
    records: Sequence[Record], responses: Sequence[Response], overall: Figures, say: Messages
) -> Iterator[str]:
    """Whatever makes the figures say less than they seem to."""
    known = {str(record.qid) for record in records}
    used = [one for one in responses if str(one.qid) in known]
    counts = {
        "bench.unknown_qids": len(responses) - len(used),
        "bench.repeated_responses": len(used) - len({str(one.qid) for one in used}),
        "bench.missing": overall.missing,
        "bench.without_reference": overall.without_reference,
    }
    yield from (say(key, count=count) for key, count in counts.items() if count)
    if len({(str(one.model), str(one.shots)) for one in used if one.model}) > 1:
        yield say("bench.mixed_runs")


def _table(scores: Scores, say: Messages) -> Iterator[str]:
    """Names come last, since Chinese ones are wider than their length."""

    def row(figures: Figures, name: object) -> str:
        shares = (getattr(figures, measure) for measure in MEASURES)
        cells = [
            "-" if share is None else f"{share:.1f}".replace(".", say("common.decimal_mark"))
            for share in shares
        ]
        return "".join(f"{cell:>{COLUMN}}" for cell in (*cells, figures.records)) + f"  {name}"

    yield "".join(f"{heading:>{COLUMN}}" for heading in (*HEADINGS, say("bench.records")))
    yield row(scores.overall, say("bench.overall"))
    for by, groups in scores.breakdowns.items():
        yield ""
        for name, figures in groups:
            yield row(figures, say(f"bench.by_{by}", name=say("bench.unnamed") if name is None else name))
