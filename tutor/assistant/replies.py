"""The JSON schema of each reply that a model is asked for, and its reading, which trusts nothing."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Literal, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from tutor.assistant.memory import MAX_SENTENCE_LENGTH, Meaning, Memory, Statement, Trial, one_line
from tutor.assistant.vetting import MAX_ASSUMPTIONS
from tutor.llm.chat import Reply
from tutor.llm.failures import ModelFailure
from tutor.logic.parser import MAX_LENGTH

VERDICTS = ("true", "false", "uncertain")
MAX_TRIALS = 3
_MAX_MEANINGS = 200
_MAX_WORDS_LENGTH = 200
_SYNONYMS = {"unknown": "uncertain", "vero": "true", "vera": "true", "falso": "false", "falsa": "false"}
_ANSWER_IN_PROSE = re.compile(r"\b(?:answer|risposta|verdict)(?: is| è)?\W{1,6}([\w-]+)\W*$", re.IGNORECASE)

Schema = dict[str, object]
Action = Literal["mend", "assume", "concede"]


def _cut_at(length: int) -> AfterValidator:
    return AfterValidator(lambda text: one_line(text[:length]))


def _as_verdict(value: object) -> str:
    word = str(value).strip().casefold()
    return _SYNONYMS.get(word, word)


_Words = Annotated[str, _cut_at(_MAX_WORDS_LENGTH)]
_Prose = Annotated[str, _cut_at(MAX_SENTENCE_LENGTH)]
_Formula = Annotated[str, _cut_at(MAX_LENGTH + 1)]  # so that the critic sees that it is too long


class _Part(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)


class _Meaning(_Part):
    symbol: _Words
    words: _Words = ""


class _Trial(_Part):
    sentence: _Words
    given: list[_Formula] = Field([], max_length=10)
    claim: _Formula
    expected: Annotated[str, BeforeValidator(_as_verdict)]


class _Vocabulary(_Part):
    predicates: list[_Meaning] = Field([], max_length=_MAX_MEANINGS)
    objects: list[_Meaning] = Field([], max_length=_MAX_MEANINGS)
    tests: list[_Trial] = []

    def added_to(self, memory: Memory) -> Memory:
        def merged(old: Sequence[Meaning], new: Sequence[_Meaning]) -> tuple[Meaning, ...]:
            """A meaning that is already agreed cannot be changed behind the formulas that use it."""
            known = {meaning.symbol for meaning in old}
            added = {one.symbol: Meaning(one.symbol, one.words) for one in new if one.symbol not in known}
            return (*old, *added.values())

        trials = [
            Trial(one.sentence, tuple(one.given), one.claim, one.expected)
            for one in self.tests[:MAX_TRIALS]
            if one.expected in VERDICTS
        ]
        return replace(
            memory,
            predicates=merged(memory.predicates, self.predicates),
            objects=merged(memory.objects, self.objects),
            trials=tuple(trials) or memory.trials,
        )


class _Translation(_Vocabulary):
    formulas: dict[str, _Formula]


class _Change(_Part):
    sentence: _Words
    formula: _Formula


class _Rule(_Part):
    words: _Prose = ""
    formula: _Formula


class Rejoinder(_Vocabulary):
    """What the model says to the critic, or to the solver."""

    reason: _Prose = ""
    action: Action
    changes: list[_Change] = Field([], max_length=_MAX_MEANINGS)
    rules: list[_Rule] = []

    @property
    def proposed(self) -> list[Statement]:
        return [Statement(rule.words, rule.formula) for rule in self.rules[:MAX_ASSUMPTIONS]]


@dataclass(frozen=True)
class Opinion:
    answer: str
    reasoning: str


def answers_to(memory: Memory) -> tuple[str, ...]:
    return tuple(memory.labelled_options) or VERDICTS


def read_opinion(reply: Reply, memory: Memory) -> Opinion:
    """A server that ignores the schema may end its prose with "Answer: true"."""
    known = {answer.casefold(): answer for answer in answers_to(memory)}
    try:
        data = reply.json_object()
    except ModelFailure:
        prose = reply.answer
        found = _ANSWER_IN_PROSE.search(prose[-100:])
        data = {"answer": found[1] if found else prose.strip(" .\n"), "reasoning": prose}
        if reply.ending != "complete" or _as_verdict(data["answer"]) not in known:
            raise
    if (answer := known.get(_as_verdict(data.get("answer")))) is None:
        raise ModelFailure("assistant.wrong_shape", field="answer")
    return Opinion(answer, one_line(str(data.get("reasoning", ""))[:MAX_SENTENCE_LENGTH]))


def read_translation(reply: Reply, memory: Memory) -> Memory:
    translation = _validated(reply, _Translation)
    formulas = {label: translation.formulas.get(label, "") for label in memory.unread}
    return translation.added_to(memory).read_as(formulas)


def read_rejoinder(reply: Reply) -> Rejoinder:
    return _validated(reply, Rejoinder)


_Read = TypeVar("_Read", bound=BaseModel)


def _validated(reply: Reply, shape: type[_Read]) -> _Read:
    try:
        return shape.model_validate(reply.json_object())
    except ValidationError as faults:
        field = one_line(".".join(map(str, faults.errors()[0]["loc"])))[:_MAX_WORDS_LENGTH]
        raise ModelFailure("assistant.wrong_shape", field=field) from None


def opinion_schema(memory: Memory, max_tokens: int) -> Schema:
    return _titled("opinion", {"reasoning": _prose(max_tokens), "answer": _one_of(answers_to(memory))})


def translation_schema(memory: Memory) -> Schema:
    most = 3 * len(memory.unread)
    return _titled(
        "translation",
        {
            "predicates": _list(_MEANING, most),
            "objects": _list(_MEANING, most),
            "formulas": _object(dict.fromkeys(memory.unread, _TEXT)),
            "tests": _trials(memory.unread),
        },
    )


def rejoinder_schema(labels: Sequence[str], actions: Sequence[Action], max_tokens: int) -> Schema:
    return _titled(
        "rejoinder",
        {
            "reason": _prose(max_tokens // 2),
            "action": _one_of(actions),
            "changes": _list(_object({"sentence": _one_of(labels), "formula": _TEXT}), len(labels)),
            "rules": _list(
                _object({"words": _TEXT, "formula": _TEXT}), MAX_ASSUMPTIONS * ("assume" in actions)
            ),
            "predicates": _list(_MEANING, MAX_ASSUMPTIONS),
            "tests": _trials(labels),
        },
    )


def _trials(labels: Sequence[str]) -> Schema:
    trial = {
        "sentence": _one_of(labels),
        "given": _list(_TEXT, 4),
        "claim": _TEXT,
        "expected": _one_of(VERDICTS),
    }
    return _list(_object(trial), MAX_TRIALS)


def _prose(max_tokens: int) -> Schema:
    """A character for each token leaves room for what comes after it."""
    return {"type": "string", "maxLength": min(max_tokens, 1500)}


def _one_of(values: Sequence[str]) -> Schema:
    return {"type": "string", "enum": list(values)}


def _list(item: Schema, most: int) -> Schema:
    return {"type": "array", "items": item, "maxItems": most}


def _object(fields: Mapping[str, Schema]) -> Schema:
    return {"type": "object", "properties": fields, "required": list(fields), "additionalProperties": False}


def _titled(title: str, fields: Mapping[str, Schema]) -> Schema:
    return {"title": title, **_object(fields)}


_TEXT: Schema = {"type": "string"}
_MEANING = _object({"symbol": _TEXT, "words": _TEXT})
