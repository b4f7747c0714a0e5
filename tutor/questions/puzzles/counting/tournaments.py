"""Knock-out tournaments: each tie sends one team home."""

from fractions import Fraction
from math import comb

from tutor.model.feedback import Feedback, Remark
from tutor.model.value_pictures import Bar, Bars, Chain, Term
from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.options import explained
from tutor.questions.kit.posing import Problem, Slip, pose
from tutor.questions.kit.words import Words
from tutor.questions.source import QuestionSpec

_SPORTS = 6


def tournaments(spec: QuestionSpec) -> Puzzle:
    rng, kind = spec.rng, ("single", "two_legs", "groups")[spec.level - 1]
    sport, legs = rng.randrange(_SPORTS), 2 if kind == "two_legs" else 1
    groups, size, through = rng.randint(3, 8), rng.randint(4, 6), rng.choice((1, 1, 2))
    if kind == "groups":
        teams, earlier = groups * through, groups * comb(size, 2)
    else:
        teams, earlier = rng.randint(7, 33), 0
    key = earlier + legs * (teams - 1)
    words = Words(spec, "counting", ("tournaments",))
    words = words.knowing(sport=words.several("sports")[sport], teams=teams, out=teams - 1, key=key)
    words = words.knowing(groups=groups, size=size, count=through, each=comb(size, 2), earlier=earlier)
    words = words.knowing(rivals=size - 1)

    def refute(value: int) -> Feedback:
        said = words.knowing(value=value)
        if value <= earlier:
            matches = Bars(
                (_bar(said("proposed"), value), _bar(said("in_groups"), earlier)), said.verdict(False)
            )
            return explained(said, said("groups.too_few"), "", matches)
        ties = Fraction(value - earlier, legs)
        said = said.knowing(ties=ties, rest=value - earlier)
        fault = "half_a_tie" if ties.denominator > 1 else "too_few" if value < key else "too_many"
        accounted = Bar(said("knocked_out"), f"{said.number(ties)} + 1", (float(ties), 1))
        picture = Bars((_bar(said("starting"), teams), accounted), said.verdict(False))
        return explained(said, said(fault), said(f"{kind}.ties"), picture)

    def retrace(value: int, slip: Slip) -> Feedback:
        """The test of a value is the method itself, so it waits among the details."""
        side = words.of_topic("census.many" if value > key else "census.few")
        opening = words.of_topic("census.off", value=value, side=side)
        reason = f"{opening} {words.of_topic(f'perhaps.{slip.name}')}"
        tested = refute(value)
        return Feedback.of("", reason=reason, details=[Remark(tested.reason), *tested.blocks])

    byes = [words("byes")] if teams.bit_count() > 1 else []
    slips = [
        Slip("winner-loses", key + legs),
        Slip("final-forgotten", key - legs),
        Slip("first-round-only", earlier + legs * (teams // 2)),
        Slip("all-play-all", earlier + legs * comb(teams, 2)),
        Slip("counted-per-team", 2 * key),
    ]
    if kind == "groups":
        slips += [
            Slip("stage-forgotten", earlier),
            Slip("order-twice", key + earlier),
            Slip("one-group-only", comb(size, 2) + teams - 1),
        ]
    else:
        slips += [
            Slip("rounds-counted", legs * (teams - 1).bit_length()),
            Slip("return-forgotten", teams - 1),
        ]
    problem = Problem(
        facts=(sport, kind, teams, earlier),
        story=words.story(words(f"{kind}.story"), *byes),
        stem=words.either_way("stem"),
        key=key,
        slips=slips,
        solution=explained(words, words(f"{kind}.method"), "", _rounds(words, teams)),
        refute=refute,
        retrace=retrace,
        hints=(words(f"{kind}.look"), words(f"{kind}.next")),
        steps=spec.level + 1,
        grain=legs,
    )
    return pose(words, problem)


def _bar(label: str, amount: int) -> Bar:
    return Bar(label, str(amount), (amount,))


def _rounds(words: Words, teams: int) -> Chain:
    terms = [Term(str(teams))]
    while teams > 1:
        ties = teams // 2
        teams -= ties
        terms.append(Term(str(teams), f"−{ties}"))
    return Chain(words("rounds"), tuple(terms))
