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

_REACH = 8  # spare options on each side of the key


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
        no_final = slip("final-forgotten", key - legs, ties=teams - 2)
        slip = partial(retraced, words)
        slips = [
            # Offered together, the key's two neighbours would point at it.
            rng.choice((slip("winner-loses", legs * teams), no_final)),
            slip("first-round-only", legs * (teams // 2)),
            slip("all-play-all", legs * comb(teams, 2)),
            slip("counted-per-team", 2 * key),
            slip("rounds-counted", legs * (teams - 1).bit_length()),
            slip("return-forgotten", teams - 1),
        ]

    def refute(amount: int) -> Reached:
        """Plays that many matches, and sees who is left."""
        ties = (amount - earlier) // legs
        side = "in_groups" if ties < 2 else "too_few" if amount < key else "too_many"
        return Reached(amount, words(f"{kind}.{side}", amount=amount, ties=ties, left=teams - ties))

    near = (key + at * legs for at in range(-_REACH, _REACH + 1))
    spare = [one for one in near if (one < earlier or one - earlier >= 2 * legs) and one != key + legs]
    return problem(
        words.at(kind).knowing(method=words("groups.method")),
        facts=(sport, teams, earlier),
        story=words.story(words(f"{kind}.story"), *[words("byes")] * (teams.bit_count() > 1)),
        stem=varied(words, "stem"),
        key=key,
        picture=_rounds(words, teams),
        refute=refute,
        spare=spare,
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
