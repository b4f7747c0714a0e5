"""Each key is found again from the English text alone, by listing the cases."""

import re
from collections import Counter
from functools import cache
from itertools import combinations, count, cycle, islice, permutations, product

import pytest

from tests.blocks import blocks_of
from tests.questions.puzzles.reading import needed, pictures_in
from tests.questions.puzzles.values.sample import by_name, forms_of, key_of, made_by, of_topic

COLOURS = "red|blue|green|yellow|purple"


def numbers(text):
    return [int(found) for found in re.findall(r"\d+", text)]


def stock_and_goal(question):
    stock = {colour: int(n) for n, colour in re.findall(rf"(\d+) ({COLOURS})", question.passages[0].lead)}
    stem = question.stem
    wanted, named = (numbers(stem) or [1])[0], re.findall(rf"\b({COLOURS})\b", stem)

    def reached(hand):
        if "same colour" in stem:
            return max(hand.values()) >= wanted
        if "different colours" in stem:
            return sum(map(bool, hand.values())) >= wanted
        return all(hand[colour] >= wanted for colour in named or stock)

    return stock, reached


def draws(question):
    stock, reached = stock_and_goal(question)
    # To fail, a hand that holds more than six of a colour may as well hold them all.
    choices = ({*range(min(most, 6)), most} for most in stock.values())
    return 1 + max(
        sum(hand) for hand in product(*choices) if not reached(dict(zip(stock, hand, strict=True)))
    )


def pigeonholes(question):
    text = needed(question)
    known = {"same month": 12, "day of the week": 7, "same season": 4, "die": 6}
    counted = re.search(r"(\d+) (letter boxes|afternoon|shelves)", text)
    boxes = int(counted[1]) if counted else next(size for phrase, size in known.items() if phrase in text)

    def fullest_at_best(things):
        heaps = [0] * boxes
        for _ in range(things):
            heaps[heaps.index(min(heaps))] += 1
        return max(heaps)

    if "at least N" in text:
        return fullest_at_best(max(numbers(text)))
    return next(things for things in count(1) if fullest_at_best(things) >= numbers(question.stem)[0])


def handshakes(question):
    text, (size,) = needed(question), numbers(needed(question))
    if "several" in text:
        return next(n for n in count() if len(list(combinations(range(n), 2))) == size)
    if "polygon" in text:
        return sum((a + 1) % size != b and (b + 1) % size != a for a, b in combinations(range(size), 2))
    if party := 2 if "couples" in text else 3 if "delegations" in text else 0:
        return sum(a[0] != b[0] for a, b in combinations(product(range(size), range(party)), 2))
    both_ways = re.search("postcard|present|twice", text)
    return len(list((permutations if both_ways else combinations)(range(size), 2)))


def tournaments(question):
    text, (teams, *rest) = needed(question), numbers(needed(question))
    played = 0
    if "groups" in text:
        played = sum(1 for _ in range(teams) for _ in combinations(range(rest[0]), 2))
        teams *= rest[1] if "top team" not in text else 1
    waiting = list(range(teams))
    while len(waiting) > 1:
        waiting = [*waiting[2:], waiting[0]]
        played += 2 if "two matches" in text else 1
    return played


def menus(question):
    text = needed(question)
    choices = [list(range(size)) for size in numbers(text)]
    if "this is optional" in text:
        choices[-1].append(None)
    is_barred = re.search("cannot go with|is not available", text)
    return sum(not (is_barred and meal[:2] == (0, 0)) for meal in product(*choices))


def arrangements(question):
    text = needed(question)
    people = re.split(", | and ", re.search(r"([A-Z]\w+, )+[A-Z]\w+ and [A-Z]\w+", text)[0])
    if posts := re.search(r"the (two|three) (posts|prizes|roles|medals)", question.stem):
        return len(list(permutations(people, 2 if posts[1] == "two" else 3)))
    orders = list(permutations(people))
    if "round table" in text:
        return len({frozenset(zip(order, order[1:] + order[:1], strict=True)) for order in orders})
    if end := re.search(r"(\w+) wants to be either first or last", text):
        return sum(end[1] in (order[0], order[-1]) for order in orders)
    if two := re.search(r"(\w+) and (\w+) (do NOT )?want to be next", text):
        return sum((abs(order.index(two[1]) - order.index(two[2])) == 1) != bool(two[3]) for order in orders)
    return len(orders)


def codes(question):
    text = needed(question)
    length, *digits = numbers(text.split(". ")[0])
    written = [str(number) for number in range(10 ** (length - 1), 10**length)]
    written = [code for code in written if set(map(int, code)) <= set(digits)]
    if "No digit may be used more than once" in text:
        written = [code for code in written if len(set(code)) == length]
    remainders = {0} if "even" in text else {1} if "odd" in text else {0, 1}
    return sum(int(code) % 2 in remainders for code in written)


def teams(question):
    def groups(size, chosen):
        return {frozenset(picks) for picks in permutations(range(size), chosen)}

    given = numbers(needed(question))
    if len(given) == 4:
        return len(list(product(groups(given[1], given[0]), groups(given[3], given[2]))))
    return sum("must be among" not in needed(question) or 0 in group for group in groups(*given))


def anagrams(question):
    @cache
    def orders(letters):
        return sum(orders(letters.replace(first, "", 1)) for first in set(letters)) if letters else 1

    return orders(re.search(r"word ([A-Z]+)", needed(question))[1])


def repeats(question):
    text = question.text
    asks_most = "at least N" in text
    *things, low, high = numbers(text.partition("\n")[0])
    values = range(low, high + 1)

    def fullest_at_best(many):
        return max(Counter(islice(cycle(values), many)).values())

    if asks_most:
        return fullest_at_best(*things)
    return next(many for many in count(1) if fullest_at_best(many) >= numbers(question.stem)[0])


SOLVERS = (repeats, draws, pigeonholes, handshakes, tournaments, menus, arrangements, codes, teams, anagrams)


@pytest.mark.parametrize(**by_name("counting"))
def test_the_key_is_the_number_of_cases(form):
    solve = next(solver for solver in SOLVERS if solver.__name__ == form.name)
    for question in made_by(form):
        assert solve(question) == key_of(question).value, question.text


def test_an_unlucky_draw_is_possible_fails_and_has_the_chosen_size():
    for question in made_by(next(form for form in forms_of("counting") if form.name == "draws")):
        stock, reached = stock_and_goal(question)
        for option in (one for one in question.options if one.value < key_of(question).value):
            (picture,) = blocks_of(option.feedback).pictures
            hand = dict(picture.heaps)
            told = {
                colour: int(n)
                for n, colour in re.findall(rf"(\d+) ({COLOURS})(?! \w+s\.)", option.feedback.reason)
            }
            assert told == {colour: n for colour, n in hand.items() if n}
            assert sum(hand.values()) == option.value
            assert all(hand[colour] <= stock[colour] for colour in stock)
            assert not reached(hand)


def test_the_listed_cases_are_as_many_as_the_key():
    listed = 0
    for key in map(key_of, of_topic("counting")):
        for picture in pictures_in(*key.feedback.details):
            [group] = picture.groups
            assert len(set(group.cases)) == len(group.cases) == key.value
            listed += 1
    assert listed > 100


def test_a_bound_holds_of_the_key_and_not_of_the_option():
    seen = Counter()
    for question in of_topic("counting"):
        key = key_of(question).value
        for option in question.options:
            reason = option.feedback.reason
            if said := re.search(rf"= (\d+)[^=]* {option.value} is too many", reason):
                assert key <= int(said[1]) < option.value, reason
                seen["ceiling"] += 1
            elif said := re.search(rf"(\d+)\D* more than {option.value}\.", reason):
                assert option.value < int(said[1]) <= key, reason
                seen["floor"] += 1
    assert len(seen) == 2 and min(seen.values()) > 10, seen


def test_one_colour_is_not_spoken_of_as_several():
    questions = made_by(next(form for form in forms_of("counting") if form.name == "draws"))
    of_two = [question for question in questions if len(stock_and_goal(question)[0]) == 2]
    assert len(of_two) > 5
    for question in of_two:
        assert not re.search(r"other colours|\(\d+ \w+\)", question.solution_text), question.solution_text
