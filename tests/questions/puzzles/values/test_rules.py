"""Each question is solved again by simulation or search, from its text alone."""

import re
from collections import deque
from difflib import SequenceMatcher
from fractions import Fraction
from functools import cache
from itertools import count, product

import pytest

from tests.questions.puzzles.reading import value_of
from tests.questions.puzzles.values.checking import ORDINALS, assert_brief, assert_solved, equal_to, found
from tests.questions.puzzles.values.sample import by_name, forms_of, key_of, made_by

AMOUNT = r"(\d+(?:\.\d+)?)"
WINDS = ["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"]


def points(text):
    def has(n, name):
        k = found(r"(\d+)", name)
        return {
            "divisible": lambda: n in range(0, 200, k),
            "greater": lambda: n > k,
            "less": lambda: n < k,
            "odd": lambda: n in range(1, 200, 2),
            "a": lambda: any(root * root == n for root in range(n)),
        }[name.split()[0]]()

    def score(n):
        gains = re.findall(r"(\d+) points if it is (a perfect square|odd|\w+ \w+ \d+)", text)
        losses = re.findall(r"If the number is ([^,]+), however, (\d+) points are taken off", text)
        gained = sum(int(worth) for worth, name in gains if has(n, name))
        return gained - sum(int(worth) for name, worth in losses if has(n, name))

    stem = text.splitlines()[-1]
    given = found(r"(\d+)", stem)
    return (
        (lambda option: score(int(option)) == given)
        if re.search(r"\d point", stem)
        else equal_to(score(given))
    )


def instructions(text):
    place = "(" + "|".join(ORDINALS) + ")"
    meanings = {
        r"(\d)$": lambda k: k,
        rf"(\d) more than the {place}": lambda k, x: x + k,
        rf"(\d) less than the {place}": lambda k, x: x - k,
        rf"twice the {place}": lambda x: x + x,
        rf"half the {place}": lambda x: x / 2,
        rf"three times the {place}": lambda x: 3 * x,
        rf"a third of the {place}": lambda x: x / 3,
        rf"found by doubling the {place} and then taking away (\d)": lambda x, k: x + x - k,
        rf"the sum of the {place} and the {place}": lambda x, y: x + y,
        rf"found by subtracting the {place} from the {place}": lambda y, x: x - y,
    }

    def fits(option):
        digits = dict(zip(ORDINALS, map(int, option.split(" – ")), strict=False))
        clues = re.findall(rf"\d\) the {place} digit is ([^;.]+)", text)
        values = [
            digits[subject] == meaning(*(digits.get(one) or int(one) for one in match.groups()))
            for subject, said in clues
            for pattern, meaning in meanings.items()
            if (match := re.match(pattern, said))
        ]
        assert len(values) == len(digits)
        return all(values)

    return fits


def tariffs(text):
    fixed, included = found(rf"fixed charge of {AMOUNT}\D*covers the first (\d+)", text)
    rate, later = found(rf"further \w+ costs {AMOUNT}", text), found(rf"that,? each \w+ costs {AMOUNT}", text)
    limit, paid = found(r"up to a total of (\d+)", text) or 1000, found(rf"pays {AMOUNT}", text)

    def cost(used):
        start = fixed * (2 if "does not have the card" in text else 1)
        return start + sum(0 if n <= included else rate if n <= limit else later for n in range(1, used + 1))

    if paid:
        return lambda option: cost(found(r"(\d+)", option)) == paid
    return equal_to(cost(found(r"(\d+) \w+\.\n", text)))


def operation(text):
    formulas = re.findall(r"a \S b = ([^.]+)\.", text)

    def applied(match):
        a, b = match.groups()
        formula = formulas[int(a) % 2 % len(formulas)]
        return str(value_of(formula.replace("a", a).replace("b", b)))

    asked = re.sub(r"\((\d+) \S (\d+)\)", applied, text.splitlines()[-1])
    return equal_to(int(applied(re.search(r"(\d+) \S (\d+)", asked))))


def symbols(text):
    *lines, stem = text.splitlines()[1:]
    signs = sorted(set(re.findall("[▲■●◆★]", text)))
    system = " and ".join(lines).translate(
        str.maketrans({"=": "==", "×": "*", "−": "-"} | dict(zip(signs, "abc", strict=False)))
    )
    holds, asked = eval(f"lambda a, b, c=0: {system}"), signs.index(found("([▲■●◆★])", stem))
    (answer,) = {values[asked] for values in product(range(1, 16), repeat=len(signs)) if holds(*values)}
    return equal_to(answer)


def piles(text):
    pile = deque(found(r"top down [\w ]+: ([^.]+)\.", text).split(", "))
    times = {"twice": 2, "three times": 3, "four times": 4}[found(r"made ([a-z ]+) in all", text)]
    for _, move in product(range(times), re.findall(r"(?:Now|Then) ([^.]+)", text)):
        k = found(r"(\d)", move)
        if "change places" in move:
            pile[0], pile[-1] = pile[-1], pile[0]
        elif "reverse" in move:
            pile.extendleft([pile.popleft() for _ in range(k)])
        else:
            pile.rotate(k if "to the top" in move else -k)
    nth, end = found(r"(\w+) from the (top|bottom)", text.splitlines()[-1])
    return list(pile)[:: 1 if end == "top" else -1][ORDINALS.index(nth)].__eq__


def _stops(text):
    on, off = (
        found(r"(\d+) (?:passengers get on|come aboard)", text),
        found(r"(\d+) (?:get off|passengers leave)", text),
    )
    stops = found(r"(\d+) (?:stops|villages|stations)", text)

    def arriving(aboard):
        for _ in range(2, stops):
            aboard += on - off
        return aboard

    if start := found(r"There are (\d+) passengers", text):
        return arriving(start)
    return next(n for n in count() if arriving(n) == found(r"(\d+) passengers reach", text))


def _climb(text):
    goal, up, down = map(int, re.findall(r"\d+", text)[:3])
    level = 0
    for day in count(1):
        if (level := level + up) >= goal:
            return day
        level -= down
    return None


def _borders(text):
    def left(side):
        cells = set(product(range(side), repeat=2))
        for _ in range(found(r"(\d) (?:weeks|times)", text)):
            cells = {(x, y) for x, y in cells if {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)} <= cells}
        return len(cells)

    if whole := found(r"There are (\d+)", text):
        return left(round(whole**0.5))
    return next(side * side for side in count() if left(side) == found(r"In the end (\d+)", text))


def _pouring(text):
    pourings = re.findall(
        r"(half|third|quarter|fifth) of what is (?:now )?in the ([\w ]+) is poured into the ([\w ]+)", text
    )
    held = dict(zip(pourings[0][1:], map(Fraction, re.findall(r"holds (\d+)", text)), strict=True))
    for share, giver, taker in pourings:
        moved = held[giver] / (2 + ["half", "third", "quarter", "fifth"].index(share))
        held[giver] -= moved
        held[taker] += moved
    return held[found(r"are in the ([\w ]+) at the end", text)]


def steps(text):
    kinds = {"passengers": _stops, "night": _climb, "border": _borders, "poured": _pouring}
    return equal_to(next(solve for word, solve in kinds.items() if word in text)(text))


def compass(text):
    if "°" in text:
        degrees = 45 * WINDS.index(found(r"(?:points|facing) ([\w-]+)\.", text))
        degrees += sum(
            -int(n) if anti else int(n) for n, anti in re.findall(r"(\d+)° (anti)?clockwise", text)
        )
        return WINDS[degrees % 360 // 45].__eq__
    ways = {"north": 1j, "south": -1j, "east": 1, "west": -1}
    size, wind = found(r"(\d) k?m (north|south|east|west)", text)
    heading = ways[wind]
    at = size * heading
    for side, size in re.findall(r"turn (left|right) and go (\d)", text):
        heading *= 1j if side == "left" else -1j
        at += int(size) * heading
    return lambda option: sum(int(n) * ways[way] for n, way in re.findall(r"(\d+) k?m (\w+)", option)) == at


def take_away(text):
    size, most = map(int, re.findall(r"\d+", text))

    @cache
    def mover_wins(heap):
        if not heap:
            return " loses." in text
        return any(not mover_wins(heap - taken) for taken in range(1, min(most, heap) + 1))

    def fits(option):
        taken = found(r"taking (\d)", option)
        assert option.startswith(found(r"(\w+) starts", text) + " ") == bool(taken)
        return not mover_wins(size - (taken or 0))

    return fits


def positions(text):
    if "opposite" in text:
        a, b, *c = map(int, re.findall(r"[Pp]lace (\d+)", text))

        def face(one, other, size):
            return max(one, other) <= size and (one - other) % size == (other - one) % size != 0

        (size,) = (n for n in range(2, 200) if face(a, b, n))
        return (lambda option: face(*c, int(option), size)) if c else equal_to(size)
    fronts = [int(one) for one in re.findall(r"number (\d+) (?:counting )?from the front", text)]
    back = found(r"number (\d+) (?:counting )?from the back", text)
    if size := found(r"There are (\d+) people", text):
        low, high = sorted((fronts[0], range(1, size + 1)[-back]))
        return equal_to(len(range(low + 1, high)))
    return equal_to(next(n for n in range(back, 200) if range(1, n + 1)[-back] == fronts[-1]))


def exceptions(text):
    def traits(phrase):
        opening = "for|with|without|at|in|on|bound|valid|running|held"
        return set(re.split(rf",? (?=(?:{opening}) )(?<!bound )(?<!valid )(?<!running )(?<!held )", phrase))

    excepted = [traits(one) for one in found(r"except those (.+?)\.", text).split(" and those ")]
    regardless = found(r"applies to those (.+?)\.", text)

    def fits(option):
        case = traits(option.split(" ", 2)[2])
        free = regardless not in case and any(one <= case for one in excepted)
        return free != (" must " in text.splitlines()[-1])

    return fits


def denials(text):
    stopped = len(re.findall(r"denied|rejected|stopped|given up", text)) % 2
    forbids = len(re.findall(r"opposing|fighting|against|repeal|withdrawal|ban on", text)) % 2
    if re.search("has not|has neither", text):
        return lambda option: "determined" in option
    return lambda option: (
        ("stopped" if stopped else "still") in option and ("banned" if forbids else "allowed") in option
    )


def sometimes(text):
    speeches = dict(re.findall(r"(\w+) says: “(.+?)”", text))
    natures = found(r"You are told that (.+?)\.", text).split("; ")

    def holds(speaker, culprit):
        speech = speeches[speaker].replace("my", speaker)
        return (culprit in speech.split()) != bool(re.search("not |Neither", speech))

    possible = [
        culprit
        for culprit in speeches
        if all(
            holds(speaker, culprit) == ("truth" in nature)
            for nature in natures
            for speaker in re.findall(r"[A-Z]\w+", nature)
            if "always" in nature
        )
    ]
    return lambda option: possible == [option] if option in speeches else len(possible) > 1


def inference(text):
    def name_of(first, second):
        if " → " in second or second.startswith("if "):
            return "hypothetical"
        if " ∨ " in first or " or " in first:
            return "disjunctive"
        left, right = re.split(" → |, then ", re.sub("^If ", "", first))
        if second in (left, right):
            return "ponens" if second == left else "consequent"
        likeness = [SequenceMatcher(None, second, part).ratio() for part in (left, right)]
        return "antecedent" if likeness[0] > likeness[1] else "tollens"

    def scheme(formula):
        return name_of(*re.search(r"\(\((.+?)\) ∧ \(?(.+?)\)", formula).groups())

    if "Which of them" in text:
        return lambda option: scheme(option) in text
    name = scheme(text) if "∧" in text else name_of(*found("“(.+?)”", text).split("; ")[:2])
    return lambda option: name in option


@pytest.mark.parametrize(**by_name("rules"))
def test_a_second_solver_finds_the_key_and_no_other_option(form):
    assert_solved(form, globals()[form.name.replace("-", "_")])


@pytest.mark.parametrize(**by_name("rules"))
def test_explanations_are_brief(form):
    assert_brief(form)


def made(name):
    [form] = [one for one in forms_of("rules") if one.name == name]
    return made_by(form)


def test_a_score_that_one_forgotten_rule_explains_is_put_down_to_that():
    checked = 0
    for question in made("points"):
        terms = re.findall(r"\d+", key_of(question).feedback.reason.partition("score is")[2])
        for option in (one for one in question.options if one.mistake and question.level == 1):
            if len(terms) > 1 and str(int(terms[-1]) - found(r"(\d+)", option.text)) in terms[:-1]:
                assert option.mistake == "rules.rule-skipped", option.feedback.reason
                checked += 1
    assert checked > 20


def test_a_wrong_move_is_told_only_its_own_heap_and_the_last_few():
    for question in made("take-away"):
        size = int(re.search(r"\d+", question.text)[0])
        for option in (one for one in question.options if not one.correct):
            left = size - sum(map(int, re.findall(r"\d+", option.text)))
            most = int(re.search(r"at most (\d+)", question.text)[1])
            shift = bool(re.search(r"the last \w+ loses", question.text))
            last_few = {one + shift for one in (1, most, most + 1)}
            assert set(map(int, re.findall(r"\d+", option.feedback.text))) == {left, *last_few}


def test_the_turns_have_the_same_signs_in_the_sum_and_in_the_picture():
    feedbacks = [key_of(one).feedback for one in made("compass") if "°" in one.text]
    assert len(feedbacks) > 50
    for feedback in feedbacks:
        drawn = "".join(re.findall(r"([+−]\d+)°", feedback.text))
        assert value_of(drawn) == found(r"= (\d+) degrees", feedback.reason), feedback.text


def test_nobody_is_said_to_forget_a_definition_that_they_have_just_used():
    options = (one for question in made("operation") if question.level > 1 for one in question.options)
    reasons = [one.feedback.reason for one in options if one.mistake == "rules.sign-as-product"]
    assert reasons and all(one.startswith("Working out the brackets") for one in reasons)


def test_a_wrong_item_of_a_pile_is_followed_to_where_the_solution_leaves_it():
    for question in made("piles"):
        pile = question.solution[-2].text.partition(": ")[2].rstrip(".").split(", ")
        for option in (one for one in question.options if not one.correct):
            path = option.feedback.reason.partition(".")[0]
            counted = pile if "from the top" in path else pile[::-1]
            assert counted[int(re.findall(r"\d+", path)[-1]) - 1] == option.text, path


def test_two_suspects_are_left_only_after_hearing_everyone():
    keys = [key_of(one) for one in made("sometimes") if one.key == len(one.options) - 1]
    assert keys and all(len(re.findall("tells the truth|lies", one.feedback.reason)) == 3 for one in keys)


def test_a_walks_reason_gives_the_direction_of_every_leg():
    walks = [one for one in made("compass") if "°" not in one.text]
    assert walks
    for question in walks:
        ways = [found(r"\d k?m (north|south|east|west)", question.text)]
        for side in re.findall(r"turn (left|right)", question.text):
            ways.append(WINDS[(WINDS.index(ways[-1]) + (2 if side == "right" else -2)) % 8])
        told = found(r"the legs go ([^.]+)", key_of(question).feedback.reason)
        assert re.split(", | and ", told) == ways


def test_nobody_campaigns_to_bring_in_what_is_in_force_already():
    for question in made("denials"):
        in_force = "banned" if "ban on" in question.text else "allowed"
        for option in question.options[:-1]:
            assert ("to keep" in option.text) == option.text.endswith(in_force), question.text
