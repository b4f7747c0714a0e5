"""Numbers in figures are solved by a search of their own, and shapes are counted from the lines drawn."""

import re
from fractions import Fraction
from functools import cache
from itertools import combinations, pairwise, product

from tests.questions.puzzles.reading import numbers_in, pictures_in
from tests.questions.puzzles.values.sample import forms_of, key_of, made_by
from tutor.questions.puzzles.figures.number_rules import predictions

FORMS = {form.name: form for form in forms_of("figures")}


def sums_of_terms(figure):
    """Every sum of up to three of the numbers and their products in pairs, each added or taken away."""
    terms = [*figure, *(a * b for at, a in enumerate(figure) for b in figure[at:])]
    for size in (1, 2, 3):
        for chosen, signs in product(combinations(terms, size), product((1, -1, 2), repeat=size)):
            yield sum(sign * term for sign, term in zip(signs, chosen, strict=True))


def test_a_sum_that_fits_the_whole_figures_gives_the_key():
    ambiguous, questions = 0, made_by(FORMS["numbers"], count=30)
    for question in questions:
        *whole, last = (numbers_in(line.text) for line in question.passages[0].lines)
        drawn = [[int(text) for text in one if text != "?"] for one in question.passages[0].picture.figures]
        assert drawn == [*whole, last]
        results = tuple(one[-1] for one in whole)
        every = zip(*(sums_of_terms(one[:-1]) for one in whole), sums_of_terms(last), strict=True)
        found = {made[-1] for made in every if made[:-1] == results}
        assert key_of(question).value in found, question.text
        ambiguous += any(one.value in found for one in question.options if not one.correct)
    assert not ambiguous


def test_a_rival_sum_is_found():
    assert predictions([(2, 2, 4), (3, 6, 9)], (4, 5)) >= {9, 16}  # the sum, or the square of the first


def cross(one, other, point):
    return (other[0] - one[0]) * (point[1] - one[1]) - (other[1] - one[1]) * (point[0] - one[0])


def lies_on(segment, point):
    return not cross(*segment, point) and min(segment) <= point <= max(segment)


@cache
def counted(segments, shape):
    points = {end for segment in segments for end in segment}
    for (a, b), other in combinations(segments, 2):
        if slant := cross(*other, a) - cross(*other, b):
            share = Fraction(cross(*other, a), slant)
            point = (a[0] + share * (b[0] - a[0]), a[1] + share * (b[1] - a[1]))
            points |= {point} if lies_on((a, b), point) and lies_on(other, point) else set()

    @cache
    def joined(one, other):
        along = sorted(point for point in points if lies_on((one, other), point))
        return all(any(lies_on(its, a) and lies_on(its, b) for its in segments) for a, b in pairwise(along))

    if shape == "triangles":
        return sum(
            bool(cross(a, b, c)) and joined(a, b) and joined(a, c) and joined(b, c)
            for a, b, c in combinations(sorted(points), 3)
        )
    boxes = [
        [(left, top), (right, top), (right, bottom), (left, bottom)]
        for (left, top), (right, bottom) in product(points, repeat=2)
        if left < right and top < bottom and (shape == "rectangles" or right - left == bottom - top)
    ]
    return sum(set(box) <= points and all(joined(box[at - 1], box[at]) for at in range(4)) for box in boxes)


def test_the_key_is_the_number_of_shapes_that_the_lines_form():
    questions = {one.id: one for one in made_by(FORMS["shapes"], count=100)}
    for question in questions.values():
        shape = re.search("triangles|squares|rectangles", question.stem)[0]
        assert counted(question.passages[0].picture.segments, shape) == key_of(question).value, question.text
        [sketch] = pictures_in(*key_of(question).feedback.blocks)
        assert sum(numbers_in(one.caption)[0] for one in sketch.shadings) == key_of(question).value
    assert len({one.passages[0].lines for one in questions.values()}) == len(questions) > 35
