"""What the exported page counts and remembers, in a real browser."""

import pytest

from tests.classroom.conftest import Computer
from tests.exports.browser import Tab
from tests.exports.samples import exported
from tests.questions.sample import questions
from tutor.model.question import LETTERS


@pytest.fixture
def quiz():
    return questions("en", topic="conditionals", count=3, seed=2)


@pytest.fixture
def open_tab(browser, quiz, qapp, tmp_path):
    """The title gives each test a storage of its own."""
    (tmp_path / "quiz.html").write_bytes(exported("html", quiz, title=tmp_path.name)[0])
    return lambda: Tab(browser, tmp_path / "quiz.html")


@pytest.fixture
def answer(quiz):
    def answer(tab, number, *, right=True):
        letter = LETTERS[quiz[number - 1].key - (not right)]
        return tab.tap(f"label[for=q{number}{letter}]", f"#q{number} .check")

    return answer


def score(tab):
    return [*map(int, tab.shown("#solved, #first-try"))]


def test_an_answer_after_a_hint_is_not_right_first_time(open_tab, answer):
    tab = open_tab().tap("#q1 .hint > summary", "#q2 .hint > summary", "#q2 .hint > summary")
    answer(tab, 1)
    answer(tab.load(), 2)  # neither closing the hint nor reloading takes it back
    answer(tab, 3).tap("#q3 .hint > summary")  # one that is read afterwards costs nothing
    assert score(tab) == score(tab.load()) == [3, 1]


def until_solved(tab, count):
    tab.until(f"document.getElementById('solved').textContent === '{count}'")
    return tab


def test_two_tabs_share_their_answers(open_tab, answer):
    first, second = open_tab(), open_tab()
    answer(answer(first, 3, right=False), 1)
    answer(answer(until_solved(second, 1), 2), 3)
    assert score(until_solved(first, 3)) == score(until_solved(open_tab(), 3)) == [3, 2]


def test_a_tab_that_writes_before_it_has_heard_loses_nothing(open_tab, answer):
    first, late = answer(open_tab(), 1), open_tab()
    key = "`logic-tutor-${document.querySelector('main').dataset.quiz}`"
    stale = f"localStorage.setItem({key}, {first.value(f'localStorage.getItem({key})')!r})"
    until_solved(answer(first, 2), 2)
    until_solved(late, 2).value(stale)
    assert score(until_solved(open_tab(), 2)) == [2, 2]

    first.tap("#again")
    until_solved(late, 0).value(stale)
    assert score(until_solved(open_tab(), 0)) == score(until_solved(first, 0)) == [0, 0]


def test_a_solved_question_stays_solved(open_tab, answer):
    tab = answer(open_tab(), 1, right=False)
    assert len(tab.shown("#q1 .retry")) == 1
    answer(answer(tab, 1), 1, right=False)
    assert len(tab.shown("#q1 .wrong .verdict")) == 1 and tab.shown("#q1 .retry") == []

    answer(answer(tab, 2), 2, right=False).load()

    assert len(tab.shown(".right .verdict")) == len(tab.shown(".verdict")) == 2 and score(tab) == [2, 1]


def test_asking_for_the_solution_is_a_miss_until_the_question_is_solved(open_tab, answer):
    tab = open_tab().tap("#q1 .solution > summary", "#q2 .solution > summary", "#q2 .solution > summary")
    assert len(tab.shown(".cost")) == 1
    answer(tab, 1)
    assert tab.shown(".solution[open]") == [] and len(tab.shown(".feedback")) == 1
    answer(tab.load(), 2)  # neither closing it nor reloading takes it back
    answer(tab, 3).tap("#q3 .solution > summary")
    assert tab.shown("#q3 .feedback") == []
    assert score(tab) == score(tab.load()) == [1, 1]


def test_starting_again_closes_the_hints_and_solutions(open_tab, answer):
    tab = answer(open_tab().tap("#q1 .hint > summary", "#q2 .solution > summary"), 1).tap("#again")
    assert tab.shown("details[open]") == [] and score(tab) == [0, 0]
    assert score(answer(answer(tab, 1), 2)) == [2, 2]


def test_a_double_tap_on_check_is_one_tap(open_tab):
    tab = open_tab()
    for number, letter in ((1, "A"), (2, "C"), (3, "E")):
        tab.tap(f"label[for=q{number}{letter}]").double_tap_at(tab.place_of(f"#q{number} .check", "end"))
    assert tab.value("[...document.querySelectorAll('input:checked')].map((it) => it.id)") == [
        "q1A",
        "q2C",
        "q3E",
    ]
    assert tab.shown("details[open]") == [] and tab.value("document.activeElement.className") == "feedback"


def test_handing_in_asks_for_an_answer_and_a_name(open_tab, answer):
    tab = open_tab().tap("#hand-in button")
    assert tab.shown("#hand-in [role=alert]") == ["Answer at least one question first."]
    answer(tab, 1).type("[name=student]", " . ").tap("#hand-in button")
    assert tab.shown("#hand-in [role=alert]") == ["Write your name and surname first."]
    assert tab.value("document.activeElement.name") == "student"


def test_what_is_handed_in_reaches_the_teacher_once(open_tab, answer, tmp_path):
    teacher = Computer(tmp_path / "teacher", {})
    teacher.roster("Noemi Cantù;5A")

    def hand_in(tab, folder):
        tab.type("[name=student]", "cantu  noemi").type("[name=class]", "V a")
        file = tab.download("#hand-in button", tmp_path / folder)
        assert file.name in tab.shown("#hand-in [role=status]")[0] and file.suffix == ".ltwork"
        teacher("handin", "import", file.parent)
        [row] = teacher.lines("report")
        return [row[name] for name in ("questions", "first_try", "failed_attempts", "unverified", "redone")]

    tab = answer(answer(open_tab(), 1), 2, right=False)
    assert hand_in(tab, "first") == [2, 1, 1, 2, 0]
    answer(answer(tab.load(), 2).tap("#q3 .hint > summary"), 3)
    assert hand_in(tab, "more") == hand_in(open_tab(), "same") == [3, 1, 1, 3, 0]
    assert hand_in(answer(tab.tap("#again"), 2), "afresh") == [4, 2, 1, 4, 1]
    assert tab.value("document.documentElement.scrollWidth") == 360
