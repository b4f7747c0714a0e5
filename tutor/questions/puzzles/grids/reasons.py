"""Why an option of a grid is right or wrong, in a sentence or two. The fullest wording comes first."""

from collections.abc import Iterator, Sequence
from itertools import combinations, groupby, pairwise

from tutor.questions.puzzles.grids.clues import Clue, members
from tutor.questions.puzzles.grids.deducing import Deduction, Finding, Sheet, clues_used
from tutor.questions.puzzles.grids.scene import Scene
from tutor.questions.puzzles.grids.telling import Teller
from tutor.questions.puzzles.grids.tracing import (
    clues_behind,
    crosses_of,
    is_soon_traced,
    last_stretches,
    marks_before_the_last_clue,
    marks_for,
    placed_earlier,
)


class Reasons:
    def __init__(self, scene: Scene, clues: Sequence[Clue], option: Clue, letter: str) -> None:
        self._scene, self._clues, self._option = scene, clues, option
        self._say, self._teller = scene.say.knowing(letter=letter), Teller(scene, clues, option)

    def for_it(self, steps: Sequence[Deduction]) -> Iterator[str]:
        """All the steps, or else the last few, from marks that the picture shows."""
        say, scene, (*earlier, last) = self._say, self._scene, steps
        others = placed_earlier(self._option, steps)
        claim = scene.clause(self._option)
        endings = [say("so_claim", claim=claim), say("so_hence")] if others else [say("so_true")]
        marks = marks_for(scene.layout, self._clues, self._option, steps)
        # A cross that a tick brought is better explained by the tick.
        has_ticks, by_rivals = any(one.belongs for one in marks), ""
        if last.rule != "clue" and not others and is_soon_traced(scene.layout, earlier, crosses_of(last)):
            left = say("why.left", found=scene.finding(last.finding), ending=endings[0])
            by_rivals = f"{self._rivals(steps)} {left}"
        if by_rivals and not has_ticks:
            yield by_rivals
        closings = [self._concluding(last, one) for one in endings]
        for asides in (True, False):
            yield from (f"{say.sentence(self._chain(earlier, asides=asides))} {one}" for one in closings)
        if last.rule == "clue" and self._clues[last.clue].kind != "if":  # "since if…" cannot be read
            closings = [self._since(last, one) for one in endings] + closings
        # Two clue numbers after a mark only assert it, so such a mark is better shown on the grid.
        if all(len(clues_behind(scene.layout, steps, mark)) == 1 for mark in marks):
            yield from (f"{say.sentence(self._traced(steps, marks))} {one}" for one in closings)
        yield by_rivals
        for known, stretch in reversed(list(last_stretches(scene.layout, self._clues, self._option, steps))):
            chain = self._chain(stretch, asides=False)
            starts = [one.removesuffix(".") for one in self._drawn(known)] if known else [""]
            openings = [say.in_turn([start, chain]) for start in starts]
            yield from (f"{say.sentence(opening)} {closing}" for closing in closings for opening in openings)
        if known := marks_before_the_last_clue(scene.layout, self._clues, self._option, steps):
            for ending in endings:  # an elimination shows little without the clue that brings it about
                then = say("so_left", found=scene.finding(last.finding), ending=ending)
                yield from (f"{one} {self._since(earlier[-1], then)}" for one in self._drawn(known))
        yield from (f"{opening} {closing}" for closing in closings for opening in self._drawn(marks))

    def _drawn(self, marks: Sequence[Finding]) -> Iterator[str]:
        facts = [self._scene.finding(one) for one in marks]
        joined = [facts[0], *(self._without_name(*pair) for pair in pairwise(facts))]
        known = self._say.one_by_one(facts if self._say.plain else joined)
        return (self._say(name, known=known) for name in ("why.drawn", "why.drawn_briefly"))

    def _without_name(self, before: str, fact: str) -> str:
        """A person who has just been named is not named again."""
        name, rest = fact.split(" ", 1)
        return rest if name in self._scene.names and before.startswith(f"{name} ") else fact

    def _since(self, step: Deduction, ending: str) -> str:
        clue, found = self._scene.clause(self._clues[step.clue]), self._found(step)
        return self._say("why.since", clue=clue, number=step.clue + 1, found=found, ending=ending)

    def against_it(self, steps: Sequence[Deduction]) -> Iterator[str]:
        """Where the clues lead to its opposite."""
        say, scene, (*earlier, last) = self._say, self._scene, steps
        given, used = [scene.finding(one) for one in last.given], clues_used(steps, self._clues)
        found = [scene.finding(step.finding) for step in earlier]
        apart = self._kept_apart(last)
        denied = [scene.clause(apart)] if apart else given

        def closing(said: Sequence[str], between: Sequence[str] = ()) -> str:
            if news := [one for one in dict.fromkeys([*between, *denied]) if one not in said]:
                *first, final = news
                known = say("thence", first=say.one_by_one(first), final=final) if first else final
                return say("why.so", known=known)
            return say("why.apart" if len(denied) > 1 else "why.hence")

        is_plain = all(
            step.rule == "clue" and self._teller.found(step) == scene.finding(step.finding)
            for step in earlier
        )
        if len(used) <= 2 and is_plain and len(earlier) <= 2:
            clauses = [scene.clause(self._clues[at]) for at in used]
            cited = [
                say("link.clue", found=clause, number=at + 1)
                for at, clause in zip(used, clauses, strict=True)
            ]
            yield f"{say.sentence(say.one_by_one(cited))} {closing(clauses, found)}"
        # Every step, however briefly, says more than a mark that only cites its clues.
        for ending in (closing(found), say("why.hence")):
            for asides in (True, False):
                yield f"{say.sentence(self._chain(earlier, asides=asides))} {ending}"
        grounds = self._teller.grounds(steps)
        if traced := self._traced(steps, self._teller.marks_used(steps)):
            yield f"{say.sentence(traced)} {closing(grounds)}"
        yield f"{self._found_from(steps, grounds)} {closing(grounds)}"
        yield f"{self._found_from(steps, given)} {say('why.hence')}"

    def _kept_apart(self, end: Deduction) -> Clue | None:
        """Two things that the option joins, and the marks part."""
        sheet = Sheet(self._scene.layout)
        for finding in end.given:
            sheet.mark(finding)
        pairs = combinations(self._option.items, 2)
        return next(
            (Clue("differs", (a, b)) for a, b in pairs if not sheet.open_to[a] & sheet.open_to[b]), None
        )

    def _cited(self, steps: Sequence[Deduction], words: str, finding: Finding) -> str:
        """With the clues that a mark goes back to."""
        used = sorted(clues_behind(self._scene.layout, steps, finding))
        return self._say.citing("link.traced", used, found=words)

    def _traced(self, steps: Sequence[Deduction], findings: Sequence[Finding]) -> str:
        cited = [self._cited(steps, self._scene.finding(one), one) for one in findings]
        return self._say.one_by_one(cited) if cited else ""

    def _rivals(self, steps: Sequence[Deduction]) -> str:
        """Each other cell of the row, or of the column, with the clues that cross it out."""
        scene, (*earlier, last) = self._scene, steps
        crosses = crosses_of(last)
        is_row = last.rule == "last_column"
        who = last.finding.item if is_row else members(last.finding.columns)[0]
        rivals = [members(one.columns)[0] if is_row else one.item for one in crosses]
        cited = [
            self._cited(earlier, scene.phrase(rival), one) for rival, one in zip(rivals, crosses, strict=True)
        ]
        denied = f"{scene.subject(who)} {scene.verb(rivals[0], False)}"
        return self._say("why.rivals", denied=denied, rivals=f" {self._say('nor')} ".join(cited))

    def if_supposed(self, steps: Sequence[Deduction]) -> Iterator[str]:
        """Where taking it for true leads to a dead end."""
        say, scene, (*earlier, last) = self._say, self._scene, steps
        used, before = clues_used(steps, self._clues), clues_used(earlier, self._clues)
        if len(used) == 1 and all(step.clue == len(self._clues) for step in earlier):
            clue, claim = scene.clause(self._clues[used[0]]), scene.clause(self._option)
            yield say("why.against", number=used[0] + 1, clue=clue, claim=claim)
        chain = say("why.if_true", chain=self._chain(earlier)) if earlier else ""
        if last.rule == "broken" and last.clue < len(self._clues):
            known = self._teller.known(last)
            opening = (
                say.citing("why.suppose_with", before, known=known)
                if before
                else say("why.suppose", known=known)
            )
            but = say("why.but", number=last.clue + 1, clue=scene.clause(self._clues[last.clue]))
            but_briefly = say("why.but_briefly", number=last.clue + 1)
            yield from (f"{one} {other}" for other in (but, but_briefly) for one in (chain, opening) if one)
        elif last.rule in ("no_column", "no_item"):
            say = say.knowing(item=scene.label(last.finding.item), heading=scene.heading(last.finding.item))
            end = say(f"why.{last.rule}", column=scene.label(members(last.finding.columns)[0]))
            yield from (f"{one} {end}" for one in (chain, say.citing("why.marking", used)) if one)
        yield say.citing("why.clash", used)

    def _chain(self, steps: Sequence[Deduction], *, asides: bool = True) -> str:
        """Every step, in one sentence."""
        say, links = self._say, []
        for clue, group in groupby(steps, lambda step: step.clue):
            run = list(group)
            found = say.one_by_one(
                [self._teller.found(step) if asides else self._scene.finding(step.finding) for step in run]
            )
            name = "link.left" if clue < 0 else "link.clue" if clue < len(self._clues) else "link.plain"
            if name == "link.clue" and not self._teller.is_copied(
                run[0]
            ):  # the clue does not say it outright
                name = "link.then" if run[0].given else "link.by"
            ties = self._teller.ties(run[0])
            links.append(say("link.together" if ties else name, **ties, found=found, number=clue + 1))
        return self._say.in_turn(links)

    def _found_from(self, steps: Sequence[Deduction], facts: Sequence[str]) -> str:
        return self._say.citing("why.known", clues_used(steps, self._clues), known=self._teller.joined(facts))

    def _concluding(self, step: Deduction, ending: str) -> str:
        name = "why.by_clue" if step.rule == "clue" else "why.by_exclusion"
        return self._say(name, number=step.clue + 1, found=self._found(step), ending=ending)

    def _found(self, step: Deduction) -> str:
        return self._teller.placed_together(step) or self._scene.finding(step.finding)
