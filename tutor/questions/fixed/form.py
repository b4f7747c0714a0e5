"""Makes questions from a fixed one."""

import json
from dataclasses import dataclass
from functools import partial

from tutor.base.messages import Messages
from tutor.model.feedback import Stage
from tutor.model.picture import Bitmap
from tutor.model.question import LETTERS, Line, Option, Passage
from tutor.questions.fixed.citing import cites_options
from tutor.questions.fixed.entry import FixedEntry
from tutor.questions.fixed.feedback import feedback_on
from tutor.questions.fixed.placeholders import by_list, draw, filled
from tutor.questions.kit.form import Form, Puzzle
from tutor.questions.source import QuestionSpec, Redraw, Source


@dataclass(frozen=True)
class _FixedForm(Form):
    varies: bool = False  # by its placeholders

    @property
    def id(self) -> str:
        """The same under any topic."""
        return self.name


def form_of(entry: FixedEntry) -> Form:
    entry.check_shape()
    return _FixedForm(entry.topic, entry.id, partial(_puzzle, entry), varies=bool(by_list(entry.texts, ())))


def is_one_question(source: Source) -> bool:
    return isinstance(source, _FixedForm) and not source.varies


def _puzzle(entry: FixedEntry, spec: QuestionSpec) -> Puzzle:
    say = spec.say
    drawn = draw(entry.texts, entry.words, spec.rng)
    text = filled(entry.text, drawn)
    choices, remarks = (
        [filled(one, drawn) for one in part.values()] for part in (entry.options, entry.feedback)
    )
    # Leaving an option out would move the letters, so all of them stay, even where fewer were asked for.
    in_order = entry.in_order or cites_options(text, choices, [*remarks, entry.solution])
    order = sorted(entry.options) if in_order else _shuffled(entry, spec)
    options = tuple(
        _option(entry, letter, shown_as, drawn, spec)
        for letter, shown_as in zip(order, LETTERS, strict=False)
    )
    if len({option.text for option in options}) < len(options):  # two lists may share a word
        raise Redraw
    *story, stem = _paragraphs(text) or [""]
    notice = [] if entry.is_verified else [say("fixed.not_verified")]
    return Puzzle(
        identity=json.dumps([text, sorted(choices)]),
        ask="not-follows" if (entry.findings.dual if entry.findings else entry.dual) else "follows",
        passages=(*map(Passage, (*notice, *_paragraphs(entry.passage), *story)), *_pictured(entry, say)),
        stem=stem,
        options=options,
        hints=(),
        steps=0,
        solution=tuple(map(Stage, _paragraphs(entry.solution))),
        verified=entry.is_verified,
        in_order=in_order,
    )


def _paragraphs(text: str) -> list[str]:
    return [line.strip() for line in text.splitlines() if line.strip()]


def _pictured(entry: FixedEntry, say: Messages) -> list[Passage]:
    if entry.picture is None:
        return []
    description = entry.picture.description or say("fixed.undescribed")
    return [Passage("", (Line("", description),), Bitmap(entry.picture.data))]


def _shuffled(entry: FixedEntry, spec: QuestionSpec) -> list[str]:
    """The author's letters, in the order in which their options are shown."""
    count = min(len(entry.options), len(spec.letters))
    wrong = sorted(set(entry.options) - {entry.exact})
    letters = spec.rng.sample(wrong, len(wrong))[: count - 1]
    key_at = spec.key_at if count == len(spec.letters) else spec.rng.randrange(count)
    letters.insert(key_at, entry.exact)
    return letters


def _option(
    entry: FixedEntry, letter: str, shown_as: str, drawn: dict[str, str], spec: QuestionSpec
) -> Option:
    feedback, correct = feedback_on(entry, letter, drawn, spec.say), letter == entry.exact
    own = feedback.headline if entry.feedback.get(letter, "").strip() else ""
    ruled_out = "" if correct else spec.say("fixed.ruled_out", letter=shown_as, reason=own).strip()
    return Option(filled(entry.options[letter], drawn), correct, feedback, ruled_out=ruled_out)
