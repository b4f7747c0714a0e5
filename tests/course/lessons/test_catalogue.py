import json
import subprocess
import sys

import pytest

from tutor.base.bundled import bundled
from tutor.base.messages import LANGUAGES, Messages
from tutor.course.lessons.catalogue import FOLDER, heading_of, headings, lesson_for
from tutor.explain.mistake_names import mistake_name
from tutor.questions.library import load_library
from tutor.questions.topics import TOPICS


def test_the_lessons_cover_every_topic_in_order_and_each_file_is_listed():
    topics = [one.topic for one in headings()]

    assert len({one.id for one in headings()}) == len(headings()) >= 35
    assert topics == sorted(topics, key=list(TOPICS).index) and set(topics) == set(TOPICS)
    assert {FOLDER / one.topic / f"{one.id}.json" for one in headings()} == set(FOLDER.glob("*/*.json"))


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_form_and_mistake_exists_and_every_title_is_short(lang):
    say, forms = Messages(lang), {one.id: one.topic for one in load_library().sources}
    for one in headings():
        assert set(one.forms) <= set(forms) and all(forms[form] == one.topic for form in one.forms[:1])
        assert one.mistakes and [name for name in one.mistakes if mistake_name(name, say) == name] == []
        assert 2 <= len(one.title(say).split()) <= 5 and len(one.about(say)) <= 50


def test_every_mistake_about_formulas_has_a_lesson():
    named = json.loads((bundled("i18n") / "en" / "mistakes.json").read_bytes())
    mistakes = {key.removeprefix("name.") for key in named if key.startswith("name.")}

    assert mistakes - {name for one in headings() for name in one.mistakes} == set()


@pytest.mark.parametrize(
    ("asked", "found"),
    [
        (("negation",), "not-all"),
        (("negation", "packing-list"), "and-or"),
        (("negation", "packing-list", "denials-miscounted"), "stacked-denials"),
        (("negation", "packing-list", "from-a-later-release"), "and-or"),
        (("syllogisms", None, "converse"), "circles"),
        (("truth-tellers", None, "de-morgan"), "and-or"),
        (("rules", "rules-denials"), "stacked-denials"),
        (("percentages", "no-such-form"), "per-hundred"),
    ],
)
def test_the_best_fit_goes_by_mistake_then_form_then_topic(asked, found):
    assert lesson_for(*asked) == heading_of(found) is not None


def test_an_unknown_topic_or_lesson_has_none():
    assert lesson_for("imported", None, "converse") is None
    assert heading_of("no-such") is None


def test_listing_them_loads_neither_the_solver_nor_the_questions():
    code = "import sys, tutor.course.lessons.catalogue as c; c.headings(); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert {"clingo", "pydantic", "tutor.questions"}.isdisjoint(loaded.split())
