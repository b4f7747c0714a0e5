"""`tutor games bench`: puts game records to a language model."""

from collections import Counter
from contextlib import closing
from pathlib import Path
from threading import Event

import click

from tutor.app.outputs import check_output
from tutor.base.errors import FaultyInput, TutorError
from tutor.base.messages import Messages
from tutor.cli.benchmark.reading import FILE, usable_records
from tutor.cli.model_options import endpoint_option, model_option, timeout_option
from tutor.cli.options import language_option
from tutor.games.benchmark.response_file import Response, ResponseLog
from tutor.games.benchmark.running import Setup, outcomes, unanswered
from tutor.llm.client import ChatClient
from tutor.llm.endpoint import checked_endpoint


@click.command("bench", context_settings={"show_default": True})
@click.argument("records_file", metavar="RECORDS", type=FILE)
@endpoint_option
@model_option
@click.option("--shots", type=click.IntRange(0, 2), default=0, help="Solved examples in each prompt.")
@click.option("--output", type=FILE, metavar="FILE", required=True, help="If it exists, the run goes on.")
@click.option("--max-tokens", type=click.IntRange(1, 10**6), default=Setup.max_tokens, help="For a reply.")
@timeout_option
@click.option(
    "--retries", type=click.IntRange(0, 100), default=Setup.retries, help="After a time-out or a rate limit."
)
@click.option("--jobs", type=click.IntRange(1, 64), default=Setup.jobs, help="Records asked at a time.")
@language_option
def command(
    records_file: Path,
    endpoint: str,
    model: str,
    output: Path,
    timeout: float,
    messages: Messages,
    **options: int,
) -> None:
    """Ask a language model the game records in RECORDS, and save its responses.

    The prompts are sent to the endpoint. A key, if needed, comes from TUTOR_API_KEY.
    """

    def tell(key: str, **values: object) -> None:
        click.echo(messages(key, **values), err=True)

    service, stop = checked_endpoint(endpoint, model), Event()
    chat, setup = ChatClient(service, timeout, stop), Setup(service.model, **options)
    records, faulty = usable_records(records_file, messages)
    check_output(output, [records_file])
    log = ResponseLog(output)
    waiting = unanswered(records, log.earlier, setup)
    log.prepare()
    if short := sum(len(record.examples) < setup.shots for record in waiting):
        tell("bench.few_examples", count=short)
    done, endings = len(records) - len(waiting), Counter[object]()
    if done:
        tell("bench.resuming", done=done, total=len(records))
    if waiting:
        tell("bench.sending", count=len(waiting), host=service.host)
    try:
        with closing(outcomes(waiting, chat, setup, stop)) as stream:
            for position, (record, outcome) in enumerate(stream, done + 1):
                progress = f"[{position}/{len(records)}] {record.qid}"
                if isinstance(outcome, Response):
                    log.add(outcome)
                    done += 1
                    endings[outcome.ending] += 1
                else:
                    progress += f": {outcome.text(messages)}"
                click.echo(progress, err=True)
    finally:  # also after Ctrl+C
        if endings["cut-off"]:
            tell("bench.cut_off", count=endings["cut-off"], limit=setup.max_tokens)
        tell("bench.saved", done=done, total=len(records), path=output)
        if done < len(records):
            tell("bench.run_again")
    if faulty or done < len(records):
        raise SystemExit(FaultyInput.exit_status if done else TutorError.exit_status)
