"""Why an option of a grid is right or wrong, in a sentence or two. The fullest wording comes first."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from tutor.questions.puzzles.grids.clues import Clue, members
from tutor.questions.puzzles.grids.deducing import Deduction, Finding, clues_used
from tutor.questions.puzzles.grids.scene import Scene
from tutor.questions.puzzles.grids.telling import Teller
from tutor.questions.puzzles.grids.tracing import clues_behind, crosses_of, placed_earlier
from tutor.wording.text import spaced


class Reasons:
    def __init__(self, scene: Scene, clues: Sequence[Clue], option: Clue, letter: str) -> None:
        self._scene, self._clues, self._option = scene, clues, option
        self._say, self._teller = scene.say.knowing(letter=letter), Teller(scene, clues, option)

    def for_it(self, steps: Sequence[Deduction]) -> Iterator[str]:
        """The deduction that settles it, and what that rests on."""
        say, scene, (*earlier, last) = self._say, self._scene, steps
        others = placed_earlier(self._option, steps)
        ending = say("so_claim", claim=scene.clause(self._option)) if others else say("so_true")
        yield f"{say.sentence(self._chain(earlier))} {self._concluding(last, ending)}"
        ending = say("so_also", traced=self._traced(steps, others)) if others else say("so_true")
        say = say.knowing(found=scene.finding(last.finding), ending=ending)
        marks = self._teller.marks_used(steps)
        grounds = say.sentence(self._traced(steps, marks)) if marks else ""
        concluded = spaced(grounds, self._concluding(last, ending))
        # Without room for the clues of each mark, they are cited all together.
        pooled = [scene.finding(one) for one in dict.fromkeys([*others, *marks])]
        known = self._found_from(earlier, pooled) if pooled else ""
        briefly = say("so_hence" if others else "so_true")
        together = spaced(known, self._concluding(last, briefly))
        if last.rule == "clue":
            since = say.knowing(clue=scene.clause(self._clues[last.clue]), number=last.clue + 1)
            yield spaced(grounds, since("why.since"))
            yield spaced(known, since("why.since", ending=briefly))
            yield from (concluded, together)
        else:
            # A cross that a tick brought is better explained by the tick.
            by_rivals = f"{self._rivals(steps)} {say('why.left')}"
            has_ticks = any(one.belongs for one in marks)
            yield from (concluded, together, by_rivals) if has_ticks else (by_rivals, concluded, together)

    def against_it(self, steps: Sequence[Deduction]) -> Iterator[str]:
        """Where the clues lead to its opposite."""
        say, scene, (*earlier, last) = self._say, self._scene, steps
        given, used = [scene.finding(one) for one in last.given], clues_used(steps, self._clues)
        found = [scene.finding(step.finding) for step in earlier]
        is_simple = self._option.kind == "same"
        denied = [scene.clause(replace(self._option, kind="differs"))] if is_simple else given

        def closing(said: Sequence[str], between: Sequence[str] = ()) -> str:
            if news := [one for one in dict.fromkeys([*between, *denied]) if one not in said]:
                return say("why.so", known=say.listed(news))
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
            yield f"{say.sentence(say.listed(cited))} {closing(clauses, found)}"
        yield f"{say.sentence(self._chain(earlier))} {closing(found)}"
        grounds = self._teller.grounds(steps)
        if traced := self._traced(steps, self._teller.marks_used(steps)):
            yield f"{say.sentence(traced)} {closing(grounds)}"
        yield f"{self._found_from(steps, grounds)} {closing(grounds)}"
        yield f"{self._found_from(steps, given)} {say('why.hence')}"

    def _cited(self, steps: Sequence[Deduction], words: str, finding: Finding) -> str:
        """With the clues that a mark goes back to."""
        used = sorted(clues_behind(self._scene.layout, steps, finding))
        return self._say.citing("link.traced", used, found=words)

    def _traced(self, steps: Sequence[Deduction], findings: Sequence[Finding]) -> str:
        cited = [self._cited(steps, self._scene.finding(one), one) for one in findings]
        return self._say.listed(cited) if cited else ""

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

    def _chain(self, steps: Sequence[Deduction]) -> str:
        """Every step, in one sentence."""
        say, links = self._say, []
        for clue, group in groupby(steps, lambda step: step.clue):
            run = list(group)
            found = say.listed([self._teller.found(step) for step in run])
            name = "link.left" if clue < 0 else "link.clue" if clue < len(self._clues) else "link.plain"
            if name == "link.clue" and not self._teller.is_copied(
                run[0]
            ):  # the clue does not say it outright
                name = "link.then" if run[0].given else "link.by"
            ties = self._teller.ties(run[0])
            links.append(say("link.together" if ties else name, **ties, found=found, number=clue + 1))
        return "; ".join(links)

    def _found_from(self, steps: Sequence[Deduction], facts: Sequence[str]) -> str:
        return self._say.citing("why.known", clues_used(steps, self._clues), known=self._teller.joined(facts))

    def _concluding(self, step: Deduction, ending: str) -> str:
        name = "why.by_clue" if step.rule == "clue" else "why.by_exclusion"
        return self._say(name, number=step.clue + 1, found=self._scene.finding(step.finding), ending=ending)
