"""Keys, reasons and steps are checked against a reading of the text that shares no code with the tutor."""

import re
from collections import Counter
from functools import cache
from itertools import islice, pairwise
from random import Random

import pytest

from tests.blocks import blocks_of
from tests.questions.puzzles.clues.sampling import cases, clue_texts, make, sample, wrong_options
from tests.questions.puzzles.clues.test_ordering import names_in
from tests.questions.puzzles.reading import (
    Reader,
    each_language,
    numbers_in,
    pictures_in,
    unpolished,
    wordings,
)
from tutor.model.brevity import fitting_reason
from tutor.model.clue_pictures import NO, YES
from tutor.model.question import LETTERS
from tutor.questions.puzzles.grids import explaining
from tutor.questions.puzzles.grids.clues import Clue, Layout
from tutor.questions.puzzles.grids.deducing import Finding, Solver
from tutor.questions.puzzles.grids.pairing import paired
from tutor.questions.puzzles.grids.short_cuts import ShortCut, short_cut
from tutor.questions.source import Maker
from tutor.wording.lexicon import load_lexicon


def read(text, grid):
    """A sentence, as the labels that it names and a test of their columns."""
    labels = [*grid.columns, *(row for _, rows in grid.groups for row in rows)]
    named = re.findall(rf"\b(?:{'|'.join(labels)})\b", text)
    step, last = 2 if re.search(r"exactly two|esattamente due", text) else 1, len(grid.columns) - 1
    meanings = {
        r"(?i)^(if|se) ": lambda a, b, c, d: a != b or c == d,
        r"but not both|ma non entrambe": lambda who, a, b: (who == a) != (who == b),
        r"different people|persone diverse": lambda *three: len(set(three)) == 3,
        r"\bno[tn]\b|neither": lambda who, *others: who not in others,
        r"to the left|exactly .* (before|younger|below)|subito a sin|esattamente .* (prima|meno|basso)": (
            lambda a, b: b - a == step
        ),
        r"to the right|exactly .* (after|older|above)|subito a des|esattamente": lambda a, b: a - b == step,
        r"further left|earlier|younger|lower|a sinistra|prima di|meno anni|in basso": lambda a, b: a < b,
        r"further right|later|older|higher|a destra|più tardi|più anni|in alto": lambda a, b: a > b,
        r"next to|accanto": lambda a, b: abs(a - b) == 1,
        r"one end|estremità": lambda a: a in (0, last),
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
    """An option that is not a whole statement is read together with the question."""
    labels = {row.lower(): row for _, rows in question.notes.groups for row in rows}
    named, meaning = read(labels.get(option.text.lower(), option.text), question.notes)
    about, _ = read(question.stem, question.notes)
    return (list(dict.fromkeys([*about, *named])), meaning) if about else (named, meaning)


def marks_of(picture):
    for (_, rows), its_marks in zip(picture.grid.groups, picture.marks, strict=True):
        for row, marks in zip(rows, its_marks, strict=True):
            yield from ((row, column, mark == YES) for column, mark in enumerate(marks) if mark in (YES, NO))


@each_language
def test_there_is_one_solution_and_only_the_key_is_true_of_it(lang):
    for question in sample("grids", lang):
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


def can_hold(grid, given):
    """Only the rows that are named matter, which keeps the search small."""
    named = {label for labels, _ in given for label in labels}
    groups = tuple((heading, tuple(row for row in rows if row in named)) for heading, rows in grid.groups)
    return any(solutions(type(grid)(grid.columns, groups), given))


def follows(grid, given, claim):
    named, meaning = claim
    return not can_hold(grid, [*given, (named, lambda *columns: not meaning(*columns))])


ENDING = Reader("grids", "so_*", ending=r"[^.]+")
REASON = Reader(
    "grids",
    "why.* link.* forced_so answer_is",
    chain=r"[^.]+",
    ending=r"[^.,]*\b(?-i:[A-E])\b[^.]*|(?:and|e) [^.]+",
    number=r"\d+",
    clue=r"[^.();]+",
)
STEP = Reader("grids", "step.* forced_so answer_is", clue=r"[“«].*?[”»]")


@cache
def asides(lang):
    """Such as ", since", which join two facts. Both are then checked."""
    known = wordings("grids", lang)
    opening, so = known["by_way_of"][0].format(pinned="|", found="").split("|")
    at_end = re.compile(known["since_at_end"][0].format(found="", other="(.+?)"))
    return opening, so, known["since"][0].format(found="", why=""), at_end


class Follower:
    """Follows one explanation as a student would, granting only what it has cited or said so far."""

    def __init__(self, question, letter):
        self.question, self.grid, self.lang, self.letter = question, question.notes, question.lang, letter
        self.clues = dict(enumerate(clues_of(question), 1))
        self.option = claim_of(question, question.options[LETTERS.index(letter)])
        self.cited, self.facts, self.in_hand = set(), [], []
        self.supposed, self.verdict = [], None

    def follow(self, reader, text):
        said = reader(text, self.lang)
        for one in said:
            assert one.slots.get("letter", self.letter) == self.letter
            assert self.is_true(one), (one, text, self.question.text)
        return [one.name for one in said]

    def cite(self, text):
        self.cited |= set(numbers_in(text))
        return [self.clues[number] for number in numbers_in(text)]

    def quotes(self, number, clause):
        self.in_hand = self.cite(number)
        clue = unpolished(clue_texts(self.question)[int(number) - 1])
        return clause.strip("“”«»").lower() == clue.removesuffix(".").lower()

    def read(self, text):
        opening, so, since, at_end = asides(self.lang)
        ends = [read(f"{who} at one end", self.grid) for who in at_end.findall(text)]
        text = at_end.sub("", text)
        text = text.replace(opening, "").replace(so, ", ").replace(since, ", ")
        clauses = re.split(r"(?:,| and| e)(?: that| che)? ", text)
        facts = [read(one, self.grid) for one in clauses]
        for at, (named, _) in enumerate(facts):  # a name is not repeated
            lacks_a_name = len(named) == 1 or re.match(r"non |does |is ", clauses[at])
            named[:0] = facts[at - 1][0][:1] if at and lacks_a_name else []
        assert all(named[1:] for named, _ in facts), text
        return [*facts, *ends]

    def derives(self, text, given):
        facts = self.read(text)
        sound = all(follows(self.grid, given, fact) for fact in facts)
        self.facts += facts
        return sound

    @property
    def granted(self):
        return [*(self.clues[number] for number in self.cited), *self.facts]

    def settles(self, true):
        self.verdict = true
        if true:
            return not self.supposed and follows(self.grid, self.granted, self.option)
        return not can_hold(self.grid, [*self.granted, self.option])

    def is_pushed_out(self, text, named, meaning, item, column):
        other, size = read(text, self.grid)[0][0], len(self.grid.columns)
        outside = (
            (size, size + 1)
            if re.search("right|destra|after|dopo|over|più di|above|sopra", text)
            else (-1, -2)
        )
        places = ({item: self.grid.columns.index(column), other: at} for at in outside)
        return any(holds((named, meaning), one) for one in places)

    def is_traced(self, text, said):
        return self.derives(text, self.cite(said.slots.get("numbers") or said["number"]))

    def is_true(self, said):
        if not self.is_sound(said):
            return False
        if "claim" in said.slots and set(read(said["claim"], self.grid)[0]) != set(self.option[0]):
            return False
        return "ending" not in said.slots or bool(self.follow(ENDING, said["ending"]))

    def is_sound(self, said):
        slots = said.slots
        if said.name.startswith(("why.suppose", "why.if_true", "why.marking", "why.clash", "step.supposed")):
            self.supposed = [self.option]
        match said.name:
            case "why.known" | "why.suppose" | "why.suppose_with":
                return self.derives(said["known"], [*self.cite(slots.get("numbers", "")), *self.supposed])
            case "link.traced":
                return self.is_traced(said["found"], said)
            case "link.quoted":
                is_quoted = self.quotes(said["number"], said["clue"])
                return is_quoted and self.derives(said["found"], [*self.in_hand, *self.facts])
            case "step.clue":
                return self.quotes(said["number"], said["clue"])
            case "why.against":
                return self.quotes(said["number"], said["clue"]) and self.settles(False)
            case "link.clue" if self.quotes(said["number"], said["found"]):
                self.facts += self.in_hand
                return True
            case "link.clue":
                return self.is_traced(said["found"], said)
            case "step.supposed":
                self.in_hand = self.supposed
                return set(read(said["clue"], self.grid)[0]) == set(self.option[0])
            case "why.if_true":
                return self.follow(REASON, said["chain"])
            case "why.so":
                return self.derives(said["known"], self.granted) and self.settles(False)
            case "step.together" | "step.together_briefly":
                self.in_hand = [(named, meaning)] = self.cite(said["number"])
                is_so = set(read(f"{said['one']} {said['other']}", self.grid)[0]) == set(
                    named
                ) and not meaning(0, 1)
                is_known = is_so and meaning(0, 0) and self.derives(said["known"], self.facts)
                return is_known and self.derives(said["found"], [*self.in_hand, *self.read(said["known"])])
            case (
                "link.by"
                | "link.then"
                | "link.then_briefly"
                | "link.together"
                | "why.by_clue"
                | "why.by_copying"
                | "step.briefly"
                | "step.briefly_since"
            ):
                self.in_hand = self.cite(said["number"])
                is_known = "known" not in slots or self.derives(said["known"], self.facts)
                return is_known and self.derives(said["found"], [*self.in_hand, *self.facts])
            case "link.plain":
                return self.supposed and self.derives(said["found"], [*self.supposed, *self.facts])
            case (
                "link.left"
                | "why.by_exclusion"
                | "why.by_exclusion_again"
                | "step.left"
                | "step.last_column"
                | "step.last_item"
            ):
                return self.derives(said["found"], self.facts)
            case "step.no_room":  # the other thing would have to be beyond the very end that is ruled out
                [(named, meaning)], [(item, column, *_), _] = self.in_hand, read(said["found"], self.grid)
                return self.is_pushed_out(said["beyond"], named, meaning, item, column) and self.derives(
                    said["found"], self.in_hand
                )
            case "step.so":
                return self.derives(said["found"], self.in_hand)
            case "step.also":
                return self.derives(said["found"], [*self.in_hand, *self.facts])
            case "step.since" | "step.middle" | "step.backwards" | "step.one_way":
                given = [*self.in_hand, *self.read(said["known"])]
                if "other" in slots and not follows(
                    self.grid, self.facts, read(f"{said['other']} at one end", self.grid)
                ):
                    return False
                return self.derives(said["known"], self.facts) and self.derives(said["found"], given)
            case "step.tick" | "step.cross" | "step.copy":
                self.facts += self.cite(said["numbers"]) if "numbers" in slots else self.in_hand
                return True
            case "step.clashes":
                given = [*self.in_hand, *self.read(said["known"])]
                return self.derives(said["known"], self.facts) and not can_hold(self.grid, given)
            case "step.no_column" | "step.no_item":
                return not can_hold(self.grid, self.facts)
            case "why.but" | "why.but_briefly":
                self.verdict = False
                is_quoted = "clue" not in slots or self.quotes(said["number"], said["clue"])
                return is_quoted and not can_hold(self.grid, [*self.cite(said["number"]), *self.facts])
            case "why.but_so":
                self.verdict, given = False, [*self.cite(said["number"]), *self.read(said["found"])]
                return self.derives(said["found"], self.facts) and not can_hold(self.grid, given)
            case "why.but_taken":
                self.verdict, clue, [found] = False, self.cite(said["number"]), self.read(said["found"])
                is_sent = any(follows(self.grid, [*clue, fact], found) for fact in self.facts)
                return is_sent and not can_hold(self.grid, [found, *self.facts])
            case "why.marking":
                return self.cite(said["numbers"])
            case "why.clash":
                return self.cite(said["numbers"]) and self.settles(False)
            case "why.hence" | "why.apart" | "why.no_column" | "why.no_item":
                return self.settles(False)
            case "so_recalled" | "so_recalled_briefly":
                return self.derives(said["known"], self.facts) and self.settles(True)
            case "why.true" | "so_true" | "so_briefly" | "so_claim" | "forced_so" | "answer_is":
                return self.settles(True)
        return False


@each_language
def test_what_a_reason_says_follows_from_the_clues_that_it_cites_and_settles_its_option(lang):
    seen = Counter()
    for question in sample("grids", lang):
        for letter, option in zip(LETTERS, question.options, strict=False):
            follower = Follower(question, letter)
            seen.update(follower.follow(REASON, option.feedback.reason))
            assert follower.verdict is option.correct, option.feedback.reason
    assert seen["link.then_briefly"] > 5 and seen["why.by_exclusion"] > 30
    assert seen["link.then"] > 50 and seen["link.clue"] > 50


@each_language
def test_the_reason_of_a_key_takes_one_clue_at_a_time_and_nothing_from_the_picture(lang):
    for question in sample("grids", lang):
        said = REASON(question.options[question.key].feedback.reason, lang)
        assert all(
            one.name.startswith(("link.", "why.by_", "why.true")) and "numbers" not in one.slots
            for one in said
        )


@each_language
def test_an_option_that_a_clue_denies_outright_is_refuted_by_that_clue_alone(lang):
    denied = 0
    for question in sample("grids", lang):
        for letter, option in zip(LETTERS, question.options, strict=False):
            named = set(claim_of(question, option)[0])
            if any(
                len(its) == 2 and set(its) <= named and not meaning(0, 0) and meaning(0, 2) and meaning(2, 0)
                for its, meaning in clues_of(question)
            ):
                assert [one.name for one in REASON(option.feedback.reason, lang)] == ["why.against"], letter
                denied += 1
    assert denied > 5


@each_language
@pytest.mark.parametrize("always_supposing", [False, True])
def test_the_wordings_of_a_reason_that_are_kept_in_reserve_are_as_sound(always_supposing, lang, monkeypatch):
    """The shorter ones are seldom needed, and a supposition seldom uses a clue twice."""
    offered = []

    def noting(choices, plain):
        offered.append(list(filter(None, choices)))
        return fitting_reason(offered[-1], plain)

    monkeypatch.setattr(explaining, "fitting_reason", noting)
    if always_supposing:
        monkeypatch.setattr(Solver, "refutation_of", lambda solver, option: None)
    seen, seeds = Counter(), range(100, 115) if lang == "it" else range(200, 215)
    for form, level in (case for case in cases("grids") if case[1] < 3):
        for seed in seeds if level == 1 else seeds[:3]:
            question = make(form, level, seed, lang)
            for letter, option, choices in zip(LETTERS, question.options, offered[-5:], strict=True):
                assert option.feedback.reason in choices
                for wording in choices:
                    follower = Follower(question, letter)
                    seen.update(follower.follow(REASON, wording))
                    assert follower.verdict is option.correct, wording
    assert seen["why.suppose_with"] > 50 if always_supposing else seen["why.known"] > 50


@each_language
def test_each_step_of_a_solution_follows_from_its_clue_and_the_steps_before_it(lang):
    steps = 0
    for question in sample("grids", lang):
        follower = Follower(question, LETTERS[question.key])
        steps += sum(len(follower.follow(STEP, stage.text)) for stage in question.solution)
        [solution] = solutions(question.notes, clues_of(question))
        assert follower.verdict and all(holds(fact, solution) for fact in follower.facts)
    assert steps > 1000


@each_language
def test_a_solution_does_not_find_again_what_a_clue_has_just_placed(lang):
    for question in sample("grids", lang):
        for before, after in pairwise(STEP(stage.text, lang)[-1] for stage in question.solution):
            if before.name == "step.one_way" and after.name == "step.since":
                assert after["found"] not in before["found"], question.solution_text


@each_language
def test_the_steps_that_are_shown_on_request_are_sound_and_refute_the_option(lang):
    steps = 0
    for question in sample("grids", lang)[::2]:
        for letter, option in zip(LETTERS, question.options, strict=False):
            if stages := blocks_of(option.feedback).stages:
                follower = Follower(question, letter)
                steps += sum(len(follower.follow(STEP, stage.text)) for stage in stages)
                assert follower.settles(False)
    assert steps > 300


def all_pictures(feedback):
    drawn = pictures_in(*feedback.blocks, *feedback.details)
    return [*drawn, *(stage.picture for stage in blocks_of(feedback).stages)]


def test_marks_are_true_unless_they_rest_on_a_supposition():
    for question in sample("grids")[::2]:
        [solution] = solutions(question.notes, clues_of(question))
        pictures = [one for option in question.options for one in all_pictures(option.feedback)]
        pictures = [one for one in pictures if not one.caption] + [one.picture for one in question.solution]
        for picture in pictures:
            assert all((solution[row] == column) == yes for row, column, yes in marks_of(picture))


@each_language
def test_one_grid_is_shown_at_first_sight(lang):
    for question in sample("grids", lang):
        for feedback in (option.feedback for option in question.options):
            assert len(pictures_in(*feedback.blocks)) == len(feedback.blocks) == 1


def test_a_wrong_option_never_shows_the_key():
    for question in sample("grids"):
        named, _ = claim_of(question, question.options[question.key])
        for picture in (one for option in wrong_options(question) for one in all_pictures(option.feedback)):
            placed = {name: at for at, name in enumerate(question.notes.columns)}
            placed |= {row: column for row, column, yes in marks_of(picture) if yes}
            assert not (set(named) <= set(placed) and len({placed[label] for label in named}) == 1)


@each_language
def test_no_hint_or_wrong_option_states_the_key_however_it_is_asked(lang):
    for question in sample("grids", lang):
        named, _ = claim_of(question, question.options[question.key])
        texts = [hint.text for hint in question.hints] + [
            one.feedback.reason for one in wrong_options(question)
        ]
        clues = [clue.lower().removesuffix(".") for clue in clue_texts(question)]
        told = re.sub("|".join(map(re.escape, clues)), "", " ".join(texts), flags=re.IGNORECASE)
        for clause in re.split(r"[.;:,(]\W| (?:and|ed?) ", told):
            is_denial = re.search(r"\bno[tn]\b|neither|no room", clause)
            assert is_denial or set(read(clause, question.notes)[0]) != set(named), told


def test_the_key_is_not_the_option_most_like_the_others():
    questions = [one for one in sample("grids") if len(one.options) == 5]
    won = 0
    for question in questions:
        claims = [claim_of(question, option)[0] for option in question.options]
        words = [label for claim in claims for label in claim]
        likeness = [sum(map(words.count, claim)) for claim in claims]
        won += (likeness[question.key] == max(likeness)) / likeness.count(max(likeness))
    assert won / len(questions) < 0.3


def test_a_clue_on_order_that_rests_on_crosses_places_both_its_things():
    layout, clues = Layout(3, 2, ordered=True), [Clue("same", (3, 0)), Clue("before", (4, 6))]
    claim = Clue("same", (5, 6))
    steps = paired(layout, clues, claim, Solver(layout, clues).proof_of(claim))
    assert [step.findings for step in steps] == [
        (Finding(3, 0b001, True),),
        (Finding(4, 0b010, True), Finding(6, 0b100, True)),
        (Finding(5, 0b100, True),),
    ]


def test_a_key_never_takes_a_clue_about_two_things_from_its_second_half():
    used = 0
    for question in sample("grids"):
        for said in REASON(question.options[question.key].feedback.reason, "en"):
            clue = clue_texts(question)[int(said.slots.get("number", 1)) - 1]
            named, meaning = read(clue, question.notes)
            is_a_link = len(named) == 2 and meaning(0, 0) and not (meaning(0, 1) or meaning(1, 0))
            is_a_tick = said.name == "link.then" and " not " not in said["found"]
            if (
                is_a_tick
                and is_a_link
                and not set(named) & set(names_in(clue) + list(question.notes.columns))
            ):
                assert named[1] in read(said["found"], question.notes)[0], question.text
                used += 1
    assert used > 10


def test_two_clues_that_clash_with_an_option_need_no_column_unless_they_give_the_key():
    layout, (ada, bea), guide, red = Layout(3, 3, True), (3, 4), 6, 9
    clues = [Clue("same", (guide, 0)), Clue("same", (guide, red)), Clue("same", (ada, guide))]
    option, hers = Clue("same", (bea, red)), Clue("same", (red, ada))
    found = short_cut(layout, clues, range(3), option, Clue("same", (bea, red + 1)))
    assert found == ShortCut((1, 2), Clue("differs", (red, bea)), hers)
    assert short_cut(layout, clues, range(3), option, hers) is None


def test_a_key_that_takes_a_rule_backwards_says_what_has_failed():
    backwards = 0
    for question in sample("grids", "en"):
        for said in REASON(question.options[question.key].feedback.reason, "en"):
            clue = clue_texts(question)[int(said["number"]) - 1] if "number" in said.slots else ""
            if clue.startswith("If ") and re.search(r"\bnot\b", said["found"]):
                assert ", since " in said["found"], question.options[question.key].feedback.reason
                backwards += 1
    assert backwards


def test_a_ground_that_a_key_has_no_room_for_is_given_on_request():
    notes = 0
    for question in sample("grids", "en"):
        feedback = question.options[question.key].feedback
        details = " ".join(one.text for one in feedback.details)
        for number, found in re.findall(r"A closer look at clue (\d+): ([^.]+)\.", details):
            follower = Follower(question, LETTERS[question.key])
            follower.follow(REASON, feedback.reason)
            assert int(number) in follower.cited and ", since " in found and found not in feedback.reason
            assert follower.derives(found, follower.facts)
            notes += 1
    assert notes


@pytest.mark.parametrize("name", ["grids-neighbours", "grids-comparisons", "grids-matching"])
def test_a_large_grid_is_found_in_a_few_draws(name):
    [form], redraws = [form for form, level in cases("grids") if (form.id, level) == (name, 3)], []
    for seed in range(17, 21):
        assert Maker(load_lexicon(), "it").make(form, 3, 2, Random(seed), redraws.append).key == 2
    assert len(redraws) < 20
