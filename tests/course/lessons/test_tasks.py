"""What a student is told after a try."""

from fractions import Fraction

import pytest

from tests.course.lessons.shipped import lesson
from tutor.base.messages import Messages
from tutor.course.lessons.numerals import Numerals, typed_number
from tutor.course.lessons.sums import value_of
from tutor.model.lesson_steps import Reply, Work


@pytest.mark.parametrize(
    ("typed", "number"),
    [("2,5", "5/2"), ("2.50", "5/2"), (" 6 / 16 ", "3/8"), ("−3", "-3"), ("40%", "40"), ("12 €", "12")],
)
def test_a_number_may_be_typed_in_any_usual_way(typed, number):
    assert typed_number(typed) == Fraction(number)


@pytest.mark.parametrize("typed", ["", "-", "1/0", "3/", "1,2,3", "1e9", "2.5/3", "٣"])
def test_what_is_no_number_is_refused(typed):
    assert typed_number(typed) is None


def test_a_probability_may_be_typed_in_per_cent():
    step, work = lesson("two-draws").steps[0], Work()
    step.enter(work, "60%")
    assert work.found == 1


def test_a_sum_is_shown_with_only_the_brackets_that_it_needs():
    numerals = Numerals(Messages("it"), {"a": Fraction(5, 2)})

    assert numerals.working("(10 - (a + 1)) * 2 + (6 / 3)") == "(10 − (2,5 + 1)) × 2 + 6 ÷ 3 = 15"
    assert numerals.working("a") == "2,5"


def test_a_sum_can_do_nothing_but_arithmetic():
    with pytest.raises(ValueError, match="cannot use"):
        value_of("a.numerator", {"a": Fraction(1)})


def test_a_number_stays_out_of_the_picture_until_it_is_found():
    step, work = lesson("successive-changes", "en").steps[0], Work()

    def terms():
        return [term.text for term in step.illustrations(work)[0].picture.terms]

    assert terms() == ["100", "?", "?"]
    step.enter(work, "51")
    assert step.reply(work) == Reply("wrong", "*Not yet.* That is too much. Take off 50% of 100.")
    step.enter(work, "")
    assert step.reply(work).text.startswith("Type a number")
    step.enter(work, "50")
    assert terms() == ["100", "50", "?"]
    assert step.reply(work) == Reply("right", "*That’s right.* 100 − 50 = 50.")


def test_every_case_must_be_found_where_there_are_several():
    step, work = lesson("and-or", "en").steps[0], Work()
    for position in (1, 0, 1):
        step.pick(work, position)

    assert not step.is_solved(work)
    assert step.reply(work).text.endswith("There are 2 more to find.")


def test_a_wrong_arrow_is_told_the_case_that_it_forbids():
    step = lesson("turn-the-arrow", "en").steps[1]

    assert "“The light is on” together with “Nina is not at home”" in step.fault((1, 0, 0))
    assert "you started with" in step.fault(step.start)


def test_a_false_sentence_about_everyone_names_the_exception():
    step = lesson("circles", "en").steps[0]
    assert step.fault((1, 1, 1, 0, 0, 0)).startswith("Bea is among the violinists")


def test_circles_in_words_say_what_lies_inside_what():
    [picture] = lesson("circles", "en").steps[2].illustrations(Work())
    assert picture.description == (
        "The circle “violinists” lies wholly inside the circle “musicians”.",
        "Dino is outside every circle.",
    )
