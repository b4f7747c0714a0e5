"""From a template or family to one verified question, with the feedback for every option."""

import hashlib
from collections.abc import Callable, Iterator
from dataclasses import replace
from random import Random

from tutor.base.errors import FaultyInput
from tutor.base.messages import Messages
from tutor.explain.exercise import Exercise
from tutor.explain.exercise_json import exercise_to_json
from tutor.explain.feedback import Crowded, Explainer
from tutor.explain.hints import ruling_out
from tutor.logic.formula import Formula
from tutor.logic.printer import show
from tutor.logic.problem import Claim, show_choice
from tutor.model.question import LETTERS, Option, Question
from tutor.model.selection import EXAM_STYLE, Presentation
from tutor.questions.formulas.casting import draw_cast, laws_of
from tutor.questions.formulas.choosing import choose
from tutor.questions.formulas.judge import Judge
from tutor.questions.formulas.plain_wording import in_plain_words
from tutor.questions.formulas.sketch import Rejected, Source
from tutor.questions.formulas.verifying import verify
from tutor.questions.formulas.writing import Writer
from tutor.questions.kit.form import Form, PuzzleFamily, QuestionSpec, Redraw
from tutor.questions.library import AnySource
from tutor.wording.cast import Cast
from tutor.wording.grammar import grammar_for
from tutor.wording.lexicon import Lexicon, Theme

MAX_TRIES = 60
_ABOUT_WORDING = "necessary-sufficient"


class Maker:
    def __init__(self, lexicon: Lexicon, lang: str, presentation: Presentation = EXAM_STYLE) -> None:
        self._plain, self._letters = presentation.plain, LETTERS[: presentation.options]
        self._lexicon = lexicon
        self._messages = Messages(lang)
        self._grammar = grammar_for(lang, lexicon.verbs)

    def make(
        self,
        source: AnySource,
        level: int,
        key_at: int,
        rng: Random,
        on_rejected: Callable[[FaultyInput], object] = lambda _: None,
    ) -> Question:
        if isinstance(source, PuzzleFamily):  # once, or a form that is often redrawn would seldom come up
            source = source.form_for(level, rng)
        for _ in range(MAX_TRIES):
            try:
                if isinstance(source, Form):
                    return self._try_a_puzzle(source, level, key_at, rng)
                return self._try_once(source, level, key_at, rng)
            except (Rejected, Crowded, Redraw) as rejection:
                on_rejected(last := rejection)
        raise FaultyInput("templates.gave_up", name=source.id, tries=MAX_TRIES, fault=last)

    def make_with(self, source: Source, drawn: tuple[Theme, Cast], key_at: int, rng: Random) -> Question:
        """With names and words that are given. A rejection is raised as it is."""
        for tries_left in reversed(range(MAX_TRIES // 10)):
            try:
                return self._try_once(
                    source, source.levels[0], (key_at + tries_left) % len(self._letters), rng, drawn
                )
            except (Rejected, Crowded):
                if not tries_left:
                    raise
        raise AssertionError

    def _try_a_puzzle(self, form: Form, level: int, key_at: int, rng: Random) -> Question:
        puzzle = form.make(
            QuestionSpec(
                level, self._letters, key_at, self._plain, rng, self._messages, self._grammar, self._lexicon
            )
        )
        return Question(
            id=_digest(form.id, puzzle.identity),
            template=form.id,
            topic=form.topic,
            level=level,
            ask=puzzle.ask,
            lang=self._messages.lang,
            passages=puzzle.passages,
            stem=puzzle.stem,
            options=puzzle.options,
            hints=puzzle.hints,
            steps=puzzle.steps,
            plain=self._plain,
            asp=puzzle.asp,
            notes=puzzle.notes,
            verified=puzzle.verified,
        )

    def _try_once(
        self, source: Source, level: int, key_at: int, rng: Random, drawn: tuple[Theme, Cast] | None = None
    ) -> Question:
        sketch = source.propose(rng, level)
        theme, cast = drawn or draw_cast(sketch, self._lexicon, rng)
        laws = (*sketch.laws, *laws_of(cast))
        judge = Judge(sketch, laws)
        chosen = choose(sketch, judge, len(self._letters), key_at, rng)
        writer = Writer(sketch, cast, theme.place, self._grammar, self._messages, rng)
        exercise = writer.exercise(chosen, laws)
        reasoner = judge.reasoner_for(exercise.formulas)
        fitting = verify(exercise, len(self._letters), chosen.key, reasoner)
        explainer = Explainer(exercise, fitting, reasoner, self._grammar, self._messages)
        if sketch.steps and (steps := explainer.steps()) and steps not in sketch.steps:
            raise Rejected("level", steps=steps)
        if self._plain:  # only now, so that a seed gives the same formulas in either wording
            exercise = in_plain_words(exercise, self._grammar, keeps_phrasing=source.topic == _ABOUT_WORDING)
            explainer = Explainer(exercise, fitting, reasoner, self._grammar, self._messages)
        options = tuple(self._options(exercise, chosen.key, explainer))

        def public(formula: Formula) -> str:
            return show(cast.public(formula))

        premises = tuple(map(public, exercise.given))
        statement = public(exercise.statement.formula) if exercise.statement else None
        claims = tuple(public(claim.formula) for claim in exercise.claims)
        return Question(
            id=_digest(exercise.task, *sorted(premises), statement or "", *sorted(claims)),
            template=source.id,
            topic=source.topic,
            level=level,
            ask=exercise.task,
            lang=self._messages.lang,
            passages=writer.passages(exercise),
            stem=writer.stem(exercise, self._plain),
            options=options,
            premises=premises,
            statement=statement,
            statements=claims if exercise.task == "how-many" else (),
            hints=explainer.hints(),
            steps=explainer.steps(),
            exercise=exercise_to_json(exercise),
            plain=self._plain,
        )

    def _options(self, exercise: Exercise, key: int, explainer: Explainer) -> Iterator[Option]:
        say = self._messages
        for at, letter in enumerate(self._letters):
            if exercise.task == "how-many":
                advice = say("hints.more" if at < key else "hints.fewer", letter=letter)
                option = Option(say(f"questions.count.{at}"), at == key, explainer.on_count(at), value=at)
            elif at < len(exercise.claims):
                claim = exercise.claims[at]
                feedback, mistake = explainer.on_claim(claim)
                formula = show_choice(Claim(exercise.cast.public(claim.formula), claim.possibly))
                advice = ruling_out(letter, feedback, say)
                option = Option(claim.text, at == key, feedback, formula, mistake=mistake)
            else:
                advice = say("hints.not_none", letter=letter)
                option = Option(
                    say("questions.none"), at == key, explainer.on_none(at == key), show_choice(None)
                )
            yield option if option.correct else replace(option, ruled_out=advice)


def _digest(*lines: str) -> str:
    return hashlib.sha256("\n".join(lines).encode()).hexdigest()[:16]
