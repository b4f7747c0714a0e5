"""How the exported page lays out an explanation, in a real browser."""

from dataclasses import replace

import pytest

from tests.exports.browser import Tab
from tests.exports.samples import AWKWARD, exported, layered, layers_in, of_the_first_release
from tests.questions.sample import questions
from tutor.model.feedback import Pictures
from tutor.questions.topics import TOPICS

PHONE_WIDTH, PHONE_HEIGHT = 360, 640
OPEN_EVERYTHING = """
  for (const it of document.querySelectorAll("template")) it.replaceWith(it.content);
  for (const it of document.querySelectorAll("details")) it.open = true;
  document.head.insertAdjacentHTML(
    "beforeend", "<style>.feedback, .misjudged, .step { display: block !important }</style>")"""
# What sticks out of the screen, or has more in it than it shows.
TOO_WIDE = f"""[...document.querySelectorAll("html, main *:not(.unseen)")]
  .filter((it) => it.getBoundingClientRect().right > {PHONE_WIDTH}
    || (it.clientWidth > 0 && it.scrollWidth > it.clientWidth + 1))
  .map((it) => it.outerHTML.slice(0, 200)).slice(-3)"""


@pytest.fixture
def open_page(browser, tmp_path):
    def open_page(*quiz):
        (tmp_path / "quiz.html").write_bytes(exported("html", quiz, title=tmp_path.name)[0])
        return Tab(browser, tmp_path / "quiz.html")

    return open_page


def in_sight(tab, selector):
    """The names of the layers that can be seen, from the top down."""
    return layers_in(
        tab.value(
            f"[...document.querySelectorAll('{selector} :is(p, li:not(.step), td, img)')]"
            ".filter((it) => it.checkVisibility())"
            ".sort((one, other) => one.getBoundingClientRect().top - other.getBoundingClientRect().top)"
            ".map((it) => it.alt ?? it.innerText).join(' ')"
        )
    )


def answer(tab, letter):
    return tab.tap(f"label[for=q1{letter}]", ".check")


def mark(tab, statement, how):
    return tab.tap(f"label[for=q1-{statement}-{how}]")


@pytest.mark.parametrize(("lang", "seed"), [("it", 1), ("it", 2), ("en", 3), ("en", 4)])
def test_nothing_scrolls_sideways_on_a_phone(open_page, lang, seed):
    quiz = questions(lang, count=len(TOPICS), seed=seed, level=1 + seed % 3)
    assert {question.topic for question in quiz} == set(TOPICS)
    tab = open_page(*quiz, layered("w" * 80), of_the_first_release())

    tab.value(OPEN_EVERYTHING)

    assert len(tab.shown(".feedback")) == len(tab.shown(".option")) and tab.shown("td")
    assert len(tab.shown(".step")) > 2 * len(quiz)
    assert tab.value(TOO_WIDE) == []


def test_the_layers_come_in_order_and_the_details_on_request(open_page):
    tab = answer(open_page(layered()), "A")
    first = ["headline-0", "reason-0", "picture-0", "mistake-0"]
    assert in_sight(tab, "main") == first

    tab.tap(".open .more > summary")

    assert in_sight(tab, "main") == [*first, "check-0", "proof-0", "case-0"]
    for name in ("headline", "reason", "mistake", "check", "proof", "case"):
        assert f"{name}-0 {AWKWARD}" in tab.shown(".feedback")[0]
    colours = tab.value(
        "[...document.querySelectorAll('.open, .open *')].map((it) => getComputedStyle(it))"
        ".flatMap((style) => [style.color, style.backgroundColor, style.borderLeftColor])"
        ".map((colour) => colour.match(/\\d+/g).slice(0, 3).map(Number))"
    )
    assert [(red, green, blue) for red, green, blue in colours if green > max(red, blue)] == []


def test_a_solution_is_stepped_through_by_touch_or_by_keyboard(open_page):
    tab = open_page(layered()).tap(".solution > summary")
    assert in_sight(tab, "main") == ["step-1"]
    assert in_sight(tab.tap("[data-move='-1']", "[data-move='1']"), "main") == ["step-1", "step-2", "drawn-2"]

    tab.press_enter()
    assert in_sight(tab, "main") == ["step-3", "drawn-3"]
    assert tab.shown(".moves [role=status]") == [f"Step 3 of 4. step-3 {AWKWARD}"]
    tab.press_enter()
    assert in_sight(tab, "main") == ["step-3", "step-4", "drawn-3"]
    assert tab.value("document.activeElement.ariaDisabled") == "true"

    assert in_sight(tab.tap(".solution > summary", ".solution > summary"), "main") == ["step-1"]
    assert "step-4" in in_sight(tab.tap(".moves button:last-of-type"), "main")


def test_with_no_script_a_solution_is_a_list_and_a_wrong_mark_explains_itself(open_page):
    tab = open_page(layered()).load_without_script().tap(".solution > summary")
    assert in_sight(tab, "main") == ["step-1", "step-2", "step-3", "drawn-3", "step-4"]
    assert tab.shown("button") == []

    mark(mark(tab, 1, "certain"), 3, "certain")

    assert in_sight(tab, ".marks") == ["reason-III", "picture-III", "mistake-III"]


def test_a_wrong_count_is_explained_by_the_first_statement_that_was_misjudged(open_page):
    def reasons():
        return [name for name in in_sight(tab, "main") if name.startswith("reason")]

    tab = mark(open_page(layered()), 3, "certain")
    assert reasons() == []  # or the marks would give the key away
    answer(tab, "D")
    assert reasons() == ["reason-III"]
    mark(tab, 2, "uncertain")
    assert reasons() == ["reason-II"] and "II:" in tab.shown(".marks [role=status]")[0]
    mark(mark(tab, 2, "certain"), 3, "uncertain")
    assert reasons() == ["reason-3"]
    answer(tab, "B")  # one is counted and one is marked certain, so the first was left out
    assert reasons() == ["reason-I"]
    answer(tab, "C")
    assert reasons() == ["reason-2"]
    assert tab.tap("#again").shown("input:checked") == []


def test_a_grid_is_drawn_once_and_its_explanation_is_short(open_page):
    drawn = questions("it", template="grids-alternatives", level=3, count=20, seed=1)
    grid = max(drawn, key=lambda one: len(one.solution))
    key = grid.options[grid.key]
    repeated = replace(key.feedback, details=(key.feedback.find(Pictures),))
    options = [replace(one, feedback=repeated) if one is key else one for one in grid.options]
    tab = open_page(replace(grid, options=tuple(options)))
    assert len(grid.solution) >= 6

    for letter in "ABCDE":
        answer(tab, letter).value("document.querySelector('.open .more')?.setAttribute('open', '')")
        assert len(tab.shown("img")) == 1
        assert tab.value("document.querySelector('.open .feedback').offsetHeight") < 3 * PHONE_HEIGHT

    tab.tap(".solution > summary")
    drawn = []
    for _ in grid.solution:
        drawn += tab.value("[...document.images].filter((it) => it.checkVisibility()).map((it) => it.src)")
        assert tab.value("document.querySelector('.solution').offsetHeight") < 2 * PHONE_HEIGHT
        tab.tap(".solution [data-move='1']")
    assert len(drawn) == len(set(drawn)) == len(grid.solution)


def test_with_no_solution_the_keys_feedback_stands_for_it(open_page):
    tab = open_page(of_the_first_release()).tap(".solution > summary")

    assert "the headline" in tab.shown(".solution")[0]
    assert in_sight(tab, "main") == ["check-2", "proof-2", "case-2", "step-1"]
