"""The forms about sets that ask for a statement, a least number or a size in notation, solved by Z3."""

import re
from fractions import Fraction

import pytest
import z3

from tests.questions.puzzles.clues.sampling import cases, clue_texts, make
from tests.questions.puzzles.clues.test_sets import labels_of, read, regions_of
from tests.questions.puzzles.reading import numbers_in

SEEDS = range(20)
FRACTIONS = {
    "a tenth": "1/10",
    "a fifth": "1/5",
    "a quarter": "1/4",
    "a third": "1/3",
    "half": "1/2",
    "two thirds": "2/3",
    "three quarters": "3/4",
    "nine tenths": "9/10",
}


def questions(name):
    return [make(form, level, seed) for form, level in cases("sets") if form.name == name for seed in SEEDS]


def survey(question):
    """A solver that knows the givens, and a way to count those in some regions."""
    labels, solver = labels_of(question), z3.Solver()
    regions = [z3.Int(f"region{at}") for at in range(1 << len(labels))]

    def counted(which):
        return z3.Sum([regions[at] for at in which])

    solver.add(*(one >= 0 for one in regions), *[z3.Sum(regions) == 100] * ("%" in question.text))
    solver.add(
        *(
            counted(which) == amount
            for which, amount, _ in (read(text, labels) for text in clue_texts(question))
        )
    )
    return solver, labels, counted


def is_certain(solver, claim):
    return solver.check(z3.Not(claim)) == z3.unsat


def test_one_share_follows():
    for question in questions("certain-share"):
        solver, labels, counted = survey(question)
        for option in question.options:
            share, _, does = option.text.partition(" of the ")
            those = counted(regions_of(does, labels))
            if share.endswith("%"):
                claim = those == numbers_in(share)[0]
            else:
                over, under = Fraction(FRACTIONS[share.partition(" than ")[2]]).as_integer_ratio()
                claim = those * under > 100 * over if share.startswith("more") else those * under < 100 * over
            assert is_certain(solver, claim) == option.correct, (question.text, option.text)


def test_one_sweeping_statement_is_impossible():
    for question in questions("certainly-false"):
        solver, labels, counted = survey(question)
        for option in question.options:
            first, second = (
                set(regions_of(one, labels))
                for one in re.findall(rf"\b(?:{'|'.join(labels)})\b", option.text)
            )
            if option.text.startswith("none"):
                exceptions = first & second
            else:
                exceptions = first - second if "as well" in option.text else set(range(8)) - first - second
            assert is_certain(solver, counted(exceptions) > 0) == option.correct, (question.text, option.text)


def test_the_least_is_reached_and_cannot_be_passed():
    for question in questions("least-in-all"):
        solver, labels, counted = survey(question)
        those = counted(regions_of(question.stem, labels))
        for option in question.options:
            is_least = solver.check(those == option.value) == z3.sat and is_certain(
                solver, those >= option.value
            )
            assert is_least == option.correct, question.text


def test_the_size_in_notation_follows():
    left, middle, right = z3.Ints("left middle right")
    union = left + middle + right
    for question in questions("notation"):
        story, stem = question.passages[0].lead, question.stem
        p, q = re.search(r"sets (\w) and (\w)", story).groups()
        sizes, solver = {p: left + middle, q: middle + right}, z3.Solver()
        solver.add(left >= 0, middle >= 0, right >= 0)
        solver.add(*(sizes[name] == int(size) for name, size in re.findall(r"set (\w) has (\d+)", story)))
        for pattern, those in (("∪|union", union), ("∩|intersection", middle)):
            if said := re.search(
                rf"(?:{pattern})[ \w]*? (?:has (\d+)|consists of the elements (\w(?:, \w\b)*))", story
            ):
                solver.add(those == (int(said[1]) if said[1] else len(said[2].split(", "))))
        if "as many" in story:
            solver.add(sizes[p] == (2 if "twice" in story else 1) * sizes[q])
        meanings = {
            "∪|union": union,
            "∩|intersection": middle,
            "but not": left,
            "exactly one": left + right,
            "": sizes[q],
        }
        asked = next(those for pattern, those in meanings.items() if re.search(pattern, stem))
        assert solver.check() == z3.sat
        assert [is_certain(solver, asked == one.value) for one in question.options] == [
            one.correct for one in question.options
        ]


@pytest.mark.parametrize(("lang", "word"), [("en", "the least possible"), ("it", "minim")])
@pytest.mark.parametrize("plain", [False, True])
def test_a_question_on_the_least_overlap_says_so(lang, word, plain):
    forms = [(form, level) for form, level in cases("sets") if form.name == "least-in-all"]
    stems = [make(form, level, seed, lang, plain=plain).stem for form, level in forms for seed in range(4)]
    assert len(stems) == 12 and all(word in stem for stem in stems)
