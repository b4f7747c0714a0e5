"""From a sketch to one verified question, with the feedback for every option."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from random import Random

from tutor.explain.exercise_json import exercise_to_json
from tutor.explain.feedback import Explainer
from tutor.explain.hints import ruling_out
from tutor.logic.formula import Formula
from tutor.logic.printer import show
from tutor.logic.problem import Claim, show_choice
from tutor.model.question import Option, Question
from tutor.questions.formulas.casting import draw_cast, laws_of
from tutor.questions.formulas.choosing import choose
from tutor.questions.formulas.judge import Judge
from tutor.questions.formulas.layout import ExamLayout, PlainLayout
from tutor.questions.formulas.manners import exam_manner, plain_manner
from tutor.questions.formulas.plain_wording import in_plain_words
from tutor.questions.formulas.sketch import Sketch
from tutor.questions.formulas.verifying import verify
from tutor.questions.formulas.writing import Writer
from tutor.questions.source import QuestionSpec, Redraw, Source, question_id
from tutor.wording.cast import Cast
from tutor.wording.grammar import grammar_for
from tutor.wording.lexicon import Theme

_ABOUT_WORDING = "necessary-sufficient"


def draw_question(
    source: Source, sketch: Sketch, spec: QuestionSpec, drawn: tuple[Theme, Cast] | None = None
) -> Question:
    """Raises Redraw or Crowded if this instance will not do. `drawn` gives its names and words."""
    rng = spec.rng
    theme, cast = drawn or draw_cast(sketch, spec.lexicon, rng)
    laws = (*sketch.laws, *laws_of(cast))
    judge = Judge(sketch, laws)
    chosen = choose(sketch, judge, len(spec.letters), spec.key_at, rng)
    speaking = partial(grammar_for, spec.say.lang, spec.lexicon.verbs)
    writer = Writer(
        sketch,
        cast,
        theme.place,
        speaking(plain_manner(cast)),
        spec.say,
        Random(wording := rng.random()),
        spec.plain,
    )
    exercise = writer.exercise(chosen, laws)
    reasoner = judge.reasoner_for(exercise.formulas)
    fitting = verify(exercise, chosen, len(spec.letters), reasoner)
    if not spec.plain:  # the same sentences, with the exam's turns of phrase
        grammar = speaking(exam_manner(exercise, len(spec.letters), fitting))
        writer = replace(writer, grammar=grammar, rng=Random(wording))
        exercise = writer.exercise(chosen, laws)
    explainer = Explainer(exercise, fitting, reasoner, writer.grammar, spec.say, source.topic)
    if sketch.steps and (steps := explainer.steps()) and steps not in sketch.steps:
        raise Redraw("level", steps=steps)
    if sketch.steps and not explainer.is_clear():
        raise Redraw("unclear")
    if spec.plain:  # only now, so that a seed gives the same formulas in either wording
        exercise = in_plain_words(exercise, writer.grammar, keeps_phrasing=source.topic == _ABOUT_WORDING)
        explainer = Explainer(exercise, fitting, reasoner, writer.grammar, spec.say, source.topic)
    has_a_place = not theme.words.keys().isdisjoint(cast.word_ids.values())
    layout = (PlainLayout if spec.plain else ExamLayout)(writer, exercise, chosen, has_a_place)

    def public(formula: Formula) -> str:
        return show(cast.public(formula))

    premises = tuple(map(public, exercise.given))
    statement = public(exercise.statement.formula) if exercise.statement else None
    claims = tuple(show_choice(Claim(cast.public(one.formula), one.possibly)) for one in exercise.claims)
    return Question(
        id=question_id(exercise.task, *sorted(premises), statement or "", *sorted(claims)),
        template=source.id,
        topic=source.topic,
        level=spec.level,
        ask="which" if chosen.lists else exercise.task,
        lang=spec.say.lang,
        passages=layout.passages,
        stem=layout.stem,
        options=tuple(_options(layout, explainer, spec)),
        premises=premises,
        statement=statement,
        statements=claims if exercise.task == "how-many" else (),
        hints=explainer.hints(),
        steps=explainer.steps(),
        exercise=exercise_to_json(exercise),
        plain=spec.plain,
        solution=explainer.solution(),
        countables=explainer.countables() if chosen.counts else (),
        counts_the_rest=exercise.counts_the_rest,
    )


def _options(layout: PlainLayout, explainer: Explainer, spec: QuestionSpec) -> Iterator[Option]:
    say, exercise, chosen, key = spec.say, layout.exercise, layout.chosen, layout.chosen.key
    for at, letter in enumerate(spec.letters):
        if chosen.lists:
            feedback = explainer.on_list(listed := chosen.lists[at])
            advice = ruling_out(letter, feedback, say)
            option = Option(layout.listing(listed), at == key, feedback, positions=listed)
        elif chosen.counts:
            count = chosen.counts[at]
            advice = say("hints.more" if count < chosen.counts[key] else "hints.fewer", letter=letter)
            option = Option(layout.count(count), at == key, explainer.on_count(count), value=count)
        elif at < len(exercise.claims):
            claim = exercise.claims[at]
            feedback, mistake = explainer.on_claim(claim)
            formula = show_choice(Claim(exercise.cast.public(claim.formula), claim.possibly))
            advice = ruling_out(letter, feedback, say)
            option = Option(layout.option(claim.text), at == key, feedback, formula, mistake=mistake)
        else:
            advice = say("hints.not_none", letter=letter)
            text = layout.option(say("questions.none"))
            option = Option(text, at == key, explainer.on_none(at == key), show_choice(None))
        yield option if option.correct else replace(option, ruled_out=advice)
