import threading

import pytest

from tests.blocks import blocks_of
from tests.store.direct import sql
from tutor.explain import playground
from tutor.model.picture import SetDiagram
from tutor.model.selection import Selection
from tutor.questions.topics import FORMULA_TOPICS
from tutor.ui.quiz.page import QuestionPage
from tutor.ui.quiz.playground import PlaygroundPage
from tutor.ui.widgets.picture_view import PictureView
from tutor.ui.widgets.tick_box import TickBox


def has_sets(option):
    pictures = blocks_of(option.feedback).pictures
    return not option.correct and pictures and isinstance(pictures[0], SetDiagram) and pictures[0].is_a_case


@pytest.fixture
def app(open_window):
    """At the feedback on a wrong answer, which draws sets."""
    app = open_window("Giulia", Selection(topic="syllogisms", count=30, seed=1))
    return app.press(app.skip_to(has_sets), "Return")


def board(app):
    return app.page.state.board


def test_a_selected_sentence_rings_and_names_those_who_settle_it(app):
    checks, picture = blocks_of(app.page.feedback.feedback).checks, app.shown(PictureView)[0]
    plain = picture.grab().toImage()

    app.use("Details").press("Tab", *["Down"] * len(checks))

    assert checks[-1].text in app.focus.accessibleName()
    assert picture.lit == checks[-1].who and picture.grab().toImage() != plain
    assert f"look at: {', '.join(checks[-1].who)}." in app.text()


@pytest.mark.parametrize("topic", FORMULA_TOPICS)
def test_a_case_is_built_from_nothing_by_keyboard(open_window, topic):
    app = open_window("Giulia", Selection(topic=topic, count=30, seed=2))
    app.press(app.skip_to(lambda option: option.feedback.scenario and not option.correct), "Return")
    wanted = app.page.feedback.feedback

    app.use("Change the case").use("Start from nothing")
    if topic != "relations":  # a ranking is never empty
        assert board(app).scenario.facts == ()
    while len(board(app).scenario.things) < len(wanted.scenario.things):
        app.use("Add a person")
    for switch in [switch for group in board(app).groups for switch in group.switches]:
        if app.page.facts.boxes[switch.fact].isChecked() != (switch.fact in wanted.scenario.facts):
            app.tab_to(switch.sentence).press("Space")

    assert "You have found one" in app.page.verdict.text()


def test_each_click_judges_the_sentences_again_and_stores_nothing(app, data_dir):
    app.click("Change the case")
    statuses = {app.page.verdict.text()}
    for box in app.shown(TickBox):
        before = app.shown(PictureView)[0].accessibleName()
        app.click(box.accessibleName())
        assert app.shown(PictureView)[0].accessibleName() != before
        assert all(f"{check.text} ({check.verdict})" in app.text() for check in board(app).checks)
        statuses.add(app.page.verdict.text())

    assert {status.split(":")[0] for status in statuses} == {"You have found one", "Not yet"}
    assert sql(data_dir, "SELECT count(*) FROM attempts") == [(1,)]


def test_a_person_is_added_and_removed(app):
    first = board(app.use("Change the case"))

    name = board(app.use("Add a person")).groups[-1].title

    assert app.focus.accessibleName().startswith(name)
    assert name in app.shown(PictureView)[0].accessibleName()
    assert board(app.use(f"Remove {name}")) == first and name not in app.text()


def test_other_cases_are_solved_off_the_interface_thread_until_none_is_left(open_window, monkeypatch):
    threads, solve = set(), playground.another_case

    def watched(*arguments):
        threads.add(threading.current_thread())
        return solve(*arguments)

    monkeypatch.setattr(playground, "another_case", watched)
    app = open_window("Giulia", Selection(topic="conditionals", level=2, count=30, seed=1))
    app.press(app.skip_to(lambda option: option.feedback.scenario and not option.correct), "Return")
    seen = [app.page.feedback.feedback.scenario]
    app.click("Change the case")

    while "Here is a different case" in app.click("Another case").focus.text():
        assert board(app).reached and board(app).scenario not in seen
        seen.append(board(app).scenario)

    assert "There is no other case" in app.focus.text() and board(app).scenario == seen[-1]
    assert threads and threading.main_thread() not in threads


def test_changes_and_the_selected_sentence_survive_a_larger_text(app):
    app.use("Change the case").use("Add a person").press("Space")
    changed = board(app.tab_to("1. "))

    app.press(*["Ctrl+Plus"] * 4)

    assert isinstance(app.page, PlaygroundPage) and app.page.look.stacked and board(app) == changed
    assert app.shown(PictureView)[0].lit == changed.checks[0].who


@pytest.mark.parametrize("leave", [lambda app: app.press("Escape"), lambda app: app.click("Back to the")])
def test_going_back_finds_the_question_as_it_was(app, leave):
    before = app.text()

    leave(app.use("Change the case").use("Add a person"))

    assert isinstance(app.page, QuestionPage) and app.text() == before
