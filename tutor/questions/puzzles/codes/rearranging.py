"""Words turned into others by a hidden rule that drops letters or moves them."""

from collections.abc import Callable
from random import Random
from string import ascii_uppercase

from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.task import Answer, Task, among
from tutor.questions.kit.words import Words
from tutor.questions.puzzles.codes.rival_codes import refuse_rivals
from tutor.questions.puzzles.codes.strings import VOWELS, altered, faults, names_of, position, workings
from tutor.questions.source import QuestionSpec, Redraw

# Each gives the places of the letters that it keeps, in their new order.
_RULES: dict[str, Callable[[list[int], str], list[int]]] = {
    "reversed": lambda at, word: at[::-1],
    "consonants": lambda at, word: [one for one in at if word[one] not in VOWELS],
    "ends_swapped": lambda at, word: [at[-1], *at[1:-1], 0],
    "first_to_end": lambda at, word: [*at[1:], 0],
    "odd": lambda at, word: at[::2],
    "even": lambda at, word: at[1::2],
    "neighbours": lambda at, word: sorted(at, key=lambda one: one ^ 1),
    "last_two_first": lambda at, word: at[-2:] + at[:-2],
    "two_and_two": lambda at, word: at[:2] + at[-2:],
    "consonants_reversed": lambda at, word: [one for one in at[::-1] if word[one] not in VOWELS],
    "odd_then_even": lambda at, word: at[::2] + at[1::2],
    "consonants_first": lambda at, word: sorted(at, key=lambda one: word[one] in VOWELS),
    "no_thirds": lambda at, word: [one for one in at if one % 3 != 2],
    "odd_reversed": lambda at, word: at[::2][::-1],
}
_LEVELS = {1: slice(0, 5), 2: slice(4, 10), 3: slice(9, None)}
_WORDINGS = 3


def rearranging(spec: QuestionSpec) -> Puzzle:
    rng = spec.rng
    rule, wording = rng.choice(list(_RULES)[_LEVELS[spec.level]]), rng.randrange(_WORDINGS)

    def places(word: str) -> list[int]:
        return _RULES[rule](list(range(len(word))), word)

    def code(word: str) -> str:
        return "".join(word[at] for at in places(word))

    short, long = rng.choice(names_of((5, 6))), rng.choice(names_of((7, 8, 9)))
    asked = rng.choice([name for name in names_of([len(long)]) if name != long])
    key, taken = code(asked), _slips(rng, asked, places(asked), len(code(long)))
    changes, in_the_example = (
        {at: "".join(word[one] for one in sources) for at, sources in taken.items()} for word in (asked, long)
    )
    wrong = faults(rng, list(changes))
    examples = [(word, code(word)) for word in (short, long)]
    refuse_rivals(examples, asked, ascii_uppercase, [altered(key, changes, one) for one in wrong])
    known = {"short": short, "long": long, "asked": asked, "key": key}
    words = Words(
        spec, "codes", ("rearranging",), known | {"short_code": code(short), "long_code": code(long)}
    )
    words = words.knowing(rule=words(f"rule.{rule}"))

    def refuted(at: list[int]) -> Answer:
        got, model = changes[at[0]][0], code(long)[at[0]]
        known = words.knowing(place=position(words, at[0]), got=got)
        # Where the name has that letter twice, the move must fail whichever of them was meant.
        if "consonants" not in rule and (got, model) not in zip(asked, long, strict=True):
            imitated, there = altered(code(long), in_the_example, at), in_the_example[at[0]][0]
            reason = known("breaks.imitated", imitated=imitated, model=model, there=there)
        elif "consonants" in rule and (got in VOWELS) != (model in VOWELS) == (key[at[0]] in VOWELS):
            reason = known("breaks.vowel" if got in VOWELS else "breaks.consonant")
        elif (
            "consonants" in rule
            and len(changes[at[0]]) > 1
            and len({one in VOWELS for one in changes[at[0]]}) == 1
        ):
            reason = known(f"breaks.{'vowels' if got in VOWELS else 'consonants'}", next=changes[at[0]][1])
        else:
            raise Redraw  # the example would not show what is wrong
        return Answer(altered(key, changes, at), reason, slip="letter-misplaced")

    def traced(word: str) -> list[str]:
        return [f"{word[at]} ({at + 1})" for at in places(word)]

    first = words("first", traced=", ".join(traced(long)))
    vowels, consonants = ([one for one in long if (one in VOWELS) == kind] for kind in (True, False))
    noticed = first
    if "consonants" in rule:  # the places would show nothing
        noticed = words(f"noticed.{rule}", vowels=", ".join(vowels), consonants=", ".join(consonants))
    task = Task(
        facts=(rule, short, long, asked),
        story=words.story(words(f"story.{wording}")),
        stem=words(f"stem.{0 if spec.plain else wording}"),
        hints=(words("look"), first),
        method=[noticed, words("found"), words("apply")],
    )
    shown = workings(words, *((word, code(word), traced(word)) for word in (long, asked)))
    return among(words, task, Answer(key, words("reason"), shown), list(map(refuted, wrong)))


def _slips(rng: Random, word: str, kept: list[int], reach: int) -> dict[int, list[int]]:
    """Three slips, at places that the longer example has too: a dropped neighbour taken, or two swapped.

    Each gives the places in `word` that its letters come from.
    """
    changes: dict[int, list[int]] = {}
    touched: set[int] = set()
    for at in rng.sample(range(min(len(kept), reach)), min(len(kept), reach)):
        dropped = [one for one in (kept[at] - 1, kept[at] + 1) if one in range(len(word)) and one not in kept]
        change = [rng.choice(dropped)] if dropped else kept[at : at + 2][::-1]
        covered = set(range(at, at + len(change)))
        if word[change[0]] != word[kept[at]] and not covered & touched and len(changes) < 3:
            changes[at] = change
            touched |= covered
    if len(changes) < 3:
        raise Redraw
    return changes
