"""Options that several commands share."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import wraps
from random import SystemRandom
from typing import Any

import click
from click.core import ParameterSource

from tutor.base.errors import TutorError
from tutor.base.location import data_folder
from tutor.base.messages import LANGUAGES, Messages
from tutor.cli.output import print_problems
from tutor.cli.system_language import system_language
from tutor.model.selection import (
    DEFAULT_COUNT,
    EXAM_STYLE,
    FEWER_OPTIONS,
    LEVELS,
    MAX_COUNT,
    Presentation,
    Selection,
)

Command = Callable[..., Any]
LANGUAGE_GIVEN = "tutor.language"
SELECTION_OPTIONS = ("topic", "template", "level", "count", "seed", "three_options", "plain", "exam")


class TopicChoice(click.Choice[str]):
    """Loads the topics only when one is named or help is asked for, so that the window need not wait."""

    def __init__(self) -> None:
        self.case_sensitive = True

    @property
    def choices(self) -> Sequence[str]:  # type: ignore[override]
        from tutor.questions.topics import STORED_TOPICS  # noqa: PLC0415

        return STORED_TOPICS


def current_messages(context: click.Context) -> Messages:
    return Messages(context.meta.get(LANGUAGE_GIVEN) or system_language())


def language_option(command: Command) -> Command:
    """Adds --lang, and passes the command `messages`."""

    @click.option("--lang", type=click.Choice(LANGUAGES), help="Language (default: the system's).")
    @wraps(command)
    def with_messages(*args: Any, lang: str | None, **options: Any) -> Any:
        context = click.get_current_context()
        if lang:
            context.meta[LANGUAGE_GIVEN] = lang
        return command(*args, messages=current_messages(context), **options)

    return with_messages


def selection_options(command: Command) -> Command:
    """Adds the options that choose questions, and passes the command `selection`."""

    @click.option("--topic", type=TopicChoice(), help="One topic (default: all, mixed).")
    @click.option("--template", metavar="ID", help="One template or family.")
    @click.option("--level", type=click.IntRange(min(LEVELS), max(LEVELS)), help="One level (default: all).")
    @click.option("--count", type=click.IntRange(1, MAX_COUNT), default=DEFAULT_COUNT, show_default=True)
    @click.option("--seed", type=int, help="Gives the same questions every time.")
    @click.option("--three-options", is_flag=True, help="Three options in place of five.")
    @click.option("--plain", is_flag=True, help="Use short sentences and everyday words.")
    @click.option("--exam", metavar="NAME", help="The questions of one mock exam, such as TOLC-E.")
    @wraps(command)
    def with_selection(*args: Any, **options: Any) -> Any:
        chosen = {name: options.pop(name) for name in SELECTION_OPTIONS}
        presentation = Presentation(
            FEWER_OPTIONS if chosen.pop("three_options") else EXAM_STYLE.options, chosen.pop("plain")
        )
        exam = chosen.pop("exam")
        selection = Selection(**chosen, presentation=presentation)
        if exam is not None:
            selection, language = _mock_exam(exam, selection)
            options["lang"] = options["lang"] or language
        return command(*args, selection=selection, **options)

    return with_selection


def _mock_exam(name: str, given: Selection) -> tuple[Selection, str | None]:
    """With the test's own language, if it has one."""
    from tutor.questions.mock_exam import read_exam_file  # noqa: PLC0415

    context = click.get_current_context()
    if lang := context.params["lang"]:  # for the errors below
        context.meta[LANGUAGE_GIVEN] = lang
    for option in ("topic", "template", "level", "count"):
        if context.get_parameter_source(option) is not ParameterSource.DEFAULT:
            raise TutorError("exam.not_with", option=option)
    presets, problem = read_exam_file(data_folder())
    print_problems(filter(None, [problem]), current_messages(context))
    kind = presets.named(name)
    seed = SystemRandom().getrandbits(48) if given.seed is None else given.seed
    return replace(presets.selection(kind, seed), presentation=given.presentation), kind.language


json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON Lines.")
