"""A row that the clues determine, and how many of some statements about it are true, or false."""

from collections.abc import Sequence
from dataclasses import dataclass

from tutor.model.brevity import fitting_reason
from tutor.model.feedback import Check, Checks, Pictures
from tutor.model.question import Line, Passage
from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.register import varied
from tutor.questions.puzzles.ordering.choices import Choice, posed
from tutor.questions.puzzles.ordering.drawing import turned
from tutor.questions.puzzles.ordering.facts import Fact, Kind, people_in
from tutor.questions.puzzles.ordering.lines.growing import Grown, grown
from tutor.questions.puzzles.ordering.lines.telling import hints_on, quoted, shown, solution_of, steps_of
from tutor.questions.puzzles.ordering.program import counting_program
from tutor.questions.puzzles.ordering.scene import Scene
from tutor.questions.puzzles.ordering.slips import Slip
from tutor.questions.puzzles.ordering.telling import cited
from tutor.questions.source import QuestionSpec, Redraw

_NUMERALS = ("I", "II", "III", "IV", "V")
_KINDS: dict[int, tuple[Kind, ...]] = {
    1: ("before", "next", "just_before", "end", "at"),
    2: ("closer", "closer", "just_before", "next", "gap", "before"),
    3: ("closer", "closer", "closer", "just_before", "gap", "flanked"),
}


@dataclass(frozen=True)
class _Statement:
    label: str
    fact: Fact
    holds: bool


def tally(spec: QuestionSpec) -> Puzzle:
    rng, level = spec.rng, spec.level
    scene = Scene(spec, "row", 6 if level == 3 else rng.choice((5, 6)) if level == 2 else 5)
    line = grown(scene.space, level, rng)
    total, counts_true = 4 if level == 1 else 5 if level == 3 else rng.choice((4, 5)), rng.random() < 0.5
    least = rng.randint(0, total + 1 - len(spec.letters))
    counts = range(least, least + len(spec.letters))
    key = counts[spec.key_at]
    truths = rng.sample([counts_true] * key + [not counts_true] * (total - key), total)
    statements = _statements(scene, line, truths)
    teller = _Teller(scene, line, statements, counts_true)
    lines = tuple(Line(one.label, scene.sentence(one.fact)) for one in statements)
    say, facts = teller.say, [one.fact for one in statements]
    stem = varied(say, "stem")
    return posed(
        say,
        [scene.story(line.board.clues), Passage(say("consider"), lines)],
        stem,
        [teller.right() if count == key else teller.wrong(count, counts) for count in counts],
        identity=(sorted(map(repr, line.board.clues)), facts, counts_true),
        program=counting_program(line.board, facts, counts_true, counts, scene.ids),
        hints=hints_on(scene, line),
        solution=solution_of(scene, line, [*teller.each_verdict(), *teller.closings()], ()),
        one_model=True,
    )


def _statements(scene: Scene, line: Grown, truths: Sequence[bool]) -> list[_Statement]:
    """None is settled by one clue, or hangs on a tie in distance."""
    spec, space, order = scene.say.spec, scene.space, line.order
    statements: list[_Statement] = []
    for label, kind, holds in zip(
        _NUMERALS, spec.rng.sample(_KINDS[spec.level], len(truths)), truths, strict=False
    ):
        facts = space.facts(kind)
        for fact in spec.rng.sample(facts, len(facts)):
            first, *rest = map(order.index, fact.who)
            is_tie = kind == "closer" and abs(first - rest[0]) == abs(first - rest[1])
            is_new = all(set(fact.who) != set(one.fact.who) for one in statements)
            if (
                line.board.fits("follows", fact) == holds
                and is_new
                and not is_tie
                and len(line.board.core(fact)) > 1
            ):
                statements.append(_Statement(label, turned(fact, spec.rng), holds))
                break
        else:
            raise Redraw
    return statements


class _Teller:
    def __init__(
        self, scene: Scene, line: Grown, statements: Sequence[_Statement], counts_true: bool
    ) -> None:
        self._scene, self._order, self._statements = scene, line.order, statements
        self._line, self._board = line, line.board
        words = scene.say.at("tally")
        self.say = words.knowing(
            kind=words(f"kind.{counts_true}".lower(), count=2),
            loud=words(f"kind.{counts_true}".lower(), count=2)
            if counts_true
            else words("kind.false", count=2).upper(),
            line=quoted(scene, line.order),
        )
        self._counted = [one for one in statements if one.holds == counts_true]
        self._others = [one for one in statements if one.holds != counts_true]

    def right(self) -> Choice:
        count = len(self._counted)
        reason = fitting_reason(
            (f"{self.say('row')} {closing}" for closing in self.closings()), self.say.plain
        )
        total = Check("", self.say("total", value=count), focus=True)
        checks = Checks(self.say("each"), (*map(self._check, self._statements), total))
        row, steps = shown(self._scene, self._order, ()), steps_of(self._scene, self._line)
        return Choice(str(count), reason, row, checks, value=count, steps=steps)

    def each_verdict(self) -> list[str]:
        """A sentence for each statement, with the places that decide it."""
        each = (self.say.sentence(self._verdict(one, explained=True)) for one in self._statements)
        return [" ".join([*each, self.say("total", value=len(self._counted))])]

    def closings(self) -> list[str]:
        """The fewer of the true and the false are gone into."""
        say, fewer = self.say.knowing(value=len(self._counted)), min(self._counted, self._others, key=len)
        if not fewer:
            one = self._statements[0]
            return [
                *(
                    say("every", which=self._which(self._statements, explained))
                    for explained in range(len(self._statements), 1, -1)
                ),
                say(
                    "all",
                    verdict=say(f"kind.{one.holds}".lower(), count=2),
                    label=one.label,
                    because=self._because(one),
                ),
            ]
        name = "only" if fewer is self._counted else "all_but"
        return [say(name, which=self._which(fewer, why)) for why in range(len(fewer), -1, -1)]

    def wrong(self, count: int, offered: Sequence[int]) -> Choice:
        """One statement refutes "none" and "all". More would give the count away, so the row is begun."""
        suspects = self._counted if count < len(self._counted) else self._others
        one = min(
            suspects, key=lambda one: len(self._clues_for(one.fact)) + 2 * (not self._in_line(one.fact))
        )
        slip = Slip("counted-the-others") if count == len(self._others) else None
        checks = Checks(self.say("each"), (self._check(one),))
        if count in (0, len(self._statements)):
            return Choice(str(count), *self._worked_out(one), checks, slip, count)
        is_low = count < len(self._counted)
        beyond = [other for other in offered if other != count and (other > count) == is_low]
        # With one option left on that side, the direction of the mistake would be the answer.
        fault = f"misjudged.{one.holds}".lower() if beyond[1:] else "misjudged.some"
        return Choice(str(count), *self._begun(self.say(fault, value=count)), checks, slip, count)

    def _begun(self, fault: str) -> tuple[str, Pictures]:
        scene, (first, second, *_) = self._scene, self._line.steps
        rest = self.say.listed([name for who, name in enumerate(scene.names) if who not in second.line])
        begun = self.say.citing(
            "begun", sorted((first.clue, second.clue)), line=quoted(scene, second.line), names=rest
        )
        return f"{fault} {begun}", self._part_shown(second.line, ())

    def _part_shown(self, line: tuple[int, ...], marked: Sequence[int]) -> Pictures:
        picture = self._scene.picture([line], marked, relative=True)
        return Pictures((picture,), (self._scene.described(line, relative=True),))

    def _clues_for(self, fact: Fact) -> tuple[int, ...]:
        return self._in_line(fact) or self._board.core(fact)

    def _in_line(self, fact: Fact) -> tuple[int, ...]:
        """The fewest clues that settle it and put all whom they name in order, short of the whole row."""
        board, space = self._board, self._board.space
        for clues, cases in board.settling(fact):
            named = people_in([board.clues[at] for at in clues])
            line = tuple(who for who in self._order if who in named)
            if set(fact.who) <= set(line) and len(line) < space.size and not cases & ~space.in_order(line):
                return clues
        return ()

    def _worked_out(self, statement: _Statement) -> tuple[str, Pictures]:
        """With the order that its clues give, unless that is the whole row, which shows the count."""
        scene, board, fact = self._scene, self._board, statement.fact
        core, verdict = self._clues_for(fact), self.say(f"kind.{statement.holds}".lower(), count=1)
        say = self.say.knowing(label=statement.label, verdict=verdict, because=self._because(statement))
        named = people_in([board.clues[at] for at in core])
        line = [who for who in self._order if who in named]
        said, clause = (
            cited(scene, board.clues, core),
            scene.clause(fact) if statement.holds else say("untrue", clause=scene.clause(fact)),
        )
        wordings = [say("check", cited=said, clause=clause), say.citing("check_briefly", core)]
        if not self._in_line(fact):
            case = tuple(who if who in fact.who else None for who in self._order)
            pictures = shown(scene, case, fact.who)
        else:
            say = say.knowing(line=quoted(scene, line), clause=clause)
            wordings[:1] = [
                say("check_in_line", cited=said),
                wordings[0],
                say.citing("check_line_briefly", core),
            ]
            pictures = self._part_shown(tuple(line), fact.who)
        return fitting_reason(wordings, say.plain), pictures

    def _which(self, some: Sequence[_Statement], explained: int) -> str:
        """The first few are `explained`."""
        say = self.say
        if say.plain:
            return say.in_turn(self._verdict(one, explained=at < explained) for at, one in enumerate(some))
        named = [
            say("named_why" if at < explained else "named", label=one.label, because=self._because(one))
            for at, one in enumerate(some)
        ]
        verdict = say(f"kind.{some[0].holds}".lower(), count=len(some))
        return say("which", count=len(some), named=say.listed(named), verdict=verdict)

    def _verdict(self, statement: _Statement, *, explained: bool) -> str:
        say = self.say.knowing(verdict=self.say(f"kind.{statement.holds}".lower(), count=1))
        return say(
            "verdict_why" if explained else "verdict", label=statement.label, because=self._because(statement)
        )

    def _because(self, statement: _Statement) -> str:
        scene, fact = self._scene, statement.fact
        first, *rest = map(self._order.index, fact.who)
        if fact.kind != "closer":
            named = fact.who[::-1] if fact.turn == "reversed" else fact.who
            opening, *others = (Fact("at", (who,), self._order.index(who)) for who in named)
            places = (
                self.say("placed", name=scene.names[one.who[0]], place=scene.place_of(one)) for one in others
            )
            return self.say.listed([scene.clause(opening), *places])
        name, one, other = (scene.names[who] for who in fact.who)
        near, far = (abs(first - at) for at in rest)
        return self.say("distances", count=near, name=name, one=one, other=other, near=near, far=far)

    def _check(self, statement: _Statement) -> Check:
        scene, verdict = self._scene, self.say(f"kind.{statement.holds}".lower(), count=1)
        who = tuple(scene.names[one] for one in statement.fact.who)
        return Check(
            statement.label,
            scene.sentence(statement.fact),
            statement.holds,
            verdict,
            self.say.sentence(self._because(statement)),
            who=who,
        )
