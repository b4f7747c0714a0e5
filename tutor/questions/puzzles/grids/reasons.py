"""Why an option of a grid is right or wrong, in a sentence or two. The fullest wording comes first."""

from collections.abc import Iterator, Sequence
from itertools import combinations, groupby, product

from tutor.questions.puzzles.grids.clues import ON_PLACES, Clue, denies_outright, members
from tutor.questions.puzzles.grids.deducing import Deduction, Finding, Sheet, clues_used
from tutor.questions.puzzles.grids.facing import runs_backwards
from tutor.questions.puzzles.grids.scene import Scene
from tutor.questions.puzzles.grids.short_cuts import short_cut
from tutor.questions.puzzles.grids.telling import Teller
from tutor.questions.puzzles.grids.tracing import (
    chain_by_chain,
    clues_behind,
    grounds_of,
    placed_earlier,
    taken_column,
)

_SMALL = 6  # items to find


class Reasons:
    def __init__(self, scene: Scene, clues: Sequence[Clue], option: Clue, letter: str) -> None:
        self._scene, self._clues, self._option = scene, clues, option
        self._say, self._teller = scene.say.knowing(letter=letter), Teller(scene, clues, option)

    def for_it(self, steps: Sequence[Deduction]) -> Iterator[str]:
        """Every step, each with its clue."""
        steps = chain_by_chain(self._scene.layout, steps)
        say, scene, earlier = self._say, self._scene, steps[:-1]
        other_parts = placed_earlier(self._option, steps)
        endings = [say(name, claim=scene.clause(self._option)) for name in ("so_claim", "so_briefly")]
        if other_parts and members(steps[-1].finding.columns)[0] in self._option.items:
            # The last step says half of the claim in its very words, so only the other half is recalled.
            known = say.one_by_one([scene.finding(one) for one in other_parts])
            endings = [say(name, known=known) for name in ("so_recalled", "so_recalled_briefly")]
        closings = [self._concluding(steps, one) for one in (endings if other_parts else [say("so_true")])]
        for terse in (False, True):
            yield from (f"{say.sentence(self._chain(earlier, terse=terse))} {one}" for one in closings)
        # Large grids in order are too dear to draw again for want of room, so theirs may go to `left_out`.
        is_dear = scene.layout.ordered and scene.layout.size * scene.layout.groups > _SMALL
        needs_asides = not is_dear and any(map(self._teller.has_a_hidden_ground, steps))
        for asides in (True,) if needs_asides else (True, False):
            yield f"{say.sentence(self._chain(steps, asides=asides, terse=True))} {say('why.true')}"

    def left_out(self, steps: Sequence[Deduction], reason: str) -> list[str]:
        """The steps whose ground the reason had no room for."""
        teller = self._teller
        grounded = (
            (one.clue, teller.with_its_ground(one)) for one in steps if teller.has_a_hidden_ground(one)
        )
        notes = ((clue, self._say.spec.grammar.polished(found)) for clue, found in grounded)
        return [
            self._say("ground", number=clue + 1, found=found)
            for clue, found in notes
            if found.lower() not in reason.lower()
        ]

    def outright(self, steps: Sequence[Deduction]) -> Iterator[str]:
        """Where one clue denies the option in so many words, or parts two of its things."""
        say, scene, option, used = self._say, self._scene, self._option, clues_used(steps, self._clues)
        for at, clue in enumerate(self._clues):
            is_of_two = clue.kind in ON_PLACES and set(clue.items) <= set(option.items)
            # Another single clue is as short, and is the one that the picture shows.
            parts_them = is_of_two and option.kind in ("same", "both") and (at in used or len(used) > 1)
            if parts_them or denies_outright(clue, option):
                against = say(
                    "why.against", number=at + 1, clue=scene.clause(clue), claim=scene.clause(option)
                )
                yield from [f"{against} {say('why.apart')}"] * parts_them + [against]

    def by_two_clues(self, steps: Sequence[Deduction], key: Clue) -> Iterator[str]:
        """Where two clues clash with the option by themselves, and the columns would be a detour."""
        say, scene, used = self._say, self._scene, clues_used(steps, self._clues)
        if len(used) > 2 and (found := short_cut(scene.layout, self._clues, used, self._option, key)):
            cited = [
                say("link.clue", found=scene.clause(self._clues[at]), number=at + 1) for at in found.clues
            ]
            known = scene.clause(found.denial)
            if found.joined:
                known = say("thence", first=scene.clause(found.joined), final=known)
            yield f"{say.sentence(say.one_by_one(cited))} {say('why.so', known=known)}"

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
            step.rule == "clue" and self._teller.with_its_ground(step) == scene.finding(step.finding)
            for step in earlier
        )
        is_plain = is_plain and not any(runs_backwards(scene.layout, self._clues, one) for one in earlier)
        if len(used) <= 2 and is_plain and len(earlier) <= 2:
            clauses = [scene.clause(self._clues[at]) for at in used]
            cited = [
                say("link.clue", found=clause, number=at + 1)
                for at, clause in zip(used, clauses, strict=True)
            ]
            yield f"{say.sentence(say.one_by_one(cited))} {closing(clauses, found)}"
        # Every step, however briefly, says more than a mark that only cites its clues.
        for asides, ending, terse in product(
            (True, False), (closing(found), say("why.hence")), (False, True)
        ):
            yield f"{say.sentence(self._chain(earlier, asides=asides, terse=terse))} {ending}"
        bare = say.sentence(self._chain(earlier, asides=False, terse=True, joins=False))
        yield from (f"{bare} {ending}" for ending in (closing(found), say("why.hence")))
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
            is_unsaid = not set(last.given) <= {one for step in earlier for one in step.findings}
            if chain and is_unsaid and self._clues[last.clue].kind in ("either", "if"):
                clash = say("why.but_so", number=last.clue + 1, found=self._teller.together(last.given))
                yield f"{chain} {clash}"
                yield f"{say('why.if_true', chain=self._chain(earlier, terse=True))} {clash}"
            if wanted := taken_column(scene.layout, self._clues[last.clue], steps):
                taken = say("why.but_taken", number=last.clue + 1, found=scene.finding(wanted))
                yield f"{chain} {taken}"
                yield f"{say('why.if_true', chain=self._chain(earlier, terse=True))} {taken}"
            yield from (f"{one} {end}" for end in (but, but_briefly) for one in (chain, opening) if one)
        elif last.rule in ("no_column", "no_item"):
            say = say.knowing(item=scene.label(last.finding.item), heading=scene.heading(last.finding.item))
            end = say(f"why.{last.rule}", column=scene.label(members(last.finding.columns)[0]))
            yield from (f"{one} {end}" for one in (chain, say.citing("why.marking", used)) if one)
        yield say.citing("why.clash", used)

    def _chain(
        self, steps: Sequence[Deduction], *, asides: bool = True, terse: bool = False, joins: bool = True
    ) -> str:
        """Every step, in one sentence. If `terse`, a clue may follow its finding.

        With `joins`, a clue that passes a cross on says which two things it joins.
        """
        say, scene, teller, links = self._say, self._scene, self._teller, list[str]()
        for clue, group in groupby(range(len(steps)), lambda at: steps[at].clue):
            run = list(group)
            first, ties = steps[run[0]], teller.ties(steps[run[0]])
            found = [teller.with_its_ground(steps[at]) if asides else teller.plainly(steps[at]) for at in run]
            if found == [teller.plainly(steps[at]) for at in run]:
                found = [teller.together([one for at in run for one in steps[at].findings])]
            name = "link.left" if clue < 0 else "link.clue" if clue < len(self._clues) else "link.plain"
            # "Then" must follow the very mark that the step rests on.
            follows = run[0] - 1 in grounds_of(scene.layout, steps, run[0])
            # A clue cited after a ground would seem to state that ground.
            has_a_ground = asides and teller.has_a_hidden_ground(first)
            if name == "link.clue" and terse and follows and not has_a_ground:
                name = "link.then_briefly"
            elif name == "link.clue" and not teller.is_copied(first):
                name = "link.then" if follows else "link.by"
            if joins and teller.passes_a_cross(first):
                name = "link.together" if ties else "link.quoted"
            elif asides and runs_backwards(scene.layout, self._clues, first):
                name, ties = "link.together", teller.joined_by(first)
            said = scene.clause(self._clues[clue]) if name == "link.quoted" else ""
            links.append(say(name, **ties, clue=said, found=say.one_by_one(found), number=clue + 1))
        return say.in_turn(links)

    def _found_from(self, steps: Sequence[Deduction], facts: Sequence[str]) -> str:
        return self._say.citing("why.known", clues_used(steps, self._clues), known=self._teller.joined(facts))

    def _concluding(self, steps: Sequence[Deduction], ending: str) -> str:
        *_, before, step = steps
        name = "why.by_exclusion" if before.rule == "clue" else "why.by_exclusion_again"
        name = "why.by_clue" if step.rule == "clue" else name
        name = "why.by_copying" if self._teller.is_copied(step) else name
        teller = self._teller
        found = teller.with_its_ground(step) if teller.places_by_a_cross(step) else teller.plainly(step)
        return self._say(name, number=step.clue + 1, found=found, ending=ending)
