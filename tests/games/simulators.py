"""Each execution game played again from its English prompt alone. Nothing here comes from the product.

A simulator gives the answer, the process, and each step's board as a string, with dots for empty cells.
"""

import re
from collections import namedtuple
from itertools import product

Played = namedtuple("Played", "answer process boards")
WAYS = {"up": (-1, 0), "down": (1, 0), "to the left": (0, -1), "to the right": (0, 1)}
WAY = f"({'|'.join(WAYS)})"


def find(pattern, text):
    return re.search(pattern, text, re.MULTILINE).groups()


def numbers(text):
    return [int(one.replace("one", "1")) for one in re.findall(r"\d+|\bone\b", text)]


def moves(text):
    return re.findall(r"^\d\. (.*)", text, re.MULTILINE)


def grid(text):
    block = re.search(r"Starting grid.*\n((?:\S+(?: \S+)+(?:\n|$))+)", text)[1]
    return [line.split() for line in block.splitlines()]


def turned(rows):
    """A quarter clockwise."""
    return [list(row) for row in zip(*rows[::-1], strict=True)]


def transposed(rows):
    return [list(row) for row in zip(*rows, strict=True)]


def of_grids(grids):
    rows = [[" ".join(row) for row in one] for one in grids]
    return Played(
        rows[-1], [" / ".join(one) for one in rows], ["".join(one).replace(" ", "") for one in rows]
    )


def of_values(values):
    values = [str(one) for one in values]
    return Played(values[-1:], values, values)


def on_a_grid(move):
    """For a function from the prompt, a grid and a move to the next grid."""

    def play(text):
        grids = [grid(text)]
        for one in moves(text):
            grids.append(move(text, [row[:] for row in grids[-1]], one))
        return of_grids(grids[1:])

    return play


def on_a_string(move):
    """For a function from the prompt, the strings so far and a move to the next string."""

    def play(text):
        strings = list(find(r"^Starting .*: (\w+)$", text))
        for one in moves(text):
            strings.append(move(text, strings, one))
        return of_values(strings[1:])

    return play


def reversi(text):
    cells = {(r, c): one for r, row in enumerate(grid(text), 1) for c, one in enumerate(row, 1)}
    ways = [
        way for way in product((-1, 0, 1), repeat=2) if any(way) and not (all(way) and "do not count" in text)
    ]

    def flips(place, colour):
        for down, across in ways:
            line = [(place[0] + down * far, place[1] + across * far) for far in range(1, 7)]
            seen = "".join(cells.get(one, "#") for one in line)
            if run := re.match(f"[^{colour}.#]+(?={colour})", seen):
                yield from line[: run.end()]

    other, grids, size = {"X": "O", "O": "X"}, [], len(grid(text))
    colour = {"Black": "X", "White": "O"}[find(r"(Black|White) (?:makes the first|plays at)", text)[0]]
    for move in moves(text):
        if not any(one == "." and list(flips(place, colour)) for place, one in cells.items()):
            colour = other[colour]
        place = tuple(numbers(move))
        taken = list(flips(place, colour))
        assert cells[place] == "." and taken
        cells.update(dict.fromkeys([place, *taken], colour))
        grids.append([[cells[r + 1, c + 1] for c in range(size)] for r in range(size)])
        colour = other[colour]
    return of_grids(grids)


@on_a_grid
def tiles(text, rows, move):
    quarters = ["to the left", "down", "to the right", "up"].index(*find(WAY, move))
    for _ in range(quarters):
        rows = turned(rows)
    for row in rows:
        joined = set()
        for at in range(len(row)):
            if not row[at].isdigit():
                continue
            while at and row[at - 1] == ".":
                row[at - 1], row[at], at = row[at], ".", at - 1
            if at and row[at - 1] == row[at] and at - 1 not in joined:
                row[at - 1], row[at] = str(2 * int(row[at])), "."
                joined.add(at - 1)
    for _ in range(-quarters % 4):
        rows = turned(rows)
    if "a 2 appears" in text:
        row = next(row for row in rows if "." in row)
        row[row.index(".")] = "2"
    return rows


@on_a_grid
def lights(text, rows, move):
    (row, column), size, cycle = numbers(move), len(rows), ".12." if "brightness 1" in text else ".1."
    for r, c in product(range(size), repeat=2):
        down, across = abs(r + 1 - row), abs(c + 1 - column)
        if "Opposite edges touch" in text:
            down, across = min(down, size - down), min(across, size - across)
        if down + across <= 1 and (down == 0 or "above, below" in text):
            rows[r][c] = cycle[cycle.index(rows[r][c]) + 1]
    return rows


def path(text):
    rows = grid(text)
    size, cells = len(rows), {(r, c): one for r, row in enumerate(rows) for c, one in enumerate(row)}
    [robot], stars = ([place for place, one in cells.items() if one == sign] for sign in "R*")
    ends, boards = [], []
    for move in moves(text):
        down, across = WAYS[find(WAY, move)[0]]
        for _ in range(*numbers(move)):
            ahead = (robot[0] + down, robot[1] + across)
            if "opposite one" in text:
                ahead = (ahead[0] % size, ahead[1] % size)
            robot = robot if cells.get(ahead, "#") == "#" else ahead
        if robot in stars:
            [robot] = set(stars) - {robot}
        ends.append(f"({robot[0] + 1},{robot[1] + 1})")
        boards.append(
            "".join("R" if at == robot else "#" if one == "#" else "." for at, one in cells.items())
        )
    return Played(ends[-1:], ends, boards)


def rewriting(text):
    listed = re.findall(r"Substitution \d: (\w+)(?:, at the (\w+) only,)? (?:becomes (\w+)|is deleted)", text)
    rules = [({"": "{}", "start": "^{}", "end": "{}$"}[where].format(old), new) for old, where, new in listed]
    strings = list(find(r"Starting string: (\w+)", text))
    while fitting := [rule for rule in rules if re.search(rule[0], strings[-1])]:
        strings.append(re.sub(*fitting[0], strings[-1], count=1))
    return of_values(strings[1:])


def synthesis(text):
    def blocks(words):
        return "".join(block * numbers(count)[0] for count, block in re.findall(r"(\w+) (\w) block", words))

    recipes = [tuple(map(blocks, one)) for one in re.findall(r"Recipe \d: uses up (.*); makes (.*)", text)]
    stock, process, boards = {block: int(held) for block, held in re.findall(r"(\w) = (\d)", text)}, [], []
    while usable := [one for one in recipes if all(stock[block] >= one[0].count(block) for block in one[0])]:
        takes, gives = usable[0]
        stock = {block: held - takes.count(block) + gives.count(block) for block, held in stock.items()}
        process.append(f"{' '.join(takes)} -> {' '.join(gives)}")
        boards.append("".join(map(str, stock.values())))
        if "used in turn" in text:
            after = recipes.index(usable[0]) + 1
            recipes = recipes[after:] + recipes[:after]
    return Played([str(held) for held in stock.values()], process, boards)


def operator(text):
    results = []

    def apply(sign, a, b):
        formulas = re.findall(rf"a {sign} b = ([^;.\n]+)", text)
        first = not formulas[1:] or (a > b if "a is greater than b" in text else (a + b) % 2 == 0)
        formula = formulas[0 if first else 1].replace("×", "*").replace("−", "-")
        results.append(eval(formula, {"a": a, "b": b}))
        return str(results[-1])

    [expression] = find(r"Work out: (.*)", text)
    for pattern in (r"\((\d+) (.) (\d+)\)", r"(\d+) (@) (\d+)", r"(\d+) (#) (\d+)"):
        while found := re.search(pattern, expression):
            value = apply(found[2], int(found[1]), int(found[3]))
            expression = expression[: found.start()] + value + expression[found.end() :]
    return of_values(results)


@on_a_string
def cipher(text, strings, move):
    word, key = strings[-1], numbers(move)
    if "reverse" in move:
        return word[::-1]
    if "to the end" in move:
        return word[1:] + word[0]
    if "Swap" in move:
        return re.sub("(.)(.)", r"\2\1", word)
    if "mirror" in move:
        return "".join(chr(ord("A") + ord("Z") - ord(letter)) for letter in word)
    if "by the key" in move:
        key = key[:-1]  # "one number for each letter"
    elif "odd positions" in move:
        key = [key[0], -key[1]]
    else:
        key = [-key[-1] if "before" in move or "earlier" in move else key[-1]]
    return "".join(chr(65 + (ord(letter) - 65 + key[at % len(key)]) % 26) for at, letter in enumerate(word))


@on_a_grid
def matrix(text, rows, move):
    results = {
        "Mirror": [row[::-1] for row in rows],
        "Flip": rows[::-1],
        " clockwise": turned(rows),
        "anticlockwise": turned(turned(turned(rows))),
        "Swap": transposed(rows),
        "right": [row[-1:] + row[:-1] for row in rows],
        "down": rows[-1:] + rows[:-1],
    }
    [result] = (one for word, one in results.items() if word in move)
    return result


def patterns(text):
    rows = grid(text)
    flat, width = "|".join("".join(row) for row in rows), len(rows) + 1  # no figure crosses a bar
    offsets = {
        "block": [(0, 1, width, width + 1)],
        "line": [(0, 1, 2), (0, width, 2 * width)],
        "diagonal": [(0, width + 1, 2 * width + 2), (0, width - 1, 2 * width - 2)],
        "frame": [(0, 2, 2 * width, 2 * width + 2)],
    }
    played = Played([], [], [])
    for move in moves(text):
        ways = (
            [at + one for one in way] for way in offsets[move.split()[-1][:-1]] for at in range(len(flat))
        )
        [cells] = (
            way
            for way in ways
            if way[-1] < len(flat)
            and re.fullmatch(r"(\w)\1+", "".join(flat[at] for at in way))
            and max(at % width for at in way) - min(at % width for at in way) <= 2
        )
        played.answer.append(flat[cells[0]])
        played.process.append(" ".join(f"({at // width + 1},{at % width + 1})" for at in cells))
        played.boards.append(
            "".join("O" if at in cells else "." for at, one in enumerate(flat) if one != "|")
        )
    return played


def letter_search(text):
    row, at, stops = (
        find(r"^Row: (.*)", text)[0].split(),
        int(*find(r"starts in position (\d+)", text)) - 1,
        [],
    )
    for move in moves(text):
        here, left = row[at], 1 + ["first", "second", "third"].index(*find(r"circle the (\w+)", move))
        while left:
            at += 1 if "right" in move else -1
            assert 0 <= at < len(row) or "from the other end" in text
            at %= len(row)
            left -= row[at] > here if "later" in move else row[at] == (here if "same" in move else move[-2])
        stops.append(at + 1)
    return of_values(stops)._replace(boards=["." * (stop - 1) + "O" for stop in stops])


@on_a_string
def insertion(text, strings, move):
    new, pattern = move.split()[1], move.split()[-1][:-1]
    if "equal" in move:
        return re.sub(r"(.)(?=\1)", rf"\1{new}", strings[-1])
    if "last" in move:
        return re.sub(f"(.*{pattern})", rf"\1{new}", strings[-1], count=1)
    return strings[-1].replace(pattern, new + pattern if "before" in move else pattern + new)


@on_a_string
def editing(text, strings, move):
    (name, *given), letters = move[:-1].split()[2:], list(strings[-1])
    if name == "BACK":
        return strings[-2]
    if name == "ADD":
        letters += given
    elif name == "PUT":
        letters.insert(int(given[0]) - 1, given[1])
    else:
        inside = [int(given[0]) <= position <= int(given[1]) for position in range(1, len(letters) + 1)]
        chosen = [one for one, fits in zip(letters, inside, strict=True) if fits != (name == "CUT")]
        letters = letters + chosen if name == "COPY" else chosen
    return "".join(letters)


def splitting(text):
    drops = "|".join(f"(?<={digit})(?=[0-{digit - 1}])" for digit in range(1, 10))
    cuts = {
        "change": (r"(?<=[A-Z])(?=\d)", "/"),
        "twins": (r"(\w)(?=\1)", r"\1/"),
        "drop": (drops, "/"),
        "long piece": (r"\b(\w\w)(?=\w)", r"\1/"),
    }
    strings = list(find(r"^String: (\w+)", text))
    for move in moves(text):
        strings.append(re.sub(*cuts[find("“(.*)”", move)[0]], strings[-1]))
    boards = [re.sub(r"(?<=\w)(?=\w)", ".", one) for one in strings[1:]]
    return Played(strings[-1].split("/"), strings[1:], boards)


def tally(text):
    scores, before = [0], None
    for run, letter in re.findall(r"((\w)\2*)", *find(r"^Row: (\w+)", text)):
        value = int(*find(rf"{letter} = (\d)", text)) * (2 if len(run) > 2 and "doubled" in text else 1)
        points = value if run[1:] else -1 if "takes away" in text else 0
        scores.append(scores[-1] + points + bool(before and len(run) > len(before) and "longer than" in text))
        before = run
    return of_values(scores[1:])


def exchanges(text):
    """One coin at a time."""

    def coins(words):
        return {kind: int(count) for count, kind in re.findall(r"(\d+) (\w+) coin", words)}

    rates = {kind: coins(parts) for kind, parts in re.findall(r"A (\w+) coin takes (.*)", text)}
    purse, rows = coins(*find("You start with (.*)", text)), []

    def exchange(kind, sign):
        purse[kind] += sign
        for part, count in rates[kind].items():
            purse[part] -= sign * count
        purse["bronze"] -= sign < 0 and "has a fee" in text

    for move in moves(text):
        [kind] = find(r"(\w+) coin", move)
        if move.startswith("Make"):
            while all(purse[part] >= count for part, count in rates[kind].items()):
                exchange(kind, 1)
        elif move.startswith("Break"):
            for _ in range(coins(move)[kind]):
                exchange(kind, -1)
        else:
            while purse[kind] < coins(move)[kind]:
                exchange("silver", -1)
            purse[kind] -= coins(move)[kind]
        assert min(purse.values()) >= 0
        rows.append([str(held) for held in purse.values()])
    return Played(rows[-1], [" ".join(row) for row in rows], ["".join(row) for row in rows])


@on_a_string
def rearranging(text, strings, move):
    digits = list(strings[-1])
    if named := numbers(move):
        first, last = named[0] - 1, named[1] - 1
        if "Swap" in move:
            digits[first], digits[last] = digits[last], digits[first]
        else:
            part = digits[first : last + 1]
            digits[first : last + 1] = sorted(part) if "increasing" in move else reversed(part)
        return "".join(digits)
    fronts = {
        "reverse": digits[::-1],
        "last digit": digits[-1:],
        "even": [one for one in digits if one in "2468"],
        "largest": sorted(digits)[-1:],
        "odd positions": [one for position, one in enumerate(digits, 1) if position % 2],
    }
    [front] = (one for word, one in fronts.items() if word in move)
    return "".join(dict.fromkeys(front + digits))


@on_a_string
def mahjong(text, strings, move):
    hand, [drawn] = [int(one) for one in strings[-1]], numbers(move)
    if hand.count(drawn) >= 2:
        hand.remove(drawn)
        hand.remove(drawn)
        return "".join(map(str, hand))
    for offsets in ((-2, -1), (-1, 1), (1, 2)) if "make a run" in text else ():
        pair = [(drawn + one - 1) % 9 + 1 if "After 9" in text else drawn + one for one in offsets]
        if set(pair) <= set(hand):
            for tile in pair:
                hand.remove(tile)
            return "".join(map(str, hand))
    return "".join(map(str, sorted([*hand["throw away" in text :], drawn])))


@on_a_grid
def elements(text, rows, move):
    asked, effect = move.split(". ")
    lines = transposed(rows) if "columns" in asked else rows
    for line in lines:
        held = [int(one) for one in line if one != "."]
        if "symmetric" in asked:
            fits = line == line[::-1]
        elif "repeated" in asked:
            fits = any(held.count(one) > 1 for one in held)
        else:
            fits = sum(held) % 2 if "odd" in asked else sum(held) > numbers(asked)[0]
        if fits and "Reverse" in effect:
            line.reverse()
        elif fits and "Add" in effect:
            line[:] = [one if one == "." else str(int(one) + 1) for one in line]
        elif fits:
            line[:] = ["." if "Empty" in effect or one == str(max(held)) else one for one in line]
    return transposed(lines) if "columns" in asked else lines


def pooling(text):
    rows, side, stride = grid(text), int(*find(r"window of (\d)", text)), int(*find(r"right by (\d)", text))
    [asked], played = find("At each stop, write (.*)", text), Played([], [], [])
    for top in range(0, len(rows) - side + 1, stride):
        stops = {}
        for left in range(0, len(rows[0]) - side + 1, stride):
            seen = "".join("".join(row[left : left + side]) for row in rows[top : top + side])
            low, *_, high = sorted(map(int, seen))
            values = {"even": len(re.findall("[2468]", seen)), "difference": high - low, "largest": high}
            stops[left] = seen, str(next((one for word, one in values.items() if word in asked), low))
        played.answer.append(" ".join(value for _, value in stops.values()))
        played.process.append(" ".join("=".join(stop) for stop in stops.values()))
        played.boards.append("".join(played.answer).replace(" ", ""))
    return played


SIMULATORS = {
    "reversi": reversi,
    "2048": tiles,
    "lights-out": lights,
    "path": path,
    "rewriting": rewriting,
    "synthesis": synthesis,
    "operator": operator,
    "cipher": cipher,
    "matrix": matrix,
    "patterns": patterns,
    "letter-search": letter_search,
    "insertion": insertion,
    "editing": editing,
    "splitting": splitting,
    "tally": tally,
    "exchanges": exchanges,
    "rearranging": rearranging,
    "mahjong": mahjong,
    "elements": elements,
    "pooling": pooling,
}
