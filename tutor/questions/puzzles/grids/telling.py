"""Deductions in words, and on the grid."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise, takewhile

from tutor.model.clue_pictures import BLANK, NO, YES, Cell, MarkedGrid
from tutor.model.feedback import Stage
from tutor.questions.puzzles.grids.clues import Clue, members
from tutor.questions.puzzles.grids.deducing import Deduction, Finding, Sheet, clues_used
from tutor.questions.puzzles.grids.scene import Scene
from tutor.wording.text import capitalised

_MOST_CITED = 4  # a longer list of clues says nothing


class Teller:
    """The option, where it is supposed, counts as the clue after the last."""

    def __init__(self, scene: Scene, clues: Sequence[Clue], option: Clue) -> None:
        self._scene, self._say, self._clues = scene, scene.say, (*clues, option)

    def stages(self, steps: Sequence[Deduction], caption: str = "") -> Iterator[Stage]:
        sheet = Sheet(self._scene.layout)
        for step in steps:
            is_dead_end = step.rule in ("broken", "no_column", "no_item")
            if not is_dead_end:
                sheet.mark(step.finding)
            fresh = step.given if is_dead_end else (step.finding,)
            yield Stage(self.text(step), self.picture(sheet, fresh, caption), " ".join(self.described(sheet)))

    def text(self, step: Deduction) -> str:
        say, scene, finding = self._say, self._scene, step.finding
        if step.rule not in ("clue", "broken"):
            return say(
                f"step.{step.rule}",
                found=scene.finding(finding),
                item=scene.label(finding.item),
                heading=scene.heading(finding.item),
                column=scene.label(members(finding.columns)[0]),
            )
        clue = self._clues[step.clue]
        quoted = say.spec.grammar.quotation(scene.sentence(clue))
        is_option = step.clue == len(self._clues) - 1
        source = say("step.supposed" if is_option else "step.clue", number=step.clue + 1, clue=quoted)
        if step.rule == "broken":
            return f"{source} {say('step.clashes', known=self.known(step))}"
        if step.given:
            return f"{source} {say('step.since', known=self.known(step), found=scene.finding(finding))}"
        if scene.finding(finding) == scene.clause(clue):
            mark = say("step.tick" if finding.belongs else "step.cross", count=finding.columns.bit_count())
            return f"{source} {mark}"
        return f"{source} {say('step.so', found=scene.finding(finding))}"

    def wordings(self, steps: Sequence[Deduction]) -> Iterator[list[str]]:
        """Of each step, the fullest first. The opening steps that only copy a clue are told together."""
        copied = list(takewhile(self.is_copied, steps))
        for texts in (
            [self.text(step) for step in steps],
            [self._briefly(step, self._grounds(steps[: at + 1])) for at, step in enumerate(steps)],
            [self._briefly(step, []) for step in steps],
        ):
            for at, (before, step) in enumerate(pairwise(steps), 1):
                if step.clue == before.clue >= 0 and step.given == before.given:
                    texts[at] = self._say("step.also", found=self._scene.finding(step.finding))
            if len(copied) > 1:
                together = self._say.citing("step.copy", self._used(copied))
                texts[: len(copied)] = [*[""] * (len(copied) - 1), together]
            yield texts

    def is_copied(self, step: Deduction) -> bool:
        scene = self._scene
        return step.rule == "clue" and scene.finding(step.finding) == scene.clause(self._clues[step.clue])

    def reasons(self, steps: Sequence[Deduction], letter: str) -> Iterator[str]:
        """The deduction that settles it, and what that rests on."""
        say, scene, last = self._say, self._scene, steps[-1]
        placed = [
            step.finding
            for step in steps
            if step.finding.belongs and step.finding.item in self._clues[-1].items
        ]
        others = [scene.finding(one) for one in placed if one != last.finding]
        ending = (
            say("so_with", others=say.listed(others), letter=letter)
            if others
            else say("so_true", letter=letter)
        )
        claim = scene.clause(self._clues[-1])
        if steps[1:]:
            tied = (
                say("so_claim", claim=claim, letter=letter)
                if others and scene.layout.ordered
                else say("so_true", letter=letter)
            )
            yield f"{say.sentence(self._chain(steps[:-1]))} {self._concluding(last, tied)}"
        if grounds := self._grounds(steps):
            for one in (ending, *([] if scene.layout.ordered else [say("so_true", letter=letter)])):
                yield f"{self._found_from(steps[:-1], grounds)} {self._concluding(last, one)}"
        found = self._found_from(steps, [scene.finding(one) for one in placed])
        yield f"{found} {say('forced_so', claim=claim, letter=letter)}"
        yield f"{found} {say('answer_is', letter=letter)}"

    def _chain(self, steps: Sequence[Deduction]) -> str:
        """Every step, in one sentence."""
        say, scene = self._say, self._scene
        links = []
        for clue, run in groupby(steps, lambda step: step.clue):
            found = say.listed([scene.finding(step.finding) for step in run])
            name = "link.left" if clue < 0 else "link.clue" if clue < len(self._clues) - 1 else "link.plain"
            links.append(say(name, found=found, number=clue + 1))
        return "; ".join(links)

    def _grounds(self, steps: Sequence[Deduction]) -> list[str]:
        """What the last step takes from the others, each cross by the tick that brought it, if one did."""
        scene, layout, (*earlier, last) = self._scene, self._scene.layout, steps
        ticks = [step.finding for step in earlier if step.finding.belongs]
        grounds = []
        for given in last.given:
            crosses = 0 if given.belongs else given.columns
            for tick in ticks:
                is_mate = tick.item != given.item and layout.group_of(tick.item) == layout.group_of(
                    given.item
                )
                if (is_mate and tick.columns & crosses) or (tick.item == given.item and crosses):
                    grounds.append(tick)
                    crosses &= ~tick.columns if is_mate else 0
            if given.belongs or crosses:
                grounds.append(given if given.belongs else replace(given, columns=crosses))
        return [scene.finding(one) for one in dict.fromkeys(grounds)]

    def _found_from(self, steps: Sequence[Deduction], facts: Sequence[str]) -> str:
        used = self._used(steps)
        name = "why.known" if 0 < len(used) <= _MOST_CITED else "why.filled_in"
        return self._say.citing(name, used, known=self._joined(facts))

    def _concluding(self, step: Deduction, ending: str) -> str:
        name = "why.by_clue" if step.rule == "clue" else "why.by_exclusion"
        return self._say(name, number=step.clue + 1, found=self._scene.finding(step.finding), ending=ending)

    def refutations(self, steps: Sequence[Deduction], letter: str, *, supposed: bool) -> Iterator[str]:
        say, scene, last = self._say, self._scene, steps[-1]
        used, ending = self._used(steps), say("so_false", letter=letter)
        option = self._clues[-1]
        denied = scene.clause(replace(option, kind="differs")) if option.kind == "same" else ""
        if len(used) == 1:
            said = say("why.against", number=used[0] + 1, clue=scene.clause(self._clues[used[0]]))
            is_new = denied and denied not in said
            hence = (
                say("why.so", known=denied, ending=ending) if is_new else say("why.excludes", letter=letter)
            )
            yield f"{said} {hence}"
        if not supposed:
            if len(used) == 2:
                first, second = (scene.clause(self._clues[at]) for at in used)
                both = say("why.two", first=first, second=second, a=used[0] + 1, b=used[1] + 1)
                yield f"{say.sentence(both)} {say('why.so', known=denied or self._flat(last), ending=ending)}"
            denied = denied or self._flat(last)
            is_said = denied == scene.finding(steps[-2].finding)
            closing = say("why.hence" if is_said else "why.so", known=denied, ending=ending)
            yield f"{say.sentence(self._chain(steps[:-1]))} {closing}"
            grounds = self._grounds(steps)
            hence = say("why.hence", ending=ending)
            yield f"{self._found_from(steps, grounds)} {hence if denied in grounds else closing}"
            yield f"{self._found_from(steps, [scene.finding(one) for one in last.given])} {hence}"
        elif last.rule == "broken" and last.clue < len(self._clues) - 1:
            others = self._used(steps[:-1])
            opening = say.citing(
                "why.suppose_far"
                if others[_MOST_CITED:]
                else "why.suppose_with"
                if others
                else "why.suppose",
                others,
                letter=letter,
                known=self.known(last),
            )
            but = say("why.but", number=last.clue + 1, clue=scene.clause(self._clues[last.clue]))
            yield (
                f"{say('why.if_true', letter=letter, chain=self._chain(steps[:-1]))} {but}"
                if steps[2:]
                else ""
            )
            yield f"{opening} {but}"
            yield f"{opening} {say('why.but_briefly', number=last.clue + 1)}"
        elif last.rule in ("no_column", "no_item"):
            where = {"item": scene.label(last.finding.item), "heading": scene.heading(last.finding.item)}
            column = scene.label(members(last.finding.columns)[0])
            yield say.citing(f"why.{last.rule}", used, letter=letter, column=column, **where)
        yield say.citing("why.clash", used, letter=letter)

    def _used(self, steps: Sequence[Deduction]) -> list[int]:
        return clues_used(steps, self._clues[:-1])

    def _briefly(self, step: Deduction, grounds: Sequence[str]) -> str:
        name = "step.left" if step.rule != "clue" else "step.briefly_since" if grounds else "step.briefly"
        found = self._scene.finding(step.finding)
        known = capitalised(self._say.listed(grounds)) if grounds else ""
        return self._say(name, number=step.clue + 1, known=known, found=found)

    def _flat(self, step: Deduction) -> str:
        return self._say.listed([self._scene.finding(finding) for finding in step.given])

    def known(self, step: Deduction) -> str:
        return self._joined([self._scene.finding(finding) for finding in step.given])

    def _joined(self, facts: Sequence[str]) -> str:
        parts = (self._say("comma_that").join(facts[:-1]), *facts[-1:])
        return self._say("and_that").join(filter(None, parts))

    def picture(self, sheet: Sheet, fresh: Sequence[Finding] = (), caption: str = "") -> MarkedGrid:
        layout = sheet.layout

        def row(item: int) -> str:
            open_mark = YES if item in sheet.placed else BLANK
            return "".join(open_mark if sheet.open_to[item] >> at & 1 else NO for at in range(layout.size))

        marks = tuple(tuple(map(row, layout.group(group + 1))) for group in range(layout.groups))
        cells: list[Cell] = [
            (layout.group_of(one.item) - 1, one.item % layout.size, column)
            for one in fresh
            for column in members(one.columns)
        ]
        return MarkedGrid(self._scene.grid, marks, tuple(cells), caption)

    def described(self, sheet: Sheet) -> Iterator[str]:
        """A sentence for each column, leaving out the crosses that come with a tick."""
        say, scene, layout = self._say, self._scene, sheet.layout
        for column in range(layout.size):
            yes = [
                item for item in layout.unknown if item in sheet.placed and sheet.open_to[item] == 1 << column
            ]
            no = [
                item
                for item in layout.unknown
                if not sheet.open_to[item] >> column & 1
                and item not in sheet.placed
                and not set(sheet.mates(item)) & set(yes)
            ]
            marks = [*map(scene.label, yes), *(say("words.not", item=scene.label(item)) for item in no)]
            if marks:
                yield say("words.column", column=scene.label(column), marks=", ".join(marks))
