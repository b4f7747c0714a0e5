"""Knock-out tournaments: each tie sends one team home."""

from functools import partial
from math import comb

from tutor.model.value_pictures import Chain, Term
from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.problems import problem, retraced
from tutor.questions.kit.reckoning import Reached, Scale
from tutor.questions.kit.register import varied
from tutor.questions.kit.words import Words
from tutor.questions.kit.worked import number
from tutor.questions.source import QuestionSpec

_SPORTS = 8

_REACH = 5  # spare options on each side of the key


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

    slip = partial(retraced, words.at(kind))
    if kind == "groups":
        slips = [
            slip("winner-loses", number(earlier) + teams),
            slip("stage-forgotten", earlier),
            slip("first-round-only", number(earlier) + teams // 2),
            slip("order-twice", number(2 * earlier) + (teams - 1), double=2 * comb(size, 2)),
            slip("one-group-only", number(comb(size, 2)) + (teams - 1)),
            slip("all-play-all", number(earlier) + comb(teams, 2)),
        ]
    else:
        slip = partial(retraced, words)
        slips = [
            # Offered together, the key's two neighbours would point at it.
            rng.choice((slip("winner-loses", legs * teams), slip("final-forgotten", key - legs))),
            slip("first-round-only", legs * (teams // 2)),
            slip("all-play-all", legs * comb(teams, 2)),
            slip("counted-per-team", 2 * key),
            slip("rounds-counted", legs * (teams - 1).bit_length()),
            slip("return-forgotten", teams - 1),
        ]

    def in_the_groups(amount: int) -> Reached:
        in_truth = words.shared("fewer" if amount > key else "more")
        return Reached(
            amount, words("groups.check", amount=amount, rest=amount - teams + 1, in_truth=in_truth)
        )

    near = [one for at in range(-_REACH, _REACH + 1) if (one := key + at * groups) > teams]
    return problem(
        words.at(kind).knowing(method=words("groups.method")),
        facts=(sport, teams, earlier),
        story=words.story(words(f"{kind}.story"), *[words("byes")] * (teams.bit_count() > 1)),
        stem=varied(words, "stem"),
        key=key,
        picture=_rounds(words, teams),
        per=legs,
        refute=in_the_groups if kind == "groups" else None,
        spare=near if kind == "groups" else (),
        slips=slips,
        scale=Scale(str, 3, 8 * key),
    )


def _rounds(words: Words, teams: int) -> Chain:
    terms = [Term(str(teams))]
    while teams > 1:
        ties = teams // 2
        teams -= ties
        terms.append(Term(str(teams), f"−{ties}"))
    return Chain(words("rounds"), tuple(terms))
