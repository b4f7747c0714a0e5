"""Deductions in words, and on the grid."""

from collections.abc import Iterator, Sequence

from tutor.model.clue_pictures import BLANK, NO, YES, Cell, MarkedGrid
from tutor.model.feedback import Stage
from tutor.questions.puzzles.grids.clues import Clue, members
from tutor.questions.puzzles.grids.deducing import Deduction, Finding, Sheet, clues_used
from tutor.questions.puzzles.grids.scene import Scene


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
        """Of each step, the fullest first. In the last, crosses are left to the picture of the next tick."""
        yield [self.text(step) for step in steps]
        yield [self._briefly(step, since=True) for step in steps]
        yield [self._briefly(step, since=False) for step in steps]
        texts, pending = [], list[Deduction]()
        for step in steps:
            pending.append(step)
            is_told = step.finding.belongs or step is steps[-1]
            texts.append(self._after(pending, "step.after") if is_told else "")
            pending = [] if is_told else pending
        yield texts

    def reasons(self, steps: Sequence[Deduction], ending: str) -> Iterator[str]:
        """The deduction that settles it, and where what it rests on comes from."""
        say, scene, last = self._say, self._scene, steps[-1]
        found = scene.finding(last.finding)
        earlier = self._used(steps[:-1])
        if last.rule == "clue" and last.given and earlier:
            before = say.citing("why.known", earlier, known=self.known(last))
            clause = scene.clause(self._clues[last.clue])
            yield f"{before} {say('why.clue', number=last.clue + 1, clue=clause, found=found, ending=ending)}"
            yield f"{before} {say('why.clue_briefly', number=last.clue + 1, found=found, ending=ending)}"
        elif last.rule != "clue":
            where = {"item": scene.label(last.finding.item), "heading": scene.heading(last.finding.item)}
            column = scene.label(members(last.finding.columns)[0])
            yield say.citing(
                f"why.{last.rule}", self._used(steps), found=found, ending=ending, column=column, **where
            )
        yield say.citing("why.briefly", self._used(steps), found=found, ending=ending)

    def refutations(self, steps: Sequence[Deduction], letter: str, *, supposed: bool) -> Iterator[str]:
        say, scene, last = self._say, self._scene, steps[-1]
        used, ending = self._used(steps), say("so_false", letter=letter)
        if len(used) == 1:
            yield say(
                "why.against", number=used[0] + 1, clue=scene.clause(self._clues[used[0]]), ending=ending
            )
        if not supposed:
            if len(used) == 2:
                first, second = (scene.clause(self._clues[at]) for at in used)
                both = say("why.two", first=first, second=second, a=used[0] + 1, b=used[1] + 1)
                yield f"{say.sentence(both)} {say('why.so', known=self.known(last), ending=ending)}"
            yield say.citing("why.briefly", used, found=self.known(last), ending=ending)
        elif last.rule == "broken" and last.clue < len(self._clues) - 1:
            others = [at for at in used if at != last.clue]
            opening = say.citing(
                "why.suppose_with" if others else "why.suppose", others, letter=letter, known=self.known(last)
            )
            but = say("why.but", number=last.clue + 1, clue=scene.clause(self._clues[last.clue]))
            yield f"{opening} {but}"
            yield f"{opening} {say('why.but_briefly', number=last.clue + 1)}"
        elif last.rule in ("no_column", "no_item"):
            where = {"item": scene.label(last.finding.item), "heading": scene.heading(last.finding.item)}
            column = scene.label(members(last.finding.columns)[0])
            yield say.citing(f"why.{last.rule}", used, letter=letter, column=column, **where)
        yield say.citing("why.clash", used, letter=letter)

    def _used(self, steps: Sequence[Deduction]) -> list[int]:
        return clues_used(steps, self._clues[:-1])

    def _briefly(self, step: Deduction, *, since: bool) -> str:
        if since and step.rule == "clue" and step.given:
            found = self._scene.finding(step.finding)
            return self._say("step.briefly_since", number=step.clue + 1, known=self.known(step), found=found)
        return self._after([step], "step.briefly")

    def _after(self, steps: Sequence[Deduction], name: str) -> str:
        found, used = self._scene.finding(steps[-1].finding), self._used(steps)
        return self._say.citing(name, used, found=found) if used else self._say("step.left", found=found)

    def known(self, step: Deduction) -> str:
        facts = [self._scene.finding(finding) for finding in step.given]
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
