"""Three percentages and sweeping statements about two of them: all, none, one or the other. One is false."""

from itertools import combinations, permutations

from tutor.model.feedback import Check, Checks, Feedback, Pictures, Stage
from tutor.model.question import Hint, Option
from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.key import solved_key
from tutor.questions.kit.options import right_option, wrong_option
from tutor.questions.kit.register import varied
from tutor.questions.kit.words import Words, labels
from tutor.questions.puzzles.sets.explaining import Explainer
from tutor.questions.puzzles.sets.filling import diagrams
from tutor.questions.puzzles.sets.program import program_for
from tutor.questions.puzzles.sets.quantities import PAIRS, SETS, TOTAL, Quantity, Statement, Survey
from tutor.questions.puzzles.sets.scene import Scene
from tutor.questions.source import QuestionSpec, Redraw

# Each statement says that one of these is empty.
_EMPTIED = (
    *(Quantity("without", pair) for pair in permutations(range(3), 2)),
    *PAIRS,
    *(Quantity("out", pair) for pair in combinations(range(3), 2)),
)
_SHARES = {1: range(10, 100, 10), 2: range(15, 90, 5), 3: range(30, 75, 5)}
_SLIPS = {"without": "inclusion-reversed", "both": "overlap-supposed", "out": "cover-doubted"}


def certainly_false(spec: QuestionSpec) -> Puzzle:
    rng, shares = spec.rng, _SHARES[spec.level]
    sizes = rng.sample(shares, 3)
    # Were the sums all on one side of 100, a key about them would be the only statement of its kind.
    sums = [one + other for one, other in combinations(sizes, 2)]
    if 100 in sums or not min(sums) < 100 < max(sums):
        raise Redraw

    def least(quantity: Quantity) -> int:
        first, second = (sizes[one] for one in quantity.sets)
        return max(
            0,
            {"without": first - second, "both": first + second - 100, "out": 100 - first - second}[
                quantity.kind
            ],
        )

    key = rng.choice([one for one in _EMPTIED if least(one)])
    chosen = rng.sample([one for one in _EMPTIED if not least(one)], len(spec.letters) - 1)
    chosen.insert(spec.key_at, key)
    survey = Survey(3, (Statement(TOTAL, 100), *map(Statement, SETS, sizes)), True, shares.step)
    scene = Scene(spec, survey)
    say, explainer = scene.say.at("sweeping"), Explainer(scene)
    program = program_for(survey, [Statement(one, 0) for one in chosen], scene.set_ids)
    key_at = solved_key(spec, program, "impossible")

    def about(quantity: Quantity) -> Words:
        one, other = (SETS[at] for at in quantity.sets)
        first, second = (sizes[at] for at in quantity.sets)
        said = say.at(quantity.kind).knowing(those=scene.those(one), others=scene.those(other))
        said = said.knowing(a=scene.phrases[quantity.sets[0]], b=scene.phrases[quantity.sets[1]])
        return said.knowing(first=first, second=second, added=first + second, least=least(quantity))

    def shown(quantity: Quantity) -> Pictures:
        """With as few in it as there can be, and without the third set, which plays no part."""
        pair = Survey(2, (survey.givens[0], *map(Statement, SETS, (sizes[at] for at in quantity.sets))), True)
        marked = Quantity(quantity.kind, (0, 1))
        counts = next(diagrams(pair, [*pair.givens, Statement(marked, least(quantity))]))
        smaller = scene.about(pair, quantity.sets)
        return Pictures((smaller.picture(counts, marked),), (smaller.described(counts),))

    def option(at: int, letter: str) -> Option:
        said, verdict = about(chosen[at]), "impossible" if at == key_at else "possible"
        sentence = said.sentence(said("claim"))
        check = Check(
            letter,
            sentence,
            at != key_at,
            say.of_topic(f"verdict.{'false' if at == key_at else 'true'}"),
            focus=True,
        )
        details = [Checks(say.of_topic("in_diagram"), (check,))]
        feedback = Feedback.of(
            say(verdict, letter=letter), shown(chosen[at]), reason=said(verdict), details=details
        )
        if at == key_at:
            return right_option(say, scene.completing(sentence), feedback)
        return wrong_option(say, at, scene.completing(sentence), feedback, _SLIPS[chosen[at].kind])

    picture, given = shown(key), labels(explainer.positions(SETS))
    last = f"{about(key)('impossible')} {say.shared('answer_is', letter=spec.letters[key_at])}"
    return Puzzle(
        identity=repr((survey, key)),
        ask="impossible",
        passages=(explainer.passage(),),
        stem=varied(say, "stem"),
        options=tuple(option(at, letter) for at, letter in enumerate(spec.letters)),
        hints=(Hint(say("look"), given), Hint(say("next"), given)),
        steps=2,
        solution=(
            Stage(say("look")),
            Stage(about(key)("rule")),
            Stage(last, picture.pictures[0], picture.description[0]),
        ),
        asp=program,
    )
