"""Keys, reasons and pictures are checked against a reading of the text that shares no code with the tutor."""

import re
from collections import Counter
from itertools import permutations

import pytest

from tests.blocks import blocks_of
from tests.questions.puzzles.clues import sampling
from tests.questions.puzzles.clues.sampling import clue_texts, fitting, wrong_options
from tests.questions.puzzles.reading import Reader, Said, each_language, numbers_in, unpolished
from tutor.logic.asp.programs import option_truths
from tutor.model.clue_pictures import RoundTables
from tutor.model.question import LETTERS
from tutor.wording.lexicon import load_lexicon

NAMES = {person.name for person in load_lexicon().people}
PLACES = (
    ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday"),
    ("lunedì", "martedì", "mercoledì", "giovedì", "venerdì", "sabato"),
    ("first", "second", "third", "fourth", "fifth"),
    ("per prim", "per second", "per terz", "per quart", "per quint"),
    "123456",
)
COUNTS = {"two": 2, "three": 3, "four": 4, "due": 2, "tre": 3, "quattro": 4}


# The others have tests of their own, beside this file.
FORMS = ("comparisons", "ranking", "row", "round-table", "whole-order", "timetable", "supposition")


def sample(lang="en"):
    return [
        one for one in sampling.sample("ordering", lang) if one.template.removeprefix("ordering-") in FORMS
    ]


def names_in(text):
    return [word for word in re.findall(r"\w+", text) if word in NAMES]


def read(text, ring):
    """A sentence, as a test of an order. At a table, each person has the next on their left."""
    if rule := re.fullmatch(r"(?i:if|se) (.*), (?:then|allora) (.*)", text):
        condition, consequence = (read(part, ring) for part in rule.groups())
        return lambda order: not condition(order) or consequence(order)
    names = names_in(text)
    if text == ", ".join(names):
        return lambda order: list(order) == names
    meaning = relation_in(text, ring) if names[1:] else place_in(text)
    denied = len(re.findall(r"\b(?:not|neither|non)\b", text)) % 2
    return lambda order: meaning(len(order), *map(order.index, names)) != denied


def relation_in(text, ring):
    def touching(size, a, b):
        return abs(a - b) == 1 or (ring and abs(a - b) == size - 1)

    seats = 2 if re.search(r"second seat|secondo posto", text) else 1
    meanings = {
        r"’s left|alla sinistra": lambda size, a, b: a == (b + seats) % size,
        r"’s right|alla destra": lambda size, a, b: a == (b - seats) % size,
        r"opposite|di fronte": lambda size, a, b: 2 * abs(a - b) == size,
        r"next to|consecutiv|accanto": lambda size, a, *others: all(touching(size, a, b) for b in others),
        r"closer to|più vicino": lambda size, a, b, c: abs(a - b) < abs(a - c),
        r"but further left|ma più a sinistra": lambda size, a, b, c: b < a < c,
        r"xactly one|esattamente (una|un altro)": lambda size, a, b: abs(a - b) == 2,
        r"xactly two|esattamente (altri )?due": lambda size, a, b: abs(a - b) == 3,
        r"between|\btra\b": lambda size, a, b, c: b < a < c or c < a < b,
        r"immediately (before|to the left)|the day before|subito (prima|a sinistra)|giorno prima": (
            lambda size, a, b: a == b - 1
        ),
        r"immediately (after|to the right)|the day after|subito (dopo|a destra)|giorno dopo": (
            lambda size, a, b: a == b + 1
        ),
        r"before|earlier|further left|taller|older|faster|more|heavier"
        r"|prima di|più (a sinistra|alt|anzian|veloce|punti|fumetti|pesante)": lambda size, a, b: a < b,
        r"after|later|further right|shorter|younger|slower|fewer|lighter"
        r"|dopo|meno|più (a destra|bass|giovane|lent|leggero)": lambda size, a, b: a > b,
    }
    return next(meaning for pattern, meaning in meanings.items() if re.search(pattern, text))


def place_in(text):
    meanings = {
        r"right-hand end|estremità destra": lambda size, a: a == size - 1,
        r"\bend\b|outer|first nor last|estremità|esterne|né per": lambda size, a: a in (0, size - 1),
        r"tallest|oldest|fastest|highest|largest|heaviest|più (alt|anzian|veloce|grande|pesante)": (
            lambda size, a: a == 0
        ),
        r"\blast|shortest|youngest|slowest|lowest|smallest|lightest"
        r"|ultim|più (bass|giovane|lent|piccol|leggero)": lambda size, a: a == size - 1,
    }
    for pattern, meaning in meanings.items():
        if re.search(pattern, text):
            return meaning
    [place] = {at for words in PLACES for at, word in enumerate(words) if word in text.lower()}
    return lambda size, a: a == place


def is_ring(question):
    return "round table" in question.text or "tavolo rotondo" in question.text


def scenarios(question):
    clues = [read(text, is_ring(question)) for text in clue_texts(question)]
    orders = permutations(names_in(question.passages[0].lead))
    return [order for order in orders if all(clue(order) for clue in clues)]


def has_one_answer(question):
    return all(option.text in NAMES or not names_in(option.text) for option in question.options)


def options(question):
    """A name or a place is read together with the question."""
    context = f" {question.stem}" if has_one_answer(question) else ""
    return [
        read(
            (option.text if option.text in NAMES or not context else option.text.lower()) + context,
            is_ring(question),
        )
        for option in question.options
    ]


@each_language
def test_the_text_has_one_answer_and_the_program_the_same_scenarios(lang):
    for question in sample(lang):
        orders, claims = scenarios(question), options(question)
        assert fitting(question.ask, orders, claims) == [question.key], question.text
        if is_ring(question):
            orders = [order for order in orders if order[0] == min(order)]
        truths = sorted(tuple(claim(order) for claim in claims) for order in orders)
        assert option_truths(question.asp, len(claims)) == truths


class Orders:
    """Every order of a question's people, and those in which each thing that is said of them is true."""

    def __init__(self, question):
        self.ring, self.people = is_ring(question), names_in(question.passages[0].lead)
        self.texts = clue_texts(question)
        self.all = frozenset(permutations(self.people))
        self.clues = dict(enumerate(map(self.where, clue_texts(question)), 1))
        self.options = dict(
            zip(LETTERS, (set(filter(one, self.all)) for one in options(question)), strict=False)
        )

    def where(self, clause):
        return set(filter(read(clause, self.ring), self.all))

    def meeting(self, numbers):
        return self.all.intersection(*(self.clues[number] for number in numbers))

    def like(self, case, kind="cases"):
        """A case gives places, a block gives neighbours, and the other kinds give only an order."""
        if kind == "cases":
            free = permutations(name for name in self.people if name not in case)
            filled = [tuple(name or next(rest) for name in case) for rest in map(iter, free)]
            return {one[at:] + one[:at] for one in filled for at in range(len(case) if self.ring else 1)}
        if kind == "blocks":
            return {one for one in self.all if one[one.index(case[0]) :][: len(case)] == case}
        return {one for one in self.all if tuple(name for name in one if name in case) == case}

    def drawn(self, picture):
        kind = "cases" if isinstance(picture, RoundTables) or picture.places else "orders"
        return [self.like(case, kind) for case in picture.cases]


CASE = r"[\w?]+(?:–[\w?]+)+"
LEFT = Reader("ordering", "left.*", number=r"\w+")
SUPPOSED = Reader("ordering", "if_true if_false if_opposite")
EXPLANATION = Reader(
    "ordering",
    "allowed *_so in_none cited leave directly order_out would_* clash no_room seat_taken end.* "
    "then_placed given_placed day_taken turned_leaves taken_* last_* crowd.* in_between other_words "
    "suppose_true suppose_false solution.* flanks places_left days_left place_taken *_shared *_why "
    "two_left falls.* clash_counted",
    aside=r"[^.]+",
    earlier=r"[^;.]+",
    cited=r"[^.;]+?\d\)",
    case=CASE,
    left=r"[^.]+",
    placed=r"[^.]+",
    others=r"(?:(?!; quindi)[^.:])+",
    name=r"\w+",
    supposed=r"[^.,]+",
    instead=r"[^.]+",
    letters=r"[A-E](?:(?:,| and| e) [A-E])*",
)
# Where things stood, if that is said, and then the clues that take it further.
SO_FAR = Reader("ordering", "so_far so_far_placed so_far_turned", earlier=r"[^;.]+", placed=r"[^;.]+")
FIRST_TRY = Reader("ordering", "solution.first_try")
SINCE = Reader("ordering", "since since_placed keeps_*", cited=r"[^.;]+?\d\)", left=r"[^.]+", placed=r"[^.]+")


def cases_in(text):
    cases = re.findall(rf"{CASE}|(?<=[«“])\w+(?:, \w+)+", text)
    return [tuple(name.strip("?") for name in re.split("–|, ", case)) for case in cases]


class Follower:
    """Follows one explanation as a student would, granting only the clues that it has cited so far."""

    def __init__(self, orders, lang, letter):
        self.orders, self.lang, self.letter, self.option = orders, lang, letter, orders.options[letter]
        self.granted = self.shown = orders.all  # by the clues and the supposition; by the cases last given
        self.cited, self.crossed_out, self.supposed, self.verdict = set(), set(), None, None

    def follow(self, text, picture):
        names = []
        for sentence in re.split(r"(?<=\.) (?!Here, though|Qui invece)", unpolished(text)):
            for one in self.messages_in(sentence):
                assert one.slots.get("letter", self.letter) == self.letter
                assert self.is_true(one, picture), (one, text)
                names.append(one.name)
        return names

    def messages_in(self, sentence):
        before = SO_FAR.search(sentence, self.lang, closed=False)[-1:]
        sentence = sentence.partition("; ")[2].split(" ", 1)[1] if before else sentence
        if since := SINCE.search(sentence, self.lang)[:1]:
            return [*before, *EXPLANATION(since[0]["cited"], self.lang), *SINCE(sentence, self.lang)]
        return [*before, *EXPLANATION(sentence, self.lang)]

    def cite(self, said):
        numbers = numbers_in(said.slots.get("numbers") or said.slots.get("number", ""))
        self.cited |= set(numbers)
        self.last_cited = numbers[-1] if numbers else None
        self.granted &= self.orders.meeting(numbers)

    def suppose(self, true):
        self.supposed = true
        self.granted &= self.option if true else self.orders.all - self.option

    def settles(self, true):
        self.verdict = true
        return self.supposed is None and self.shown and {one in self.option for one in self.shown} == {true}

    def is_opposite(self, said):
        orders = self.orders
        return "opposite" not in said.slots or orders.where(said["opposite"]) == orders.all - self.option

    def is_true(self, said, picture):
        orders = self.orders
        clause = orders.where(said["clause"]) if "clause" in said.slots else None
        if clause is not None and "number" in said.slots and clause != orders.clues[int(said["number"])]:
            return False
        if "supposed" in said.slots:
            [supposed] = SUPPOSED(said["supposed"], self.lang)
            assert supposed.slots.get("letter", self.letter) == self.letter and self.is_opposite(supposed)
            self.suppose(supposed.name == "if_true")
        if not self.is_opposite(said):
            return False
        if said.name in ("so_far_turned", "turned_leaves"):
            self.cite(said)
            is_denied = orders.clues[int(said["number"])] <= orders.where(said["fails"])
            self.cited.add(int(said["rule"]))
            self.granted &= orders.clues[int(said["rule"])]
            if not (is_denied and self.granted <= orders.where(said["so"])):
                return False
            if said.name == "so_far_turned":
                self.shown = set(self.granted)
                return True
        if "placed" in said.slots:
            self.cite(said)
            places = [
                orders.where(one)
                for one in re.split(r", | and | e ", said["placed"].replace("elimination,", ""))
            ]
            is_added = said.name != "so_far_placed" and self.granted <= self.shown
            given = [orders.clues[at] for at in self.cited if len(names_in(orders.texts[at - 1])) == 1]
            supposed = (
                [] if self.supposed is None else [self.option if self.supposed else orders.all - self.option]
            )
            self.shown = set.intersection(*places, *given, *supposed, *[set(self.shown)] * is_added)
            if said.name == "last_places" and places[-1] == self.option:
                self.verdict = True  # it may be the last word
            return self.granted <= self.shown
        if "left" in said.slots:
            self.cite(said)
            is_so = all(
                self.granted <= orders.where(said[one]) for one in ("so", "fails") if one in said.slots
            )
            return is_so and self.are_all_the_cases(said["left"], picture)
        if said.name == "solution.flanks":
            return sum(said["name"] in names_in(text) for text in orders.texts) >= 2
        match said.name.removeprefix("solution."):
            case "suppose_true" | "seek.possible" | "suppose_false" | "seek.not-follows" as name:
                self.suppose(name in ("suppose_true", "seek.possible"))
            case "turned":
                self.cited.add(int(said["rule"]))
                self.granted &= orders.clues[int(said["rule"])]
                if orders.where(said["so"]) == self.option:
                    self.verdict, self.shown = True, self.granted
                return self.granted <= orders.where(said["fails"]) & orders.where(said["so"])
            case "falls.place" | "falls.day" | "falls.room" | "falls.breaks":
                fallen = self.earlier[said["which"] in ("second", "secondo")]
                is_gone = len(self.earlier) == 2 and not fallen & self.granted
                self.shown, clue = self.granted, orders.clues[self.last_cited]
                for other in names_in(said.slots.get("others", "")):  # in whose place the clue would hold
                    swap = {said["name"]: other, other: said["name"]}
                    is_gone &= {tuple(swap.get(who, who) for who in one) for one in fallen} <= clue
                return is_gone and not fallen & clue
            case "take":
                self.cite(said)
            case "clash_counted":
                self.verdict = not self.supposed
                is_counted = all(self.is_true(one, picture) for one in EXPLANATION(said["aside"], self.lang))
                return is_counted and self.supposed is not None and not self.shown & clause
            case "so_far" | "two_left":
                self.cite(said)
                cases, is_relative = cases_in(said["earlier"]), "–" not in said["earlier"]
                is_block = not is_relative and len(cases[0]) < len(orders.people)
                each = [
                    orders.like(one, "orders" if is_relative else "blocks" if is_block else "cases")
                    for one in cases
                ]
                are_alternatives = re.search(r" (or|oppure) ", said["earlier"])
                self.earlier, self.shown = each, (set.union if are_alternatives else set.intersection)(*each)
                are_all = self.granted <= self.shown
                if said.name == "two_left":  # which also names the next clue
                    self.cite(Said("", {"number": said["number"]}))
                return are_all
            case "keeps_first" | "keeps_second" as name:
                self.shown = self.earlier[name == "keeps_second"]
                return self.granted <= self.shown
            case "crowd.before" | "crowd.left" | "crowd.after" | "crowd.right" as name:
                sides = (one[:: 1 if name in ("crowd.before", "crowd.left") else -1] for one in self.shown)
                return min(one.index(said["name"]) for one in sides) == COUNTS[said["least"]]
            case "other_words":
                return self.granted <= clause
            case "in_between":
                one, other = re.split(r" (?:and|e) ", said["names"])
                places = ([order.index(who) for who in (one, said["name"], other)] for order in self.shown)
                return all(a < b < c or c < b < a for a, b, c in places)
            case "taken_instead":
                clause = orders.where(said["instead"])
                is_so = self.granted & self.option <= clause
                self.cite(said)
                self.shown = self.granted
                return is_so and not self.granted & clause and self.settles(False)
            case "brief_so":
                return self.settles(clause == self.option) and clause in (
                    self.option,
                    orders.all - self.option,
                )
            case "cited" | "directly":
                self.cite(said)
                self.shown = self.granted
            case "allowed" | "complete" | "choose" as name:
                self.cite(said)
                [case] = cases_in(said["case"])
                is_among_them = name == "allowed" or (case in self.shown and self.cited == set(orders.clues))
                self.shown = {case}
                return is_among_them and case in orders.meeting(orders.clues) and picture.cases == (case,)
            case "example_so" | "found.possible" | "counterexample_so" | "found.not-follows" as name:
                self.verdict, true = "open", name in ("example_so", "found.possible")
                return self.shown <= clause == (self.option if true else orders.all - self.option)
            case "forced_so":
                return self.settles(True) and clause == self.option
            case "refuted_so":
                return self.settles(False) and clause == orders.all - self.option
            case "in_none":
                return self.settles(False) and clause == self.option
            case "forced_why" | "refuted_why" as name:
                self.cite(said)
                self.shown = self.granted
                return self.settles(name == "forced_why")
            case "flanks":
                assert all(self.is_true(one, picture) for one in EXPLANATION(said["cited"], self.lang))
                self.shown = orders.where(f"{said['name']} next to {said['names']}")
                return self.granted <= self.shown and set(picture.cases) <= orders.meeting(orders.clues)
            case "places_left" | "days_left":
                return len(set(names_in(said["names"])) - set(picture.cases[0])) == 2
            case "seat_taken" | "day_taken" | "place_taken" | "day_shared" | "place_shared":
                name, other = said.slots.get("name") or names_in(said["clause"])[0], said["other"]
                self.verdict = not self.supposed
                if "place" in said.slots and not self.shown <= orders.where(f"{other} {said['place']}"):
                    return False
                swap = {name: other, other: name}
                swapped = {tuple(swap.get(who, who) for who in one) for one in self.shown}
                return self.supposed is not None and not self.shown & clause and swapped <= clause
            case "self_defeating":
                rule, other = int(said["rule"]), int(said["number"])
                self.cited |= {rule, other}
                self.granted &= orders.meeting((rule, other))
                return orders.meeting((rule, other)) <= orders.where(said["so"])
            case "nobody_between":
                one, other = re.split(r" (?:and|e) ", said["names"])
                return all(abs(order.index(one) - order.index(other)) == 1 for order in self.granted)
            case "last_one":
                return all(said["name"] in case for case in picture.cases)
            case "clash" | "no_room":
                self.verdict = not self.supposed
                return self.supposed is not None and not self.shown & clause
            case "cannot_be_true" | "cannot_be_false" as name:
                true = name == "cannot_be_false"
                return self.settles(true) if self.verdict is None else self.verdict is true
            case "end.first" | "end.last" as name:
                self.end, self.kept_out = (0 if name == "end.first" else -1), set()
                for other in EXPLANATION(said["others"], self.lang):
                    self.kept_out.add(other["clause"])
                    if any(one[self.end] == other["clause"] for one in orders.clues[int(other["number"])]):
                        return False
            case "end.left":
                self.shown = {one for one in orders.all if one[self.end] == said["name"]}
                is_drawn = orders.drawn(picture) == [self.shown]
                return is_drawn and set(orders.people) - self.kept_out == {said["name"]}
            case "order_breaks_so":
                self.verdict = False
                facts = re.split(r", | and | e ", said["instead"])
                return not self.option & clause and all(self.option <= orders.where(one) for one in facts)
            case "out":
                letters = re.findall(r"\b[A-E]\b", said["letters"])
                self.crossed_out |= set(letters)
                out = [orders.options[letter] for letter in letters]
                return orders.drawn(picture) == out and not any(one & clause for one in out)
            case "order_fits_so" | "remains":
                self.verdict, others = "open", set(orders.options) - {self.letter}
                fitting = [at for at, its in orders.options.items() if its <= orders.meeting(orders.clues)]
                for out in EXPLANATION(said.slots.get("others", ""), self.lang):
                    letters = re.findall(r"\b[A-E]\b", out["letters"])
                    assert not any(orders.options[at] & orders.clues[int(out["number"])] for at in letters)
                    self.crossed_out |= set(letters)
                return fitting == [self.letter] and self.crossed_out == others
            case name:
                advice = (
                    "start",
                    "sides",
                    "ends",
                    "cross_out",
                    "in_turn",
                    "each_option",
                    "first_try",
                    "next_try",
                )
                return name in advice  # which claims nothing
        return True

    def are_all_the_cases(self, text, picture):
        [left] = LEFT(re.split(r" \(|:", text)[0], self.lang)
        kind, written = left.name.split(".")[1], cases_in(text)
        each = [self.orders.like(case, kind) for case in picture.cases]
        if kind in ("lines", "blocks"):  # they all hold at once
            self.shown = set.intersection(*each)
        else:
            self.earlier, self.shown = each, set.union(*each)
            assert len(each) == COUNTS.get(left.slots.get("number"), 1) and each == self.orders.drawn(picture)
        assert written == ([] if left.name.endswith("drawn") else list(picture.cases))
        return self.granted <= self.shown and all(one & self.granted for one in each)


@each_language
def test_each_reason_is_true_and_settles_its_option_with_only_the_clues_that_it_cites(lang):
    seen = Counter()
    for question in sample(lang):
        orders = Orders(question)
        for letter, option in zip(LETTERS, question.options, strict=False):
            [picture] = blocks_of(option.feedback).pictures
            follower = Follower(orders, lang, letter)
            seen.update(follower.follow(option.feedback.reason, picture))
            assert follower.verdict is not None, option.feedback.reason
    assert seen["allowed"] > 50 and seen["since"] + seen["would_leave"] > 80 and seen["cited"] > 50
    assert seen["so_far"] > 4 * seen["leave"] and seen["directly"]  # the deciding step is named
    assert seen["end.first"] and seen["end.last"] and seen["flanks"] and seen["places_left"]
    assert any(name.startswith("crowd.") for name in seen)  # the counting is not left to the student
    assert seen["falls.place"] and seen["falls.day"]  # nor is why a case falls


@each_language
def test_each_step_of_a_solution_is_true_and_the_last_settles_the_key(lang):
    seen = Counter()
    for question in sample(lang):
        follower = Follower(Orders(question), lang, LETTERS[question.key])
        stages = list(question.solution)
        if tried := FIRST_TRY.search(stages[0].text, lang):  # a wrong option, which must fall
            other, first = Follower(follower.orders, lang, tried[0]["letter"]), stages.pop(0)
            seen.update(other.follow(first.text, first.picture))
            assert other.verdict is (question.ask == "not-follows")
        for stage in stages:
            seen.update(follower.follow(stage.text, stage.picture))
        assert follower.verdict == {"follows": True, "impossible": False}.get(question.ask, "open")
    assert (
        seen["since"] > 50
        and seen["solution.add"]
        and seen["solution.out"] > 50
        and seen["clash"]
        and seen["end.left"]
        and seen["solution.from_other"]
    )
    assert (
        seen["solution.first_try"] == seen["solution.seek.possible"] + seen["solution.seek.not-follows"] > 5
    )


@each_language
def test_a_reason_has_two_sequences_at_most_and_a_certain_key_is_reached_forwards(lang):
    for question in sample(lang):
        assert all(len(re.findall(CASE, one.feedback.reason)) <= 2 for one in question.options)
        follower, feedback = (
            Follower(Orders(question), lang, LETTERS[question.key]),
            question.options[question.key].feedback,
        )
        follower.follow(feedback.reason, *blocks_of(feedback).pictures)
        assert question.ask != "follows" or follower.supposed is None, feedback.reason


def test_every_mark_is_true_of_every_case_that_is_drawn():
    for question in sample():
        orders = Orders(question)
        for letter, option in zip(LETTERS, question.options, strict=False):
            [picture] = blocks_of(option.feedback).pictures
            follower = Follower(orders, "en", letter)
            said = follower.follow(option.feedback.reason, picture)
            if "taken_instead" in said:
                continue  # the picture stops a step short, so as not to show the key
            is_supposed = "directly" in said
            drawn = orders.drawn(picture)
            assert not is_supposed or picture.caption.startswith(f"If {letter} were")
            # Lines and blocks hold at once; any other cases are alternatives.
            are_alternatives = is_supposed or follower.shown in (orders.all, set.union(*drawn))
            # The picture fills in the one case that a reason keeps.
            are_alternatives |= bool({"keeps_first", "keeps_second", "flanks"} & set(said))
            cases = set.union(*drawn) if are_alternatives else follower.shown
            marked = [check for check in blocks_of(option.feedback).checks if check.holds is not None]
            assert marked and cases <= set.union(*drawn)
            for check in marked:
                assert set(map(read(check.text, orders.ring), cases)) == {check.holds}, option.feedback.text


def test_the_clues_that_are_said_to_matter_settle_the_option():
    proofs = 0
    for question in sample()[::3]:
        orders = Orders(question)
        for letter, option in zip(LETTERS, question.options, strict=False):
            *clues, _ = checks = blocks_of(option.feedback).checks
            if any(check.holds is None for check in checks):
                assert all(orders.where(one.text) == orders.clues[int(one.label)] for one in clues)
                allowed = orders.meeting(int(check.label) for check in clues)
                assert len({order in orders.options[letter] for order in allowed}) == 1
                proofs += 1
    assert proofs > 80


def test_where_there_is_one_answer_no_picture_of_a_wrong_one_shows_it():
    for question in filter(has_one_answer, sample()):
        orders = Orders(question)
        key = orders.options[LETTERS[question.key]]
        for option in wrong_options(question):
            [picture] = blocks_of(option.feedback).pictures
            possible = [case for case in orders.drawn(picture) if case & orders.meeting(orders.clues)]
            assert not any(case <= key for case in possible), option.feedback.text


@pytest.mark.parametrize(
    ("mistake", "misread"),
    [
        (
            "left-right",
            lambda text, named: re.sub(
                "left|right", lambda side: {"left": "right"}.get(side[0], "left"), text
            ),
        ),
        ("not-overlooked", lambda text, named: re.sub(r"\bnot |neither ", "", text) if named else text),
    ],
)
def test_a_named_misreading_does_lead_to_the_option(mistake, misread):
    found = 0
    for question in sample():
        for at, option in enumerate(question.options):
            if option.mistake == f"ordering.{mistake}":
                number = int(re.search(r"\d", option.feedback.mistake)[0])
                texts = [misread(text, its == number) for its, text in enumerate(clue_texts(question), 1)]
                clues = [read(text, is_ring(question)) for text in texts]
                everyone = permutations(names_in(question.passages[0].lead))
                orders = [order for order in everyone if all(clue(order) for clue in clues)]
                assert at in fitting(question.ask, orders, options(question))
                found += 1
    assert found


@each_language
def test_cases_come_from_three_clues_at_most_and_never_hide_a_rule_used_backwards(lang):
    turned, forms = 0, [one for one in sampling.cases("ordering") if one[0].id == "ordering-supposition"]
    more = [sampling.make(*form, seed, lang) for form in forms for seed in range(12, 60)]  # few turn a rule
    for question in (*sample(lang), *more):
        orders, reason = Orders(question), question.options[question.key].feedback.reason
        for said in SO_FAR.search(reason, lang, closed=False):
            turned += said.name == "so_far_turned"
            numbers = numbers_in(said.slots.get("numbers", ""))
            cases = cases_in(said.slots.get("earlier", ""))
            assert len(numbers) <= 3 or not any(len(one) == len(orders.people) for one in cases), reason
            for rule in numbers:
                then = re.split(", (?:then|allora) ", orders.texts[rule - 1])[1:]
                others = orders.meeting([one for one in numbers if one != rule])
                assert not then or others & orders.where(then[0]), reason
    assert turned


@each_language
def test_the_words_for_a_refuted_supposition_say_that_it_is_one(lang):
    warning, warned = Reader("ordering", "in_words.supposed_*"), 0
    for question in sample(lang):
        for letter, option in zip(LETTERS, question.options, strict=False):
            blocks = blocks_of(option.feedback)
            if re.match("If |Se la ", blocks.pictures[0].caption):
                assert [one["letter"] for one in warning(blocks.description[0], lang)] == [letter]
                warned += 1
    assert warned > 50


def test_a_case_that_is_shown_without_a_supposition_breaks_no_clue():
    forms = [one for one in sampling.cases("ordering") if one[0].id == "ordering-supposition"]
    for question in (*sample(), *(sampling.make(*form, seed) for form in forms for seed in range(12, 40))):
        orders = Orders(question)
        for option in (one for one in question.options if not one.feedback.headline.count("breaks")):
            [picture] = blocks_of(option.feedback).pictures
            if not picture.caption.startswith("If "):
                allowed = orders.meeting(orders.clues)
                assert all(case & allowed for case in orders.drawn(picture)), option.feedback.text
