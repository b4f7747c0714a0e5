"""The two orders in words, in pictures and for clingo."""

from collections.abc import Sequence

from tutor.model.clue_pictures import Lineups
from tutor.model.feedback import Pictures
from tutor.model.question import Passage
from tutor.questions.kit.phrasebook import Named
from tutor.questions.kit.words import Words
from tutor.questions.puzzles.clue_prose import told
from tutor.questions.puzzles.ordering.facts import Fact, Pattern
from tutor.questions.puzzles.ordering.layered_program import Body, scenarios, with_options
from tutor.questions.puzzles.ordering.scene import lead_of, named_people, setting_of
from tutor.questions.puzzles.ordering.two_orders.drawing import Comparisons
from tutor.questions.source import QuestionSpec
from tutor.wording.text import capitalised
from tutor.wording.words import ANYONE


class Setting:
    def __init__(self, spec: QuestionSpec, drawn: Comparisons, rank: int) -> None:
        self.book, self._drawn, self._rank = setting_of(spec, "two_orders"), drawn, rank
        self._people = named_people(spec, drawn.board.space.size)
        self.names = [one.person.name for one in self._people]
        self.place = self.book("places").split("|")[min(rank, 2)]
        phrases = {name: self.book(name) for name in ("direction", "measure", "other")}
        self.say = Words(spec, "ordering", ("two",), phrases)
        self.clauses = [self._clause(at) for at in range(len(drawn.clues))]

    @property
    def story(self) -> Passage:
        spec = self.say.spec
        return told(
            spec, lead_of(spec, self.book, names=self.say.listed(self.names)), self.clauses, self.names
        )

    def ranked(self, person: int, true: bool = True) -> str:
        return self.book("at" if true else "not_at", a=self.names[person], place=self.place)

    def on_top(self, person: int) -> str:
        return self.book("at", a=self.names[person], place=self.book("places").split("|")[0])

    def compared(self, fact: Fact, other: str = "") -> str:
        """`other` stands for whoever is not the subject."""
        first, second = fact.who[::-1] if fact.turn == "reversed" else fact.who
        phrase = "before_reversed" if fact.turn == "reversed" else "before"
        return self.book(phrase, a=self._people[first], b=other or self.names[second])

    def whoever(self, turn: int) -> str:
        return self.book("whoever", when=self._when(turn, Named(ANYONE)))

    def written(self, line: Pattern) -> str:
        return self.say.spec.grammar.quotation(", ".join(self._named(line)))

    def shown(self, lines: Sequence[Pattern], marked: Sequence[int], *, whole: bool = False) -> Pictures:
        """Whole orders are alternatives, and other lines all hold at once."""
        say, direction = self.say, capitalised(self.book("direction"))
        places = tuple(say("rank", number=at + 1) for at in range(len(self.names))) if whole else ()
        caption = direction if whole else say.of_topic("picture.relative", direction=direction)
        caption += f" {say.of_topic('picture.lines')}" if len(lines) > 1 and not whole else ""
        named = tuple(map(self._named, lines))
        words = (say.of_topic("in_words.order", direction=direction, names=", ".join(line)) for line in named)
        return Pictures(
            (Lineups(places, named, tuple(self.names[one] for one in marked), caption),), tuple(words)
        )

    def begun(self, *first: int) -> Pictures:
        """The places, empty but for who is at the top: any comparison might show the key."""
        say, top = self.say, tuple(self.names[one] for one in first)
        places = tuple(say("rank", number=at + 1) for at in range(len(self.names)))
        picture = Lineups(
            places, ((*top, *[""] * len(places[len(top) :])),), top, capitalised(self.book("direction"))
        )
        return Pictures((picture,), (say.sentence(self.on_top(first[0])) if top else say("to_fill"),))

    def program(self, offered: Sequence[int]) -> str:
        ids = [name.lower() for name in self.names]
        groups = {order: [f"{order}({name})" for name in ids] for order in ("scale", "turn")}
        clues = [self._bodies(at, ids) for at in range(len(self._drawn.clues))]
        answers = [f"at(scale({name}), {self._rank})" for name in ids]
        return with_options(scenarios(groups, len(ids), clues), [answers[one] for one in offered], answers)

    def _named(self, line: Pattern) -> tuple[str, ...]:
        return tuple(self.names[one] for one in line if one is not None)

    def _when(self, turn: int, person: Named) -> str:
        return (
            self.book("turn_last", a=person)
            if turn == len(self.names) - 1
            else self.book("turns", a=person).split("|")[turn]
        )

    def _clause(self, at: int) -> str:
        clue, link = self._drawn.clues[at], self._drawn.link
        other = self.whoever(link.turn) if link and link.clue == at else ""
        compared = self.compared(clue.comparison, other) if clue.comparison else ""
        if not (turn := clue.turn):
            return compared
        if turn.kind == "at":
            does = self.book("turn", when=self._when(turn.number, self._people[clue.subject]))
        else:
            [another] = set(turn.who) - {clue.subject}
            phrase = (
                "just_after"
                if turn.kind == "just_before"
                else "sooner"
                if turn.who[1] == another
                else "later"
            )
            does = self.book(phrase, b=self.names[another])
        if not compared:
            return f"{self.names[clue.subject]} {does}"
        return self.say("but" if turn.kind == "before" else "and", compared=compared, does=does)

    def _bodies(self, at: int, ids: Sequence[str]) -> list[Body]:
        clue, link, bodies = self._drawn.clues[at], self._drawn.link, []
        if fact := clue.comparison:
            hidden = link.person if link and link.clue == at else None
            one, other = ("X" if who == hidden else ids[who] for who in fact.who)
            found = f"at(turn(X), {link.turn}), " if link and link.clue == at else ""
            bodies.append(f"{found}at(scale({one}), P), at(scale({other}), Q), P < Q")
        if fact := clue.turn:
            condition = {"at": f"P = {fact.number}", "before": "P < Q", "just_before": "P + 1 = Q"}[fact.kind]
            places = (f"at(turn({ids[who]}), {place})" for who, place in zip(fact.who, "PQ", strict=False))
            bodies.append(", ".join([*places, condition]))
        return [(body, False) for body in bodies]
