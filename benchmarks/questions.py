"""How quickly verified, worded questions are made with all their feedback, and how varied they are."""

import argparse
import statistics
import sys
import time
from collections import Counter
from itertools import cycle

from tutor.logic.formula import atoms, constants, rename
from tutor.logic.parser import parse
from tutor.logic.printer import show
from tutor.logic.problem import parse_choice
from tutor.model.selection import LEVELS, Selection, Wish
from tutor.questions.library import load_library
from tutor.questions.stream import question_stream
from tutor.questions.topics import FORMULA_TOPICS, TOPICS

LIMIT_MS = 50
PUZZLE_LIMIT_MS = 100
GRID_LIMIT_MS = 1000


def of_the_formula_topics(selection, lang):
    wishes = cycle(Wish(topic, level) for level in LEVELS for topic in FORMULA_TOPICS)
    return question_stream(load_library(), selection, lang, wishes=wishes)


def shape_of(question):
    """The kind of question, its premises and its key, with names numbered as they appear.

    Distractors are left out, so that drawing other ones does not count as another shape.
    A puzzle's shape is its form.
    """
    if not question.exercise:
        return question.template
    formula = question.options[question.key].formula
    key = parse_choice(formula) if formula else None
    told = [parse(text) for text in (*question.premises, question.statement) if text]
    # Sorted by outline, so that the same premises in another order are the same shape.
    told.sort(key=lambda each: _numbered([each]))
    return question.ask, _numbered([*told, *([key.formula] if key else [])])


def _numbered(formulas):
    names = {name: f"c{at}" for at, name in enumerate(constants(*formulas))}
    symbols = dict.fromkeys(atom.predicate for atom in atoms(*formulas))
    predicates = {name: f"P{at}" for at, name in enumerate(symbols)}
    return tuple(show(rename(formula, names, predicates)) for formula in formulas)


def timed(stream):
    while True:
        start = time.perf_counter()
        if (question := next(stream, None)) is None:
            return
        yield question, (time.perf_counter() - start) * 1000


def report(name, made):
    questions, times = zip(*made, strict=True)
    keys = Counter(question.key for question in questions)
    shares = [keys[position] / len(questions) for position in range(5)]
    p95 = statistics.quantiles(times, n=20)[-1]
    print(
        f"{name:22}{statistics.median(times):7.0f}{p95:7.0f}{len(set(map(shape_of, questions))):8}"
        f"{min(shares):9.0%} to {max(shares):.0%}"
    )
    return p95


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=600)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--lang", default="it")
    options = parser.parse_args()
    print(f"{options.count} questions a row{'':3}median    p95  shapes    key position")
    mixed = of_the_formula_topics(Selection(count=options.count, seed=options.seed), options.lang)
    too_slow = ["formula topics"] if report("formula topics", timed(mixed)) >= LIMIT_MS else []
    for topic in TOPICS:
        selection = Selection(topic=topic, count=options.count, seed=options.seed)
        p95 = report(topic, timed(question_stream(load_library(), selection, options.lang)))
        if p95 >= (GRID_LIMIT_MS if topic == "grids" else PUZZLE_LIMIT_MS):
            too_slow.append(topic)
    if too_slow:
        sys.exit(f"Too slow at the 95th percentile: {', '.join(too_slow)}")


if __name__ == "__main__":
    main()
