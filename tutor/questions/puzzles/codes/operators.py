"""A sign that stands for a hidden calculation."""

from collections.abc import Callable
from dataclasses import replace
from itertools import combinations, permutations

from tutor.model.question import Line, Passage
from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.words import Words
from tutor.questions.kit.worked import number
from tutor.questions.puzzles.codes import rival_values
from tutor.questions.puzzles.codes.formulas import (
    DIFFERENCE,
    FORMULAS,
    PROBES,
    PRODUCT,
    SEEN_AS,
    SHOWN_BY,
    SQUARE,
    SUM,
    Formula,
    guessed_from,
)
from tutor.questions.puzzles.codes.induction import Induction, Rule, near
from tutor.questions.source import QuestionSpec

Pair = tuple[int, int]
_SIGNS, _WORDINGS = "⊕◆★#@", 3
_FIRST = Formula("first", "{a}", lambda a, b: a, 0)
_SECOND = Formula("second", "{b}", lambda a, b: b, 0)
_JOINED_SHARE = {1: 0, 2: 0.25, 3: 0.5}


def operators(spec: QuestionSpec) -> Puzzle:
    rng, words = spec.rng, Words(spec, "codes", ("operators",))
    sign, wording = rng.choice(_SIGNS), rng.randrange(_WORDINGS)
    *examples, asked = rng.sample([(a, b) for b, a in combinations(range(2, 10), 2)], 4 + (spec.level > 1))

    def named(pair: Pair) -> str:
        return f"{pair[0]} {sign} {pair[1]}"

    words = words.knowing(sign=sign, asked=named(asked))
    hidden = _in_two_pieces if rng.random() < _JOINED_SHARE[spec.level] else _by_a_formula
    induction, (a, b) = hidden(words, examples, asked, named), examples[0]
    values = list(map(induction.rule.value, examples))
    equalities = [f"{named(pair)} = {value}" for pair, value in zip(examples, values, strict=True)]
    return induction.posed(
        words,
        (Passage(words(f"lead.{wording}"), tuple(Line("", one) for one in equalities)),),
        words(f"stem.{wording}"),
        words("first", a=a, b=b, value=values[0], sum=a + b, difference=a - b, product=a * b),
    )


def _by_a_formula(
    words: Words, examples: list[Pair], asked: Pair, named: Callable[[Pair], str]
) -> Induction[Pair]:
    formula = words.spec.rng.choice([one for one in FORMULAS if one.level == words.spec.level])
    cases = [(pair, formula.value(*pair)) for pair in (*examples, asked)]
    probe, seen = SHOWN_BY[formula.name]
    probed = {pair: PROBES[probe](*map(number, (value, *pair))) for pair, value in cases[:3]}
    sums = {
        (a, b): f"{one.text} = {one.value}{SEEN_AS.get(seen, '').format(a=a, b=b, k=formula.k)}"
        for (a, b), one in probed.items()
    }
    # What is left should not be one of the two numbers by chance.
    clearest = min(probed, key=lambda pair: pair.count(int(probed[pair].value)))
    words = words.knowing(probe=words(f"probe.{probe}"), seen=words(f"seen.{seen}", k=formula.k))
    rule = _plain(words, formula)
    guesses = [one for pair, value in cases[:-1] for one in guessed_from(*pair, value)]
    simple = [SUM, PRODUCT, *[SQUARE] * ("²" in formula.written)]
    others = [_plain(words, one) for one in (*simple, *guesses, *(one for one in FORMULAS if not one.k))]
    if formula.value(*asked[::-1]) > 0:
        others.append(replace(rule, name="swapped", value=lambda pair: formula.value(*pair[::-1])))

    def against(amount: int) -> str:
        (a, b), given = next((case for case in cases[:-1] if case[1] != amount), cases[0])
        return words("try_it", amount=amount, nudge=words(f"nudge.{probe}"), a=a, b=b, given=given)

    return Induction(
        rule=rule,
        others=others,
        usual={one.name: "too_simple" for one in simple} | {"swapped": "swapped"},
        examples=examples,
        asked=asked,
        named=named,
        readings=_readings(rule, examples, asked),
        spare=near(rule.value(asked)),
        against=against,
        insight=words("insight", sums=sums[clearest]),
        finding=[words("finding", sums=words.listed(list(sums.values())))],
    )


def _in_two_pieces(
    words: Words, examples: list[Pair], asked: Pair, named: Callable[[Pair], str]
) -> Induction[Pair]:
    left, right = words.spec.rng.sample((SUM, DIFFERENCE, PRODUCT)[: words.spec.level], 2)
    rule, against = _joined(words, left, right), dict[int, str]()
    for one, other in permutations((SUM, DIFFERENCE, PRODUCT, _FIRST, _SECOND), 2):
        amount = int(f"{one.value(*asked)}{other.value(*asked)}")
        end, part, has = ("ends", other, str.endswith) if one is left else ("begins", one, str.startswith)
        for pair in examples:
            if amount not in against and not has(str(rule.value(pair)), str(part.value(*pair))):
                against[amount] = words(
                    end,
                    amount=amount,
                    piece=part.value(*asked),
                    part=words(f"piece.{part.name}"),
                    example=named(pair),
                    given=rule.value(pair),
                    got=part.value(*pair),
                )
    for pair in examples:  # whoever chooses one of these has copied it
        against.pop(rule.value(pair), None)
    first = examples[0]
    insight = words(
        "pieces",
        given=rule.value(first),
        example=named(first),
        one=left.worked(*first),
        other=right.worked(*first),
    )
    return Induction(
        rule=rule,
        others=(),
        usual={},
        examples=examples,
        asked=asked,
        named=named,
        readings=_readings(rule, examples, asked),
        spare=against,
        against=against.__getitem__,
        insight=insight,
        finding=[f"{words('split')} {insight}"],
    )


def _readings(rule: Rule[Pair], examples: list[Pair], asked: Pair) -> set[int]:
    return {*rival_values.of_pairs([*examples, asked], list(map(rule.value, examples))), rule.value(asked)}


def _plain(words: Words, formula: Formula) -> Rule[Pair]:
    told = words(f"rule.{formula.name}", k=formula.k)
    return Rule(formula.name, told, lambda pair: formula.value(*pair), lambda pair: formula.worked(*pair))


def _joined(words: Words, left: Formula, right: Formula) -> Rule[Pair]:
    """Two results written side by side."""

    def value(pair: Pair) -> int:
        return int(f"{left.value(*pair)}{right.value(*pair)}")

    def worked(pair: Pair) -> str:
        one, other = left.worked(*pair), right.worked(*pair)
        return words("side_by_side", one=one, other=other, value=value(pair))

    told = words("rule.joined", one=words(f"part.{left.name}"), other=words(f"part.{right.name}"))
    return Rule(f"{left.name} {right.name}", told, value, worked)
