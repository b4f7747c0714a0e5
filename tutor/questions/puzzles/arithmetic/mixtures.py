"""Two kinds of thing, known by their number and their total: heads and legs."""

from fractions import Fraction
from functools import partial

from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.problems import problem, retraced
from tutor.questions.kit.reckoning import Amount, Reached, Scale
from tutor.questions.kit.words import Words
from tutor.questions.kit.worked import number, times
from tutor.questions.puzzles.arithmetic.trial import against_the_text, tried
from tutor.questions.source import QuestionSpec

# Each setting, with what one of each kind counts for.
_SETTINGS = {
    2: (("farm", 2, 4), ("garage", 2, 4), ("tables", 4, 6), ("notes", 5, 10), ("rooms", 2, 3)),
    3: (
        ("tickets", 5, 8),
        ("tickets", 4, 9),
        ("tickets", 6, 10),
        ("notes", 5, 20),
        ("tables", 5, 8),
        ("rooms", 2, 5),
    ),
}


def mixtures(spec: QuestionSpec) -> Puzzle:
    rng = spec.rng
    setting, low, high = rng.choice(_SETTINGS[spec.level])
    counts = rng.sample(range(rng.randint(4, 5), 6 * spec.level + 4, 2), 2)  # an even number in all
    asked = rng.randrange(2)
    key, count = counts[asked], sum(counts)
    mine, other = (high, low) if asked else (low, high)
    total = low * counts[0] + high * counts[1]
    words = Words(spec, "arithmetic", ("mixtures",))
    kinds = words.several(f"{setting}.kinds", low=low, high=high)
    words = words.knowing(low=low, high=high, number=count, total=total, unit=words(f"{setting}.unit"))
    words = words.knowing(asked=kinds[asked], others=kinds[1 - asked], each=other, supposed=other * count)
    words = words.knowing(gap=abs(total - other * count), step=high - low)
    way = "short" if asked else "over"
    words = words.knowing(off=words(f"{way}.off"), mends=words(f"{way}.mends"))
    words = words.knowing(swap=words.several(f"{setting}.swaps")[asked])

    def refute(value: int) -> Reached:
        rest = count - value
        got = times(value, mine) + times(rest, other)
        return Reached(value, words("fails", value=value, rest=rest, sum=got.text, got=int(got.value)))

    gap, scale, slip = abs(total - other * count), Scale(str, 2, count - 2), partial(retraced, words)
    by_the_check: list[tuple[str, Amount]] = [
        ("split-evenly", Fraction(count, 2)),
        ("split-evenly", Fraction(total, low + high)),
        ("not-divided", gap),
        ("whole-value", Fraction(gap, mine)),
        ("whole-value", Fraction(gap, other)),
    ]
    parts, working = (key * mine, (count - key) * other), f"{key} × {mine} + {count - key} × {other}"
    return problem(
        words,
        facts=(setting, low, high, counts, asked),
        story=words.story(words(f"{setting}.story")),
        stem=words("stem")
        if rng.random() < 0.5 and not spec.plain
        else words.several(f"{setting}.stems")[asked],
        key=key,
        picture=against_the_text(words, words.shared("with_this_answer"), working, parts, total),
        slips=[
            slip("other-quantity", count - key),
            slip("one-kind-only", number(total) / mine),
            *tried(refute, scale, by_the_check),
        ],
        scale=scale,
        refute=refute,
    )
