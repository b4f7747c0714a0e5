"""Each question is solved again from the words that describe its picture."""

import re
from fractions import Fraction
from statistics import mean

import pytest

from tests.questions.puzzles.values.checking import assert_brief, assert_solved, equal_to, found
from tests.questions.puzzles.values.sample import by_name, forms_of, key_of, made_by


def table_in(text):
    """By category, then by series. A lone series has no name."""
    return {
        category.lower(): {
            name.strip(): None if value == "?" else Fraction(value)
            for name, value in re.findall(r"([^;\d?%]*)(\d+|\?)", cells)
        }
        for category, cells in re.findall(r"(?m)^(.+): (.*[\d%?])\.$", text)
    }


def named(names, sentence):
    return sorted(
        (one for one in names if one.lower() in sentence.lower()),
        key=lambda one: sentence.lower().index(one.lower()),
    )


def parts(table, sentence):
    """The periods and the series that a sentence names."""
    return named(table, sentence), named(next(iter(table.values())), sentence)


def total(table, periods, series):
    return sum(
        value for at in periods or table for name, value in table[at].items() if name in series or not series
    )


def reading(text):
    table, stem = table_in(text), text.splitlines()[-1]
    periods, series = parts(table, stem)
    if "percentage" in stem:
        return equal_to(100 * total(table, periods, series) / total(table, periods, []))
    if "many more" in stem:
        return equal_to(total(table, [], series[:1]) - total(table, [], series[1:]))
    if "go up" in stem:
        return equal_to(total(table, periods[1:], series) - total(table, periods[:1], series))
    return equal_to(total(table, periods, []))


def changes(text):
    values, stem = {at: row[""] for at, row in table_in(text).items()}, text.splitlines()[-1]

    def change(start, end):
        step = (values[end] - values[start]) * (-1 if "fall" in stem else 1)
        return 100 * step / values[start] if "percentage" in stem else step

    if "largest" not in stem:
        return equal_to(change(*named(values, stem)))
    largest = max(map(change, values, list(values)[1:]))
    return lambda option: change(*named(values, option)) == largest


def shares(text):
    pie = {label: row[""] for label, row in table_in(text).items()}
    rest = 100 - sum(filter(None, pie.values()))
    *others, asked = (pie[label] or rest for label in re.findall("“([^”]+)”", text))
    whole, given = found(r"In all, (\d+)", text), found(r"given by (\d+)", text)
    share = others[0] - others[1] if " more " in text else sum(others)
    sizes = [n for n in range(20, 2001, 20) if whole in (None, n) and given in (None, n * share / 100)]
    answers = {n * asked / 100 for n in sizes}
    assert answers
    return equal_to(answers.pop() if len(answers) == 1 else None)


def means(text):
    values = {at: row[""] for at, row in table_in(text).items()}
    if "Bar chart: Number of" in text:
        return equal_to(
            mean(Fraction(found(r"(\d+)", at)) for at, times in values.items() for _ in range(int(times)))
        )
    if target := found(r"to be (\d+)\?", text):
        return lambda option: mean([*values.values(), Fraction(option)]) == target
    return equal_to(mean(values.values()))


def statements(text):
    table = table_in(text)

    def holds(claim):
        periods, series = parts(table, claim)
        value, percent = total(table, periods, series[:1]), found(r"(\d+)%", claim)
        if extreme := found("(largest|smallest)", claim):
            each = {
                at: abs(
                    total(table, [at], series[:1]) - (total(table, [at], series[1:]) if series[1:] else 0)
                )
                for at in table
            }
            return each[periods[0]] == (max if extreme == "largest" else min)(each.values())
        if "twice" in claim:
            bound = 2 * total(table, periods, series[1:])
        elif "rose" in claim:
            value, bound = (
                total(table, periods[1:], series) / total(table, periods[:1], series),
                1 + Fraction(percent, 100),
            )
            assert value > 1
        elif percent:
            bound = total(table, periods, []) * percent / 100
        else:
            bound = found(r"than (\d+)", claim) * (len(table) if "mean" in claim else 1)
        return value > bound if "more than" in claim else value < bound

    return lambda option: holds(option) != ("FALSE" in text)


@pytest.mark.parametrize(**by_name("data"))
def test_a_second_solver_finds_the_key_and_no_other_option(form):
    assert_solved(form, globals()[form.name])


@pytest.mark.parametrize(**by_name("data"))
def test_explanations_are_brief(form):
    assert_brief(form)


@pytest.mark.parametrize(**by_name("data"))
def test_the_picture_and_its_words_agree(form):
    for question in made_by(form):
        picture, table = question.passages[-1].picture, table_in(question.text)
        if picture.kind == "pie-chart":
            drawn = {one.label: [None if one.written == "?" else one.share] for one in picture.slices}
            assert sum(one.share for one in picture.slices) == 100
        else:
            rows = (
                [picture.values] if picture.kind == "line-chart" else [one.values for one in picture.series]
            )
            drawn = dict(zip(picture.categories, map(list, zip(*rows, strict=True)), strict=True))
        assert {at.lower(): row for at, row in drawn.items()} == {
            at: [*row.values()] for at, row in table.items()
        }


def test_it_cannot_be_determined_is_sometimes_right_and_more_often_wrong():
    (form,) = (one for one in forms_of("data") if one.name == "shares")
    offering = [one for one in made_by(form) if one.options[-1].text == "it cannot be determined"]
    assert 0.1 < sum(key_of(one) is one.options[-1] for one in offering) / len(offering) < 0.3


def test_the_solution_judges_each_statement_under_its_own_letter():
    (form,) = (one for one in forms_of("data") if one.name == "statements")
    for question in made_by(form):
        holds = statements(question.text)
        verdicts = [
            (letter, "true" if holds(one.text) != ("FALSE" in question.text) else "false")
            for letter, one in zip("ABCDE", question.options, strict=True)
        ]
        assert re.findall(r"([A-E]) is (true|false):", question.solution_text) == verdicts
        assert not any(re.search("there were less", one.text) for one in question.options)


def test_an_unknown_total_is_explained_with_the_hidden_slice_and_the_old_survey():
    (form,) = (one for one in forms_of("data") if one.name == "shares")
    open_ones = [one for one in made_by(form) if key_of(one).text == "it cannot be determined"]
    assert any("year before" in one.text for one in open_ones)
    for question in open_ones:
        reason = key_of(question).feedback.reason
        assert ("other slices" in reason) == (": ?" in question.text)
        assert found(r"total given, (\d+)", reason) == found(r"year before, (\d+)", question.text)
