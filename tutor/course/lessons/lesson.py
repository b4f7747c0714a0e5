"""A lesson, ready to be played in one language."""

from dataclasses import dataclass
from functools import cache
from random import Random

from tutor.course.lessons.catalogue import Heading, headings
from tutor.course.lessons.facts import Facts
from tutor.course.lessons.fitting import generated
from tutor.course.lessons.illustrations import Illustrator
from tutor.course.lessons.script import (
    BuildWorld,
    Choose,
    Fill,
    Generated,
    Idea,
    NextFigure,
    PickCase,
    Place,
    Suppose,
    Tune,
    TurnArrow,
    Written,
    script_of,
)
from tutor.course.lessons.tasks.answering import Answering
from tutor.course.lessons.tasks.arrow import Arrow
from tutor.course.lessons.tasks.dials import FigureMaking, Tuning
from tutor.course.lessons.tasks.filling import Filling
from tutor.course.lessons.tasks.people import Supposing, World
from tutor.course.lessons.tasks.picking import Picking
from tutor.course.lessons.tasks.places import CrossOut, LineUp
from tutor.course.lessons.tasks.task import Task
from tutor.model.lesson_steps import Work
from tutor.model.selection import EXAM_STYLE, Presentation
from tutor.questions.kit.words import Words
from tutor.questions.library import load_library
from tutor.questions.source import Maker

Step = Task | Answering


@dataclass(frozen=True)
class Lesson:
    heading: Heading
    steps: tuple[Step, ...]

    @property
    def rules(self) -> list[str]:
        """What there is to remember."""
        return [one.page.remember for one in self.steps if isinstance(one, Task) and one.page.remember]


@cache
def rules_on(topic: str, lang: str, plain: bool = False) -> tuple[tuple[Heading, str], ...]:
    """What there is to remember from each of its lessons. It needs no solver."""
    lessons = (one for one in headings() if one.topic == topic)
    pages = ((one, page) for one in lessons for page in script_of(one, lang, plain).steps)
    return tuple(
        (one, page.remember) for one, page in pages if not isinstance(page, Generated) and page.remember
    )


def prepared(heading: Heading, lang: str, presentation: Presentation = EXAM_STYLE) -> Lesson:
    """All the solver's work is done here, so that playing needs none."""
    library, script = load_library(), script_of(heading, lang, presentation.plain)
    maker = Maker(library.lexicon, lang, presentation)
    spec = maker.spec(1, 0, Random(0))
    illustrator = Illustrator(Facts(script.facts, spec.say), Words(spec, "lessons"))

    def step(written: Written | Generated) -> Step:
        if isinstance(written, Generated):
            question = generated(heading.id, written, lang, presentation)
            return Answering(question, written.kind == "example")
        task = _task(written, illustrator)
        task.illustrations(Work())
        return task

    return Lesson(heading, tuple(map(step, script.steps)))


def _task(page: Written, illustrator: Illustrator) -> Task:
    match page:
        case Idea():
            return Task(page, illustrator)
        case PickCase() | Choose():
            return Picking(page, illustrator)
        case TurnArrow():
            return Arrow(page, illustrator)
        case BuildWorld():
            return World(page, illustrator)
        case Suppose():
            return Supposing(page, illustrator)
        case Place():
            return (LineUp if page.kind == "line-up" else CrossOut)(page, illustrator)
        case Tune():
            return Tuning(page, illustrator)
        case NextFigure():
            return FigureMaking(page, illustrator)
        case Fill():
            return Filling(page, illustrator)
