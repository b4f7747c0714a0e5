"""A sign that stands for a hidden calculation."""

from itertools import combinations, permutations

from tutor.model.question import Line, Passage
from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.words import Words
from tutor.questions.puzzles.codes import rival_values
from tutor.questions.puzzles.codes.formulas import DIFFERENCE, FORMULAS, PRODUCT, SUM, Formula, with_constant
from tutor.questions.puzzles.codes.induction import Induction, Rule
from tutor.questions.source import QuestionSpec

Pair = tuple[int, int]
_SIGNS, _WORDINGS = "⊕◆★#@", 3
_FIRST = Formula("first", "{a}", lambda a, b: a, 0)
_SECOND = Formula("second", "{b}", lambda a, b: b, 0)
_JOINED_SHARE = {1: 0, 2: 0.25, 3: 0.5}


def operators(spec: QuestionSpec) -> Puzzle:
    rng, words = spec.rng, Words(spec, "codes", ("operators",))
    sign, wording = rng.choice(_SIGNS), rng.randrange(_WORDINGS)
    plain = {one: _plain(words, one) for one in (SUM, PRODUCT, *FORMULAS)}
    joined = [_joined(words, *two) for two in permutations((SUM, DIFFERENCE, PRODUCT, _FIRST, _SECOND), 2)]
    if rng.random() < _JOINED_SHARE[spec.level]:
        parts = (SUM, DIFFERENCE) if spec.level == 2 else (SUM, DIFFERENCE, PRODUCT)
        rule, others = _joined(words, *rng.sample(parts, 2)), joined
    else:
        rule, others = (
            plain[rng.choice([one for one in FORMULAS if one.level == spec.level])],
            [*plain.values()],
        )
    *examples, asked = rng.sample([(a, b) for b, a in combinations(range(2, 10), 2)], 4 + (spec.level > 1))
    values = list(map(rule.value, examples))

    if others is not joined:  # a constant that suits one example is the likeliest mistake
        fitted = (one for k in range(5, 13) for one in with_constant(k))
        others += [_plain(words, one) for one in fitted if one.value(*examples[0]) == values[0]]

    def named(pair: Pair) -> str:
        return f"{pair[0]} {sign} {pair[1]}"

    words = words.knowing(sign=sign, asked=named(asked))
    equalities = [f"{named(pair)} = {value}" for pair, value in zip(examples, values, strict=True)]
    lead = words(f"lead.{wording}")
    a, b = examples[0]
    words = words.knowing(sum=a + b, difference=a - b, product=a * b)
    return Induction(
        rule=rule,
        others=others,
        examples=examples,
        asked=asked,
        named=named,
        readings={*rival_values.of_pairs([*examples, asked], values), rule.value(asked)},
    ).posed(
        words,
        (Passage(lead, tuple(Line("", one) for one in equalities)),),
        words(f"stem.{wording}"),
        words("first", a=a, b=b, value=values[0]),
    )


def _plain(words: Words, formula: Formula) -> Rule[Pair]:
    told = words(f"rule.{formula.name}", k=formula.k)
    is_usual = told == words(f"rule.{formula.name}", k=formula.k + 1)  # nobody guesses a constant
    return Rule(
        formula.name, told, lambda pair: formula.value(*pair), lambda pair: formula.worked(*pair), is_usual
    )


def _joined(words: Words, left: Formula, right: Formula) -> Rule[Pair]:
    """Two results written side by side."""

    def value(pair: Pair) -> int:
        return int(f"{left.value(*pair)}{right.value(*pair)}")

    def worked(pair: Pair) -> str:
        one, other = (
            each.of(*pair) if each in (_FIRST, _SECOND) else each.worked(*pair) for each in (left, right)
        )
        return words("side_by_side", one=one, other=other, value=value(pair))

    told = words("rule.joined", one=words(f"part.{left.name}"), other=words(f"part.{right.name}"))
    return Rule(f"{left.name} {right.name}", told, value, worked)
