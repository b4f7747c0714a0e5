"""A stored question with its options in a new order, so that remembering a letter does not pass it."""

import json
import re
from collections.abc import Callable, Mapping
from dataclasses import fields, is_dataclass, replace
from random import Random
from typing import Any

from tutor.base.messages import Messages
from tutor.model.question import LETTERS, Question
from tutor.model.selection import IMPORTED
from tutor.questions.fixed.citing import cites_options

_LETTER = r"(?<![\w’'-])[A-E](?![\w’'-])"
_NOT_PROSE = ("formula", "scenario", "picture", "pictures")


def any_order(question: Question, rng: Random) -> tuple[int, ...]:
    """Of its options. The key may stay, or its place would say something."""
    places = range(len(question.options))
    return tuple(places if _keeps_its_order(question) else rng.sample(places, len(places)))


def reshuffled(question: Question, rng: Random) -> Question:
    """The key always moves, unless a teacher's own text refers to the options by their places."""
    count = len(question.options)
    if _keeps_its_order(question):
        return question
    order = rng.sample([at for at in range(count) if at != question.key], count - 1)
    order.insert(rng.choice([at for at in range(count) if at != question.key]), question.key)
    return reordered(question, order)


def reordered(question: Question, order: list[int]) -> Question:
    """`order` has the old position of each option. The explanations follow the new letters."""
    letters = {LETTERS[old]: LETTERS[new] for new, old in enumerate(order)}
    rewrite = _relettering(question, letters)
    options = (question.options[at] for at in order)
    return replace(
        question,
        options=tuple(
            replace(one, feedback=_throughout(one.feedback, rewrite), ruled_out=rewrite(one.ruled_out))
            for one in options
        ),
        hints=_throughout(question.hints, rewrite),
        solution=_throughout(question.solution, rewrite),
        exercise=_with_claims_moved(question.exercise, letters),
        asp=None,  # it names the options by place, and only `tutor generate` shows it
    )


def _keeps_its_order(question: Question) -> bool:
    return question.in_order or (
        question.topic == IMPORTED and not question.exercise and _cites_its_options(question)
    )


def _cites_its_options(question: Question) -> bool:
    options = question.options
    return cites_options(
        question.text, [one.text for one in options], [one.feedback.headline for one in options]
    )


def _relettering(question: Question, letters: Mapping[str, str]) -> Callable[[str], str]:
    """Where a question may have capitals of its own, only the words round one show that it is an option."""
    say = Messages(question.lang)
    label = rf"(?!(?<![\w,] )(?<![\w,] \(){say('course.letter.word')}){_LETTER}"
    own = "\n".join([question.text, *(one.text for one in question.options)])
    has_its_own = question.ask == "value" or re.search(label, own)
    cited = re.compile(say("course.letter.cited", letter=_LETTER) if has_its_own else label)
    return lambda text: cited.sub(
        lambda found: re.sub(_LETTER, lambda one: letters.get(one[0], one[0]), found[0]), text
    )


def _throughout(value: Any, rewrite: Callable[[str], str]) -> Any:
    if isinstance(value, str):
        return rewrite(value)
    if isinstance(value, tuple):
        return tuple(_throughout(one, rewrite) for one in value)
    if is_dataclass(value) and not isinstance(value, type):
        names = (field.name for field in fields(value) if field.name not in _NOT_PROSE)
        return replace(value, **{name: _throughout(getattr(value, name), rewrite) for name in names})
    return value


def _with_claims_moved(exercise: str, letters: Mapping[str, str]) -> str:
    if not exercise:
        return exercise
    data = json.loads(exercise)
    if all(claim["label"] in letters for claim in data["claims"]):
        moved = ({**claim, "label": letters[claim["label"]]} for claim in data["claims"])
        data["claims"] = sorted(moved, key=lambda claim: claim["label"])
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))
