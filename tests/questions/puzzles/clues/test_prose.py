"""The prose of an exam says what the numbered clues say, and each piece of it has its clue's number."""

import re

import pytest

from tests.questions.puzzles.clues.sampling import plain_sample, sample
from tests.questions.puzzles.reading import each_language

each_topic = pytest.mark.parametrize("topic", ["ordering", "grids"])


def bare(text):
    return re.sub(r"^\d\) |[.,;]$", "", text).lower()


@each_language
@each_topic
def test_each_piece_of_prose_is_the_clue_of_its_number(topic, lang):
    elided = 0
    for question in sample(topic, lang):
        for passage in (one for one in question.passages if one.prose):
            pieces = [piece for piece in passage.prose if piece.label]
            assert [piece.label for piece in pieces] == [line.label for line in passage.lines]
            for at, (piece, line) in enumerate(zip(pieces, passage.lines, strict=True)):
                subject = bare(line.text).removesuffix(bare(piece.text))
                assert bare(line.text).endswith(bare(piece.text))
                before = bare(pieces[at - 1].text) if at else ""
                assert not subject or before.startswith(subject) or before.endswith(subject.strip())
                elided += bool(subject)
            assert passage.shown[0].endswith(".") and not re.search(r"\. [a-z]", passage.shown[0])
    assert elided


@each_topic
def test_a_list_is_kept_for_plain_words_and_for_many_clues(topic):
    for question in (*sample(topic), *plain_sample(topic, "en")):
        story = question.passages[0]
        assert bool(story.prose) == (not question.plain and len(story.lines) < 6)
        assert question.plain or "means a lower number" not in question.text


@each_topic
def test_about_half_of_the_stems_are_completed_by_the_options(topic):
    questions = sample(topic, "it")
    completed = [one for one in questions if one.stem.endswith(":")]
    assert 0.35 < len(completed) / len(questions) < 0.65
    assert not any(option.text.endswith(".") for one in completed for option in one.options)
