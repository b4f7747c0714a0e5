"""Percentages with the overlap given: which statement follows, exactly or as "more than half"."""

from dataclasses import replace
from math import ceil, floor

from tutor.model.brevity import fitting_reason
from tutor.model.feedback import Check, Checks, Feedback, Stage
from tutor.model.question import Hint, Option
from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.key import solved_key
from tutor.questions.kit.options import right_option, wrong_option
from tutor.questions.kit.register import varied
from tutor.questions.kit.words import labels
from tutor.questions.puzzles.sets.explaining import Explainer
from tutor.questions.puzzles.sets.program import program_for
from tutor.questions.puzzles.sets.quantities import (
    AB,
    ANY,
    NONE,
    ONE,
    ONLY,
    TOTAL,
    A,
    B,
    Counts,
    Quantity,
    Statement,
    Survey,
    Terms,
    minus,
    plus,
)
from tutor.questions.puzzles.sets.riddles import split, stated
from tutor.questions.puzzles.sets.scene import Scene
from tutor.questions.puzzles.sets.slips import slips_for
from tutor.questions.source import QuestionSpec, Redraw
from tutor.wording.text import capitalised

_GIVEN = (TOTAL, A, B, AB)
_SUMS: dict[Quantity, Terms] = {
    ONLY[0]: plus(A) + minus(AB),
    ONLY[1]: plus(B) + minus(AB),
    ANY: plus(A, B) + minus(AB),
    NONE: plus(TOTAL) + minus(ANY),
    ONE: plus(A, B) + minus(AB, AB),
}
_FRACTIONS = (10, 20, 25, 100 / 3, 50, 200 / 3, 75, 90)  # in percent; the messages name them in this order
_NAMED_SHARE = {1: 0.25, 2: 0.5, 3: 0.75}  # of the options, which compare with one of those

_Claim = tuple[Statement, str, str | None]  # with its amount in words, and its slip


def certain_share(spec: QuestionSpec) -> Puzzle:
    rng = spec.rng
    counts = split(100, 4, rng, 5 if spec.level == 1 else 1)
    if min(counts) < 3:
        raise Redraw
    survey = Survey(2, stated(_GIVEN, counts), percent=True)
    scene = Scene(spec, survey)
    say, explainer = scene.say, Explainer(scene)
    quantities = rng.sample(list(_SUMS), len(spec.letters))
    claims = [_claim(scene, one, counts, holds=at == spec.key_at) for at, one in enumerate(quantities)]
    program = program_for(survey, [statement for statement, _, _ in claims], scene.set_ids)
    key_at = solved_key(spec, program, "follows")

    def counted(quantity: Quantity) -> str:
        worked = scene.sum(_SUMS[quantity], lambda one: one.of(counts))
        return say("step", those=scene.how_many(quantity), sum=worked)

    def working(quantity: Quantity) -> tuple[str, str]:
        if quantity == NONE and quantities[key_at] == ANY:  # the usual way passes through the key
            worked = scene.sum(plus(TOTAL) + minus(A, B) + plus(AB), lambda one: one.of(counts))
            return say("shares.why.outside"), say("step", those=scene.how_many(NONE), sum=worked)
        why = say(
            f"shares.why.{quantity.kind}",
            union=counted(ANY),
            who=scene.who(_SUMS[quantity][0][1]) if quantity in ONLY else "",
        )
        return capitalised(why), counted(quantity)

    def option(at: int, letter: str) -> Option:
        statement, amount, slip = claims[at]
        (why, clause), is_exact = working(statement.quantity), statement.relation == "exactly"
        sentence = say.sentence(
            scene.book("share", share=amount, does=scene.does(statement.quantity, singular=True))
        )
        verdicts = ["as_said"] if at == key_at else ["not_as_said", "not_as_said.briefly"]
        endings = [say(f"shares.{verdict}", clause=clause, amount=amount) for verdict in verdicts]
        endings = [clause] if is_exact and at == key_at else endings
        reason = fitting_reason((f"{why} {say.sentence(ending)}" for ending in endings), say.plain)
        check = Check(
            letter,
            sentence,
            at == key_at,
            say("verdict.true" if at == key_at else "verdict.false"),
            focus=True,
        )
        known = [AB, statement.quantity] if at != key_at else [AB, NONE, *ONLY]
        shown = explainer.sought(counts, known, statement.quantity)
        feedback = Feedback.of(
            say("bound" if at == key_at else "shares.false", letter=letter),
            shown,
            reason=reason,
            details=[Checks(say("in_diagram"), (check,))],
        )
        if at == key_at:
            return right_option(say, scene.completing(sentence), feedback)
        # A slip's sentence would speak of another sum than the one that the reason shows.
        return replace(wrong_option(say, at, scene.completing(sentence), feedback, slip), feedback=feedback)

    key, amount, _ = claims[key_at]
    why, clause = working(key.quantity)
    ending = clause if key.relation == "exactly" else say("shares.as_said", clause=clause, amount=amount)
    last = f"{say.sentence(ending)} {say.shared('answer_is', letter=spec.letters[key_at])}"
    middle = labels(explainer.positions([AB]))
    return Puzzle(
        identity=repr((survey, key)),
        ask="follows",
        passages=(explainer.passage(),),
        stem=varied(say, "stem.follows"),
        options=tuple(option(at, letter) for at, letter in enumerate(spec.letters)),
        hints=(
            Hint(say("hint.look"), middle),
            Hint(say("shares.next"), middle),
        ),
        steps=2,
        solution=(
            Stage(why),
            Stage(last, scene.picture(counts, key.quantity), scene.described(counts)),
        ),
        asp=program,
    )


def _claim(scene: Scene, quantity: Quantity, counts: Counts, *, holds: bool) -> _Claim:
    """A fraction is the nearest on either side, so that true and false claims sound alike."""
    say, value = scene.say, quantity.of(counts)
    rng = say.spec.rng
    if rng.random() >= _NAMED_SHARE[say.spec.level]:
        slips = {
            amount: slip.name
            for amount, slip in slips_for(quantity, _GIVEN, counts).items()
            if 1 < amount < 100
        }
        if not slips:
            raise Redraw
        amount = value if holds else rng.choice(list(slips))
        return (
            Statement(quantity, amount),
            scene.share(amount),
            slips.get(amount),
        )
    below = sum(fraction < value for fraction in _FRACTIONS)
    at = below - rng.randrange(2)
    if value in _FRACTIONS or at not in range(len(_FRACTIONS)):
        raise Redraw
    fraction = _FRACTIONS[at]
    if (fraction < value) == holds:
        return Statement(quantity, floor(fraction) + 1, "at_least"), say.several("shares.more")[at], None
    return Statement(quantity, ceil(fraction) - 1, "at_most"), say.several("shares.less")[at], None
