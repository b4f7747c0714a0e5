from tests.questions.sample import six_hundred
from tutor.model.question import LETTERS


def test_every_question_has_two_hints_that_point_at_its_own_lines():
    for question in six_hundred():
        labels = {line.label for passage in question.passages for line in passage.lines}
        first, second = question.hints
        assert first.text != second.text
        assert {*first.labels, *second.labels} <= labels


def test_no_hint_states_the_key():
    for question in (one for one in six_hundred() if one.ask != "how-many"):
        key = question.options[question.key].text
        assert not any(f": {key}" in hint.text or f"«{key[:-1]}»" in hint.text for hint in question.hints)


def test_only_wrong_options_can_be_ruled_out_and_each_says_why():
    for question in six_hundred():
        for letter, option in zip(LETTERS, question.options, strict=True):
            assert bool(option.ruled_out) != option.correct
            assert option.correct or f" {letter}" in option.ruled_out
