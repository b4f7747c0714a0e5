"""`tutor solve`: decides a file of problems."""

import time
from dataclasses import asdict, replace
from pathlib import Path

import click

from tutor.base.errors import FaultyInput
from tutor.base.messages import Messages
from tutor.cli.explanation import Open, Proved, explain
from tutor.cli.options import json_option, language_option
from tutor.cli.output import print_json
from tutor.cli.records import for_each_record
from tutor.logic.decide import Answer, Ruling, decide, rule_on
from tutor.logic.effort import THOROUGH
from tutor.logic.problem import Problem
from tutor.logic.problem_file import MAX_FILE_BYTES, Argument, read_problem
from tutor.logic.reasoner import Reasoner

DEFAULT_SECONDS = 20


@click.command("solve")
@click.argument("file", type=click.Path(path_type=Path, allow_dash=True, readable=False))
@click.option(
    "--time-limit",
    type=click.FloatRange(0, min_open=True),
    default=DEFAULT_SECONDS,
    show_default=True,
    metavar="SECONDS",
    help="The most time for one problem.",
)
@click.option("--explain", "explains", is_flag=True, help="Add a proof, or two scenarios, to each verdict.")
@json_option
@language_option
def command(file: Path, time_limit: float, explains: bool, as_json: bool, messages: Messages) -> None:
    """Decide the problems in FILE, one JSON object a line. With -, read standard input."""

    def solve(record: dict[str, object], name: object) -> None:
        result, why = _solved(read_problem(record), time_limit, explains)
        if as_json:
            print_json({"id": record.get("id"), **asdict(result), **(why.fields(messages) if why else {})})
        else:
            click.echo(f"{name}: {_in_words(result, messages)}".encode(errors="replace").decode())
            for text in why.lines(messages) if why else ():
                click.echo(f"  {text}")

    for_each_record(file, MAX_FILE_BYTES, solve, as_json, messages)


def _solved(
    problem: Argument | Problem, seconds: float, explains: bool
) -> tuple[Ruling | Answer, Proved | Open | None]:
    deadline = time.monotonic() + seconds

    def watch() -> None:
        if time.monotonic() > deadline:
            raise FaultyInput("logic.out_of_time", seconds=f"{seconds:g}")

    reasoner = Reasoner(problem.formulas, replace(THOROUGH, watch=watch))
    if isinstance(problem, Problem):
        return decide(problem, reasoner), None
    ruling = rule_on(problem.premises, problem.conclusion, reasoner)
    if not explains:
        return ruling, None
    return ruling, explain(problem, ruling.verdict, reasoner, watch)


def _in_words(result: Ruling | Answer, messages: Messages) -> str:
    if isinstance(result, Ruling):
        text = messages(f"logic.verdict.{result.verdict}")
    elif result.correct:
        positions = ", ".join(map(str, result.correct))
        text = messages("logic.fitting", count=len(result.correct), positions=positions)
    else:
        text = messages("logic.none_fits")
    return text if result.certain else messages("logic.not_certain", answer=text)
