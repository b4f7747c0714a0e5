"""Keys, reasons and diagrams are checked against a reading of the text that shares no code with the tutor."""

import re
from collections import Counter
from fractions import Fraction
from itertools import combinations

from tests.blocks import blocks_of
from tests.questions.puzzles.clues.sampling import clue_texts, fitting, sample, wrong_options
from tests.questions.puzzles.reading import Reader, each_language, numbers_in, pictures_in
from tutor.model.question import LETTERS

STATED_OTHERWISE = ("sets-notation", "sets-certain-share", "sets-least-in-all", "sets-certainly-false")


def surveys(lang="en"):
    """The other forms are in test_set_statements.py."""
    return [one for one in sample("sets", lang) if one.template not in STATED_OTHERWISE]


def labels_of(question):
    return re.split(r", | and | ed? ", re.search(r": (.*?)\.", question.passages[0].lead)[1])


def regions_of(text, labels):
    """A region is the set of the labels that its people have."""
    named = {label for label in labels if re.search(rf"\b{label}\b", text)}
    meanings = {
        r"in all|together|all the |total|in tutto|insieme": lambda region: True,
        r"neither|none of|\bné\b|nessun": lambda region: not region,
        r"all three|tutt[ie] e tre": lambda region: len(region) == 3,
        r"at least one|almeno un": lambda region: len(region) >= 1,
        r"at least two|almeno due": lambda region: len(region) >= 2,
        r"exactly one|esattamente un": lambda region: len(region) == 1,
        r"exactly two|esattamente due": lambda region: len(region) == 2,
        r"\b(only|solo|soltanto)\b": lambda region: region == named,
        r"": lambda region: named <= region,
    }
    covers = next(meaning for pattern, meaning in meanings.items() if re.search(pattern, text, re.IGNORECASE))
    every = ({label for at, label in enumerate(labels) if bits >> at & 1} for bits in range(1 << len(labels)))
    return [bits for bits, region in enumerate(every) if covers(region)]


def read(text, labels):
    """The regions counted, the amount, and the regions that the amount is a percentage of."""
    if re.match("All of them|Ognuno", text, re.IGNORECASE):  # then nobody is anywhere else
        return sorted(set(regions_of("in all", labels)) - set(regions_of(text, labels))), 0, None
    amount, percent = re.search(r"(\d+)(%?)", text).groups()
    base = regions_of(text.partition(",")[0] if text.startswith(("Of", "Tra")) else "in all", labels)
    return regions_of(text, labels), int(amount), base if percent else None


def holds(text, labels, counts):
    regions, amount, base = read(text, labels)
    stated = Fraction(amount * sum(counts[at] for at in base), 100) if base else amount
    excess = sum(counts[at] for at in regions) - stated
    return (
        excess >= 0
        if text.lower().startswith(("at least", "almeno"))
        else excess <= 0
        if text.lower().startswith(("at most", "al massimo"))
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


@each_language
def test_the_text_has_one_answer(lang):
    for question in surveys(lang):
        labels = labels_of(question)
        claims = [
            lambda counts, text=option_text(question, option), labels=labels: holds(text, labels, counts)  # noqa: B008
            for option in question.options
        ]
        assert fitting(question.ask, list(diagrams(question)), claims) == [question.key], question.text


@each_language
def test_the_prose_says_what_the_list_says(lang):
    for question in surveys(lang):
        [passage], labels = question.passages, labels_of(question)
        pieces = {piece.label: piece.text for piece in passage.prose if piece.label}
        assert sorted(pieces) == [line.label for line in passage.lines]
        assert not any(re.match("(and|ed?) ", piece) for piece in pieces.values())
        for line in passage.lines:
            piece, (regions, amount, base) = pieces[line.label], read(line.text, labels)
            if not amount:
                assert read(piece, labels) == (regions, 0, None)
                continue
            if re.match("Of these|Di questi", piece):
                piece += f" {labels[0]}"
            elif re.match("Of the |De(i|gli) ", piece):
                piece += " in all"
            assert (regions_of(piece, labels), numbers_in(piece), "%" in piece) == (
                regions,
                [amount],
                bool(base),
            )


def counts_in(picture):
    return [int(region.amount.removesuffix("%")) for region in picture.regions]


def checked_diagram(feedback):
    """A wrong value's own diagram waits among the details."""
    [picture] = pictures_in(*feedback.details) or pictures_in(*feedback.blocks)
    return picture


def test_every_mark_is_true_of_the_diagram():
    for question in surveys():
        labels = labels_of(question)
        for option in question.options:
            picture = checked_diagram(option.feedback)
            counts, in_percent = counts_in(picture), "%" in picture.regions[0].amount
            assert [name.lower() for name in picture.sets] == [label.lower() for label in labels]
            for check in blocks_of(option.feedback).checks:
                assert (
                    holds(check.text.replace("%", "") if in_percent else check.text, labels, counts)
                    == check.holds
                )
            assert all(check.holds for check in blocks_of(option.feedback).checks) == option.correct


def test_a_wrong_value_is_put_into_the_diagram():
    for question in surveys():
        for option in (one for one in wrong_options(question) if one.value is not None):
            [picture] = pictures_in(*option.feedback.details)
            marked = [at for at, region in enumerate(picture.regions) if region.marked]
            assert marked == regions_of(question.stem, labels_of(question))
            assert sum(counts_in(picture)[at] for at in marked) == option.value


AMOUNT = r"(?:il |lo )?−?\d+(?:[.,]\d+)?%?"
SUM = rf"\(*{AMOUNT}\)*(?: [+−×=] \(*{AMOUNT}\)*)*"
NAMED = r"[^.,:;\d]+?"
EXPLANATION = Reader(
    "sets",
    "so parts.* scaled.* that_is step step.scale slip.* limit.* range.* between"
    " beyond.* three.* recounted recounted.* counterexample_so bound_so"
    " reason.* perhaps.* advice.* difference",
    lacking=r"(?:il )?\d+%? (?:non|do not|have not) [^.]+",
    **dict.fromkeys(("do_one", "do_other", "do", "do_all", "own", "label", "those_last"), NAMED),
    clause=r"[^.]+",
    inside=rf"{AMOUNT}|{NAMED}",
    then=r"(?:;[^.]+)?",
    why=r"[^.:]+",
    **dict.fromkeys(("those", "those_two", "smaller", "larger", "who", "first", "last"), NAMED),
    **dict.fromkeys(("sum", "least", "most", "sizes", "inside_sum", "one", "other"), SUM),
    **dict.fromkeys(("amount", "total", "percent", "counted", "middle", "two", "excess"), AMOUNT),
    **dict.fromkeys(("threes", "twos", "key", "rest", "added"), r"\d+"),
    **dict.fromkeys(("part", "size", "union", "share", "circles", "difference"), SUM),
    **dict.fromkeys(("others", "those_other", "does", "does_any", "does_other", "b"), NAMED),
)


def result_of(text):
    return int(re.findall(r"−?\d+", text)[-1].replace("−", "-"))


class Judge:
    """Holds what is said of a question against every diagram that meets its givens."""

    def __init__(self, question):
        self.question, self.labels, self.ways = question, labels_of(question), list(diagrams(question))
        self.asked = regions_of(question.stem, self.labels) if question.options[0].value else None
        self.key, self.unit = question.options[question.key].value, "%" * ("%" in question.options[0].text)

    def values(self, regions, written):
        """As percentages, if that is how the last number is written."""
        is_a_share = re.search(r"%\D*$", written)
        return {
            sum(way[at] for at in regions) * (Fraction(100, sum(way.values())) if is_a_share else 1)
            for way in self.ways
        }

    def number_of(self, those, written):
        return self.values(regions_of(those, self.labels), written)

    def is_so(self, those, written):
        return self.number_of(those, written) == {result_of(written)}

    def allows(self, picture):
        """Some diagram has all the numbers that are filled in."""
        filled = {at: region.amount for at, region in enumerate(picture.regions) if region.amount != "?"}
        return any(
            all(
                result_of(text) * (sum(way.values()) if "%" in text else 100) == 100 * way[at]
                for at, text in filled.items()
            )
            for way in self.ways
        )

    def claims(self, text):
        for said in EXPLANATION(text, self.question.lang):
            if said.name != "so":
                yield said
            if "clause" in said.slots:
                yield from self.claims(said["clause"])

    def is_true(self, said, option, picture):
        slots, value = said.slots, option.value
        amount = result_of(slots["amount"]) if "amount" in slots else None
        match said.name:
            case "step":
                return self.is_so(said["those"], said["sum"])
            case "reason.each_only":
                parts = (self.is_so(said[f"do_{name}"], said[name]) for name in ("one", "other"))
                return all(parts) and result_of(said["sum"]) == self.key
            case "slip.inside":
                return amount == value and self.is_so(said["those"], said["inside"])
            case "difference":
                return self.is_so(" ".join(self.labels), said["sum"])
            case "that_is":
                return result_of(said["sum"]) == self.key
            case "scaled.both":
                sides = [result_of(said["sum"]), result_of(said["union"])]
                is_the_overlap = self.is_so(" ".join(self.labels), said["difference"])
                is_their_difference = numbers_in(said["difference"])[:2] == sides
                return is_the_overlap and is_their_difference and self.is_so(said["does_any"], said["union"])
            case "recounted.parts.any" | "recounted.union":
                rest, stated = result_of(slots.get("rest") or said["part"]), result_of(said["total"])
                [own] = self.number_of(slots.get("does_other") or said["others"], said["total"])
                is_given = self.is_so(slots.get("does") or said["who"], said["total"])
                is_off = rest - own == result_of(said["sum"]) - stated == value - self.key
                return is_given and is_off and amount == value and numbers_in(said["sum"])[0] == rest
            case str(name) if name.startswith("scaled."):
                stated = {"does": "share", "does_any": "union", "does_other": "size"}
                return all(self.is_so(said[who], said[size]) for who, size in stated.items() if who in slots)
            case "recounted.parts":
                both = f"{said['does']} {said['b']}"
                return self.is_so(said["does"], said["size"]) and self.is_so(both, said["part"])
            case "recounted.parts.one" | "recounted.other_circles":
                return amount == value and self.is_so(slots.get("who") or said["does"], said["part"])
            case "slip.percentage":
                is_the_share = self.is_so(said["those"], f"{amount}%")
                return amount == value and is_the_share and self.is_so(said["those"], said["counted"])
            case str(name) if name.startswith("recounted.parts.") or name == "recounted.pairs":
                miss = abs(result_of(said["sum"]) - result_of(slots.get("total") or said["sizes"]))
                return value in numbers_in(said["sum"]) and miss == abs(value - self.key)
            case str(name) if name.startswith("recounted.other_"):
                is_the_rest = numbers_in(said["sum"])[:2] == [value, result_of(said["part"])]
                return is_the_rest and self.is_so(said["who"], said["part"])
            case str(name) if name.startswith("recounted.centre."):
                is_begun = self.is_so(said["do_all"], said["middle"]) and self.is_so(
                    said["does"], said["part"]
                )
                return amount == value and is_begun
            case "reason.left_over":
                return self.is_so(said["does"], said["size"])
            case "recounted.whole":
                miss = abs(result_of(said["sum"]) - int(said["total"]))
                return numbers_in(said["circles"])[0] == value and miss == abs(value - self.key)
            case "recounted.too_few":
                is_short = amount == value and result_of(said["circles"]) < int(said["total"])
                return is_short and self.is_so(said["others"], said["total"])
            case "three.union":
                return self.is_so("at least one", said["sum"])
            case str(name) if name.startswith("three."):
                return self.is_true_of_three(slots)
            case "slip.counted" | "slip.share":
                is_a_share = "%" in said["amount"]
                is_worded_so = is_a_share == (said.name == "slip.share")
                return is_worded_so and amount == value and self.is_so(said["those"], said["amount"])
            case "slip.asked":
                return regions_of(said["those"], self.labels) == self.asked
            case "slip.sum" | "slip.overlap":
                return amount == value
            case "slip.subtotals":
                sizes = [size for label in self.labels for size in self.number_of(label, "")]
                pairs = [
                    size
                    for pair in combinations(self.labels, 2)
                    for size in self.number_of(" ".join(pair), "")
                ]
                return (amount, int(said["groups"]), int(said["pairs"])) == (value, sum(sizes), sum(pairs))
            case "slip.total":
                return 100 * int(said["counted"]) == amount * int(said["percent"]) and amount == value
            case str(name) if name.startswith("parts."):
                return result_of(said["sum"]) == self.key
            case "recounted":
                miss = abs(result_of(said["sum"]) - result_of(said["total"]))
                is_asked = regions_of(said["those"], self.labels) == self.asked
                is_total = self.is_so("in all", said["total"])
                return is_asked and is_total and amount == value and miss == abs(value - self.key)
            case "recounted.scaled":
                share = re.search(r"(\d+)%", said["sum"])[1]
                is_scaled = numbers_in(said["sum"])[0] == amount == value
                return is_scaled and self.is_the_share(share, said["total"])
            case "recounted.repeats" | "recounted.repeats_among":
                miss = abs(result_of(said["sum"]) - result_of(said["inside_sum"]))
                is_given = self.is_so("all three", said["threes"]) and self.is_so(
                    "at least one", said["inside_sum"]
                )
                return is_given and amount == value and miss == abs(value - self.key)
            case "recounted.group":
                miss = abs(result_of(said["sum"]) - result_of(said["total"]))
                is_given = self.is_so(said["label"], said["total"]) and self.is_so(
                    "all three", said["middle"]
                )
                is_asked = regions_of(said["own"], self.labels) == self.asked
                return is_given and is_asked and miss == abs(value - self.key)
            case "recounted.others" | "recounted.given":
                assert "does" not in slots or self.is_so(said["does"], said["total"])
                miss = abs(result_of(said["sum"]) - result_of(said["total"]))
                is_given = self.is_so(said["who"], said["total"])
                return is_given and amount == value and miss == abs(value - self.key)
            case "recounted.each":
                threes, twos = int(said["threes"]), int(said["twos"])
                miss = abs(result_of(said["sum"]) - result_of(said["sizes"]))
                is_everyone = self.is_so("in all", str(threes + twos)) and value in (threes, twos)
                is_their_sum = result_of(said["sum"]) == 3 * threes + 2 * twos
                return is_everyone and is_their_sum and miss == abs(value - self.key)
            case "step.scale":
                return self.is_the_share(said["percent"], said["amount"]) and int(said["total"]) == self.key
            case "limit.at_least" | "limit.even_so" | "limit.at_most":
                extreme = max if said.name == "limit.at_most" else min
                is_drawn = not picture or self.in_picture(said["those"], picture) == result_of(said["sum"])
                return is_drawn and extreme(self.number_of(said["those"], said["sum"])) == result_of(
                    said["sum"]
                )
            case "range.both" | "range.none":
                span = self.values(self.asked, self.unit)
                return (min(span), max(span)) == (result_of(said["least"]), result_of(said["most"]))
            case "between":
                span = self.values(self.asked, self.unit)
                return [
                    one.value for one in self.question.options if min(span) <= one.value <= max(span)
                ] == [amount]
            case "beyond.both.many":
                return self.is_so(said["smaller"], said["sum"]) and result_of(said["sum"]) < amount == value
            case "beyond.both.few" | "beyond.none.few" | "beyond.none.many":
                sizes = [size for label in self.labels for size in self.number_of(label, self.unit)]
                expected = {
                    "beyond.both.few": sum(sizes) - value,
                    "beyond.none.few": sum(sizes) + value,
                    "beyond.none.many": max(sizes) + value,
                }[said.name]
                excess = (expected - result_of(said["total"])) * (-1 if said.name == "beyond.none.few" else 1)
                is_larger = "larger" not in slots or self.number_of(said["larger"], self.unit) == {max(sizes)}
                is_total = self.is_so("in all", said["total"])
                union = regions_of("at least one", self.labels)
                assert "inside" not in slots or regions_of(said["inside"], self.labels) == union
                return result_of(said["sum"]) == expected and excess > 0 and is_total and is_larger
            case "counterexample_so":
                is_false = not holds(option.text, self.labels, counts_in(picture))
                return is_false and self.in_picture(said["those"], picture) == amount
            case "bound_so":
                extreme = min if option.text.lower().startswith(("at least", "almeno")) else max
                limit = extreme(self.number_of(option.text, option.text))
                return limit == result_of(option.text) == self.in_picture(option.text, picture)
            case "reason.missing":
                unit = "%" * ("%" in said["lacking"])
                [total] = self.number_of("in all", unit)
                sizes = [size for label in self.labels for size in self.number_of(label, unit)]
                return numbers_in(said["lacking"]) == [total - size for size in sizes]
            case "reason.nested":
                return self.number_of(said["those_last"], "") == {
                    max(min(self.number_of(one, "")) for one in self.labels)
                }
        meanings = {
            "who_middle": "all three" if self.labels[2:] else " ".join(self.labels),
            "who_none": "none of",
        }
        named = (name for name in meanings if name in slots)
        return all(
            regions_of(slots[name], self.labels) == regions_of(meanings[name], self.labels) for name in named
        )

    def is_true_of_three(self, slots):
        meanings = {"middle": "all three", "inside": "at least one", "two": "exactly two"}
        meanings |= {"inside_sum": "at least one"}
        stated = [(meaning, slots[name]) for name, meaning in meanings.items() if name in slots]
        if "parts" in slots:
            parts = [slots["part"], *re.findall(r"\d+", slots["parts"])]
            stated += zip((f"only {one}" for one in self.labels), parts, strict=True)
            stated.append(("exactly one", slots["sum"]))
        if "double" in slots and not self.is_so("in all", str(int(slots["double"]) // 2)):
            return False
        ending = slots.get("then") or slots.get("key")
        ends_on_the_key = not ending or result_of(ending) == self.key
        return ends_on_the_key and all(self.is_so(*one) for one in stated)

    def is_the_share(self, percent, people):
        """Of the one group that is given as a number of people."""
        [counted] = (text for text in clue_texts(self.question) if "%" not in text)
        return self.is_so(counted, f"{percent}%") and self.is_so(counted, people)

    def in_picture(self, those, picture):
        return sum(counts_in(picture)[at] for at in regions_of(those, self.labels))

    def check(self, text, option, picture):
        assert picture is None or self.allows(picture), (picture, self.question.text)
        claims = list(self.claims(text))
        for said in claims:
            assert said.slots.get("letter") in (None, LETTERS[self.question.options.index(option)])
            assert self.is_true(said, option, picture), (said, text, self.question.text)
        return claims


@each_language
def test_every_number_in_a_reason_is_what_it_is_said_to_be(lang):
    seen = Counter()
    for question in surveys(lang):
        judge = Judge(question)
        for option in question.options:
            [picture] = pictures_in(*option.feedback.blocks)
            seen.update(said.name for said in judge.check(option.feedback.reason, option, picture))
    assert min(seen[name] for name in ("step", "slip.counted", "counterexample_so", "recounted")) > 20
    assert (
        seen["limit.at_least"] and seen["limit.at_most"] and seen["recounted.parts"] and seen["scaled.none"]
    )


@each_language
def test_every_number_in_a_solution_is_what_it_is_said_to_be_and_the_last_is_the_key(lang):
    sums = 0
    for question in surveys(lang):
        judge, key = Judge(question), question.options[question.key]
        claims = [said for stage in question.solution for said in judge.check(stage.text, key, stage.picture)]
        sums += sum(said.name == "step" for said in claims)
        assert key.value is None or result_of(question.solution[-1].text) == key.value
    assert sums > 150


@each_language
def test_a_wrong_value_is_refuted_without_working_out_what_is_asked(lang):
    for question in (one for one in surveys(lang) if one.options[0].value):
        judge = Judge(question)
        for option in wrong_options(question):
            [picture] = pictures_in(*option.feedback.blocks)
            assert "?" in [picture.regions[at].amount for at in judge.asked], option.feedback.text
            for said in judge.claims(option.feedback.reason):
                if said.name == "step":
                    assert regions_of(said["those"], judge.labels) != judge.asked, option.feedback.text


def test_the_classic_slips_give_their_own_numbers():
    seen = set()
    for question in (one for one in surveys() if one.template == "sets-two-groups"):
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
