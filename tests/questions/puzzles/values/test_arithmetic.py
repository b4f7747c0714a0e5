"""Each story is read back from its English text as a test, which the key alone must pass."""

import re
from datetime import date, datetime, timedelta
from fractions import Fraction

import pytest

from tests.blocks import blocks_of
from tests.questions.puzzles.reading import Reader, each_language, needed
from tests.questions.puzzles.values.sample import by_name, forms_of, key_of, made_by, of_topic
from tutor.base.messages import Messages

TIMES = {"twice": 2, "three times": 3, "four times": 4, "five times": 5, "six times": 6}
SHARES = {"half": 2, "a third": 3, "a quarter": 4, "a fifth": 5}


def numbers(text):
    return [int(found) for found in re.findall(r"\d+", text)]


def ages(question, answer):
    text, value = needed(question), int(answer)
    ratios = [TIMES[found] for found in re.findall("|".join(TIMES), text)]
    if "how many years" in text.lower():
        shift = -value if "years ago" in text else value
        old, young = numbers(text)
        return old + shift == ratios[0] * (young + shift)
    elder = re.search(r"(\w+) is", text)[1]
    later, ago = re.search(r"In (\d+) years", text), re.search(r"(\d+) years ago", text)
    shift = int(later[1]) if later else -int(ago[1]) if ago else 0
    gap, total = re.search(r"(\d+) years older", text), re.search(r"up to (\d+)", text)

    def fits(old, young):
        now = old == young + int(gap[1]) if gap else old == ratios[0] * young
        old, young = old + shift, young + shift
        return now and (old + young == int(total[1]) if total else old == ratios[1] * young)

    asks_elder = re.search(rf"\b{elder}(’s age)? today", text)
    return any(fits(value, n) if asks_elder else fits(n, value) for n in range(1, 120))


def proportions(question, answer):
    text, value, given = needed(question), int(answer), numbers(needed(question))
    if "%" in text:
        return value * (100 + (given[0] if "rise" in text else -given[0])) == 100 * given[1]
    if "The ratio of" in text:
        total, mine, theirs = given
        return Fraction(value, total - value) == Fraction(mine, theirs)
    if len(given) == 5:
        return Fraction(value, given[3] * given[4]) == Fraction(given[1], given[0] * given[2])
    return Fraction(value, given[2]) == Fraction(given[1], given[0])


def work(question, answer):
    text, value, (a, b, *rest) = needed(question), int(answer), numbers(needed(question))
    if rest:
        return sum(Fraction(rest[0], a * b) for _ in range(value)) == 1
    if "alone" in question.stem:
        return Fraction(a, b) + Fraction(a, value) == 1
    second = Fraction(-1 if "empties" in text else 1, b)
    return sum(Fraction(1, a) + second for _ in range(value)) == 1


def load(text):
    """From "3 crates and 8 kg" to {"crate": 3, "kg": 8}."""
    items = re.findall(r"(one|\d+) (\w+)", text)
    return {thing.removesuffix("s"): 1 if n == "one" else int(n) for n, thing in items}


def balances(question, answer):
    pans = [tuple(map(load, line.text.split(";"))) for line in question.passages[0].lines]
    weights = {"kg": 1, "g": 1}
    if exchange := re.match(r"How many (\w+)s are needed to balance (.*)\?", question.stem):
        ((thing, many),) = load(exchange[2]).items()
        weights |= {exchange[1]: 1, thing: Fraction(int(answer), many)}
    else:
        weights[next(iter(load(question.stem)))] = int(answer)

    def weight(pan):
        return sum(many * weights.get(thing, 0) for thing, many in pan.items())

    for left, right in pans:  # each balance in turn fixes the one weight that is still unknown, if any
        for pan, other in ((left, right), (right, left)):
            for thing in pan.keys() - weights.keys():
                weights[thing] = Fraction(weight(other) - weight(pan), pan[thing])
    return all(weight(left) == weight(right) for left, right in pans)


def calendars(question, answer):
    text = needed(question)
    known = re.search(r"\w+day(?=[.,])", text)[0]
    if dates := re.findall(r"\d+ [A-Z]\w+", text):
        years = (
            [datetime.strptime(f"{day} {year}", "%d %B %Y") for day in dates] for year in range(2000, 2028)
        )
        return {f"{end:%A}" for start, end in years if f"{start:%A}" == known} == {answer}
    near = {"Today": 0, "Yesterday": 1, "The day before": 2, "Tomorrow": -1, "The day after": -2}
    day = next(day for n in range(1, 8) if f"{(day := date(2024, 1, n)):%A}" == known)
    today = day + timedelta(next(days for phrase, days in near.items() if text.startswith(phrase)))
    return f"{today + timedelta(numbers(text)[0] * (-1 if 'ago' in text else 1)):%A}" == answer


def clocks(question, answer):
    text = needed(question)
    start, *end = (datetime.strptime(time, "%H:%M") for time in re.findall(r"\d+:\d+", text))
    if "degrees" in text:
        apart = 0
        for _ in range(60 * start.hour + start.minute):
            apart = (apart + Fraction(360, 60) - Fraction(360, 720)) % 360
        return min(apart, 360 - apart) == int(answer)
    if drift := re.search(r"(gains|loses) (\d+)", text):
        shown = start
        for _ in range(start.hour, end[0].hour):
            shown += timedelta(hours=1, minutes=int(drift[2]) * (1 if drift[1] == "gains" else -1))
        return shown == datetime.strptime(answer, "%H:%M")
    return start + timedelta(minutes=int(answer)) == end[0]


def backwards(question, answer):
    text, value = needed(question), Fraction(answer)
    if "spends" in text:
        first, last = (SHARES[share] for share in re.findall("|".join(SHARES), text))
        value -= value / first + numbers(text)[0]
        value -= value / last
    for verb, digits in re.findall(r"(adds|subtracts|multiplies by|divides by) (\d+)", text):
        n = int(digits)
        value = {"a": value + n, "s": value - n, "m": value * n, "d": value / n}[verb[0]]
    return value == numbers(text)[-1]


def mixtures(question, answer):
    low, high, number, total = numbers(needed(question).partition("\n")[0])
    asks_low = re.search(rf"hens|motorbikes|small|reduced| {low}[- ]euro", question.stem)
    mine, other = (low, high) if asks_low else (high, low)
    return sum([mine] * int(answer) + [other] * (number - int(answer))) == total


def later_age(question, answer):
    text, stem = needed(question), question.stem
    name, young = re.search(r"Today (\w+) is (\d+)", text).groups()
    ago, factor = (
        int((re.search(r"(\d+) years ago", text) or [0, 0])[1]),
        TIMES[re.search("|".join(TIMES), text)[0]],
    )
    ages = [int(young) - ago, (int(young) - ago) * factor]
    known = 0 if stem.startswith(f"When {name} ") else 1
    while ages[known] < numbers(stem)[0]:
        ages = [age + 1 for age in ages]
    return ages[1 - known] == int(answer)


def elapsed(question, answer):
    def moment(text):
        time, day = re.search(r"at (\d+:\d+) on (\w+day)", text).groups()
        week = (datetime.strptime(f"2024-01-1{n} {time}", "%Y-%m-%d %H:%M") for n in range(7))
        return next(one for one in week if f"{one:%A}" == day)

    hours, minutes = map(int, re.search(r"(\d+) hours and (\d+) minutes", question.text).groups())
    looks_back = re.search(r"\b(did|was|sailed|started)\b", question.stem)
    end = moment(question.text) + timedelta(hours=hours, minutes=minutes) * (-1 if looks_back else 1)
    return f"{end:%A %H:%M}" == f"{moment(answer):%A %H:%M}"


TESTS = (later_age, elapsed, ages, proportions, work, balances, calendars, clocks, backwards, mixtures)


@pytest.mark.parametrize(
    "form", [one for one in forms_of("arithmetic") if "offset" not in one.name], ids=lambda form: form.name
)
def test_the_key_alone_fits_the_story(form):
    fits = next(test for test in TESTS if test.__name__ == form.name.replace("-", "_"))
    for question in made_by(form):
        for option in question.options:
            assert fits(question, re.match(r"at .*|[\w:]+", option.text)[0]) == option.correct, (
                question.text,
                option.text,
            )


@pytest.mark.parametrize(**by_name("arithmetic"))
def test_the_picture_agrees_with_the_option(form):
    for question in made_by(form):
        for option in question.options:
            for picture in blocks_of(option.feedback).pictures:
                if picture.kind == "balances":
                    assert all(one.lower == "neither" for one in picture.balances) == option.correct
                elif picture.kind == "dial":
                    hour, minute = numbers(question.text)
                    assert (picture.hour_hand, picture.minute_hand) == (30 * hour + minute / 2, 6 * minute)
                if verdict := getattr(picture, "verdict", None):
                    assert verdict.holds == option.correct


SWAPS = Reader(
    "arithmetic",
    "mixtures.reason",
    off=r"\D+",
    mends=r"(?:ne )?\w+",
    **dict.fromkeys(("supposed", "gap", "step"), r"\d+"),
)


@each_language
def test_a_mixture_of_one_kind_is_out_by_as_much_as_is_said_and_on_that_side(lang):
    say, checked = Messages(lang), 0
    for question in of_topic("arithmetic", lang):
        for said in SWAPS.search(key_of(question).feedback.reason, lang):
            excess = int(said["supposed"]) - int(said["total"])
            side = "over" if excess > 0 else "short"
            assert int(said["gap"]) == abs(excess) and said["total"] in question.text
            for part in ("off", "mends"):
                assert said[part] == say(f"arithmetic.mixtures.{side}.{part}")
            checked += 1
    assert checked > 5


def wrong_reasons(template):
    for question in (one for one in of_topic("arithmetic", "en") if one.template == template):
        yield from ((question, one, one.feedback.reason) for one in question.options if not one.correct)


def test_a_wrong_weekday_is_as_far_as_is_said_and_the_days_leave_another_remainder():
    week, checked = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"], 0
    pattern = r"From (\w+) to (\w+) is .* (forward|back), but (\d+) divided by 7 .* remainder of (\d)"
    for _, option, reason in wrong_reasons("arithmetic-calendars"):
        if said := re.search(pattern, reason):
            start, day, way, days, left = said.groups()
            assert week[(week.index(start) + int(left) * (1 if way == "forward" else -1)) % 7] == day
            assert day == option.text and int(days) % 7 != int(left)
            checked += 1
    assert checked


def test_the_bound_on_an_angle_lies_between_the_key_and_the_option():
    checked = 0
    for question, option, reason in wrong_reasons("arithmetic-clocks"):
        if said := re.search(r"would (be only|already be) (\d+)°", reason):
            key, bound, chosen = int(key_of(question).text[:-1]), int(said[2]), int(option.text[:-1])
            assert key < bound < chosen if said[1] == "be only" else chosen < bound < key
            checked += 1
    assert checked


def test_a_forgotten_carry_is_blamed_only_on_the_right_day():
    days = [
        [re.search(r"\w+day", one.text)[0] for one in (option, key_of(question))]
        for question in of_topic("arithmetic")
        for option in question.options
        if question.template == "arithmetic-elapsed" and option.mistake == "arithmetic.carry-forgotten"
    ]
    assert days
    assert all(chosen == right for chosen, right in days)


def test_an_age_already_passed_is_refuted_by_the_age_of_today():
    seen = 0
    for question in of_topic("arithmetic"):
        for option in question.options:
            if said := re.search(r"is already (\d+), and so cannot be (\d+)", option.feedback.reason):
                assert int(said[1]) > int(said[2]) == int(option.text.split()[0])
                assert f" is {said[1]}" in question.text
                seen += 1
    assert seen


def test_a_wrong_moment_is_as_far_from_the_given_one_as_is_said():
    week, checked = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"], 0
    pattern = r"From (\S+) on (\w+) to (\S+) on (\w+) is (\d+) hours and (\d+) minutes"
    for _, option, reason in wrong_reasons("arithmetic-elapsed"):
        if said := re.search(pattern, reason):
            since, since_day, until, until_day, hours, minutes = said.groups()
            start = datetime.strptime(f"2024-01-0{week.index(since_day) + 1} {since}", "%Y-%m-%d %H:%M")
            end = start + timedelta(hours=int(hours), minutes=int(minutes))
            assert f"{end:%H:%M %A}" == f"{until} {until_day}"
            assert option.text in (f"at {since} on {since_day}", f"at {until} on {until_day}")
            checked += option.mistake == "arithmetic.hours-miscounted"
    assert checked
