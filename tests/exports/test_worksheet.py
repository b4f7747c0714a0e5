import re
import subprocess
from dataclasses import replace

import pytest
from PySide6.QtGui import QImage

from tests.exports.samples import (
    AWKWARD,
    every_topic,
    exported,
    imported,
    layered,
    layers_in,
    of_the_first_release,
    pages_of,
    squeezed,
)
from tutor.base.messages import Messages
from tutor.exports.versions import shuffled_versions
from tutor.model.feedback import Stage
from tutor.model.picture import Fact, FactCards
from tutor.model.question import LETTERS, Passage


def letters_of(text):
    """Signs that come from another font are not always read back in their place."""
    return "".join(filter(str.isalnum, text))


def printed_questions(pages):
    """Those of each version, read page by page: one that was split would lack its end."""
    versions = {}
    for page in pages:
        version, body = re.fullmatch(r"(?s)Quesiti di logica · Versione (\d) \d+\s(.*)", page).groups()
        versions.setdefault(version, []).extend(map(squeezed, re.split(r"Domanda \d+\n", body)[1:]))
    return list(versions.values())


def test_each_versions_key_points_at_the_right_answer_on_its_sheet():
    questions = every_topic()
    sheet, key = map(pages_of, exported("pdf", questions, versions=3))
    tables = re.split(r"Versione \d\n", "".join(key).partition("Soluzioni svolte")[0])[1:]
    versions, moved = printed_questions(sheet), 0

    assert len(versions) == 3 and "Risposta corretta" not in "".join(sheet)
    for printed, table in zip(versions, tables, strict=True):
        entries = re.findall(r"(\d+)\. ([A-E])(?: \((\d+)\))?", table)
        assert sorted(int(source or number) for number, _, source in entries) == list(
            range(1, len(questions) + 1)
        )
        for text, (number, letter, source) in zip(printed, entries, strict=True):
            question = questions[int(source or number) - 1]
            assert squeezed(question.stem) in text and "E)" in text
            if not question.options[0].picture:
                options = re.split(r"[A-E]\)", text.partition(squeezed(question.stem))[2])[1:]
                assert options[LETTERS.index(letter)] == squeezed(question.options[question.key].text)
            moved += letter != LETTERS[question.key]
    assert moved > 10 and versions[0] != versions[1] != versions[2]

    solutions = re.split(r"Domanda \d+\n", "".join(key))[1:]
    for text, question in zip(solutions, questions, strict=True):
        assert f"Risposta corretta: {LETTERS[question.key]}" in text and "Esatto" not in text
        reasons = [one.feedback.reason for one in question.options if one.correct or not question.countables]
        unbroken = re.sub(r"Quesiti di logica · Risposte e soluzioni \d+", "", text)
        for said in (*reasons, *(stage.text for stage in question.solution)):
            assert letters_of(said) in letters_of(unbroken)


def test_the_key_has_the_reasons_and_the_solution_and_no_proof():
    key = "".join(pages_of(exported("pdf", [layered()])[1]))

    assert layers_in(key) == ["reason-2", "step-1", "step-2", "step-3", "step-4", "reason-0", "reason-3"]
    assert squeezed(f"B) {Messages('en')('export.count.too_few')}") in squeezed(key)
    assert squeezed(f"A) reason-0 {AWKWARD}") in squeezed(key)


def test_options_with_the_same_reason_share_a_line():
    question = layered("x")
    first, *others = question.options
    question = replace(question, options=(first, *others, first))

    assert "A, E) reason-0" in "".join(pages_of(exported("pdf", [question])[1]))


def test_only_the_last_picture_of_a_solution_is_printed():
    steps = [Stage(f"step-{at}", FactCards((Fact(f"drawn-{at}", True, "true"),))) for at in (1, 2)]
    question = replace(layered("x"), solution=(*steps, Stage("step-3")))

    key = "".join(pages_of(exported("pdf", [question])[1]))

    assert layers_in(key)[1:5] == ["step-1", "step-2", "drawn-2", "step-3"]


def test_with_no_solution_the_keys_feedback_is_printed():
    key = "".join(pages_of(exported("pdf", [of_the_first_release()])[1]))

    assert (
        "the headline" in key and "A) no x" in key and {"check-2", "case-2", "step-4"} <= set(layers_in(key))
    )


def test_options_whose_order_means_something_keep_it():
    questions = [*every_topic(), imported()]
    kept = set()
    for version in shuffled_versions(questions, 8, 1):
        for placing in version:
            question, order = questions[placing.source], list(placing.options)
            if question.options[-1].formula == "none" or "stabilirlo" in question.options[-1].text:
                assert order[-1] == 4
                kept.add("none")
            if question.options[0].value is not None or question.topic in ("imported", "sequences"):
                assert order == sorted(order)
                kept.add(question.topic)
    assert kept >= {"none", "imported", "counting", "sets", "sequences"}


def test_any_text_is_printed_and_an_unverified_key_says_so():
    sheet, key = ("".join(pages_of(pdf)) for pdf in exported("pdf", [imported()], title=AWKWARD))

    for place in ("lead", "line", "stem", "one"):
        assert squeezed(f"{place} {AWKWARD}") in squeezed(sheet)
    assert "\nsecond line" in sheet
    assert "1. B*" in key and "* key not verified" in key and "Correct answer: B (key not verified)" in key


@pytest.mark.parametrize(("large_print", "points"), [(False, 11), (True, 18)])
def test_a_question_longer_than_a_page_loses_nothing(large_print, points):
    words = [f"word{number}" for number in range(900)]
    question = replace(imported("x"), passages=(Passage(" ".join(words)),))
    sheet, _ = exported("pdf", [question], large_print=large_print)

    place = r'xMax="([\d.]+)" yMax="([\d.]+)">(word\d+)<'
    boxes = re.findall(rf'yMin="([\d.]+)" {place}', "".join(pages_of(sheet, "-bbox")))
    assert [word for *_, word in boxes] == words
    for top, right, bottom, _ in boxes:
        assert float(right) < 555 and float(bottom) < 790
        assert points <= float(bottom) - float(top) < 1.5 * points


def test_a_compact_sheet_has_every_question_on_far_fewer_pages():
    questions = every_topic()
    ordinary, compact = (pages_of(exported("pdf", questions, compact=one)[0]) for one in (False, True))

    assert len(compact) <= 0.6 * len(ordinary)
    assert f"{len(questions)}ABCDE" in squeezed(compact[0])
    for question in questions:
        words = [question.stem, *(one.text for one in question.options if not one.picture)]
        assert any(all(letters_of(one) in letters_of(page) for one in words) for page in compact)


@pytest.mark.parametrize("large_print", [False, True])
def test_a_long_compact_question_runs_through_the_columns_and_loses_nothing(large_print):
    words = [f"word{number}" for number in range(1500)]
    long = replace(imported("x"), passages=(Passage(" ".join(words)),))
    sheet, _ = exported("pdf", [imported(), long], compact=True, large_print=large_print)

    assert re.findall(r"word\d+", "".join(pages_of(sheet))) == words
    boxes = re.findall(r'xMin="([\d.]+)".*xMax="([\d.]+)".*>word', "".join(pages_of(sheet, "-bbox")))
    assert any(float(left) < 297 < float(right) for left, right in boxes) == large_print


def test_the_filled_circles_of_the_key_are_the_right_answers_of_each_version():
    questions = [*every_topic()[:6], imported("x")]
    key = exported("pdf", questions, compact=True, versions=2)[1]
    page = pages_of(key, "-bbox", "-l", "1")[0]
    picture = QImage.fromData(
        subprocess.run(["pdftoppm", "-r", "288", "-l", "1", "-png"], input=key, capture_output=True).stdout
    )

    letters = re.findall(r'xMin="([\d.]+)" yMin="([\d.]+)" xMax="[\d.]+" yMax="([\d.]+)">([A-E])<', page)
    filled = [
        letter
        for left, top, bottom, letter in letters
        if picture.pixelColor(round(4 * (float(left) - 1.5)), round(2 * (float(top) + float(bottom)))).value()
        < 70
    ]
    listed = re.findall(r"\d\. ([A-E])\b", pages_of(key)[0].partition("Soluzioni svolte")[0])
    assert len(listed) == 14 and sorted(filled) == sorted(listed)
