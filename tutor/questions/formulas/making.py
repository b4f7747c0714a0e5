"""From a sketch to one verified question, with the feedback for every option."""

from collections.abc import Iterator
from dataclasses import replace

from tutor.explain.exercise import Exercise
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
from tutor.questions.formulas.plain_wording import in_plain_words
from tutor.questions.formulas.sketch import Sketch
from tutor.questions.formulas.verifying import verify
from tutor.questions.formulas.writing import Writer
from tutor.questions.source import QuestionSpec, Redraw, Source, question_id
from tutor.wording.cast import Cast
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
    writer = Writer(sketch, cast, theme.place, spec.grammar, spec.say, rng)
    exercise = writer.exercise(chosen, laws)
    reasoner = judge.reasoner_for(exercise.formulas)
    fitting = verify(exercise, len(spec.letters), chosen.key, reasoner)
    explainer = Explainer(exercise, fitting, reasoner, spec.grammar, spec.say, source.topic)
    if sketch.steps and (steps := explainer.steps()) and steps not in sketch.steps:
        raise Redraw("level", steps=steps)
    if sketch.steps and not explainer.is_clear():
        raise Redraw("unclear")
    if spec.plain:  # only now, so that a seed gives the same formulas in either wording
        exercise = in_plain_words(exercise, spec.grammar, keeps_phrasing=source.topic == _ABOUT_WORDING)
        explainer = Explainer(exercise, fitting, reasoner, spec.grammar, spec.say, source.topic)
    options = tuple(_options(exercise, chosen.key, explainer, spec))

    def public(formula: Formula) -> str:
        return show(cast.public(formula))

    premises = tuple(map(public, exercise.given))
    statement = public(exercise.statement.formula) if exercise.statement else None
    claims = tuple(public(claim.formula) for claim in exercise.claims)
    return Question(
        id=question_id(exercise.task, *sorted(premises), statement or "", *sorted(claims)),
        template=source.id,
        topic=source.topic,
        level=spec.level,
        ask=exercise.task,
        lang=spec.say.lang,
        passages=writer.passages(exercise),
        stem=writer.stem(exercise, spec.plain),
        options=options,
        premises=premises,
        statement=statement,
        statements=claims if exercise.task == "how-many" else (),
        hints=explainer.hints(),
        steps=explainer.steps(),
        exercise=exercise_to_json(exercise),
        plain=spec.plain,
        solution=explainer.solution(),
        countables=explainer.countables(),
    )


def _options(exercise: Exercise, key: int, explainer: Explainer, spec: QuestionSpec) -> Iterator[Option]:
    say = spec.say
    for at, letter in enumerate(spec.letters):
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
            option = Option(say("questions.none"), at == key, explainer.on_none(at == key), show_choice(None))
        yield option if option.correct else replace(option, ruled_out=advice)
