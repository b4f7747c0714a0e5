"""Deductions in words, and on the grid."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile

from tutor.model.brevity import by_sentence
from tutor.model.clue_pictures import BLANK, NO, YES, Cell, MarkedGrid
from tutor.model.feedback import Stage
from tutor.questions.puzzles.grids.clues import Clue, members
from tutor.questions.puzzles.grids.deducing import Deduction, Finding, Sheet, clues_used
from tutor.questions.puzzles.grids.scene import Scene
from tutor.questions.puzzles.grids.tracing import marks_used, pinned_by
from tutor.wording.text import capitalised

_ON_ORDER = ("before", "just_before", "two_before")


class Teller:
    """The option, where it is supposed, counts as the clue after the last."""

    def __init__(self, scene: Scene, clues: Sequence[Clue], option: Clue) -> None:
        self._scene, self._say, self._clues = scene, scene.say, (*clues, option)

    def stages(self, steps: Sequence[Deduction], caption: str = "") -> Iterator[Stage]:
        sheet = Sheet(self._scene.layout)
        for at, step in enumerate(steps, 1):
            is_dead_end = step.rule in ("broken", "no_column", "no_item")
            fresh = step.given if is_dead_end else step.findings
            for finding in () if is_dead_end else fresh:
                sheet.mark(finding)
            yield Stage(
                self.text(steps[:at]), self.picture(sheet, fresh, caption), " ".join(self.described(sheet))
            )

    def text(self, steps: Sequence[Deduction]) -> str:
        """Of the last."""
        say, scene, step, finding = self._say, self._scene, steps[-1], steps[-1].finding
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
            known = self.joined(self.grounds(steps))
            if self.ties(step):
                return say(
                    "step.together",
                    number=step.clue + 1,
                    known=known,
                    found=self.found(step),
                    **self.ties(step),
                )
            if step.also:
                return f"{source} {say('step.one_way', known=known, found=self.found(step))}"
            is_backwards = clue.kind == "if" and finding.item in clue.items[:2]
            name = "step.backwards" if is_backwards else "step.since"
            if self.places_by_a_cross(step) and scene.layout.size == 3:
                name, say = "step.middle", say.knowing(other=scene.subject(step.given[0].item))
            return f"{source} {say(name, known=known, found=self.found(step))}"
        if scene.finding(finding) == scene.clause(clue):
            mark = say("step.tick" if finding.belongs else "step.cross", count=finding.columns.bit_count())
            return f"{source} {mark}"
        if clue.kind in _ON_ORDER and not finding.belongs:
            [other] = [item for item in clue.items if item != finding.item]
            beyond = scene.out_of_range(other, upwards=other == clue.items[1])
            return f"{source} {say('step.no_room', found=self.plainly(step), beyond=beyond)}"
        return f"{source} {say('step.so', found=self.found(step))}"

    def wordings(self, steps: Sequence[Deduction]) -> Iterator[list[str]]:
        """Of each step, the fullest first. The opening steps that only copy a clue are told together."""
        copied = list(takewhile(self.is_copied, steps))
        for texts in (
            [self.text(steps[: at + 1]) for at in range(len(steps))],
            [self._briefly(step, self.grounds(steps[: at + 1])) for at, step in enumerate(steps)],
            [self._briefly(step, None) for step in steps],
        ):
            for at, (before, step) in enumerate(pairwise(steps), 1):
                if step.clue == before.clue >= 0 and step.given == before.given:
                    also = self._say("step.also", found=self.plainly(step))
                    texts[at - 1 : at + 1] = ["", f"{texts[at - 1]} {also}"]
            if len(copied) > 1:
                together = self._say.citing("step.copy", clues_used(copied, self._clues))
                texts[: len(copied)] = [*[""] * (len(copied) - 1), together]
            yield texts

    def passes_a_cross(self, step: Deduction) -> bool:
        """Whether a clue that joins two things takes a cross from one to the other."""
        is_crossed = (
            0 <= step.clue < len(self._clues) - 1 and step.rule == "clue" and not step.finding.belongs
        )
        return is_crossed and self._clues[step.clue].kind == "same" and bool(step.given)

    def ties(self, step: Deduction) -> dict[str, str]:
        """Those two things, unless one is a name. Left unsaid, the step would look like a converse."""
        items = self._clues[step.clue].items
        if not self.passes_a_cross(step) or any(one in self._scene.layout.people for one in items):
            return {}
        return self.joined_by(step)

    def joined_by(self, step: Deduction) -> dict[str, str]:
        return dict(
            zip(("one", "other"), map(self._scene.subject, self._clues[step.clue].items), strict=True)
        )

    def plainly(self, step: Deduction) -> str:
        return self.together(step.findings)

    def together(self, findings: Sequence[Finding]) -> str:
        """What is found of one person names them once."""
        scene, say, columns = self._scene, self._say, {one.columns for one in findings}
        if (
            say.plain
            or scene.layout.ordered
            or len(findings) < 2
            or len(columns) > 1
            or min(columns).bit_count() > 1
        ):
            return say.one_by_one([scene.finding(one) for one in findings])
        said = [scene.predicate(one.item, one.belongs) for one in findings]
        return f"{scene.subject(members(min(columns))[0])} {say.listed(said)}"

    def is_copied(self, step: Deduction) -> bool:
        scene = self._scene
        return step.rule == "clue" and scene.finding(step.finding) == scene.clause(self._clues[step.clue])

    def grounds(self, steps: Sequence[Deduction]) -> list[str]:
        return [self._scene.finding(one) for one in self.marks_used(steps)]

    def marks_used(self, steps: Sequence[Deduction]) -> list[Finding]:
        return marks_used(self._scene.layout, self._clues, steps)

    def found(self, step: Deduction) -> str:
        """With why, where the clue does not show it at a glance."""
        scene, finding = self._scene, step.finding
        clue = self._clues[step.clue]
        if step.rule == "clue" and clue.kind in _ON_ORDER and not (step.given or finding.belongs):
            return self._say("since", found=scene.finding(finding), why=scene.clause(clue))
        if pinned := pinned_by(scene.layout, clue, step):
            return self._say("by_way_of", pinned=scene.finding(pinned), found=self.plainly(step))
        return self.plainly(step)

    def places_by_a_cross(self, step: Deduction) -> bool:
        """ "Next to" places one thing while the other has only crosses, which leave it at an end."""
        is_next = step.rule == "clue" and self._clues[step.clue].kind == "next" and step.finding.belongs
        return is_next and not step.also and [one.belongs for one in step.given] == [False]

    def with_its_ground(self, step: Deduction) -> str:
        """Where a clue passes on a cross that came with another's tick, and was never said."""
        found, is_a_clue = self.found(step), step.rule == "clue"
        clue = self._clues[step.clue]
        if is_a_clue and clue.kind == "if" and step.finding.item in clue.items[:2]:  # its "then" has failed
            return self._say("since", found=found, why=self._scene.clause(Clue("differs", clue.items[2:])))
        if step.also and clue.kind in _ON_ORDER:  # it fits in one way only
            return self._say("since", found=found, why=self._scene.clause(clue))
        if self.places_by_a_cross(step):
            return self._say("since_at_end", found=found, other=self._scene.subject(step.given[0].item))
        if not is_a_clue or self._clues[step.clue].kind not in _ON_ORDER or found != self.plainly(step):
            return found
        crosses = [one for one in step.given if not one.belongs and one.item != step.finding.item]
        is_simple = len(crosses) == 1 and not step.finding.belongs
        return self._say("since", found=found, why=self._scene.finding(crosses[0])) if is_simple else found

    def has_a_hidden_ground(self, step: Deduction) -> bool:
        return self.with_its_ground(step) != self.found(step)

    def _briefly(self, step: Deduction, grounds: Sequence[str] | None) -> str:
        """With None, there is room for no grounds of any kind."""
        name = "step.left" if step.rule != "clue" else "step.briefly_since" if grounds else "step.briefly"
        found = self.plainly(step) if grounds is None else self.found(step)
        known = capitalised(self._say.one_by_one(grounds)) if grounds else ""
        if grounds and (ties := self.ties(step)):
            return self._say("step.together_briefly", number=step.clue + 1, known=known, found=found, **ties)
        return self._say(name, number=step.clue + 1, known=known, found=found)

    def known(self, step: Deduction) -> str:
        return self.joined([self._scene.finding(finding) for finding in step.given])

    def joined(self, facts: Sequence[str]) -> str:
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
            said = [*map(scene.predicate, yes), *(scene.predicate(item, False) for item in no)]
            for some in by_sentence(said, say.plain) if said else ():
                yield say.sentence(f"{scene.subject(column)} {say.listed(some)}")
