"""Putting people in order, and crossing out the cells of a grid."""

from itertools import product

from tutor.course.lessons.illustrations import Illustrator
from tutor.course.lessons.layouts import certain_marks, lined_up, marked_grid, places_of
from tutor.course.lessons.script import Place
from tutor.course.lessons.sums import Values, value_of
from tutor.course.lessons.tasks.arranging import Arranging, Row, Swaps, Ticks
from tutor.model.clue_pictures import BLANK, NO
from tutor.model.lesson_steps import Illustration, Setting


class LineUp(Arranging):
    def __init__(self, page: Place, illustrator: Illustrator) -> None:
        super().__init__(page, illustrator)
        self._layout, [group] = page.layout, page.layout.groups
        self._items = list(group.items)
        self.controls = Swaps(tuple(group.items.values()), page.layout.view == "row")
        self.start = tuple(range(len(self._items)))
        self._list(clue.text for clue in page.layout.clues)

    def drawn(self, setting: Setting) -> tuple[Illustration, ...]:
        return (self.illustrator.of(lined_up(self._layout, [self._places(setting)])),)

    def fault(self, setting: Setting) -> str:
        places = self._places(setting)
        broken = (clue for clue in self._layout.clues if not value_of(clue.test, places))
        return next((self.numerals.knowing(places).filled(clue.reply) for clue in broken), "")

    def _places(self, setting: Setting) -> Values:
        return places_of(self._layout, [[self._items[at] for at in setting]])


class CrossOut(Arranging):
    """Right when exactly the cells that no solution uses are crossed."""

    def __init__(self, page: Place, illustrator: Illustrator) -> None:
        super().__init__(page, illustrator)
        layout = self._layout = page.layout
        [group], [marks] = layout.groups, certain_marks(layout)
        self._cells = list(product(group.items.values(), layout.columns))
        self._excluded = [mark == NO for mark in "".join(marks)]
        rows = (
            Row(self.say("lessons.grid.cross", item=item), layout.columns) for item in group.items.values()
        )
        self.controls, self.start = Ticks(tuple(rows)), (0,) * len(self._cells)
        self._list(clue.text for clue in layout.clues)

    def drawn(self, setting: Setting) -> tuple[Illustration, ...]:
        marks, across = "".join(NO if crossed else BLANK for crossed in setting), len(self._layout.columns)
        rows = tuple(marks[start : start + across] for start in range(0, len(marks), across))
        return (self.illustrator.of(marked_grid(self._layout, (rows,))),)

    def fault(self, setting: Setting) -> str:
        cells = zip(self._cells, setting, self._excluded, strict=True)
        wrong = [(not crossed, cell) for cell, crossed, excluded in cells if crossed != excluded]
        if not wrong:
            return ""
        missing, (item, name) = min(wrong, key=lambda one: one[0])
        return self.say("lessons.grid.missing" if missing else "lessons.grid.too_many", item=item, name=name)
