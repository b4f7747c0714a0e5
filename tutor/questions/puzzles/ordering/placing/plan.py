"""Order in two dimensions: flats on floors, lockers, desks, parked cars."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import partial
from random import Random

from tutor.model.clue_pictures import SeatingPlan
from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.words import Words
from tutor.questions.puzzles.clue_prose import Asking, told
from tutor.questions.puzzles.ordering.choices import around, posed
from tutor.questions.puzzles.ordering.placing.deducing import (
    clues_in,
    fits_a_reason,
    fits_a_solution,
    needed_for,
)
from tutor.questions.puzzles.ordering.placing.drawing import Seating, drawn_seating
from tutor.questions.puzzles.ordering.placing.explaining import Explainer
from tutor.questions.puzzles.ordering.placing.program import program_for
from tutor.questions.puzzles.ordering.placing.refuting import Refutation, refutation_of
from tutor.questions.puzzles.ordering.placing.rules import Kind, Room, Rule, State
from tutor.questions.puzzles.ordering.scene import lead_of, named_people, setting_of
from tutor.questions.source import QuestionSpec, Redraw

_ROOMS = {1: (Room(6, 2), Room(6, 3)), 2: (Room(6, 2), Room(6, 2), Room(6, 3)), 3: (Room(8, 2),)}
_KINDS: dict[int, tuple[Kind, ...]] = {  # a repeated kind is drawn more often
    1: ("at", "at", "above", "above", "beside", "level", "row"),
    2: ("at", "above", "above", "beside", "level", "level", "row", "row", "column", "higher", "aligned"),
    3: ("at", "above", "above", "beside", "level", "level", "row", "column", "higher", "higher", "aligned"),
}
_DEPTH = {1: 2, 2: 3, 3: 4}  # the least clues that the key rests on
_MOST_CLUES = {1: 5, 2: 5, 3: 7}
_SHARE_DENIED = 0.2


class _Plan:
    anchor = ""

    def __init__(self, spec: QuestionSpec, room: Room) -> None:
        self.say, self._room, self._book = Words(spec, "ordering"), room, setting_of(spec, "plan")
        self.names = [one.person.name for one in named_people(spec, room.size)]
        self.verb, self.asking_verb = self._book("does"), self._book("do")
        self.start = self.say("plan.start")

    @property
    def lead(self) -> str:
        room, number = self._room, self.say.spec.grammar.number
        size = {"height": number(room.size // room.columns), "width": number(room.columns)}
        return lead_of(self.say.spec, self._book, names=self.say.listed(self.names), **size)

    def subject(self, item: int) -> str:
        return self.names[item]

    def label(self, item: int) -> str:
        return self.names[item]

    def place(self, at: int) -> str:
        row, column = divmod(at, self._room.columns)
        return f"{self._by_row('rows')[row]} {self._by_column('columns')[column]}"

    def where(self, rule: Rule) -> str:
        """All that follows the verb."""
        if rule.kind == "at":
            return self.place(rule.number)
        if rule.kind in ("row", "column"):
            return (self._by_row("rows") if rule.kind == "row" else self._by_column("sides"))[rule.number]
        other = self.names[rule.items[not rule.turned]]
        return self._book(f"{rule.kind}_reversed" if rule.turned else rule.kind, b=other)

    def clause(self, rule: Rule) -> str:
        verb = self._book("does_not") if rule.negated else self.verb
        return f"{self.names[rule.items[rule.turned]]} {verb} {self.where(rule)}"

    def picture(self, states: Sequence[State], marked: Collection[int]) -> SeatingPlan:
        [state], across = states, self._room.columns
        names = {place: self.names[item] for item, place in state.items()}
        rows = self._by_row("row_labels")
        filled = tuple(
            tuple(names.get(row * across + at, "") for at in range(across)) for row in range(len(rows))
        )
        look_at = tuple(self.names[item] for item in marked)
        return SeatingPlan(rows, self._by_column("column_labels"), filled, look_at, self._book("caption"))

    def _by_row(self, phrase: str) -> tuple[str, ...]:
        """From the top."""
        rows = tuple(self._book(phrase).split("|")[: self._room.size // self._room.columns])
        return rows[::-1] if self._book("counted") == "upwards" else rows

    def _by_column(self, phrase: str) -> tuple[str, ...]:
        return tuple(self._book(f"{phrase}_{self._room.columns}").split("|"))


def plan(spec: QuestionSpec) -> Puzzle:
    rng, level = spec.rng, spec.level
    room = rng.choice(_ROOMS[level])
    hidden = dict(enumerate(rng.sample(range(room.size), room.size)))
    seating = drawn_seating(
        room,
        hidden,
        {},
        partial(_any_rule, room, level, rng),
        rng,
        most_clues=_MOST_CLUES[level],
        in_pairs=level > 1,
    )
    sought, key, refuted = _fair_question(spec, seating)
    setting, asking = _Plan(spec, room), Asking.drawn(spec)
    explainer, claims = (
        Explainer(setting, seating),
        around(spec, key, rng.sample(list(refuted), len(refuted))),
    )
    say = setting.say.at("plan", "stem").knowing(
        does=setting.verb, do=setting.asking_verb, where=setting.where(key), name=setting.names[key.items[0]]
    )
    stem = "where" if sought == "where" else "who"
    texts = [
        asking.answer(setting.where(one)) if sought == "where" else setting.names[one.items[one.turned]]
        for one in claims
    ]
    return posed(
        setting.say,
        [told(spec, setting.lead, explainer.clauses, setting.names)],
        asking.for_an_answer(say(stem), say(f"{stem}_opening")),
        [
            explainer.right(key, text) if one == key else explainer.wrong(refuted[one], text)
            for one, text in zip(claims, texts, strict=True)
        ],
        identity=(room, sorted(map(repr, seating.clues)), key, sought),
        program=program_for(seating, setting.names, claims),
        hints=explainer.hints(needed_for(key.items, seating.steps), key.items),
        solution=explainer.solved(key),
        one_model=True,
    )


def _fair_question(spec: QuestionSpec, seating: Seating) -> tuple[str, Rule, dict[Rule, Refutation]]:
    """What is sought, the key, and the wrong answers that can be explained."""
    rng = spec.rng
    for sought in rng.sample(("who", "where", "neighbour"), 3):
        questions = list(_questions(seating, sought, rng))
        for key, rivals in rng.sample(questions, len(questions)):
            steps = needed_for(key.items, seating.steps)
            is_deep = len(clues_in(steps)) >= _DEPTH[spec.level] and key not in seating.clues
            if is_deep and fits_a_reason(seating.room, key.items, steps) and fits_a_solution(steps):
                refuted = {one: found for one in rivals if (found := refutation_of(seating, one, key.items))}
                if len(refuted) >= len(spec.letters) - 1:
                    return sought, key, refuted
    raise Redraw


def _any_rule(room: Room, level: int, rng: Random) -> Rule:
    kinds = [kind for kind in _KINDS[level] if kind != "aligned" or room.columns == 2]
    kind, pair = rng.choice(kinds), tuple(rng.sample(room.items, 2))
    negated = level > 1 and kind in ("row", "level", "aligned") and rng.random() < _SHARE_DENIED
    if kind in ("at", "row", "column"):
        count = {"at": room.size, "row": room.size // room.columns, "column": room.columns}[kind]
        return Rule(kind, pair[:1], rng.randrange(count), negated)
    return Rule(
        kind, pair, negated=negated, turned=kind in ("above", "higher", "beside") and rng.random() < 0.5
    )


def _questions(seating: Seating, sought: str, rng: Random) -> Iterator[tuple[Rule, list[Rule]]]:
    """Each key, with the wrong answers."""
    room, people = seating.room, seating.room.items
    for person, place in seating.hidden.items():
        key = Rule("at", (person,), place)
        if sought == "who":
            yield key, [replace(key, items=(other,)) for other in people if other != person]
        elif sought == "where":
            yield key, [replace(key, number=other) for other in range(room.size) if other != place]
        else:
            kind: Kind = rng.choice(("above", "above", "beside"))
            turned = rng.random() < 0.5
            claims = [
                Rule(kind, (person, other) if turned else (other, person), turned=turned)
                for other in people
                if other != person
            ]
            for true in (one for one in claims if room.holds(one, seating.hidden)):
                yield true, [one for one in claims if one != true]
