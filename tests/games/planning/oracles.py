"""Each game's rules stated again for Z3 or brute force, on an instance read back from its English text."""

import re
from itertools import combinations, pairwise, permutations, product
from math import prod

import z3

GRID_ROW = re.compile(r"^[\w.#](?: [\w.#])+$", re.MULTILINE)


def prompt_of(instance):
    return "\n".join([*instance.rules, instance.written.problem])


def answers(game, instance):
    """Every answer that the prompt allows, in the form that it asks for."""
    return sorted(ORACLES[game](prompt_of(instance)))


def models(variables, conditions):
    solver = z3.SimpleSolver()
    solver.add(conditions)
    while solver.check() == z3.sat:
        model = solver.model()
        values = [model.eval(variable, model_completion=True) for variable in variables]
        yield [z3.is_true(value) for value in values]
        solver.add(z3.Or([variable != value for variable, value in zip(variables, values, strict=True)]))


def grid_in(text):
    return [line.split() for line in GRID_ROW.findall(text)]


def places_in(text):
    return [(int(row) - 1, int(column) - 1) for row, column in re.findall(r"\((\d),(\d)\)", text)]


def exactly(number, variables):
    return z3.PbEq([(variable, 1) for variable in variables], number) if variables else number == 0


def lines_of(size):
    rows = [[(row, column) for column in range(size)] for row in range(size)]
    return rows + [list(column) for column in zip(*rows, strict=True)]


def latin(grid, units, relations):
    """A relation is some places, and a test of their numbers."""
    size = len(grid)
    places, numbers = list(product(range(size), repeat=2)), range(1, size + 1)
    has = {(place, number): z3.Bool(f"{place}{number}") for place in places for number in numbers}
    conditions = [exactly(1, [has[place, number] for number in numbers]) for place in places]
    conditions += [exactly(1, [has[place, number] for place in unit]) for unit in units for number in numbers]
    conditions += [has[(r, c), int(grid[r][c])] for r, c in places if grid[r][c] != "."]
    for cells, holds in relations:
        rows = [row for row in product(numbers, repeat=len(cells)) if holds(row)]
        conditions.append(
            z3.Or([z3.And([has[entry] for entry in zip(cells, row, strict=True)]) for row in rows])
        )
    for model in models(list(has.values()), conditions):
        filled = [str(number) for (_, number), true in zip(has, model, strict=True) if true]
        yield tuple(" ".join(filled[start : start + size]) for start in range(0, size * size, size))


def sudoku(text):
    grid = grid_in(text)
    size = len(grid)
    height, width = map(int, re.search(r"(\d) rows by (\d) columns", text).groups())
    units = lines_of(size) + [
        [(top + r, left + c) for r in range(height) for c in range(width)]
        for top in range(0, size, height)
        for left in range(0, size, width)
    ]
    if "diagonals" in text:
        units += [[(at, at) for at in range(size)], [(at, size - 1 - at) for at in range(size)]]
    return latin(grid, units, [([place], lambda row: row[0] % 2 == 0) for place in places_in(text)])


def cages(text):
    def test(result, sign):
        return {
            "+": lambda row: sum(row) == result,
            "×": lambda row: prod(row) == result,
            "−": lambda row: abs(row[0] - row[1]) == result,
            "÷": lambda row: row[0] == result * row[1] or row[1] == result * row[0],
        }[sign]

    found = re.findall(r"^(\d+)(\S): (.*)", text, re.MULTILINE)
    grid = grid_in(text)
    return latin(
        grid, lines_of(len(grid)), [(places_in(cells), test(int(n), sign)) for n, sign, cells in found]
    )


def queens(text):
    rows = grid_in(text)
    size = len(rows[0])
    board, zones = rows[:size], rows[size:]

    def extend(columns):
        row = len(columns)
        if row == size:
            if not zones or len({zones[r][c] for r, c in enumerate(columns)}) == size:
                yield tuple(str(column + 1) for column in columns)
            return
        for column in range(size):
            allowed = board[row][column] == ("Q" if "Q" in board[row] else ".")
            if allowed and all(abs(column - c) not in (0, row - r) for r, c in enumerate(columns)):
                yield from extend([*columns, column])

    return extend([])


def minesweeper(text):
    grid = grid_in(text)
    places = list(product(range(len(grid)), repeat=2))
    mine = {(r, c): z3.Bool(f"{r},{c}") for r, c in places if grid[r][c] == "."}
    conditions = [exactly(int(re.search(r"(\d+) mines are hidden", text)[1]), list(mine.values()))]
    for r, c in places:
        if grid[r][c] != ".":
            around = [it for (row, column), it in mine.items() if max(abs(row - r), abs(column - c)) == 1]
            conditions.append(exactly(int(grid[r][c]), around))
    for count, line, number in re.findall(r"exactly (\w+) mines? in (row|column) (\d)", text):
        inside = [it for place, it in mine.items() if place[line == "column"] == int(number) - 1]
        conditions.append(exactly(1 if count == "one" else int(count), inside))
    if "share a side" in text:
        touching = [(a, b) for a, b in combinations(mine, 2) if abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1]
        conditions += [z3.Not(z3.And(mine[a], mine[b])) for a, b in touching]
    for model in models(list(mine.values()), conditions):
        yield tuple(f"({r + 1},{c + 1})" for (r, c), true in zip(mine, model, strict=True) if true)


def code_stages(text):
    """The codes that are left after each clue."""
    if "secret number" in text:
        codes = list("123456789")
    else:
        count, letters = int(re.search(r"made of (\d)", text)[1]), "ABCDEFGH" * ("one letter" in text)
        codes = [
            "".join(code)
            for code in product("0123456789" + letters, repeat=count + bool(letters))
            if len({sign for sign in code if sign.isdigit()}) == count == sum(map(str.isdigit, code))
        ]
    for clue in re.findall(r"^Clue \d\. (.*)", text, re.MULTILINE):
        codes = [code for code in codes if (_fits_guess if "Guess" in clue else _fits_reply)(clue, code)]
        yield codes


def _fits_reply(clue, code):
    asked, named = re.fullmatch(r"Is the number ([a-z ]*?) ?(\d?)\? \w+\.", clue).groups()
    secret, number = int(code), int(named or 2)
    truth = {"greater than": secret > number, "less than": secret < number, "": secret == number}
    return truth.get(asked, secret % number == 0) == clue.endswith("Yes.")


def _fits_guess(clue, code):
    guess = re.match(r"Guess ([\w ]+):", clue)[1].split()
    tried, secret = ({sign for sign in signs if sign.isdigit()} for signs in (guess, code))
    placed = sum(guess.index(digit) == code.index(digit) for digit in tried & secret)

    def said(place):
        found = re.search(rf"(one|\d) (?:other )?digits? \w+ right \w+ in the {place} place", clue)
        return int(found[1].replace("one", "1")) if found else 0

    if (placed, len(tried & secret) - placed) != (said("right"), said("wrong")):
        return False
    if "too" in clue and (min(tried - secret) > min(secret - tried)) != ("too high" in clue):
        return False
    if "letter" not in clue:
        return True
    [mine], [its] = set(guess) - tried, set(code) - secret
    return mine < its if "before" in clue else mine > its if "after" in clue else mine == its


def code_breaking(text):
    return [(code,) for code in list(code_stages(text))[-1]]


def calculate(expression):
    """Python's own arithmetic is the reference here. A division with a remainder has no value."""

    class Whole(int):
        def __truediv__(self, other):
            quotient, remainder = divmod(self, other)
            if remainder:
                raise ArithmeticError
            return Whole(quotient)

        def __add__(self, other):
            return Whole(int(self) + int(other))

        def __sub__(self, other):
            return Whole(int(self) - int(other))

        def __mul__(self, other):
            return Whole(int(self) * int(other))

    try:
        return eval(re.sub(r"\d+", r"Whole(\g<0>)", expression), {"Whole": Whole})
    except ArithmeticError:
        return None


def make_the_number(text):
    pattern = re.search(r"^[\d(].*_.*", text, re.MULTILINE)[0].replace(" ", "").replace("_", "{}")
    target = int(re.search(r"must be (\d+)\.", text)[1])
    offered = re.search(r"sign \((.*?)\)", text)[1]
    allowed = [typed for typed, shown in zip("+-*/", "+−×÷", strict=True) if shown in offered]
    for signs in product(allowed, repeat=pattern.count("{}")):
        if ("at least once" not in text or len(set(signs)) == 4) and calculate(
            pattern.format(*signs)
        ) == target:
            yield (pattern.format(*signs),)


def letter_stages(text):
    """The assignments that are left after each clue."""
    letters, largest = re.search(r"letters (.*) stands .* to (\d)", text).groups()
    letters = re.findall("[A-Z]", letters)
    rows = list(permutations(range(1, int(largest) + 1), len(letters)))
    for clue in re.findall(r"^Clue \d\. (.*)\.", text, re.MULTILINE):
        holds = eval(
            f"lambda {','.join(letters)}: {clue.translate(str.maketrans('×−', '*-')).replace('=', '==')}"
        )
        rows = [row for row in rows if holds(*row)]
        yield ["".join(map(str, row)) for row in rows]


def letter_equations(text):
    return map(tuple, list(letter_stages(text))[-1])


def self_reference(text):
    questions = re.findall(r"^Question \d\. (.*\?) (.*)\.", text, re.MULTILINE)
    letters = "ABCD"[: questions[0][1].count(")")]

    def reply(question, chosen):
        named = question[-2]
        if question.startswith("What"):
            return f"the letter {chosen[int(named) - 1]}"
        if "other than" in question:
            return str(sum(answer == chosen[int(named) - 1] for answer in chosen) - 1)
        having = [f"question {at}" for at, answer in enumerate(chosen, 1) if answer == named]
        if question.startswith("How many"):
            return str(len(having))
        return (having or ["none"])[0 if "first" in question else -1]

    for chosen in product(letters, repeat=len(questions)):
        if "consecutive" in text and any(a == b for a, b in pairwise(chosen)):
            continue
        if "at least one question" in text and set(chosen) != set(letters):
            continue
        pairs = zip(chosen, questions, strict=True)
        if all(
            f"{letter}) {reply(asked, chosen)}" in options.split("; ") for letter, (asked, options) in pairs
        ):
            yield chosen


ORACLES = {
    "sudoku": sudoku,
    "cages": cages,
    "queens": queens,
    "minesweeper": minesweeper,
    "code-breaking": code_breaking,
    "letter-equations": letter_equations,
    "make-the-number": make_the_number,
    "self-reference": self_reference,
}
