"""Each code is worked out again from the examples in its text."""

import re
from itertools import pairwise, permutations, product

import pytest

from tests.questions.puzzles.values.checking import assert_brief, assert_solved, found
from tests.questions.puzzles.values.sample import by_name, forms_of, made_by
from tutor.questions.puzzles.codes import rival_values
from tutor.questions.puzzles.codes.rival_codes import readings, refuse_rivals
from tutor.questions.source import Redraw

ENGLISH = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"


def alphabet_in(text):
    return re.sub("[JKWXY]", "", ENGLISH) if "Italian" in text else ENGLISH


def capitals(text):
    return re.findall(r"\b[A-Z]{2,}\b", text)


def shifts(text):
    letters, (model, coded, *asked) = alphabet_in(text), capitals(text)

    def steps(word, code):
        moves = [letters.index(b) - letters.index(a) for a, b in zip(word, code, strict=True)]
        return [move % len(letters) for move in moves] if "start again" in text else moves

    return lambda option: steps(*asked, *capitals(option)) == steps(model, coded)


def consonants(word):
    return re.sub("[AEIOU]", "", word)


REARRANGEMENTS = [
    lambda w: "".join(reversed(w)),
    consonants,
    lambda w: re.sub("(.)(.*)(.)", r"\3\2\1", w),
    lambda w: re.sub("(.)(.*)", r"\2\1", w),
    lambda w: re.sub("(.).?", r"\1", w),
    lambda w: re.sub(".(.?)", r"\1", w),
    lambda w: re.sub("(.)(.)", r"\2\1", w),
    lambda w: re.sub("(.*)(..)", r"\2\1", w),
    lambda w: re.sub("(..).*(..)", r"\1\2", w),
    lambda w: consonants(w)[::-1],
    lambda w: re.sub("(.).?", r"\1", w) + re.sub(".(.?)", r"\1", w),
    lambda w: consonants(w) + re.sub("[^AEIOU]", "", w),
    lambda w: re.sub("(..).", r"\1", w),
    lambda w: re.sub("(.).?", r"\1", w)[::-1],
]


def rearranging(text):
    *given, asked = capitals(text)
    given = given[::-1] if "label" in text else given
    examples = list(zip(given[::2], given[1::2], strict=True))
    return {rule(asked) for rule in REARRANGEMENTS if all(rule(a) == b for a, b in examples)}.__contains__


def substitution(text):
    examples, asked = re.findall(r"([A-Z]+) is written as ([A-Z\d]+)", text), capitals(text)[-1]

    def fits(option):
        for way in (1, -1):
            pairs = {
                one
                for word, code in (*examples, (asked, option))
                for one in zip(word[::way], code, strict=True)
            }
            if len(pairs) == len(dict(pairs)):
                return True
        return False

    return fits


def word_values(text):
    letters, asked = alphabet_in(text), capitals(text)[-1]
    examples = [(word, int(value)) for word, value in re.findall(r"([A-Z]{2,}) is worth (\d+)", text)]

    def value(word, by_place, vowel, consonant):
        return sum(
            by_place(letters.index(one) + 1, one in "AEIOU") + (vowel if one in "AEIOU" else consonant)
            for one in word
        )

    rules = [lambda w: letters.index(w[0]) + letters.index(w[-1]) + 2]
    rules += [lambda w, v=v, c=c: value(w, lambda *_: 0, v, c) for v, c in product(range(8), repeat=2)]
    for v, c, extra in product(range(-1, 3), range(-1, 3), (0, 1, len(letters) + 1)):
        rules.append(lambda w, v=v, c=c, e=extra: value(w, lambda at, vowel: at * (v if vowel else c), e, e))
    return {str(rule(asked)) for rule in rules if all(rule(w) == v for w, v in examples)}.__contains__


def operators(text):
    *examples, (x, y, _) = (
        [int(n or 0) for n in one] for one in re.findall(r"(\d) [⊕◆★#@] (\d)(?: = (\d+))?", text)
    )

    def terms(a, b):
        return a, b, a * b, a * a, b * b

    answers = set()
    for weights in product(range(5), range(-1, 5), (0, 1), (0, 1), (-1, 0, 1)):

        def total(a, b, weights=weights):
            return sum(w * term for w, term in zip(weights, terms(a, b), strict=True))

        constants = {value - total(a, b) for a, b, value in examples}
        if len(constants) == 1 and abs(constant := constants.pop()) <= 4 and weights.count(0) >= 2:
            answers.add(str(total(x, y) + constant))
    for one, other in permutations((int.__add__, int.__sub__, int.__mul__), 2):
        if all(f"{one(a, b)}{other(a, b)}" == str(value) for a, b, value in examples):
            answers.add(f"{one(x, y)}{other(x, y)}")
    return answers.__contains__


@pytest.mark.parametrize(**by_name("codes"))
def test_a_second_solver_finds_the_key_and_no_other_option(form):
    assert_solved(form, globals()[form.name.replace("-", "_")])


@pytest.mark.parametrize(**by_name("codes"))
def test_explanations_are_brief(form):
    assert_brief(form)


@pytest.mark.parametrize("form", forms_of("codes")[:3], ids=lambda form: form.name)
def test_a_vote_on_each_place_does_no_better_than_a_guess(form):
    wins = 0
    for question in (questions := made_by(form)):
        texts = [one.text for one in question.options]
        votes = [sum(a == b for other in texts for a, b in zip(one, other, strict=True)) for one in texts]
        wins += (votes[question.key] == max(votes)) / votes.count(max(votes))
    assert wins / len(questions) < 0.28


def test_an_example_that_two_rules_fit_is_refused_if_both_are_on_offer():
    # Either the vowels or the letters in even places were dropped.
    assert {"TRST", "TISE"} <= readings([("MILANO", "MLN")], "TRIESTE", ENGLISH)
    with pytest.raises(Redraw):
        refuse_rivals([("MILANO", "MLN")], "TRIESTE", ENGLISH, ["TISE"])
    refuse_rivals([("MILANO", "MLN"), ("BRESCIA", "BRSC")], "TRIESTE", ENGLISH, ["TISE"])


def test_the_wide_families_know_rules_that_are_never_served():
    assert "XZG" in readings([("ROMA", "ILNZ")], "CAT", ENGLISH)  # the mirror alphabet
    assert "UBD" in readings([("ROMA", "BNPS")], "CAT", ENGLISH)  # backwards, then shifted
    assert 31 in rival_values.of_pairs([(3, 2), (5, 2), (7, 3), (4, 1)], [16, 48, 95])  # 2a² − b
    assert 12 in rival_values.of_words(["ROMA", "SIENA", "TRENTO", "PALERMO"], [4, 6, 8], ENGLISH)


@pytest.mark.parametrize("form", forms_of("codes")[1:2] + forms_of("codes")[3:], ids=lambda form: form.name)
def test_a_wrong_option_does_not_tell_the_rule(form):
    for question in made_by(form):
        rule = found(r"(?:(?:value|result) if you|rule is:) ([^.;:]+)", question.solution_text)
        wrong = (one.feedback.reason for one in question.options if not one.correct)
        assert not any(re.search(rf"{re.escape(rule)}[.:,]", reason) for reason in wrong)


def test_the_other_alphabet_is_blamed_only_if_it_gives_the_whole_option():
    blamed = 0
    for question in made_by(forms_of("codes")[0], count=150):
        own = alphabet_in(question.text)
        other, (model, coded, *asked) = alphabet_in("Italian" * (own == ENGLISH)), capitals(question.text)
        for option in (one for one in question.options if "wrong alphabet" in one.feedback.reason):
            word, code = *asked, *capitals(option.text)
            for a, b, c, d in zip(model, coded, word, code, strict=True):
                assert (own.index(b) - own.index(a) - other.index(d) + other.index(c)) % len(own) == 0
            blamed += 1
    assert blamed


def test_the_second_name_shows_what_one_kind_of_letter_is_worth():
    questions = [one for one in made_by(forms_of("codes")[3]) if "for each" in one.solution_text]
    for question in questions:
        (short, less), (longer, more), _ = re.findall(r"([A-Z]+) is worth (\d+)", question.text)
        assert len(consonants(longer)) - len(consonants(short)) in (0, 1)
        assert found(r"is worth (\d+) more", question.solution_text) == int(more) - int(less)
    assert len(questions) > 10


def test_a_tempting_calculation_fits_the_example_named_and_fails_the_other():
    [form], tempting = (one for one in forms_of("codes") if one.name == "operators"), 0
    said = r"works for (\d . \d)\. But (\d . \d) would give (\d+), not (\d+)"
    for question in made_by(form):
        results = dict(re.findall(r"(\d . \d) = (\d+)", question.text))
        for option in question.options:
            for fitted, failed, got, given in re.findall(said, option.feedback.reason):
                assert fitted in results and fitted != failed and results[failed] == given != got
                tempting += 1
            for amount, given in re.findall(r"gave you (\d+) .* must give (\d+)", option.feedback.reason):
                assert option.text == amount != given and given in results.values()
    assert tempting > len(made_by(form)) / 2


def test_a_letter_that_the_name_has_twice_fails_on_the_example_from_either_place():
    twice = 0
    for question in made_by(forms_of("codes")[1]):
        for option in (one for one in question.options if "as you changed" in one.feedback.reason):
            example, asked, _, given = capitals(option.feedback.reason)
            ordinal = re.search(r"in (\w+) position", option.feedback.reason)[1]
            at = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth"].index(
                ordinal
            )
            assert (option.text[at], given[at]) not in zip(asked, example, strict=True)
            twice += asked.count(option.text[at]) > 1
    assert twice


def test_the_size_of_the_alphabet_is_recalled_only_to_one_who_used_the_other():
    recalled = [
        option.mistake
        for question in made_by(forms_of("codes")[3])
        for option in question.options
        if re.search(r"has 2[16] letters", option.feedback.reason)
    ]
    assert set(recalled) == {"codes.other-alphabet"}


def test_a_wrong_options_moves_are_made_on_the_example_and_fail_there():
    checked = 0
    for question in made_by(forms_of("codes")[1]):
        for option in (one for one in question.options if "as you changed" in one.feedback.reason):
            example, asked, imitated, given = capitals(option.feedback.reason)
            assert set(zip(option.text, imitated, strict=True)) <= set(zip(asked, example, strict=True))
            assert given in capitals(question.text)
            assert re.search(r"has (\w) in \w+ position, not (\w)", option.feedback.reason).groups() in [
                (a, b) for a, b in zip(given, imitated, strict=True) if a != b
            ]
            checked += 1
    assert checked > 20


def test_shifts_that_follow_no_pattern_are_said_to_depend_on_the_position():
    told = 0
    for question in made_by(forms_of("codes")[0], count=150):
        if listed := re.search(r"the shifts are ([^.]+)", question.solution_text):
            sizes = [int(one) for one in re.findall(r"\d", listed[1])]
            if len({b - a for a, b in pairwise(sizes)}) > 1 and sizes[2:] != sizes[:-2]:
                assert "depends only on its position" in question.text
                told += 1
    assert told
