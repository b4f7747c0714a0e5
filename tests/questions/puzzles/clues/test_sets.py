"""Keys and diagrams are checked against a reading of the English text that shares no code with the tutor."""

import re
from fractions import Fraction

from tests.blocks import blocks_of
from tests.questions.puzzles.clues.sampling import clue_texts, fitting, sample, wrong_options


def labels_of(question):
    return re.split(r", | and ", re.search(r": (.*?)\.", question.passages[0].lead)[1])


def regions_of(text, labels):
    """A region is the set of the labels that its people have."""
    named = {label for label in labels if label in text}
    meanings = {
        r"in all|together": lambda region: True,
        r"neither|none of": lambda region: not region,
        r"all three": lambda region: len(region) == 3,
        r"at least one of": lambda region: len(region) >= 1,
        r"at least two of": lambda region: len(region) >= 2,
        r"exactly one of": lambda region: len(region) == 1,
        r"exactly two of": lambda region: len(region) == 2,
        r"\bonly\b": lambda region: region == named,
        r"": lambda region: named <= region,
    }
    covers = next(meaning for pattern, meaning in meanings.items() if re.search(pattern, text))
    every = ({label for at, label in enumerate(labels) if bits >> at & 1} for bits in range(1 << len(labels)))
    return [bits for bits, region in enumerate(every) if covers(region)]


def read(text, labels):
    """The regions counted, the amount, and the regions that the amount is a percentage of."""
    amount, percent = re.search(r"(\d+)(%?)", text).groups()
    base = regions_of(text.partition(",")[0] if text.startswith("Of") else "in all", labels)
    return regions_of(text, labels), int(amount), base if percent else None


def holds(text, labels, counts):
    regions, amount, base = read(text, labels)
    stated = Fraction(amount * sum(counts[at] for at in base), 100) if base else amount
    excess = sum(counts[at] for at in regions) - stated
    return (
        excess >= 0
        if text.startswith("At least")
        else excess <= 0
        if text.startswith("At most")
        else not excess
    )


def diagrams(question):
    labels = labels_of(question)
    givens, everything = [read(text, labels) for text in clue_texts(question)], regions_of("in all", labels)
    totals = [amount for regions, amount, _ in givens if regions == everything]
    if all(base for _, _, base in givens):
        totals = [100 if len(labels) == 2 else 20]
    elif any(base for _, _, base in givens):
        totals = totals or range(1, 1001)
    for total in totals or [None]:
        sums = {tuple(everything): total} if total else {}
        for regions, amount, base in givens:
            sums[tuple(regions)] = Fraction(amount * sums[tuple(base)], 100) if base else amount
        if all(one == int(one) for one in sums.values()):
            yield from fill(
                {regions: int(one) for regions, one in sums.items()},
                sorted(everything, key=int.bit_count),
                {},
            )


def fill(sums, empty, counts):
    if not empty:
        yield counts
        return
    *rest, region = empty
    rooms = {its: left for its, left in sums.items() if region in its}
    closed = {left for its, left in rooms.items() if not set(its) & set(rest)}
    for count in range(min(rooms.values()) + 1):
        if closed <= {count}:
            yield from fill(
                {**sums, **{its: left - count for its, left in rooms.items()}},
                rest,
                {**counts, region: count},
            )


def option_text(question, option):
    return option.text if option.value is None else f"{option.text} {question.stem}"


def test_the_text_has_one_answer():
    for question in sample("sets"):
        labels = labels_of(question)
        claims = [
            lambda counts, text=option_text(question, option), labels=labels: holds(text, labels, counts)  # noqa: B008
            for option in question.options
        ]
        assert fitting(question.ask, list(diagrams(question)), claims) == [question.key], question.text


def counts_in(picture):
    return [int(region.amount.removesuffix("%")) for region in picture.regions]


def test_every_mark_is_true_of_the_diagram():
    for question in sample("sets"):
        labels = labels_of(question)
        for option in question.options:
            [picture] = blocks_of(option.feedback).pictures
            counts, in_percent = counts_in(picture), "%" in picture.regions[0].amount
            assert [name.lower() for name in picture.sets] == [label.lower() for label in labels]
            for check in blocks_of(option.feedback).checks:
                assert (
                    holds(check.text.replace("%", "") if in_percent else check.text, labels, counts)
                    == check.holds
                )
            assert all(check.holds for check in blocks_of(option.feedback).checks) == option.correct


def test_a_wrong_value_is_put_into_the_diagram():
    for question in sample("sets"):
        for option in (one for one in wrong_options(question) if one.value is not None):
            [picture] = blocks_of(option.feedback).pictures
            marked = [at for at, region in enumerate(picture.regions) if region.marked]
            assert marked == regions_of(question.stem, labels_of(question))
            assert sum(counts_in(picture)[at] for at in marked) == option.value


def test_the_sums_that_are_shown_are_right_and_end_in_the_key():
    sums = 0
    for question in sample("sets"):
        key = question.options[question.key]
        for stage in blocks_of(key.feedback).stages:
            *_, worked, result = stage.text.removesuffix(".").split(" = ")
            if re.fullmatch(r"[\d% +−×]+", worked):
                terms = re.findall(r"(−?) ?(?:(\d+) × )?(\d+)", worked)
                total = sum((-1 if sign else 1) * int(times or 1) * int(term) for sign, times, term in terms)
                assert total == int(result.removesuffix("%"))
                sums += 1
        assert not blocks_of(key.feedback).stages or result == key.text
    assert sums > 200


def test_the_classic_slips_give_their_own_numbers():
    seen = set()
    for question in (one for one in sample("sets") if one.template == "sets-two-groups"):
        [counts] = diagrams(question)
        none, only_a, only_b, both = (counts[region] for region in range(4))
        key, sign = question.options[question.key].value, -1 if "neither" in question.stem else 1
        for option in wrong_options(question):
            if option.mistake == "sets.overlap-forgotten" and "exactly" not in question.stem:
                assert option.value == key + sign * both
            elif option.mistake == "sets.exactly-as-at-least":
                assert option.value == only_a + only_b + both
            elif option.mistake == "sets.outside-forgotten" and "in all" in question.stem:
                assert option.value == key - none
            seen.add(option.mistake)
    assert {"sets.overlap-forgotten", "sets.exactly-as-at-least", "sets.outside-forgotten"} <= seen
