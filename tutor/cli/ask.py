"""`tutor ask`: puts a file of questions to a language model, and has the solver cross-examine it."""

import json
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from threading import Event

import click

from tutor.app.outputs import check_output, save_output
from tutor.app.student.own_questions import OwnQuestions
from tutor.assistant.consultation import Consultation
from tutor.assistant.loop import Bounds, consult
from tutor.assistant.memory import CONCLUSION, one_line
from tutor.assistant.question_file import MAX_FILE_BYTES, Entry, all_entries
from tutor.assistant.scoring import METHODS, Scores
from tutor.assistant.telling import answer_name, summary
from tutor.base.errors import FaultyInput, TutorError
from tutor.base.messages import Message, Messages
from tutor.base.textfile import read_stream, read_text
from tutor.base.waiting import result_of
from tutor.cli.model_options import endpoint_option, model_option, timeout_option
from tutor.cli.options import json_option, language_option
from tutor.cli.output import print_json
from tutor.cli.wiring import synchronised
from tutor.llm.client import ChatClient
from tutor.llm.endpoint import checked_endpoint
from tutor.llm.failures import ModelFailure, ServiceUnusable, cancel_if

_USUAL = Bounds()


@click.command("ask", context_settings={"show_default": True})
@click.argument("file", type=click.Path(path_type=Path, allow_dash=True, readable=False))
@endpoint_option
@model_option
@click.option("--samples", type=click.IntRange(2, 20), default=_USUAL.samples, help="Unaided answers.")
@click.option("--rounds", type=click.IntRange(1, 20), default=_USUAL.rounds, help="The most formalisations.")
@click.option("--max-tokens", type=click.IntRange(16, 10**6), default=_USUAL.max_tokens, help="For a reply.")
@timeout_option
@click.option("--jobs", type=click.IntRange(1, 64), default=1, help="Questions asked at a time.")
@click.option(
    "--scores", "scores_file", type=click.Path(path_type=Path), help="Write the accuracies as JSON."
)
@json_option
@language_option
def command(
    file: Path,
    endpoint: str,
    model: str,
    samples: int,
    rounds: int,
    max_tokens: int,
    timeout: float,
    jobs: int,
    scores_file: Path | None,
    as_json: bool,
    messages: Messages,
) -> None:
    """Ask a language model the questions in FILE, and check its translations with the solver.

    FILE has one JSON object a line, or is a CLUTRR table. With -, read standard input.
    The sentences are sent to the endpoint. A key, if needed, comes from TUTOR_API_KEY.
    """
    service, stop = checked_endpoint(endpoint, model), Event()
    chat, bounds = ChatClient(service, timeout, stop), Bounds(samples, rounds, max_tokens)
    source, entries = _read(file, messages)
    if scores_file:
        check_output(scores_file, [file])
    with synchronised(messages) as services:
        OwnQuestions(services.store, services.sharing, services.classes).require_model_allowed()
    click.echo(messages("assistant.cli.sending", host=service.host), err=True)

    def outcome(position: int) -> Consultation | TutorError:
        def tell(step: Message) -> None:
            click.echo(f"[{position + 1}/{len(entries)}] {step.text(messages)}", err=True)

        question = entries[position].question
        try:
            return (
                question
                if isinstance(question, FaultyInput)
                else consult(question, chat, bounds, partial(cancel_if, stop), tell)
            )
        except ModelFailure as failure:
            return failure

    scores, status, threads = Scores(), 0, ThreadPoolExecutor(jobs)
    try:
        # One at a time, no question starts before the last has shown that the service can be used.
        started = (threads.submit(outcome, position) for position in range(len(entries)))
        outcomes = map(result_of, list(started) if jobs > 1 else started)
        for entry, result in zip(entries, outcomes, strict=True):
            if isinstance(result, TutorError):
                _print_failure(entry, result, source, as_json, messages)
                status = max(status, result.exit_status)
            elif as_json:
                print_json({"id": entry.id, **_fields(result, messages)})
            else:
                click.echo("\n  ".join(_lines(entry, result, messages)))
            sys.stdout.flush()
            if isinstance(result, ServiceUnusable):
                break
            if entry.expected and not isinstance(entry.question, FaultyInput):
                scores.add(result if isinstance(result, Consultation) else None, entry.expected)
    finally:  # a long run that is interrupted still gives the figures so far
        stop.set()
        threads.shutdown(cancel_futures=True)
        for line in _score_lines(scores, messages):
            click.echo(line, err=as_json)
        if scores_file:
            save_output(scores_file, json.dumps(scores.as_json(), indent=2).encode())
    raise SystemExit(status)


def _read(file: Path, say: Messages) -> tuple[str, list[Entry]]:
    source = say("logic.standard_input") if str(file) == "-" else str(file)
    text = (
        read_stream(sys.stdin.buffer, source, MAX_FILE_BYTES)
        if str(file) == "-"
        else read_text(file, MAX_FILE_BYTES)
    )
    if not (entries := all_entries(text, source, say.lang)):
        raise FaultyInput("assistant.file.empty", path=source)
    return source, entries


def _print_failure(entry: Entry, failure: TutorError, source: str, as_json: bool, say: Messages) -> None:
    error = say("logic.at_line", file=source, line=entry.line, fault=failure.text(say).rstrip("."))
    if as_json:
        print_json({"id": entry.id, "error": error})
    click.echo(error, err=True)


def _fields(result: Consultation, say: Messages) -> dict[str, object]:
    memory, chosen = result.memory, (result.answer or "").split("+")
    options = {
        "options": [option.formula for option in memory.options],
        "ask": memory.ask,
        "correct": [at for at, label in enumerate(memory.labelled_options) if label in chosen],
    }
    return {
        "verdict": result.answer,
        "source": "solver" if result.checked else "model",
        # With the assumptions, so that `tutor solve` gives the same verdict.
        "premises": [premise.formula for premise in memory.premises if premise.formula],
        "conclusion": (memory.conclusion and memory.conclusion.formula) or None,
        "rounds": result.rounds,
        "controversial": result.controversial,
        **(options if memory.options else {}),
        "assumptions": [{"text": one.text, "formula": one.formula} for one in memory.premises if one.assumed],
        "model_answers": [opinion.answer for opinion in result.opinions],
        "one_shot": result.one_shot,
        "findings": [{"kind": one.kind, "message": one.text(say)} for one in result.findings],
        "history": [event.text(say) for event in result.story],
    }


def _lines(entry: Entry, result: Consultation, say: Messages) -> Iterator[str]:
    name = say("logic.line", line=entry.line) if entry.id is None else one_line(str(entry.id))
    key = "assistant.cli.checked" if result.checked else "assistant.cli.unchecked"
    yield f"{name}: {say(key, answer=answer_name(result.answer or '', say))}"
    for label, statement in result.memory.statements.items():
        if statement.formula and not statement.name:
            shown = say("assistant.label.conclusion") if label == CONCLUSION else label
            assumed = f" ({say('assistant.label.assumed')})" if statement.assumed else ""
            yield f"{shown}{assumed}: {statement.text}  [{statement.formula}]"
    yield from (finding.text(say) for finding in result.findings)
    yield from summary(result, result.checked, say)
    if result.failure and not result.checked:
        yield result.failure.text(say)


def _score_lines(scores: Scores, say: Messages) -> Iterator[str]:
    if not scores.overall.questions:
        return
    for name, tally in vars(scores).items():
        yield say(f"assistant.score.{name}", count=tally.questions)
        for method in METHODS if tally.questions else ():
            figure = f"{getattr(tally, method)}/{tally.questions} ({tally.percent(method):.0f}%)"
            yield f"  {say(f'assistant.score.{method}')}: {figure}"
        if tally.questions:
            yield f"  {say('assistant.score.checked', checked=tally.checked, right=tally.checked_right)}"
