"""A round table with two things to find for each seat: who has a role, or which role someone has."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import combinations
from random import Random

from tutor.model.feedback import Pictures, Stage
from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.task import role_of_the_last
from tutor.questions.puzzles.clue_prose import Asking, told
from tutor.questions.puzzles.ordering.choices import Choice, around, posed, resting_on
from tutor.questions.puzzles.ordering.placing.company import Company
from tutor.questions.puzzles.ordering.placing.deducing import (
    clues_in,
    fits_a_reason,
    fits_a_solution,
    needed_for,
    reached,
)
from tutor.questions.puzzles.ordering.placing.drawing import Seating, drawn_seating
from tutor.questions.puzzles.ordering.placing.explaining import Explainer
from tutor.questions.puzzles.ordering.placing.neighbours import ByNeighbours, ShortestWay
from tutor.questions.puzzles.ordering.placing.program import program_for
from tutor.questions.puzzles.ordering.placing.refuting import Refutation, refutation_of
from tutor.questions.puzzles.ordering.placing.rules import Kind, Room, Rule
from tutor.questions.puzzles.ordering.slips import Slip
from tutor.questions.source import QuestionSpec, Redraw

_KINDS: dict[int, tuple[Kind, ...]] = {  # a repeated kind is drawn more often
    1: ("left", "left", "opposite", "opposite", "same"),
    2: ("left", "left", "opposite", "opposite", "next", "next", "one_of", "one_of"),
    3: ("left", "left", "next", "next", "next", "one_of", "one_of", "same"),
}
_DEPTH = {1: 2, 2: 3, 3: 4}  # the least clues that the key rests on
_MOST_CLUES = {1: 5, 2: 5, 3: 7}
_TRIES = 12


def roles(spec: QuestionSpec) -> Puzzle:
    """Two roles are left open where that is the answer, and now and then where it is not."""
    rng, level = spec.rng, spec.level
    room = Room(5 if level == 3 else 4)
    last = role_of_the_last(spec, share=1)
    first = rng.randrange(room.size)
    company = Company(spec, room, first)
    rule = _rule_drawer(room, level, company.women, rng)
    for _ in range(_TRIES):
        left_open = rng.sample(room.mates(room.size), 2) if last == "key" or rng.random() < 0.3 else []
        seats = [*rng.sample(range(room.size), room.size), *rng.sample(range(room.size), room.size)]
        hidden = {item: (seat - seats[first]) % room.size for item, seat in enumerate(seats)}
        seating = drawn_seating(
            room,
            hidden,
            {first: 0},
            rule,
            rng,
            most_clues=_MOST_CLUES[level],
            in_pairs=level > 1,
            left_open=left_open,
        )
        for asked in rng.sample(room.items, len(room.items)):
            question = _Question(company, seating, asked, left_open)
            if question.is_open == (last == "key") and question.is_fair():
                return question.puzzle()
    raise Redraw


def _rule_drawer(room: Room, level: int, women: Sequence[int], rng: Random) -> Callable[[], Rule]:
    men = [one for one in range(room.size) if one not in women]
    unfit = {"opposite": room.size % 2, "one_of": not (women and men)}
    kinds = [one for one in _KINDS[level] if not unfit.get(one)]
    return partial(_any_rule, room, level, kinds, (women, men), rng)


def _any_rule(
    room: Room, level: int, kinds: Sequence[Kind], groups: Sequence[Sequence[int]], rng: Random
) -> Rule:
    size, kind = room.size, rng.choice(kinds)
    person, role = rng.randrange(size), size + rng.randrange(size)
    if kind == "same":
        return Rule(kind, (person, role), negated=level > 1 or rng.random() < 0.5)
    if kind == "one_of":
        group = rng.choice(groups)  # "is a man", where there is one man, would only name him
        return Rule(kind, (role, *group), rng.choice((0, 1, size - 1)[len(group) == 1 :]))
    pair = tuple(rng.sample(room.items, 2))
    if kind == "left":
        return Rule(kind, pair, rng.choice((1, 1, 2)) if size > 4 else 1, turned=rng.random() < 0.5)
    # Of a person and a role, "not next to" would leave unsaid whether they can be one and the same.
    is_mixed = room.mates(pair[0]) != room.mates(pair[1])
    return Rule(kind, pair, negated=kind == "next" and not is_mixed and rng.random() < 0.4)


class _Question:
    """About one item. The last option always says that the answer cannot be determined."""

    def __init__(self, company: Company, seating: Seating, asked: int, left_open: Sequence[int]) -> None:
        room, hidden = seating.room, seating.hidden
        self._company, self._seating, self._asked = company, seating, asked
        self._say, self._spec = company.say.at("company"), company.say.spec
        self._claims = [
            Rule("same", tuple(sorted((asked, other))))
            for other in room.items
            if other not in room.mates(asked)
        ]
        swapped = {
            **hidden,
            **{one: hidden[other] for one, other in zip(left_open, left_open[::-1], strict=True)},
        }
        self._cases, self._left_open = [hidden, swapped], left_open
        self._possible = [one for one in self._claims if any(room.holds(one, case) for case in self._cases)]
        self.is_open = len(self._possible) > 1
        self._secret = () if self.is_open else self._possible[0].items
        self._steps = seating.steps if self.is_open else needed_for(self._secret, seating.steps)
        self._refuted: dict[Rule, Refutation] = {}

    def is_fair(self) -> bool:
        if len(clues_in(self._steps)) < _DEPTH[self._spec.level] or self._possible[0] in self._seating.clues:
            return False
        is_told = self.is_open or fits_a_reason(self._seating.room, self._secret, self._steps)
        if not (is_told and fits_a_solution(self._steps, len(self._left_open) * self.is_open)):
            return False
        if not self.is_open and self._has_a_short_cut():
            return False
        wrong = [one for one in self._claims if one not in self._possible]
        self._refuted = {
            one: found for one in wrong if (found := refutation_of(self._seating, one, self._secret))
        }
        return len(self._refuted) + len(self._possible) >= len(self._spec.letters) - 1

    def _has_a_short_cut(self) -> bool:
        """Two clues give the key through one go-between, or by who faces whom, with no need for seats."""
        key, room = self._possible[0], self._seating.room
        return len(clues_in(self._steps)) > 2 and any(
            (len({*one.items, *other.items, *key.items}) == 3 or one.kind == other.kind == "opposite")
            and not room.ways([one, other, key.denial], {key.items[0]: 0})
            for one, other in combinations(self._seating.clues, 2)
        )

    def puzzle(self) -> Puzzle:
        spec, company, seating = self._spec, self._company, self._seating
        asking, explainer = Asking.drawn(spec), Explainer(company, seating)
        wrong = spec.rng.sample(list(self._refuted), len(self._refuted))
        if self.is_open:
            claims = spec.rng.sample(
                [*self._possible, *wrong][: len(spec.letters) - 1], len(spec.letters) - 1
            )
        else:
            claims = around(spec, self._possible[0], wrong, spare=1)
        asks_who = self._asked >= seating.room.size
        if asks_who:
            say = self._say.knowing(does=company.does, role=company.role(self._asked))
            stem, texts = (
                asking.for_an_answer(say("who"), say("who_opening")),
                [company.names[one.items[0]] for one in claims],
            )
        else:
            say = self._say.knowing(does=company.does, name=company.names[self._asked])
            stem = say("what_plain") if spec.plain else asking.opening(say("what_opening"))
            texts = [company.role(one.items[1]) for one in claims]
        cannot_tell = self._say.shared("undetermined")
        reasons = ByNeighbours(company, seating, seating)
        ways = ShortestWay(company, seating)
        choices = [self._choice(reasons, ways, *each) for each in zip(claims, texts, strict=True)]
        choices.append(self._undetermined(reasons, asking.answer(cannot_tell) if asks_who else cannot_tell))
        closing = (
            Stage(self._two_cases("left"), company.picture(self._cases, self._left_open))
            if self.is_open
            else None
        )
        return posed(
            company.say,
            [told(spec, company.lead(seating.clues), explainer.clauses, company.names)],
            stem,
            choices,
            identity=(seating.room, sorted(map(repr, seating.clues)), self._asked),
            program=program_for(seating, company.names, claims, self._claims),
            hints=explainer.hints(self._steps, self._secret or seating.room.items),
            solution=explainer.solution(self._steps, last=closing)
            if closing
            else explainer.solved(self._possible[0]),
        )

    def _choice(self, explainer: Explainer, ways: ShortestWay, claim: Rule, text: str) -> Choice:
        if claim in self._refuted:
            return ways.wrong(claim, self._secret, text)
        if not self.is_open:
            return ways.right(claim, text)
        company, room = self._company, self._seating.room
        [case] = [one for one in self._cases if not room.holds(claim, one)]
        [other] = [one for one in self._possible if one != claim]
        reason = self._say("not_certain", other=company.clause(other), clause=company.clause(claim))
        checks = resting_on(self._say, explainer.clauses, clues_in(self._steps), company.clause(claim), None)
        return Choice(text, reason, explainer.shown([case], claim.items), checks, Slip("possible-as-certain"))

    def _two_cases(self, opening: str) -> str:
        company, (one, other), hidden = self._company, self._possible, self._seating.hidden
        seats = [hidden[role] for role in self._left_open]
        say = self._say.knowing(
            roles=self._say.listed([company.label(role) for role in self._left_open]),
            names=self._say.listed([name for who, name in enumerate(company.names) if hidden[who] in seats]),
        )
        return f"{say(opening)} {say('two_cases', one=company.clause(one), other=company.clause(other))}"

    def _undetermined(self, explainer: Explainer, text: str) -> Choice:
        say, seating, used = self._say, self._seating, clues_in(self._steps)
        checks = resting_on(say, explainer.clauses, used, say.of_topic("cannot_tell"), self.is_open)
        if self.is_open:
            shown, steps = explainer.shown(self._cases, self._left_open), explainer.listed(self._steps)
            return Choice(text, self._two_cases("left_by_steps"), shown, checks, steps=steps)
        opening = self._steps[:2]  # the first alone would only copy a clue
        seated = reached(seating.start, opening)
        if not set(self._secret).isdisjoint(seated) or not all(one.clues for one in opening):
            reason = say.citing("can_tell_unaided", used)
            empty = Pictures((self._company.picture([{}], ()),), (say("empty_table"),))
            return Choice(text, reason, empty, checks, Slip("gave-up"))
        first, *then = (say.citing("by", sorted(one.clues)) for one in opening)
        found = [explainer.found(one.placed) for one in opening]
        found[1:] = [say("then", by=by, found=one) for by, one in zip(then, found[1:], strict=True)]
        return Choice(
            text,
            say.citing("can_tell", used, first=first, found=say.in_turn(found)),
            explainer.shown([seated], opening[-1].placed),
            checks,
            Slip("gave-up"),
        )
