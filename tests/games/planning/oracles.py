"""Each game's rules stated again for Z3 or brute force, on an instance read back from its English text."""

import re
from itertools import combinations, pairwise, permutations, product
from math import prod

import z3

GRID_ROW = re.compile(r"^[\w.#](?: [\w.#])+$", re.MULTILINE)


def solutions(game, text):
    """Every answer that the prompt allows, with its process, in the form that it asks for."""
    answers, process = ORACLES[game]
    return [(list(answer), process(text, answer)) for answer in sorted(answers(text))]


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


def quiz_replies(text, chosen):
    """The truth about each question, given the letters."""
    for question in re.findall(r"^Question \d\. (.*\?)", text, re.MULTILINE):
        yield _reply(question, chosen)


def _reply(question, chosen):
    named = question[-2]
    if question.startswith("What"):
        return f"the letter {chosen[int(named) - 1]}"
    if "other than" in question:
        return str(sum(answer == chosen[int(named) - 1] for answer in chosen) - 1)
    having = [f"question {at}" for at, answer in enumerate(chosen, 1) if answer == named]
    if question.startswith("How many"):
        return str(len(having))
    return (having or ["none"])[0 if "first" in question else -1]


def self_reference(text):
    options = re.findall(r"^Question \d\. .*\? (.*)\.", text, re.MULTILINE)
    letters = "ABCD"[: options[0].count(")")]
    for chosen in product(letters, repeat=len(options)):
        if "consecutive" in text and any(a == b for a, b in pairwise(chosen)):
            continue
        if "at least one question" in text and set(chosen) != set(letters):
            continue
        triples = zip(chosen, quiz_replies(text, chosen), options, strict=True)
        if all(f"{letter}) {reply}" in its.split("; ") for letter, reply, its in triples):
            yield chosen


def letter_squares(text):
    rows = grid_in(text)
    size = len(rows)
    grid = {(r, c): rows[r][c] for r, c in product(range(size), repeat=2)}

    def clash(a, b):
        return (
            a[0] == b[0]
            or a[1] == b[1]
            or ("diagonal" in text and a[0] == a[1] and b[0] == b[1])
            or ("two diagonals" in text and sum(a) == sum(b) == size - 1)
            or ("cells that touch" in text and abs(a[0] - b[0]) == abs(a[1] - b[1]) == 1)
        )

    peers = {a: [b for b in grid if a != b and clash(a, b)] for a in grid}

    def fill(grid):
        left = {a: set("ABCDEF"[:size]) - {grid[b] for b in peers[a]} for a in grid if grid[a] == "."}
        if not left:
            yield tuple(" ".join(grid[r, c] for c in range(size)) for r in range(size))
            return
        place = min(left, key=lambda one: len(left[one]))
        for letter in left[place]:
            yield from fill(grid | {place: letter})

    return fill(grid)


def number_selection(text):
    grid, largest = grid_in(text), int(re.search(r"from 1 to (\d)", text)[1])
    totals = re.findall(r"in (row|column) (\d) add up to (at most )?(\d+)", text)
    places = list(product(range(len(grid)), repeat=2))
    each = ([(r, c) for r, c in places if grid[r][c] == str(number + 1)] for number in range(largest))

    def fits(chosen, line, at, at_most, total):
        circled = sum(
            number for number, place in enumerate(chosen, 1) if place[line == "column"] + 1 == int(at)
        )
        return circled <= int(total) if at_most else circled == int(total)

    for chosen in product(*each):
        steps = (abs(a[0] - b[0]) + abs(a[1] - b[1]) for a, b in combinations(chosen, 2))
        if all(fits(chosen, *total) for total in totals) and not ("share a side" in text and 1 in steps):
            yield tuple(f"({r + 1},{c + 1})" for r, c in chosen)


def shelf_stages(text):
    """Each clue becomes a pattern for the shelf, written as a string."""
    shelves = [
        "".join(one) for one in permutations("ABCDEF"[: int(re.search(r"numbered 1 to (\d)", text)[1])])
    ]
    for clue in re.findall(r"^Clue \d\. (.*)", text, re.MULTILINE):
        a, b, c = [*re.findall(r"\b[A-F]\b", clue), "", ""][:3]
        number = int(re.search(r"\d|$", clue)[0] or 0)
        patterns = {
            "in place": f"^{'.' * (number - 1)}{a}",
            "just to the left": a + b,
            "just to the right": b + a,
            "left": f"{a}.*{b}",
            "right": f"{b}.*{a}",
            "not next": f"{a}.+{b}|{b}.+{a}",
            "next": f"{a}{b}|{b}{a}",
            "exactly": f"{a}{'.' * number}{b}|{b}{'.' * number}{a}",
            "somewhere": f"{b}.*{a}.*{c}|{c}.*{a}.*{b}",
        }
        pattern = next(one for words, one in patterns.items() if words in clue)
        shelves = [shelf for shelf in shelves if re.search(pattern, shelf)]
        yield shelves


def duel_stages(text):
    beats = dict(re.findall(r"^(\w) beats (.*)", text, re.MULTILINE))
    orders = ["".join(one) for one in permutations(beats)]
    for at, (mine, end) in enumerate(re.findall(r"you played (\w) and (\w+)", text)):
        told = (end == "won", end == "lost")
        orders = [one for one in orders if (one[at] in beats[mine], mine in beats[one[at]]) == told]
        yield orders


def last_of(stages):
    return lambda text: map(tuple, list(stages(text))[-1])


def known_after_each(stages):
    def known(codes):
        if len(codes[0]) == 1:
            return " ".join(codes)
        return "".join(signs[0] if len(set(signs)) == 1 else "*" for signs in zip(*codes, strict=True))

    return lambda text, answer: [known(codes) for codes in stages(text)]


def blanks_filled(text, answer):
    cells = ((r, c, value) for r, row in enumerate(grid_in(text)) for c, value in enumerate(row))
    return [f"({r + 1},{c + 1})={answer[r].split()[c]}" for r, c, value in cells if value == "."]


def cages_filled(text, answer):
    listed = re.findall(r"^\d+\S: .*", text, re.MULTILINE)
    return [" ".join(answer[r].split()[c] for r, c in places_in(cage)) for cage in listed]


def queens_added(text, answer):
    return [f"({row + 1},{column})" for row, column in enumerate(answer) if "Q" not in grid_in(text)[row]]


def field_solved(text, answer):
    grid = grid_in(text)
    for r, c in places_in(" ".join(answer)):
        grid[r][c] = "M"
    return [" ".join(row).replace(".", "x") for row in grid]


def only_the_circled(text, answer):
    circled = places_in(" ".join(answer))
    rows = enumerate(grid_in(text))
    return [" ".join(value if (r, c) in circled else "x" for c, value in enumerate(row)) for r, row in rows]


def operations_done(text, answer):
    [expression], done = answer, []
    for pattern in (r"\((\d+\D\d+)\)", r"(\d+[*/]\d+)", r"(\d+[-+]\d+)"):
        while found := re.search(pattern, expression):
            done.append(f"{found[1]}={calculate(found[1])}")
            expression = expression.replace(found[0], str(calculate(found[1])), 1)
    return done


def options_said(text, answer):
    replies = enumerate(quiz_replies(text, answer), 1)
    return [f"{number}: {reply.split()[-1].replace('none', '0')}" for number, reply in replies]


# For each game, its answers, and the process that goes with one.
ORACLES = {
    "sudoku": (sudoku, blanks_filled),
    "cages": (cages, cages_filled),
    "queens": (queens, queens_added),
    "minesweeper": (minesweeper, field_solved),
    "code-breaking": (code_breaking, known_after_each(code_stages)),
    "letter-equations": (last_of(letter_stages), known_after_each(letter_stages)),
    "make-the-number": (make_the_number, operations_done),
    "self-reference": (self_reference, options_said),
    "letter-squares": (letter_squares, blanks_filled),
    "number-selection": (number_selection, only_the_circled),
    "arrangements": (last_of(shelf_stages), known_after_each(shelf_stages)),
    "duel": (last_of(duel_stages), known_after_each(duel_stages)),
}
