"""Keys and steps are checked against a reading of the English text that shares no code with the tutor."""

import re
from itertools import islice

from tests.blocks import blocks_of
from tests.questions.puzzles.clues.sampling import clue_texts, sample, wrong_options
from tutor.model.clue_pictures import NO, YES


def read(text, grid):
    """A sentence, as the labels that it names and a test of their columns."""
    labels = [*grid.columns, *(row for _, rows in grid.groups for row in rows)]
    named = re.findall(rf"\b(?:{'|'.join(labels)})\b", text)
    step, last = 2 if re.search(r"exactly two", text) else 1, len(grid.columns) - 1
    meanings = {
        r"^If": lambda a, b, c, d: a != b or c == d,
        r"but not both": lambda who, a, b: (who == a) != (who == b),
        r"different people": lambda *three: len(set(three)) == 3,
        r"\bnot\b|neither": lambda who, *others: who not in others,
        r"to the left|exactly .* (before|younger|below)": lambda a, b: b - a == step,
        r"to the right|exactly .* (after|older|above)": lambda a, b: a - b == step,
        r"further left|earlier|younger|lower": lambda a, b: a < b,
        r"further right|later|older|higher": lambda a, b: a > b,
        r"next to": lambda a, b: abs(a - b) == 1,
        r"one end": lambda a: a in (0, last),
        r"": lambda *all_of_them: len(set(all_of_them)) == 1,
    }
    return named, next(meaning for pattern, meaning in meanings.items() if re.search(pattern, text))


def holds(clue, columns):
    named, meaning = clue
    return meaning(*(columns[label] for label in named))


def solutions(grid, clues):
    mates = {row: rows for _, rows in grid.groups for row in rows}
    order = list(grid.columns)
    while waiting := [row for row in mates if row not in order]:  # the most constrained next, for speed
        order.append(
            max(
                waiting,
                key=lambda row: sum(
                    1 + 9 * (set(named) <= {*order, row}) for named, _ in clues if row in named
                ),
            )
        )
    due = {row: [clue for clue in clues if max(clue[0], key=order.index) == row] for row in mates}

    def extend(columns):
        if len(columns) == len(order):
            yield columns
            return
        row = order[len(columns)]
        for column in set(range(len(grid.columns))) - {columns.get(mate) for mate in mates[row]}:
            tried = {**columns, row: column}
            if all(holds(clue, tried) for clue in due[row]):
                yield from extend(tried)

    return extend({name: at for at, name in enumerate(grid.columns)})


def clues_of(question):
    return [read(text, question.notes) for text in clue_texts(question)]


def claim_of(question, option):
    """A bare name is read together with the question."""
    return read(f"{option.text} {question.stem * question.stem.startswith('Who')}", question.notes)


def marks_of(picture):
    for (_, rows), its_marks in zip(picture.grid.groups, picture.marks, strict=True):
        for row, marks in zip(rows, its_marks, strict=True):
            yield from ((row, column, mark == YES) for column, mark in enumerate(marks) if mark in (YES, NO))


def test_there_is_one_solution_and_only_the_key_is_true_of_it():
    for question in sample("grids"):
        [solution] = solutions(question.notes, clues_of(question))
        truths = [holds(claim_of(question, option), solution) for option in question.options]
        assert truths == [option.correct for option in question.options], question.text


def test_no_clue_is_spare():
    for question in sample("grids")[::3]:
        clues = clues_of(question)
        for at in range(len(clues)):
            assert len(list(islice(solutions(question.notes, clues[:at] + clues[at + 1 :]), 2))) == 2


def test_sizes_run_from_three_by_two_to_five_by_four():
    sizes = {(len(one.notes.columns), len(one.notes.groups)) for one in sample("grids")}
    assert (min(sizes), max(sizes)) == ((3, 2), (5, 4))


def test_each_step_follows_from_its_clue_and_what_it_says_is_known():
    steps = 0
    for question in (one for one in sample("grids")[::2] if one.level < 3):
        for stage in (stage for option in question.options for stage in blocks_of(option.feedback).stages):
            parts = re.fullmatch(r".*?“(.*)”\. (?:You already know that (.*)\. )?So (.*)\.", stage.text)
            if parts:
                grid, (clue, known, found) = question.notes, parts.groups()
                given = [read(text, grid) for text in (clue, *(known.split(" and that ") if known else ()))]
                named, meaning = read(found, grid)
                assert not breaks(grid, given, (named, lambda *columns, true=meaning: not true(*columns)))
                steps += 1
    assert steps > 300


def breaks(grid, given, denial):
    """Only the groups that are named matter, which keeps the search small."""
    named = {label for labels, _ in (*given, denial) for label in labels}
    groups = tuple((heading, tuple(set(rows) & named)) for heading, rows in grid.groups)
    return any(solutions(type(grid)(grid.columns, groups), [*given, denial]))


def test_marks_are_true_unless_they_rest_on_a_supposition():
    for question in sample("grids")[::2]:
        [solution] = solutions(question.notes, clues_of(question))
        for option in question.options:
            pictures = [
                *blocks_of(option.feedback).pictures,
                *(stage.picture for stage in blocks_of(option.feedback).stages),
            ]
            for picture in (one for one in pictures if not one.caption):
                assert all((solution[row] == column) == yes for row, column, yes in marks_of(picture))


def test_the_clues_that_are_cited_refute_the_option():
    for question in (one for one in sample("grids")[::2] if one.level < 3):
        for option in wrong_options(question):
            cited = [read(check.text, question.notes) for check in blocks_of(option.feedback).checks]
            assert not any(solutions(question.notes, cited))


def test_a_wrong_option_never_shows_the_key():
    for question in sample("grids"):
        named, _ = claim_of(question, question.options[question.key])
        for stage in (
            stage for option in wrong_options(question) for stage in blocks_of(option.feedback).stages
        ):
            placed = {name: at for at, name in enumerate(question.notes.columns)}
            placed |= {row: column for row, column, yes in marks_of(stage.picture) if yes}
            assert not (set(named) <= set(placed) and len({placed[label] for label in named}) == 1)


def test_the_key_is_not_the_option_most_like_the_others():
    questions = [one for one in sample("grids") if len(one.options) == 5]
    won = 0
    for question in questions:
        claims = [claim_of(question, option)[0] for option in question.options]
        words = [label for claim in claims for label in claim]
        likeness = [sum(map(words.count, claim)) for claim in claims]
        won += (likeness[question.key] == max(likeness)) / likeness.count(max(likeness))
    assert won / len(questions) < 0.3
