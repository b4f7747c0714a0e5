"""Every answer of every lesson, against a second computation and against what its words call for."""

from dataclasses import astuple
from itertools import pairwise

import pytest

from tests.course.lessons import reference
from tests.course.lessons.shipped import IDS, lesson, written_steps
from tutor.course.lessons.tasks.answering import Answering
from tutor.course.lessons.tasks.arranging import Arranging, Dials
from tutor.course.lessons.tasks.dials import FigureMaking
from tutor.course.lessons.tasks.filling import Filling
from tutor.course.lessons.tasks.picking import Picking
from tutor.model.lesson_steps import Work
from tutor.model.question import LETTERS

# Read off the sentences and not the formulas, so that a formula which says something else is caught.
# For each step that has one answer: the letters, the numbers, or what the dials must show.
MEANT = {
    "if-then": "B; C",
    "one-way": "A B; C; C",
    "turn-the-arrow": "B",
    "chains": "B; C",
    "only-if": "C; C",
    "needed-or-enough": "B; C",
    "both-ways": "B C; B; C",
    "not-all": "B C; C",
    "not-even-one": "B; B",
    "and-or": "B C D; D; A",
    "broken-promise": "D; B",
    "stacked-denials": "A; B; C",
    "circles": "B; C",
    "some": "B; A",
    "counterexample": "C",
    "suppose": "lies tells the truth; lies tells the truth lies; C",
    "contradictions": "Eva; B; Leo",
    "everyone-someone": "C",
    "line-up": "B",
    "certain-or-possible": "C; A",
    "round-table": "A",
    "grid": "C",
    "two-groups": "10 6 5; 27 5; B",
    "three-groups": "5 4; 9 6; A",
    "at-least": "3; 6; C",
    "per-hundred": "6 18 42; 10 25; B",
    "successive-changes": "50 40 60; A; 110 121",
    "original-price": "60; 130 3 30; B",
    "part-of-a-part": "40 10; 8 12 20; A",
    "direct-or-inverse": "3 21; 48 8; B",
    "averages": "9; 80 110 30; A",
    "equal-parts": "10; 4 12 36; A",
    "offsets": "17 22; B; A",
    "backwards": "21 7; 15 30; B",
    "remainders": "B; 2 5 14; C",
    "working-together": "6 3 2; 3 4 3; B",
    "choices": "4 12; 4 3 60; C",
    "pairs": "3 12 6; 5 15; B",
    "worst-case": "4; 11 12; C",
    "favourable-cases": "8 3/8; 36 1/9; C",
    "two-draws": "3/5 1/2 3/10; B; B",
    "charts": "B; 100 75; C",
    "differences": "6 8 10 33; C; A",
    "one-feature": "square solid; left striped; star 3 striped",
    "thresholds": "4 17; 8; B",
    "shifts": "2; C; B",
    "analogies": "B; C; B",
    "odd-one-out": "C; B; B",
}
every_lesson = pytest.mark.parametrize("lesson_id", IDS)


def answer_of(step):
    match step:
        case Picking():
            return [LETTERS[key] for key in step.keys]
        case Filling():
            return [str(step.numerals.values[blank.name]) for blank in step.blanks]
        case Arranging(controls=Dials(rows)):
            [only] = (one for one in step.settings() if not step.fault(one))
            return [row.options[at] for row, at in zip(rows, only, strict=True)]
    return []


@every_lesson
def test_the_answers_are_those_that_the_words_call_for(lesson_id):
    answers = filter(None, map(answer_of, written_steps(lesson_id, "en")))
    assert "; ".join(map(" ".join, answers)) == MEANT[lesson_id]


@every_lesson
def test_a_second_computation_agrees_on_every_try_that_a_student_can_make(lesson_id):
    for step in written_steps(lesson_id):
        page = step.page
        match step:
            case Picking():
                assert [one.right for one in step.offers] == reference.picked(page), page.title
                assert 0 < len(step.keys) < len(step.offers)
                assert page.kind == "cases" or len(step.keys) == 1
            case FigureMaking():
                figures = [astuple(one) for one in step.drawn(step.solution)[0].picture.figures]
                for *shown, made in zip(*figures, strict=True):
                    period = next(size for size in range(1, len(shown)) if shown[size:] == shown[:-size])
                    assert made == shown[-period], page.title
            case Arranging():
                for setting in step.settings():
                    assert (not step.fault(setting)) == reference.arranged(page, setting), (
                        page.title,
                        setting,
                    )
            case Filling():
                known = reference.defined({**page.let, **{one.name: one.sum for one in page.blanks}})
                assert dict(step.numerals.values) == known


@every_lesson
def test_no_step_starts_solved_and_showing_the_answer_solves_it(lesson_id):
    for step in lesson(lesson_id).steps:
        if not isinstance(step, Picking | Arranging | Filling | Answering):
            continue
        work = Work(checked=True)
        assert not step.is_solved(work)
        for _ in step.blanks if isinstance(step, Filling) else [step]:
            step.reveal(work)
        assert step.is_solved(work)


@every_lesson
def test_each_slip_is_a_wrong_number_with_a_reply_of_its_own(lesson_id):
    for step in written_steps(lesson_id, kind=Filling):
        for position, blank in enumerate(step.blanks):
            for slip in blank.slips:
                work = Work(found=position)
                step.enter(work, str(reference.worked_out(slip.sum, step.numerals.values)))
                assert step.reply(work).text.endswith(slip.reply) and work.found == position
    for step in written_steps(lesson_id, kind=Picking):
        assert (
            len({one.text for one in step.offers})
            == len({one.reply for one in step.offers})
            == len(step.offers)
        )


@every_lesson
def test_the_solver_s_marks_and_zones_in_the_pictures_are_right(lesson_id):
    for step in written_steps(lesson_id):
        for raw, shown in zip(step.page.pictures, step.illustrations(Work()), strict=False):
            if raw["kind"] == "rules" and "given" in raw:
                for row, drawn in zip(raw["rows"], shown.arrows, strict=True):
                    links = " ∧ ".join(f"({start} → {end})" for start, end in pairwise(row))
                    assert drawn.holds == reference.entails(raw["given"], links)
            elif raw["kind"] == "circles":
                for mask in range(2 ** len(raw["sets"])):
                    zone = tuple(at for at in range(len(raw["sets"])) if mask >> at & 1)
                    there = " ∧ ".join(
                        f"{'¬' * (at not in zone)}{name}(x)" for at, name in enumerate(raw["sets"])
                    )
                    assert (zone in shown.picture.zones) == reference.consistent(
                        *raw["given"], f"∃x ({there})"
                    )
