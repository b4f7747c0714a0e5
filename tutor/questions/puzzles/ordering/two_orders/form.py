"""Who is first, second or last on the scale, which the clues may leave open."""

from collections.abc import Iterator, Sequence

from tutor.explain.methods.line_up import lines_of
from tutor.model.brevity import fitting_reason
from tutor.model.feedback import Pictures, Stage
from tutor.model.question import Hint
from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.task import role_of_the_last
from tutor.questions.kit.words import labels
from tutor.questions.puzzles.clue_prose import Asking
from tutor.questions.puzzles.ordering.choices import Choice, around, posed, resting_on, with_answer
from tutor.questions.puzzles.ordering.facts import Fact, space_of
from tutor.questions.puzzles.ordering.slips import Slip
from tutor.questions.puzzles.ordering.two_orders.drawing import Comparisons, drawn_comparisons
from tutor.questions.puzzles.ordering.two_orders.setting import Setting
from tutor.questions.source import QuestionSpec
from tutor.wording.text import capitalised


def two_orders(spec: QuestionSpec) -> Puzzle:
    rng, level = spec.rng, spec.level
    size = 4 if level == 1 else 5
    is_open = role_of_the_last(spec, share=1) == "key"
    rank = rng.choice((0, 0, size - 1) if level < 3 else (0, 1, 1, size - 1))
    drawn = drawn_comparisons(space_of(size, False), rank, is_open, level - 1, rng)
    setting, asking = Setting(spec, drawn, rank), Asking.drawn(spec)
    teller = _Teller(setting, drawn, rank)
    others = [one for one in rng.sample(range(size), size) if one not in drawn.candidates]
    if is_open:
        offered = rng.sample([*drawn.candidates, *others][: len(spec.letters) - 1], len(spec.letters) - 1)
    else:
        offered = around(spec, drawn.candidates[0], others, spare=1)
    return posed(
        setting.say,
        [setting.story],
        asking.for_an_answer(*(setting.book(name, place=setting.place) for name in ("who", "who_opening"))),
        [*map(teller.about, offered), teller.undetermined(asking.answer(setting.say.shared("undetermined")))],
        identity=(drawn.clues, drawn.link, rank),
        program=setting.program(offered),
        hints=teller.hints(),
        solution=teller.solution(),
    )


class _Teller:
    def __init__(self, setting: Setting, drawn: Comparisons, rank: int) -> None:
        self._setting, self._drawn, self._rank, self._board = setting, drawn, rank, drawn.board
        self._say, self._names = setting.say.knowing(place=setting.place), setting.names
        self._all, self._is_open = range(len(drawn.board.clues)), len(drawn.candidates) > 1

    def about(self, person: int) -> Choice:
        setting, say, fact = self._setting, self._say, Fact("at", (person,), self._rank)
        if self._board.is_open(fact):
            order = self._order_with(next(one for one in self._drawn.candidates if one != person))
            reason = say("not_certain", order=setting.written(order), clause=setting.ranked(person, False))
            shown, slip = (
                setting.shown([order], [person], whole=True),
                self._bait(person) or Slip("possible-as-certain"),
            )
            return self._choice(
                self._names[person], reason, shown, self._all, setting.ranked(person), None, slip
            )
        is_key, used = person in self._drawn.candidates, self._board.core(fact)
        ending = say.of_topic("line.so", clause=setting.ranked(person, is_key))
        # The lines below the first person would all show who is second.
        is_above = self._rank == 1 and self._board.fits("follows", Fact("at", (person,), 0))
        hows = [self._first_of_all(person)] if is_above else self._arguments(used, person, is_key)
        reason = fitting_reason((f"{how} {ending}" for how in hows), self._say.plain)
        wrong = None if is_key else self._bait(person) or self._other_end(person)
        shown = setting.begun(person) if is_above else setting.shown(self._lines(used), [person])
        return self._choice(self._names[person], reason, shown, used, setting.ranked(person), is_key, wrong)

    def undetermined(self, text: str) -> Choice:
        say, claim = self._say, self._say.of_topic("cannot_tell")
        if self._is_open:
            return self._choice(text, self._two_orders(), self._both_shown(), self._all, claim, True)
        reason = say("can_tell")
        if link := self._drawn.link:
            reason = say("can_tell_link", number=link.clue + 1, whoever=self._setting.whoever(link.turn))
        return self._choice(text, reason, self._setting.begun(), self._all, claim, False, Slip("gave-up"))

    def hints(self) -> tuple[Hint, Hint]:
        say, link = self._say, self._drawn.link
        look = Hint(say("hint.look"), labels(self._all))
        if link:
            return look, Hint(
                say("hint.link", number=link.clue + 1, link=self._link()), labels([link.clue, *link.given_by])
            )
        return look, Hint(say("hint.step", clause=self._setting.compared(self._board.clues[0])), labels([0]))

    def solution(self) -> tuple[Stage, ...]:
        setting, say, link = self._setting, self._say, self._drawn.link
        stages = [Stage(say("start"))]
        if link:
            clause = setting.compared(self._board.clues[link.clue])
            [picture] = setting.shown(self._lines([link.clue]), [link.person]).pictures
            stages.append(
                Stage(
                    capitalised(say("linked", link=self._link(), number=link.clue + 1, clause=clause)),
                    picture,
                )
            )
        lines = setting.shown(self._lines(self._all), self._drawn.candidates)
        stages.append(Stage(say.sentence(self._lined_up(self._all)), lines.pictures[0]))
        person = self._drawn.candidates[0]
        so = say.of_topic("line.so", clause=setting.ranked(person))
        closing = self._two_orders() if self._is_open else f"{say.sentence(self._standing(person))} {so}"
        return (
            *stages,
            Stage(with_answer(say, closing), (self._both_shown() if self._is_open else lines).pictures[0]),
        )

    def _arguments(self, used: Sequence[int], person: int, is_key: bool) -> Iterator[str]:
        say, link = self._say, self._drawn.link
        opening = self._link() if link and link.clue in used else ""
        if len(used) == 1 or (len(used) == 2 and not is_key):
            compared = (
                say.of_topic("cited", clause=self._setting.compared(self._board.clues[at]), number=at + 1)
                for at in used
            )
            told = say.in_turn((opening, say.one_by_one(list(compared))))
            yield say.sentence(say.hence(told, self._standing(person, used)) if len(used) > 1 else told)
        if is_key and self._rank != 1 and self._lines(used)[1:] and not say.plain:
            yield (
                f"{say.sentence(opening)} {self._by_exclusion(used)}" if opening else self._by_exclusion(used)
            )
        standing = self._standing(person, used)
        yield say.sentence(say.in_turn((opening, say.hence(self._lined_up(used), standing))))
        yield say.sentence(say.in_turn((opening, self._lined_up(used))))
        yield say.sentence(say.hence(self._lined_up(used, with_link=True), standing))

    def _by_exclusion(self, used: Sequence[int]) -> str:
        """Each of the others, with a comparison that keeps them from the end in question."""
        is_top = self._rank == 0
        out = {self._board.clues[at].who[is_top]: at for at in used}
        others = [self._say.citing("outdone", [at], name=self._names[who]) for who, at in out.items()]
        return self._say("all_outdone" if is_top else "all_outdo", others=self._say.listed(others))

    def _first_of_all(self, person: int) -> str:
        """Who is unnamed in a comparison matters only if they lose it."""
        link, outdone = self._drawn.link, dict[int, list[int]]()
        for at, clue in enumerate(self._board.clues):
            who = clue.who[1]
            used = self._with_link([at]) if link and link.person == who else [at]
            outdone[who] = min(outdone.get(who, used), used, key=len)
        others = [self._say.citing("outdone", used, name=self._names[who]) for who, used in outdone.items()]
        return self._say("first_of_all", others=self._say.listed(others), top=self._setting.on_top(person))

    def _standing(self, person: int, used: Sequence[int] = ()) -> str:
        """How many the comparisons put before the person, and after."""
        space = self._board.space
        cases = space.meeting(self._board.clues[at] for at in used or self._all)
        places = [at for at in range(space.size) if cases & space.at[person][at]]
        ahead, behind = places[0], space.size - 1 - places[-1]
        say = self._say.knowing(name=self._names[person])
        if len(places) == 1 and self._rank in places:
            return say(
                "standing.first" if not ahead else "standing.last" if not behind else "standing.second"
            )
        name, count = ("ahead", ahead) if ahead > self._rank else ("behind", behind)
        return say(f"standing.{name}", count=count, number=say.spec.grammar.number(count))

    def _lines(self, used: Sequence[int]) -> list[tuple[int, ...]]:
        return lines_of([(self._board.clues[at].who[0], self._board.clues[at].who[1]) for at in used])

    def _lined_up(self, used: Sequence[int], *, with_link: bool = False) -> str:
        lines = self._say.listed([self._setting.written(line) for line in self._lines(used)])
        return self._say.citing("lines", self._with_link(used) if with_link else used, lines=lines)

    def _with_link(self, used: Sequence[int]) -> list[int]:
        link = self._drawn.link
        return sorted({*used, *(link.given_by if link and link.clue in used else ())})

    def _link(self) -> str:
        link = self._drawn.link
        assert link
        clues = self._say.of_topic(
            "line.clues", count=len(link.given_by), numbers=self._say.listed(labels(link.given_by))
        )
        return self._say(
            "link", whoever=self._setting.whoever(link.turn), name=self._names[link.person], clues=clues
        )

    def _order_with(self, person: int) -> tuple[int, ...]:
        space = self._board.space
        return next(space.listed(self._board.cases & space.at[person][self._rank]))

    def _both_shown(self) -> Pictures:
        candidates = self._drawn.candidates
        return self._setting.shown([*map(self._order_with, candidates)], candidates, whole=True)

    def _two_orders(self) -> str:
        one, other = self._drawn.candidates
        first, second = (self._setting.written(self._order_with(who)) for who in (one, other))
        return self._say(
            "two_cases", one=self._names[one], other=self._names[other], first=first, second=second
        )

    def _bait(self, person: int) -> Slip | None:
        has_the_turn = any(clue.turn == Fact("at", (person,), self._rank) for clue in self._drawn.clues)
        return Slip("orders-confused") if has_the_turn else None

    def _other_end(self, person: int) -> Slip | None:
        opposite = Fact("at", (person,), self._board.space.size - 1 - self._rank)
        return Slip("wrong-end") if self._board.fits("follows", opposite) else None

    def _choice(
        self,
        text: str,
        reason: str,
        shown: Pictures,
        used: Sequence[int],
        claim: str,
        holds: bool | None,
        slip: Slip | None = None,
    ) -> Choice:
        checks = resting_on(self._say, self._setting.clauses, self._with_link(used), claim, holds)
        return Choice(text, reason, shown, checks, slip)
