"""The generated questions practise their lesson, and do so by a search and not by a lucky seed."""

import re
from dataclasses import replace

import pytest

from tests.course.lessons.shipped import IDS, lesson
from tutor.base.messages import LANGUAGES
from tutor.course.lessons.catalogue import heading_of
from tutor.course.lessons.fitting import fitting_seed, generated, meets
from tutor.course.lessons.script import Generated, Needs, script_of
from tutor.model.lesson_steps import Work
from tutor.model.question import LETTERS
from tutor.model.selection import EXAM_STYLE, Presentation

every_lesson = pytest.mark.parametrize("lesson_id", IDS)
NEGATION = Generated(kind="question", form="family-negation", level=1, seed=0, needs=Needs())


def wanted(lesson_id):
    return script_of(heading_of(lesson_id), "it").steps[-2:]


@every_lesson
def test_each_question_offers_what_its_lesson_needs_with_five_options_or_three(lesson_id):
    for step in wanted(lesson_id):
        assert step.needs != Needs()
        for presentation in (EXAM_STYLE, Presentation(options=3)):
            assert fitting_seed(lesson_id, step, presentation.options) is not None, (step, presentation)
            assert meets(generated(lesson_id, step, "it", presentation), step.needs)


@every_lesson
def test_the_needs_are_met_from_any_other_seed_as_they_must_be_once_a_generator_changes(lesson_id):
    for step in wanted(lesson_id):
        assert fitting_seed(lesson_id, replace(step, seed=step.seed + 10_000), EXAM_STYLE.options), step


@every_lesson
@pytest.mark.parametrize("lang", LANGUAGES)
def test_an_example_does_not_name_the_right_option_before_the_student_chooses(lesson_id, lang):
    example = lesson(lesson_id, lang).steps[-2]
    letter = LETTERS[example.question.key]
    named = rf"\w {letter}\b|\b{letter} (is|says|speaks)\b"  # and not the English article

    assert [one.text for one in example.stages(Work(stages=99)) if re.search(named, one.text)] == []


@pytest.mark.parametrize(
    ("needs", "holds"),
    [
        (Needs(ask="equivalent"), lambda one: one.ask == "equivalent"),
        (Needs(mistakes=("de-morgan",)), lambda one: "de-morgan" in [each.mistake for each in one.options]),
        (Needs(given="^∃"), lambda one: one.statement.startswith("∃")),
        (Needs(answer="∨"), lambda one: "∨" in one.options[one.key].formula),
        (Needs(says="«nessun"), lambda one: "«Nessun" in one.text + one.solution_text),
        (Needs(avoids="∀|∃"), lambda one: not {"∀", "∃"} & set(one.statement or one.premises[0])),
    ],
)
def test_each_kind_of_need_steers_the_search(needs, holds):
    assert holds(generated("any", replace(NEGATION, needs=needs), "it", EXAM_STYLE))


def test_a_need_that_nothing_meets_still_gives_a_question_of_the_form():
    step = replace(NEGATION, form="rules-tariffs", needs=Needs(ask="no-such"))

    assert fitting_seed("any", step, EXAM_STYLE.options) is None
    assert generated("any", step, "en", EXAM_STYLE).template == "rules-tariffs"
