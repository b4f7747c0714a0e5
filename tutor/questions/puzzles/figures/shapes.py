"""How many triangles, squares or rectangles there are in a figure, of every size."""

from collections.abc import Callable
from fractions import Fraction

from tutor.model.brevity import fitting_reason
from tutor.model.feedback import Pictures
from tutor.model.question import Line, Passage
from tutor.model.value_pictures import Shading, Sketch
from tutor.questions.kit.blending import blended
from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.reckoning import Reached, Scale
from tutor.questions.kit.register import varied
from tutor.questions.kit.task import Task
from tutor.questions.kit.words import Words
from tutor.questions.kit.worked import total
from tutor.questions.puzzles.figures.sketches import (
    Drawn,
    Size,
    crossed,
    fan,
    grid_of_rectangles,
    grid_of_squares,
    lattice,
    stairs,
)
from tutor.questions.source import QuestionSpec
from tutor.wording.text import capitalised

# Each kind of figure, with the measures that it may have.
_Kinds = dict[Callable[..., Drawn], tuple[tuple[int, ...], ...]]
_EASY: _Kinds = {
    fan: ((4, 1), (5, 1), (3, 2)),
    grid_of_rectangles: ((1, 4), (1, 5)),
    grid_of_squares: ((2, 3), (2, 4), (2, 5), (3, 3)),
    stairs: ((2, 3, 3), (2, 2, 4), (1, 3, 4), (2, 3, 4)),
}
_USUAL: _Kinds = {
    fan: ((4, 2), (3, 3), (6, 1)),
    grid_of_rectangles: ((2, 3), (2, 4), (1, 6)),
    grid_of_squares: ((3, 4), (3, 5), (4, 4)),
    stairs: ((1, 2, 3, 4), (3, 4, 4), (2, 2, 4, 4), (3, 3, 5), (3, 4, 5)),
    lattice: ((3,),),
    crossed: ((2,),),
}
_HARD: _Kinds = {
    fan: ((5, 2), (4, 3), (5, 3)),
    grid_of_rectangles: ((3, 3), (3, 4), (2, 5), (3, 5)),
    grid_of_squares: ((4, 5), (4, 6), (5, 5)),
    stairs: ((1, 2, 3, 4, 5), (3, 4, 4, 4), (3, 3, 5, 5), (2, 4, 5, 5), (4, 5, 5, 5)),
    lattice: ((4,),),
    crossed: ((3,), (4,)),
}


def shapes(spec: QuestionSpec) -> Puzzle:
    kinds = (_EASY, _USUAL, _HARD)[spec.level - 1]
    draw, measures = spec.rng.choice([(draw, one) for draw, every in kinds.items() for one in every])
    words = Words(spec, "figures", ("shapes",))
    figure = draw(words, *measures)
    sizes, counts = figure.sizes, [int(size.count.value) for size in figure.sizes]
    key, segments = sum(counts), tuple(figure.segments)
    words = words.knowing(
        shapes=words(figure.shape), key=key, sum=total(counts).text, how=figure.words("how")
    )
    words = words.knowing(smallest=sizes[0].label, first=counts[0])

    def worked(size: Size) -> str:
        return f"{size.count.text} = {size.count.value}" if size.count.is_a_sum else size.count.text

    def shaded(name: str, *shadings: Shading) -> Pictures:
        captions = words.in_turn(one.caption for one in shadings)
        return Pictures((Sketch(segments, shadings),), (words(name, captions=captions),))

    def refute(amount: Fraction) -> Reached:
        # Two counts show how it goes on, unless they would leave next to nothing to do.
        begun = words("begun.two" if sizes[3:] else "begun.one", second=counts[1], next=sizes[1].label)
        return Reached(
            amount, words("check.too_many" if amount > key else "check", amount=int(amount), begun=begun)
        )

    def missed(amount: int, slip: str, size: Size) -> Reached:
        if slip == "size-missed" and size.count.value == 1:  # to show it would be to give the key
            return Reached(amount, words("slip.one-missed"), slip=slip)
        reason = words(f"slip.{slip}", amount=amount, label=size.label)
        return Reached(amount, reason, shaded("shaded.one", Shading(size.label, size.corners)), slip)

    slips = [missed(counts[0], "smallest-only", sizes[1])]
    slips += [missed(key - int(size.count.value), "size-missed", size) for size in sizes[-figure.missable :]]
    if figure.partial:
        slips.append(Reached(figure.partial, figure.words("partial"), slip="size-missed"))
    listed = words.one_by_one([f"{count} {size.label}" for size, count in zip(sizes, counts, strict=True)])
    reason = fitting_reason(
        [
            figure.shortcut,
            *(words(name, listed=listed) for name in ("reason", "reason.briefly", "reason.by_picture")),
        ],
        words.plain,
    )
    task = Task(
        facts=(draw.__name__, measures),
        story=(Passage(words("lead"), (Line("", figure.words("figure")),), Sketch(segments)),),
        stem=varied(words, "stem"),
        hints=(words("look"), words("how")),
        method=[
            words("how"),
            *(capitalised(words("step", label=size.label, sum=worked(size))) for size in sizes),
            words("total"),
        ],
    )
    every = shaded(
        "shaded",
        *(Shading(f"{count} {size.label}", size.corners) for size, count in zip(sizes, counts, strict=True)),
    )
    return blended(
        words, task, Scale(str, counts[0], 3 * key // 2 + 3), Reached(key, reason, every), slips, refute
    )
