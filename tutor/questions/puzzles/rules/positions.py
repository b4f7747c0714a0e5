"""Places in a circle or a queue: who sits opposite, and counting from both ends."""

from collections.abc import Callable, Mapping
from fractions import Fraction

from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.narrated import Narrated
from tutor.questions.kit.words import Words
from tutor.questions.source import QuestionSpec

_CIRCLES, _QUEUES = ("dinner", "dance", "campfire"), ("post", "ski_lift", "procession", "museum")


def positions(spec: QuestionSpec) -> Puzzle:
    kinds: Mapping[int, tuple[Callable[[Words], Puzzle], ...]] = {
        1: (_circle_size, _queue_size),
        2: (_circle_size, _opposite, _between),
        3: (_opposite, _between, _queue_size),
    }
    one, other = spec.people(2)
    words = Words(spec, "rules", ("positions",), {"one": one.name, "other": other.name})
    return spec.rng.choice(kinds[spec.level])(words)


def _facing_seats(words: Words) -> tuple[Words, int, int]:
    rng, level = words.spec.rng, words.spec.level
    half = rng.randint(4 + 2 * level, 5 + 5 * level)
    a = rng.randint(2, half - 1)
    scene = words(f"{rng.choice(_CIRCLES)}.story")
    return words.knowing(scene=scene, a=a, b=a + half, half=half, size=2 * half), a, half


def _circle_size(words: Words) -> Puzzle:
    words, a, half = _facing_seats(words)
    slips = {
        "half-only": half,
        "ends-miscounted": 2 * half + 2,
        "facing-pair-dropped": 2 * half - 2,
        "last-seat-doubled": 2 * (a + half),
    }

    def tried(size: Fraction) -> dict[str, object]:
        return {"steps": size // 2}

    return Narrated(words.at("circle"), (a, half), 2 * half, slips, tried, range(4, 200, 2)).posed()


def _opposite(words: Words) -> Puzzle:
    words, a, half = _facing_seats(words)
    c = words.spec.rng.choice([one for one in range(1, 2 * half + 1) if one % half != a % half])
    key = c + half if c <= half else c - half
    words = words.knowing(
        c=c, sum=f"{c} {'+' if key > c else '−'} {half}", way=words("up" if key > c else "down")
    )
    slips = {"mirrored": 2 * a + half - c}

    def tried(seat: Fraction) -> dict[str, object]:
        return {"steps": abs(seat - c)}

    seats = [one for one in range(1, 2 * half + 1) if abs(one - c) > 1]
    return Narrated(words.at("opposite"), (a, half, c), key, slips, tried, seats).posed()


def _queue_size(words: Words) -> Puzzle:
    rng, swapped = words.spec.rng, words.spec.level == 3
    before, back = rng.randint(3, 9), rng.randint(5, 19)
    front = before + rng.randint(3, 12)
    words = words.knowing(scene=words(f"{rng.choice(_QUEUES)}.story"), before=before, front=front, back=back)
    words = words.knowing(behind=back - 1)
    slips = {"counted-twice": front + back, "not-counted": front + back - 2}
    slips |= {"old-place-used": before + back - 1} if swapped else {}

    def tried(size: Fraction) -> dict[str, object]:
        return {"left": size - front}

    facts, sizes = (front, back, swapped and before), range(front + 2, 80)
    return Narrated(
        words.at("swap" if swapped else "queue"), facts, front + back - 1, slips, tried, sizes
    ).posed()


def _between(words: Words) -> Puzzle:
    rng, crossed = words.spec.rng, words.spec.level == 3
    key, early = rng.randint(5, 14), rng.randint(4, 12)
    late = early + key + 1
    size = late + rng.randint(3, 11)
    front, other = (late, early) if crossed else (early, late)
    words = words.knowing(scene=words(f"{rng.choice(_QUEUES)}.story"), size=size, front=front, place=other)
    words = words.knowing(back=size - other + 1, early=early, late=late, gap=key + 1, ahead=other - 1)
    slips = {"one-end-included": key + 1, "both-ends-included": key + 2}

    def tried(between: Fraction) -> dict[str, object]:
        return {"reached": early + between + 1}

    return Narrated(
        words.at("between"), (size, front, other), key, slips, tried, range(2, size - early)
    ).posed()
