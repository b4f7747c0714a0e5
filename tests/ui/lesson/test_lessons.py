"""Lessons in the real window."""

import re
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.ui.audit import faults, unreachable
from tests.ui.lesson.touring import lesson_tour, lessons_of, open_lesson, solve, student_of, try_wrongly
from tests.ui.switching import Switch
from tutor.app.settings import CHOICES
from tutor.base.messages import Messages
from tutor.course.lessons.catalogue import headings
from tutor.model.lesson_steps import Work
from tutor.ui.aids.texts import texts_in, words_of
from tutor.ui.lesson.facts import CaseCard
from tutor.ui.lesson.page import StepPage
from tutor.ui.widgets.paragraph import printed_on
from tutor.ui.widgets.text import Text


@pytest.fixture
def app(open_window):
    return open_window().sign_in("Ada")


def restyled(app, **settings):
    app.window.apply(replace(app.window.settings, **settings))
    return app.settle()


def test_every_lesson_is_played_to_its_end_with_the_keyboard(app):
    finished = []
    for heading in headings():
        open_lesson(app, heading.id, finished=lambda heading=heading: finished.append(heading.id))
        for position in range(heading.steps):
            state = solve(app).page.state
            assert (state.position, state.is_solved, state.work.shown) == (position, True, False), heading.id
            app.press("Return")

    progress = lessons_of(app).progress(student_of(app))
    assert finished == [one.id for one in headings()] and all(progress[one].finished_at for one in finished)
    assert app.services.profiles.standing(student_of(app)).encounters == ()


@pytest.mark.parametrize(("lang", "scale"), [("en", 100), ("it", 300)])
def test_every_kind_of_step_is_named_reachable_unclipped_and_legible(open_window, lang, scale):
    app, themes = open_window(lang=lang).sign_in("Ada"), CHOICES["theme"]
    restyled(app, text_scale=scale)
    for count, _ in enumerate(lesson_tour(app, Messages(lang))):
        assert isinstance(app.page, StepPage) and app.page.look.stacked == (scale == 300)
        assert app.focus.isVisible() and app.focus is not app.window
        assert (list(faults(app)), unreachable(app)) == ([], []), app.page.state.lesson.heading.id
        if count % 8 == 7:
            restyled(app, theme=themes[(count // 8 + 1) % len(themes)])


def test_a_wrong_case_gets_its_own_reply_and_a_retry_is_free(app):
    open_lesson(app, "only-if")
    assert "Lesson: “Only if”" in app.text() and "1 of 6" in app.text()

    assert "she may have changed her mind" in app.click("Pick case B").focus.text()
    assert "The rule is kept" in app.text()
    assert app.press("Return").page.state.position == 0
    QTest.mouseClick(app.shown(CaseCard)[2], Qt.MouseButton.LeftButton)
    assert app.settle().focus.text().startswith("That’s right.")
    assert app.press("Return").page.state.position == 1


def test_the_arrows_reach_the_cases_and_options_that_are_left(app):
    open_lesson(app, "only-if")
    assert app.press("B", "Down").focus.objectName() == "case-C"
    assert app.press("Up").focus.objectName() == "case-A"
    open_lesson(app, "only-if", 3)
    assert app.press("Up", "Return").page.state.is_solved


def test_going_back_finds_a_step_as_it_was_left_and_the_place_is_kept(app):
    open_lesson(app, "successive-changes")
    app.press("M", "M").click("Show me").press("Return", "Return")
    assert app.page.state.position == 2

    assert "100 − 40 = 60" in app.click("Back").click("Back").text().replace("\xa0", " ")
    app.press("Return").click("Pause")
    open_lesson(app, "successive-changes")
    assert app.page.state.position == 1


def test_escape_leads_back_only_to_a_question(app):
    left = []
    open_lesson(app, "chains")
    assert isinstance(app.press("Escape").page, StepPage) and "Back to the question" not in app.text()

    open_lesson(app, "chains", back=lambda: left.append(True))
    app.press("Escape").click("Back to the question")
    assert left == [True, True]


def test_a_change_of_language_keeps_what_has_been_done(app):
    flow = open_lesson(app, "turn-the-arrow", 1)
    app.click("Swap the two parts").press("Return")
    restyled(app, language="it")
    flow.restyle()

    assert "vieta il caso «La luce è accesa» e «Nina non è in casa»" in app.settle().text()


def test_the_last_question_has_as_many_options_as_the_student_wants(app):
    flow = open_lesson(app, "pairs", 5)
    restyled(app.press("E"), options=3)
    flow.restyle()

    assert len(app.settle().page.view.view.options) == 3 and not app.page.state.work.tried


def test_an_example_stops_short_of_its_last_stage_until_it_is_asked_for(app):
    open_lesson(app, "turn-the-arrow", 4)
    first, *middle, last = (one.text for one in app.page.state.step.question.solution)
    assert first in app.text() and middle[0] not in app.text()

    app.press(*["Return"] * (len(middle) + 1))
    assert middle[-1] in app.text() and last not in app.text() and not app.page.state.is_solved
    assert last in app.press("M").text() and app.page.state.is_solved


def test_a_screen_reader_hears_the_step_and_what_a_move_has_done(app):
    open_lesson(app, "circles")
    assert "All violinists are musicians" in app.focus.accessibleName()
    assert "Ada is only in “violinists”" in app.focus.accessibleName()

    app.tab_to("Ada, musicians").press("Space")
    assert "Ada is in “violinists” and “musicians”" in app.focus.accessibleDescription()
    assert "Ada is in “violinists” and “musicians”." in app.click("In words").text()


def test_reading_aloud_says_an_arrow_and_stress_is_bold(app):
    open_lesson(app, "only-if", 1)
    read = [words_of(one) for one in texts_in(app.page.to_read())]
    [quote] = (one for one in app.shown(Text) if one.text().startswith("“Anna"))

    assert read[-3:] == ["Has a ticket", "then", "Gets in"]
    assert printed_on(quote)[0].paragraph.bold_words == ["only if"]


def test_a_number_and_a_line_up_need_only_one_switch(app):
    restyled(app, scan_tenths=50)
    open_lesson(app, "successive-changes")
    switch = Switch(app).choose("5").choose("0").choose("Check")
    assert app.page.state.work.found == 1

    open_lesson(app, "line-up")
    switch.choose("Place 1").choose("Place 3")
    assert app.page.state.work.setting == (2, 1, 0, 3)


def test_a_reply_goes_when_the_student_moves_again(app):
    open_lesson(app, "suppose")
    assert "Not yet." in try_wrongly(app).text()
    assert "Not yet." not in app.click("lies, Ada").text()


def test_an_unknown_lesson_is_a_message(app):
    open_lesson(app, "no-such")
    assert "There is no lesson" in app.text()


@pytest.mark.parametrize("lesson_id", ["only-if", "successive-changes", "line-up"])
def test_each_step_that_asks_has_its_own_scratchpad_and_typing_answers_nothing(app, lesson_id):
    left = []
    open_lesson(app, lesson_id, finished=lambda: left.append("end"), back=lambda: left.append("back"))
    for position in range(len(app.page.state.lesson.steps)):
        if not app.page.state.is_solved:
            QTest.keyClicks(app.press("N").focus, f"abm {position}")
            assert app.press("Return", "Escape").page.state.pad["notes"] == f"abm {position}\n"
            assert (app.page.state.work, app.focus, left) == (Work(), app.page.view.lead, [])
        solve(app).press("Return")
    app.click("Pause")
    progress = lessons_of(app).progress(student_of(app))[lesson_id]
    assert left == ["end"] and (progress.step, progress.pad) == (0, ())


def test_a_pause_keeps_the_notes_and_the_sums(app):
    open_lesson(app, "only-if", 3)
    assert "7 × 6 = 42" in app.press("K").type("7*6").text()
    QTest.keyClicks(app.press("Escape", "N").focus, "p -> q")
    app.press("Escape", "P")

    open_lesson(app, "only-if")

    assert app.press("N").focus.toPlainText() == "p -> q" and "7 × 6 = 42" in app.press("Escape", "K").text()
    assert (list(faults(app)), unreachable(app)) == ([], [])


def test_an_answer_of_several_cases_names_each(app):
    open_lesson(app, next(one.id for one in headings() if one.topic == "negation"))

    assert re.search(r"Case B\. .+ Case C\. ", app.press("M").focus.accessibleName() or app.focus.text())
