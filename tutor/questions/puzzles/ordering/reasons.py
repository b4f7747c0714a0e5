"""Why a statement about an order is certainly true or false. The fullest wording comes first."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tutor.questions.kit.words import Words
from tutor.questions.puzzles.ordering.arguments import (
    MOST_CASES,
    Argument,
    lacks_room,
    steps_to,
    surviving,
    turned_rule,
    used_backwards,
)
from tutor.questions.puzzles.ordering.board import Board
from tutor.questions.puzzles.ordering.facts import Cases, Fact
from tutor.questions.puzzles.ordering.falling import fall_of, seats_for
from tutor.questions.puzzles.ordering.scene import Scene
from tutor.questions.puzzles.ordering.telling import (
    cases_written,
    cited,
    left_by,
    newly_placed,
    placed,
    since,
    turned,
)
from tutor.wording.text import capitalised


def breach(scene: Scene, clues: Sequence[Fact], broken: int, order: Sequence[int]) -> str:
    clue = clues[broken]
    is_unnamed = scene.frame == "scale" and clue.kind == "at"  # the places between the ends have no name
    instead = scene.denied(clue) if is_unnamed else scene.instead(clue, order)
    return scene.say("order_breaks_so", number=broken + 1, clause=scene.clause(clue), instead=instead)


class Reasons:
    def __init__(self, scene: Scene, board: Board) -> None:
        self._scene, self._say, self._board = scene, scene.say, board

    def wordings(self, argument: Argument, fact: Fact, letter: str) -> Iterator[str]:
        if argument.broken is None:
            return self._directly(argument, fact, letter)
        return self._by_supposing(argument, argument.broken, fact, letter)

    def closing(self, argument: Argument, fact: Fact, letter: str) -> str:
        """What the argument's cases show."""
        count = 1 if argument.together else len(argument.cases)
        if argument.broken is not None:
            # A case is written with the last person in the last place, so nobody seems to need one.
            is_full = len(argument.people) >= self._board.space.size - 1
            clause = self._scene.clause(self._board.clues[argument.broken])
            name = "no_room" if lacks_room(self._board, argument) else "clash"
            taken = "" if is_full else self._seat_taken(argument, argument.broken)
            say = self._say.knowing(count=count, number=argument.broken + 1, clause=clause)
            if aside := self._counted(argument, self._board.clues[argument.broken]):
                return say("clash_counted", aside=aside)
            return taken or say(name)
        if fact.kind == "at" and not argument.together and self._is_said_last(argument, fact):
            return self._say("solution.cannot_be_false", letter=letter)
        verdict = self._verdict(fact, letter, count)
        if count > 1 and not self._is_true(fact) and not fact.negated:
            verdict = self._say("in_none", clause=self._scene.clause(fact), letter=letter)
        crowd = self._counted(argument, fact) or self._from_the_other_seat(argument, fact)
        return self._after(crowd or self._left_over(argument, fact), verdict)

    def _counted(self, argument: Argument, fact: Fact) -> str:
        """What an order without places shows about a place, or about two neighbours."""
        if not argument.relative or (len(argument.cases) > 1 and not argument.together):
            return ""
        space = self._board.space
        if argument.broken is not None:
            cases = space.in_order(argument.cases[0])
            is_wanted = not fact.negated
        else:
            cases = space.meeting(self._board.clues[at] for at in argument.clues)
            is_wanted = fact.negated == self._is_true(fact)
        people = [one for one in argument.people if one not in fact.who]
        return self._crowd(people, cases, fact) or self._in_between(people, cases, fact) if is_wanted else ""

    def _after(self, aside: str, verdict: str) -> str:
        return self._say.in_turn((aside, verdict[0].lower() + verdict[1:])) if aside else verdict

    def _left_over(self, argument: Argument, fact: Fact) -> str:
        """Where the fact is about someone whom the cases do not name."""
        absent = [one for one in range(self._board.space.size) if one not in argument.people]
        if argument.relative or fact.kind == "at" or len(absent) != 2 or set(absent).isdisjoint(fact.who):
            return ""
        if len(argument.clues) == 1 and len(argument.cases) == 1:  # no empty places are written
            return ""
        name = "days_left" if self._scene.frame == "week" else "places_left"
        return self._say(name, names=self._say.listed([self._scene.names[one] for one in absent]))

    def _seat_taken(self, argument: Argument, at_fault: int) -> str:
        """Where the broken clue sends someone to one seat: who that is, and who sits there."""
        scene, broken = self._scene, self._board.clues[at_fault]
        space, names, (case, *others) = self._board.space, self._scene.names, argument.cases
        unseated = set(broken.who) - set(case)
        if (
            others
            or argument.relative
            or len(unseated) != 1
            or not (space.ring or self._scene.frame in ("row", "week"))
        ):
            return ""
        [who] = unseated
        seats = seats_for(space, broken, who, case)
        sitter = case[seats[0]] if len(seats) == 1 else None
        if sitter is None:
            return ""
        say = self._say.knowing(
            number=at_fault + 1, clause=scene.clause(broken), name=names[who], other=names[sitter]
        )
        if space.ring:
            return say("seat_taken")
        unit = "day" if scene.frame == "week" else "place"
        if broken.kind == "at" and not broken.negated:  # the clue has just named it
            return say(f"{unit}_shared")
        return say(f"{unit}_taken", place=scene.place_of(Fact("at", (who,), seats[0])))

    def _crowd(self, others: Sequence[int], cases: Cases, fact: Fact) -> str:
        """Where a line keeps someone from a place, how many stand in the way."""
        scene, space = self._scene, self._board.space
        if fact.kind != "at":
            return ""
        [who] = fact.who
        ahead = sum(not cases & space.where(Fact("before", (who, one))) for one in others)
        behind = sum(not cases & space.where(Fact("before", (one, who))) for one in others)
        sides = ("left", "right") if scene.frame == "row" else ("before", "after")
        for side, count, room in zip(
            sides, (ahead, behind), (fact.number, space.size - 1 - fact.number), strict=True
        ):
            if count > room > 0:  # at an end there is nothing to count
                return self._say(
                    f"crowd.{side}", name=scene.names[who], least=self._say.spec.grammar.number(count)
                )
        return ""

    def _in_between(self, others: Sequence[int], cases: Cases, fact: Fact) -> str:
        """Where a line keeps two people from being neighbours, who parts them."""
        if fact.kind not in ("just_before", "next"):
            return ""
        space, (first, second), names = self._board.space, fact.who, self._scene.names
        for one in others:
            if not cases & ~space.where(Fact("between", (one, first, second))):
                pair = self._say.listed([names[first], names[second]])
                return self._say("in_between", name=names[one], names=pair)
        return ""

    def _from_the_other_seat(self, argument: Argument, fact: Fact) -> str:
        """Where one clue, read the other way round, gives the seat to someone else."""
        if fact.kind != "left" or fact.negated or self._is_true(fact) or len(argument.clues) != 1:
            return ""
        clue, space = self._board.clues[argument.clues[0]], self._board.space
        for who in (clue.who, clue.who[::-1]) if clue.kind == "left" else ():
            other = replace(fact, who=who)
            clause = self._scene.clause(other)
            is_rival = sum(a == b for a, b in zip(who, fact.who, strict=True)) == 1
            if is_rival and space.where(other) == space.where(clue) and clause != self._scene.clause(clue):
                return self._say("other_words", clause=clause)
        return ""

    def _is_said_last(self, argument: Argument, fact: Fact) -> bool:
        *earlier, last = steps_to(self._board, argument)
        news = newly_placed(self._scene, last, earlier[-1] if earlier else None, fact.who)
        return [one for one in news if one not in self._board.clues][-1:] == [fact]

    def _is_true(self, fact: Fact) -> bool:
        return self._board.fits("follows", fact)

    def _what_is_so(self, fact: Fact) -> str:
        return self._scene.clause(fact) if self._is_true(fact) else self._scene.denied(fact)

    def _verdict(self, fact: Fact, letter: str, count: int = 1) -> str:
        if fact.denial in self._board.clues:  # the clue has just said it
            return self._say("solution.cannot_be_true", letter=letter)
        name = "forced_so" if self._is_true(fact) else "refuted_so"
        return self._say(name, count=count, clause=self._what_is_so(fact), letter=letter)

    def _directly(self, argument: Argument, fact: Fact, letter: str) -> Iterator[str]:
        say, closing = self._say, self.closing(argument, fact, letter)
        if by_rule := turned_rule(self._board, fact):
            scene, clues = self._scene, self._board.clues
            yield f"{say.sentence(cited(scene, clues, by_rule[:1]))} {turned(scene, clues, by_rule[1])}"
        if argument.together or len(argument.clues) == 1:
            yield f"{say.sentence(cited(self._scene, self._board.clues, argument.clues))} {closing}"
        count = 1 if argument.together else len(argument.cases)
        briefly = say("brief_so", count=count, clause=self._what_is_so(fact))
        yield from self._one_case_falling(argument, briefly)
        if dropped := self._dropping_a_case(argument, fact):
            ends = (self._verdict(fact, letter), say("brief_so", count=1, clause=self._what_is_so(fact)))
            yield from (f"{dropped} {end}" for end in ends)
        hows = list(self._deciding(argument, fact))
        if counted := self._counted(argument, fact):  # the count decides, so the order gives way to it
            quoted = say.sentence(cited(self._scene, self._board.clues, argument.clues))
            ends = (closing, self._after(counted, briefly))
            yield from (f"{how} {end}" for how in (*hows, quoted) for end in ends)
        briefly = self._after(self._left_over(argument, fact), briefly)
        yield from (f"{how} {end}" for how in hows for end in (closing, briefly))
        if argument.together or len(argument.clues) <= 2:  # where the clues are too long to quote
            left = left_by(self._scene, argument, spelt_out=True)
            yield f"{say.citing('leave', argument.clues, left=left)} {closing}"
        elif how := self._adding_the_last(argument, fact):
            yield from (f"{how} {end}" for end in (closing, briefly))
            yield how if self._is_said_last(argument, fact) else ""

    def _one_case_falling(self, argument: Argument, verdict: str) -> Iterator[str]:
        """Two cases, and why one has no room for the last clue."""
        scene, (*earlier, last) = self._scene, steps_to(self._board, argument)
        if len(argument.clues) <= 2 or len(argument.cases) > 1 or not earlier or self._backwards(earlier[-1]):
            return
        before = earlier[-1]
        if (fall := fall_of(scene, self._board, before, last)) and not fall.is_plain:
            added, written = cited(scene, self._board.clues, [fall.clue]), cases_written(scene, before)
            two = self._say.citing("two_left", sorted(before.clues), earlier=written, number=fall.clue + 1)
            for opening in (f"{self._so_far(before)[0]} {added}.", two):
                yield f"{opening} {self._after(fall.told, verdict)}"

    def _dropping_a_case(self, argument: Argument, fact: Fact) -> str:
        """Two cases, and the clue that rules one of them out."""
        *earlier, _ = steps_to(self._board, argument)
        if len(argument.clues) <= 2 or not earlier:
            return ""
        (so_far, written), kept = (
            self._so_far(earlier[-1]),
            surviving(self._board, earlier[-1], argument, fact),
        )
        if kept is None or not written:
            return ""
        added = [at for at in argument.clues if at not in earlier[-1].clues]
        name = "keeps_second" if kept else "keeps_first"
        return f"{so_far} {self._say(name, cited=cited(self._scene, self._board.clues, added))}"

    def _deciding(self, argument: Argument, fact: Fact) -> Iterator[str]:
        """Where things stood before the last clue, and what that makes of it. At most two sequences."""
        scene, clues = self._scene, self._board.clues
        *earlier, last = steps_to(self._board, argument)
        if len(argument.clues) <= 2 and (backwards := self._backwards(last)):
            for spelt_out in (True, False):
                left = left_by(scene, last, spelt_out=spelt_out, reading=False)
                yield capitalised(backwards("turned_leaves", left=left))
        if len(argument.clues) <= 2:
            news = newly_placed(scene, last, asked=fact.who)
            for reading in (True, False):
                left = left_by(scene, last, spelt_out=True, reading=reading)
                order = sorted(argument.clues, key=lambda at: clues[at].kind != "at")
                yield capitalised(since(scene, clues, order, last, news, left))
        if earlier:
            before = earlier[-1]
            so_far, sequences = self._so_far(before)
            added = [at for at in argument.clues if at not in before.clues]
            news = self._news(last, before, fact)
            written = [scene.written(case) for case in before.cases]
            if sequences > len(last.cases) and (kept := scene.written(last.cases[0])) in written:
                name = "keeps_second" if written.index(kept) else "keeps_first"
                yield f"{so_far} {self._say(name, cited=cited(scene, clues, added))}"
            has_room, denial = sequences + len(last.cases) <= MOST_CASES, self._denial(before, added[-1])
            for spelt_out in dict.fromkeys((has_room, False)):
                left = left_by(scene, last, spelt_out=spelt_out, reading=False)
                if denial and len(added) == 1:
                    yield f"{so_far} {denial('last_denies', left=left)}"
                else:
                    yield f"{so_far} {since(scene, clues, added, last, news, left)}"

    def _denial(self, before: Argument, rule: int) -> Words | None:
        """Knowing that the "then" of the next clue has already failed, and so has its "if"."""
        space, clues = self._board.space, self._board.clues
        known = space.meeting(clues[at] for at in before.clues)
        if clues[rule].kind != "if" or known & space.where(clues[rule].parts[1]):
            return None
        so, fails = map(self._scene.denied, clues[rule].parts)
        return self._say.knowing(fails=fails, number=rule + 1, so=so)

    def _so_far(self, step: Argument) -> tuple[str, int]:
        """With how many sequences that takes."""
        scene, used = self._scene, sorted(step.clues)
        if backwards := self._backwards(step):
            return capitalised(backwards("so_far_turned")), 0
        if news := newly_placed(scene, step):
            return self._say.citing("so_far_placed", used, placed=placed(scene, step, news)), 0
        return self._say.citing("so_far", used, earlier=cases_written(scene, step)), len(step.cases)

    def _backwards(self, step: Argument) -> Words | None:
        """Knowing what fails, and what a rule makes of that, which its cases would only hide."""
        if len(step.clues) != 2 or not (found := used_backwards(self._board, step.clues)):
            return None
        [given], rule = found
        so, fails = map(self._scene.denied, self._board.clues[rule].parts)
        return self._say.knowing(fails=fails, number=given + 1, rule=rule + 1, so=so)

    def _news(self, last: Argument, before: Argument, fact: Fact) -> list[Fact]:
        return newly_placed(self._scene, last, None if self._backwards(before) else before, fact.who)

    def _adding_the_last(self, argument: Argument, fact: Fact) -> str:
        """Where the last clue is too long to quote. A rule used backwards cannot be only cited."""
        scene, (*_, before, last) = self._scene, steps_to(self._board, argument)
        [added] = set(last.clues) - set(before.clues)
        if self._denial(before, added):
            return ""
        say, news = self._say.knowing(number=added + 1), self._news(last, before, fact)
        if news:
            return f"{self._so_far(before)[0]} {say('last_places', placed=placed(scene, last, news))}"
        left = left_by(scene, last, spelt_out=False)
        return f"{self._so_far(before)[0]} {say('last_leaves', left=left)}"

    def _by_supposing(self, argument: Argument, broken: int, fact: Fact, letter: str) -> Iterator[str]:
        scene, say, closing = self._scene, self._say, self.closing(argument, fact, letter)
        if not argument.clues:
            clause = scene.clause(self._board.clues[broken])
            yield f"{say('directly', number=broken + 1, clause=clause)} {self._verdict(fact, letter)}"
        openings = [say("if_true", letter=letter)]
        if self._is_true(fact):
            openings = [say("if_opposite", opposite=scene.denied(fact)), say("if_false", letter=letter)]
        news = [one for one in newly_placed(scene, argument) if one not in (fact, fact.denial)]
        if argument.clues and news:
            name = "suppose_false" if self._is_true(fact) else "suppose_true"
            opening = say(name, opposite=scene.denied(fact), letter=letter).removesuffix(".")
            name = "given_placed" if all(one in self._board.clues for one in news) else "then_placed"
            then = say.citing(name, sorted(argument.clues), placed=placed(scene, argument, news))
            yield f"{say.in_turn((opening, then))} {self._seat_taken(argument, broken) or closing}"
        name = "would_leave" if argument.clues else "would_be"
        for spelt_out, reading in ((True, True), (True, False), (False, False)):
            left = left_by(scene, argument, spelt_out=spelt_out, reading=reading)
            for supposed in openings:
                yield f"{say.citing(name, sorted(argument.clues), left=left, supposed=supposed)} {closing}"
        if argument.clues:  # where there is no room to say whose place is taken
            clash = say(
                "clash",
                count=len(argument.cases),
                number=broken + 1,
                clause=scene.clause(self._board.clues[broken]),
            )
            yield f"{say.citing(name, sorted(argument.clues), left=left, supposed=openings[-1])} {clash}"
