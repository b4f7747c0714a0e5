"""Two kinds of thing, known by their number and their total: heads and legs."""

from fractions import Fraction

from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.posing import Slip, pose
from tutor.questions.kit.words import Words
from tutor.questions.puzzles.arithmetic.trial import Trial, against_the_text, tested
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
    key, number = counts[asked], sum(counts)
    mine, other = (high, low) if asked else (low, high)
    total = low * counts[0] + high * counts[1]
    words = Words(spec, "arithmetic", ("mixtures",))
    kinds = words.several(f"{setting}.kinds", low=low, high=high)
    words = words.knowing(low=low, high=high, number=number, total=total, unit=words(f"{setting}.unit"))
    words = words.knowing(asked=kinds[asked], others=kinds[1 - asked], each=other, supposed=other * number)
    words = words.knowing(gap=abs(total - other * number), step=high - low)
    way = "short" if asked else "over"
    words = words.knowing(off=words(f"{way}.off"), mends=words(f"{way}.mends"))

    def put_back(value: int) -> Trial:
        rest = number - value
        working = f"{value} × {mine} + {rest} × {other}"
        trial = against_the_text(
            words, words.shared("with_this_answer"), working, (value * mine, rest * other), total
        )
        return Trial(trial.picture, {**trial.found, "rest": rest})

    gap = abs(total - other * number)
    problem = tested(
        words,
        facts=(setting, low, high, counts, asked),
        story=words.story(words(f"{setting}.story")),
        stem=words.several(f"{setting}.stems")[asked],
        key=key,
        slips=[
            Slip("other-quantity", number - key),
            Slip("split-evenly", Fraction(number, 2)),
            Slip("split-evenly", Fraction(total, low + high)),
            Slip("one-kind-only", Fraction(total, mine)),
            Slip("not-divided", gap),
            Slip("whole-value", Fraction(gap, mine)),
            Slip("whole-value", Fraction(gap, other)),
        ],
        put_back=put_back,
        sensible=range(2, number - 1),
        grain=1,
    )
    return pose(words, problem)
