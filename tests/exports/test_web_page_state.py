"""What the exported page counts and remembers, in a real browser."""

import pytest

from tests.exports.browser import Browser, Tab
from tests.exports.samples import exported
from tests.programs import require_programs
from tests.questions.sample import questions
from tutor.model.question import LETTERS


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    require_programs("chromium", "sh")
    browser = Browser(tmp_path_factory.mktemp("profile"))
    yield browser
    browser.close()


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
        return tab.tap(f"label[for=q{number}{letter}]", f"#q{number} button")

    return answer


def score(tab):
    return [*map(int, tab.shown("#solved, #first-try"))]


def test_an_answer_after_a_hint_is_not_right_first_time(open_tab, answer):
    tab = open_tab().tap("#q1 > details > summary", "#q2 > details > summary", "#q2 > details > summary")
    answer(tab, 1)
    answer(tab.load(), 2)  # neither closing the hint nor reloading takes it back
    answer(tab, 3).tap("#q3 > details > summary")  # one that is read afterwards costs nothing
    assert score(tab) == score(tab.load()) == [3, 1]


def test_two_tabs_share_their_answers(open_tab, answer):
    first, second = open_tab(), open_tab()
    answer(first, 1)
    answer(first, 3, right=False)
    answer(second, 2)
    answer(second, 3)
    assert score(open_tab()) == [3, 2]
    first.until("document.getElementById('solved').textContent === '3'")


def test_a_solved_question_stays_solved(open_tab, answer):
    tab = answer(open_tab(), 1, right=False)
    assert "try again" in tab.shown("#q1 .verdict")[0]
    [verdict] = answer(answer(tab, 1), 1, right=False).shown("#q1 .verdict")
    assert verdict.endswith("is wrong.")

    answer(answer(tab, 2), 2, right=False).load()

    assert [text[-9:] for text in tab.shown(".verdict")] == ["is right."] * 2 and score(tab) == [2, 1]


def test_starting_again_closes_the_hints(open_tab, answer):
    tab = answer(open_tab().tap("#q1 > details > summary", "#q2 > details > summary"), 1).tap("#again")
    assert tab.shown("details[open]") == [] and score(tab) == [0, 0]
    assert score(answer(tab, 1)) == [1, 1]


def test_a_double_tap_on_check_is_one_tap(open_tab):
    tab = open_tab()
    for number, letter in ((1, "A"), (2, "C"), (3, "E")):
        tab.tap(f"label[for=q{number}{letter}]").double_tap_at(tab.place_of(f"#q{number} button", "end"))
    assert tab.value("[...document.querySelectorAll('input:checked')].map((it) => it.id)") == [
        "q1A",
        "q2C",
        "q3E",
    ]
    assert tab.shown("details[open]") == [] and tab.value("document.activeElement.className") == "feedback"
