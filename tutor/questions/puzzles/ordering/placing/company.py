"""People round a table, each with a role of their own: the setting, in words and pictures."""

from collections.abc import Collection, Sequence

from tutor.model.clue_pictures import RoundTables
from tutor.questions.kit.words import Words
from tutor.questions.puzzles.ordering.placing.rules import Room, Rule, State
from tutor.questions.puzzles.ordering.scene import lead_of, named_people, setting_of
from tutor.questions.source import QuestionSpec


class Company:
    """Roles are worded so that they say nothing of anyone's gender."""

    def __init__(self, spec: QuestionSpec, room: Room, first: int) -> None:
        self.say, self._size, self._book = Words(spec, "ordering"), room.size, setting_of(spec, "company")
        people, book = [one.person for one in named_people(spec, room.size)], self._book
        self.names, self.women = (
            [one.name for one in people],
            [at for at, one in enumerate(people) if one.feminine],
        )
        roles, labels = book("roles").split("|"), book("role_labels").split("|")
        drawn = spec.rng.sample(range(len(roles)), room.size)
        self._roles, self._labels = [roles[at] for at in drawn], [*self.names, *(labels[at] for at in drawn)]
        self.does, self.first = book("does"), self.names[first]
        self.start = self.say("company.start", name=self.first)
        self.anchor = self.say("company.anchor", name=self.first)

    def lead(self, clues: Sequence[Rule]) -> str:
        """Where gender is a clue, nobody has to tell it from a name."""
        say, women = self.say, [self.names[one] for one in self.women]
        labels = say.listed(self._labels[self._size :])
        lead = lead_of(say.spec, self._book, names=say.listed(self.names), labels=labels)
        if any(clue.kind == "one_of" for clue in clues):
            return f"{lead} {say('company.women', count=len(women), names=say.listed(women))}"
        return lead

    def role(self, item: int) -> str:
        return self._roles[item - self._size]

    def subject(self, item: int) -> str:
        return self.names[item] if item < self._size else self._book("whoever", role=self.role(item))

    def label(self, item: int) -> str:
        label = self._labels[item]
        return label if item < self._size else self.say.spec.grammar.quotation(label)

    def place(self, at: int) -> str:
        return self._book("seat", number=at + 1)

    def clause(self, rule: Rule) -> str:
        book, (first, second, *_) = self._book, rule.items
        if rule.kind == "same":
            return f"{self.names[first]} {book('does_not' if rule.negated else 'does')} {self.role(second)}"
        if rule.kind == "one_of":
            one = book("woman" if second in self.women else "man")
            if not rule.number:
                return book("is_one", a=self.subject(first), one=one)
            side = "left_1" if rule.number == 1 else "left_1_reversed"
            return book("sits_one", where=book(side, b=self.subject(first)), one=one)
        phrase = f"left_{rule.number}" if rule.kind == "left" else rule.kind
        if rule.turned:
            phrase, first, second = f"{phrase}_reversed", second, first
        where = book(phrase, b=self.subject(second))
        return book("not_sits" if rule.negated else "sits", a=self.subject(first), where=where)

    def picture(self, states: Sequence[State], marked: Collection[int]) -> RoundTables:
        def layer(state: State, is_role: bool) -> tuple[str, ...]:
            labels = {
                place: self._labels[item] for item, place in state.items() if (item >= self._size) == is_role
            }
            return tuple(labels.get(place, "") for place in range(self._size))

        names, roles = (tuple(layer(state, is_role) for state in states) for is_role in (False, True))
        look_at = tuple(self._labels[item] for item in marked)
        return RoundTables(names, look_at, self.say("picture.table"), notes=roles)
