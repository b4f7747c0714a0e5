"""What the lessons say: whole in each language, short, and with every sum right."""

import json
import re
from fractions import Fraction
from itertools import pairwise

import pytest

from tests.course.lessons import reference
from tests.course.lessons.shipped import IDS, lesson, written_steps
from tutor.base.bundled import bundled
from tutor.base.messages import LANGUAGES
from tutor.course.lessons.catalogue import FOLDER, heading_of
from tutor.course.lessons.tasks.arranging import Arranging
from tutor.course.lessons.tasks.filling import Filling
from tutor.course.lessons.tasks.picking import Picking
from tutor.model.lesson_steps import Work, unstressed
from tutor.model.value_pictures import Calculation, Chain

NUMBER = r"\(?\d+(?:[.,/]\d+)?\)?"
EQUATION = re.compile(rf"{NUMBER}(?: [+−×÷] {NUMBER})*(?: = {NUMBER}(?: [+−×÷] {NUMBER})*)+")
PROSE = ("title", "quotes", "text", "remember", "done", "reply", "label", "hint", "yes", "no")
every_lesson = pytest.mark.parametrize("lesson_id", IDS)
every_language = pytest.mark.parametrize("lang", LANGUAGES)


def file_of(lesson_id):
    return json.loads((FOLDER / heading_of(lesson_id).topic / f"{lesson_id}.json").read_bytes())


def fields(value, name=""):
    """Each text, or set of translations, with the name that it stands under."""
    if isinstance(value, str) or (isinstance(value, dict) and set(value) & set(LANGUAGES)):
        yield name, value
    elif isinstance(value, dict | list):
        for key, part in value.items() if isinstance(value, dict) else ((name, one) for one in value):
            yield from fields(part, key)


def everything_said(lesson_id, lang):
    """With the reply to every try that has one."""
    for step in written_steps(lesson_id, lang):
        page, works = step.page, [Work()]
        yield from (page.title, *step.quotes, page.text, page.remember, page.done)
        match step:
            case Picking():
                yield from (text for one in step.offers for text in (one.text, one.reply))
            case Arranging():
                yield from {step.fault(setting) for setting in step.settings()}
                works.append(Work(setting=step.solution))
            case Filling():
                works.append(Work(found=len(step.blanks)))
                yield from step.workings(works[-1])
                yield from (
                    text for one in step.blanks for text in (one.hint, *(slip.reply for slip in one.slips))
                )
        for work in works:
            yield from (line for one in step.illustrations(work) for line in one.description)


def value_of(side):
    grouped = re.sub(r"\d+/\d+", r"(\g<0>)", side)
    return reference.worked_out(grouped.translate(str.maketrans("−×÷,", "-*/.")), {})


def false_equations(text):
    found = EQUATION.findall(
        re.sub(r" \([A-Za-z][^()]*\)", "", unstressed(text))
    )  # without the notes on its terms
    assert len(re.findall(r"\d\)? = \d", text)) <= sum(one.count("=") for one in found), text
    return [one for one in found if len({value_of(side) for side in one.split(" = ")}) > 1]


def test_a_false_sum_is_noticed():
    text = "So 3/5 × 1/2 = 3/10, 18 ÷ 60 = 0,3 and 25 − (10 + 4) = 12."
    assert false_equations(text) == ["25 − (10 + 4) = 12"]


@every_lesson
@every_language
def test_every_sum_is_right_and_every_sentence_short(lesson_id, lang):
    for text in everything_said(lesson_id, lang):
        assert false_equations(text) == []
        assert text.count("*") % 2 == 0 and not re.search(r"[{}|'\"]|  ", text), text
        assert len(text.split()) <= 50, text
        assert max(len(re.findall(r"[^\W\d]+", one)) for one in re.split(r"[.?:;]", text)) <= 25, text


@every_lesson
def test_the_arrows_of_a_chain_and_the_signs_of_a_calculation_are_right(lesson_id):
    for step in written_steps(lesson_id):
        work = Work(found=len(step.blanks) if isinstance(step, Filling) else 0)
        for picture in (one.picture for one in step.illustrations(work)):
            if isinstance(picture, Calculation):
                assert false_equations(" ".join(f"{one.step} {one.text}" for one in picture.terms)) == []
            for before, term in pairwise(picture.terms) if isinstance(picture, Chain) else ():
                if before.text.isdigit() and term.text.isdigit():
                    change = re.sub(r"(\d+)%", rf"\1 × {before.text} ÷ 100", term.step)
                    assert value_of(f"{before.text} {change}") == Fraction(term.text)


@every_lesson
def test_every_language_is_whole_and_has_the_same_numbers(lesson_id):
    for name, value in fields(file_of(lesson_id)):
        if isinstance(value, dict):
            standard = {lang: text for lang, text in value.items() if lang != "plain"}
            for texts in (standard, value.get("plain", standard)):
                assert set(texts) == set(LANGUAGES) and all(texts.values()), value
                numbers = {tuple(sorted(re.findall(r"\d+", text))) for text in texts.values()}
                assert len(numbers) == 1, value
        elif name in PROSE:
            assert not re.search(r"\b[a-zà-ù]{3,}", re.sub(r"\{.*?\}", "", value)), value


def test_the_words_of_an_analogy_are_those_of_the_table():
    entries = [entry for one in reference.word_clusters() for entry in (one["word"], *one["links"].values())]
    for italian, english in zip(
        *(written_steps("analogies", lang, Picking) for lang in ("it", "en")), strict=True
    ):
        for option, other in zip(italian.page.options, english.page.options, strict=True):
            assert ", ".join(f"'{word}'" for word in option.text.split(" : ")) in option.test
            for word, translation in zip(option.text.split(" : "), other.text.split(" : "), strict=True):
                assert any(re.search(rf"\b{word}/.*\b{translation}$", entry) for entry in entries), word


def test_the_words_of_an_odd_one_out_are_those_of_the_table():
    entries = [entry for members in reference.word_classes() for entry in members]
    for step in file_of("odd-one-out")["steps"]:
        for word in (option["text"] for option in step.get("options", ())):
            assert any(re.search(rf"\b{word['it']}/.*\b{word['en']}$", entry) for entry in entries), word


@every_lesson
def test_a_lesson_begins_with_something_to_do_and_has_a_rule_a_trap_and_an_example(lesson_id):
    steps, whole = file_of(lesson_id)["steps"], lesson(lesson_id)
    kinds = [one["kind"] for one in steps]

    assert 5 <= len(steps) == whole.heading.steps <= 7
    assert kinds[0] != "idea" and ("idea", "idea") not in pairwise(kinds)
    assert kinds[-2:] == ["example", "question"]
    assert len(whole.rules) == 1 and "trap" in [one.get("role") for one in steps]
    assert any(one.illustrations(Work()) for one in written_steps(lesson_id))
    example, question = whole.steps[-2:]
    assert example.stages(Work()) and not question.stages(Work())
    assert example.question.text != question.question.text
    # So that a change of language can keep what has been tried.
    assert [one.question.id for one in lesson(lesson_id, "en").steps[-2:]] == [
        example.question.id,
        question.question.id,
    ]


def test_every_icon_is_shipped():
    icons = {value for one in IDS for name, value in fields(file_of(one)) if name == "icons"}
    assert len(icons) > 20
    assert icons <= {path.stem for path in (bundled("resources") / "icons" / "tabler").iterdir()}
