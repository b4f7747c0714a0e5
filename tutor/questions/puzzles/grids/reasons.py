"""Why an option of a grid is right or wrong, in a sentence or two. The fullest wording comes first."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from tutor.questions.puzzles.grids.clues import Clue, members
from tutor.questions.puzzles.grids.deducing import Deduction, clues_used
from tutor.questions.puzzles.grids.scene import Scene
from tutor.questions.puzzles.grids.telling import Teller

_MOST_CITED = 4  # a longer list of clues says nothing


class Reasons:
    def __init__(self, scene: Scene, clues: Sequence[Clue], option: Clue, letter: str) -> None:
        self._scene, self._clues, self._option = scene, clues, option
        self._say, self._teller = scene.say.knowing(letter=letter), Teller(scene, clues, option)

    def for_it(self, steps: Sequence[Deduction]) -> Iterator[str]:
        """The deduction that settles it, and what that rests on."""
        say, scene, (*earlier, last) = self._say, self._scene, steps
        placed = [
            one.finding for one in steps if one.finding.belongs and one.finding.item in self._option.items
        ]
        others = [scene.finding(one) for one in placed if one != last.finding]
        claim, plainly = scene.clause(self._option), say("so_true")
        tied = say("so_claim", claim=claim) if others else plainly
        if earlier:
            yield f"{say.sentence(self._chain(earlier))} {self._concluding(last, tied)}"
        if grounds := self._teller.grounds(steps):
            known = list(dict.fromkeys([*others, *grounds]))
            yield f"{self._found_from(earlier, known)} {self._concluding(last, plainly)}"
        found = self._found_from(steps, [scene.finding(one) for one in placed])
        yield f"{found} {say('forced_so', claim=claim)}"
        yield f"{found} {say('answer_is')}"

    def against_it(self, steps: Sequence[Deduction]) -> Iterator[str]:
        """Where the clues lead to its opposite."""
        say, scene, (*earlier, last) = self._say, self._scene, steps
        given, used = [scene.finding(one) for one in last.given], clues_used(steps, self._clues)
        is_simple = self._option.kind == "same"
        denied = scene.clause(replace(self._option, kind="differs")) if is_simple else say.listed(given)
        hence, so = say("why.hence"), say("why.so", known=denied)
        is_plain = all(
            step.rule == "clue" and self._teller.found(step) == scene.finding(step.finding)
            for step in earlier
        )
        if len(used) <= 2 and is_plain and len(earlier) <= 2:
            cited = [say("link.clue", found=scene.clause(self._clues[at]), number=at + 1) for at in used]
            yield f"{say.sentence(say.listed(cited))} {hence if denied in cited[0] else so}"
        found = {scene.finding(step.finding) for step in earlier}
        is_said = denied == scene.finding(earlier[-1].finding) or (not is_simple and set(given) <= found)
        yield f"{say.sentence(self._chain(earlier))} {hence if is_said else so}"
        grounds = self._teller.grounds(steps)
        is_among = denied in grounds or (not is_simple and set(given) <= set(grounds))
        yield f"{self._found_from(steps, grounds)} {hence if is_among else so}"
        yield f"{self._found_from(steps, given)} {hence}"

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
            ties = self._teller.ties(run[0])
            links.append(say("link.together" if ties else name, **ties, found=found, number=clue + 1))
        return "; ".join(links)

    def _found_from(self, steps: Sequence[Deduction], facts: Sequence[str]) -> str:
        used = clues_used(steps, self._clues)
        name = "why.known" if 0 < len(used) <= _MOST_CITED else "why.filled_in"
        return self._say.citing(name, used, known=self._teller.joined(facts))

    def _concluding(self, step: Deduction, ending: str) -> str:
        name = "why.by_clue" if step.rule == "clue" else "why.by_exclusion"
        return self._say(name, number=step.clue + 1, found=self._scene.finding(step.finding), ending=ending)
