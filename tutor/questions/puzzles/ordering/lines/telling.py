"""How a line grows, in words and pictures."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tutor.model.brevity import fitting_solution
from tutor.model.feedback import Pictures, Stage
from tutor.model.question import Hint
from tutor.questions.kit.words import labels
from tutor.questions.puzzles.ordering.choices import with_answer
from tutor.questions.puzzles.ordering.facts import Fact, Pattern
from tutor.questions.puzzles.ordering.lines.growing import Grown, Growth
from tutor.questions.puzzles.ordering.scene import Scene
from tutor.questions.puzzles.ordering.telling import cited
from tutor.wording.text import capitalised


def quoted(scene: Scene, line: Sequence[int]) -> str:
    return scene.say.spec.grammar.quotation(", ".join(scene.names[one] for one in line))


def shown(scene: Scene, case: Pattern, marked: Sequence[int]) -> Pictures:
    return Pictures((scene.picture([case], marked),), (scene.described(case),))


def hints_on(scene: Scene, grown: Grown) -> tuple[Hint, Hint]:
    say, (first, second, *_) = scene.say.at("line"), grown.steps
    clues = sorted((first.clue, second.clue))
    look = say("hint.look", number=first.clue + 1, direction=scene.direction)
    return Hint(look, labels([first.clue])), Hint(
        say.citing("hint.step", clues, line=quoted(scene, second.line)), labels(clues)
    )


def last_step(scene: Scene, grown: Grown) -> Iterator[str]:
    """The line before the last newcomer, and the clue that completes it. The fullest wording comes first."""
    *earlier, last = grown.steps
    [new] = set(last.line) - set(earlier[-1].line)
    say = scene.say.at("line").knowing(
        direction=scene.direction, earlier=quoted(scene, earlier[-1].line), line=quoted(scene, last.line)
    )
    clues = sorted(step.clue for step in earlier)
    yield say.citing("completed", clues, cited=cited(scene, grown.board.clues, [last.clue]))
    yield say.citing("completed_briefly", clues, number=last.clue + 1, name=scene.phrase("one", new))


def solution_of(
    scene: Scene, grown: Grown, closings: Sequence[str], marked: Sequence[int]
) -> tuple[Stage, ...]:
    """`closings` are wordings of the last step, the fullest first."""
    say = scene.say.at("line")
    start, end = (
        Stage(say("start", direction=scene.direction)),
        Stage("", scene.picture([grown.order], marked)),
    )
    half = len(grown.steps) // 2
    # The first steps are the easiest to follow with their clues unquoted, unless they need a second clue.
    by_ease = sorted(grown.steps, key=lambda step: step.helper is not None)
    return fitting_solution(
        [
            start,
            *(_stage(scene, grown, step, step not in by_ease[:unquoted]) for step in grown.steps),
            replace(end, text=with_answer(say, closing)),
        ]
        for counts in (range(half + 1), range(half + 1, len(grown.steps) + 1))
        for closing in closings
        for unquoted in counts
    )


def steps_of(scene: Scene, grown: Grown) -> list[str]:
    return [_stage(scene, grown, step, quoting=True).text for step in grown.steps]


def _stage(scene: Scene, grown: Grown, step: Growth, quoting: bool) -> Stage:
    say, clues = scene.say.at("line").knowing(line=quoted(scene, step.line)), grown.board.clues
    say = say.knowing(number=step.clue + 1, cited=cited(scene, clues, [step.clue]))
    name = "step"
    if step.helper is not None:
        name, say = "step_helped", say.knowing(help=_help(scene, clues, step.helper))
    text = capitalised(say(name if quoting else f"{name}_briefly"))
    if clues[step.clue].kind == "at" and len(step.line) < scene.space.size:  # or it would seem a neighbour
        pair = step.line[-2:] if clues[step.clue].number else step.line[:2]
        text += f" {say('still_open', names=say.listed([scene.names[one] for one in pair]))}"
    return Stage(
        text, scene.picture([step.line], clues[step.clue].who, relative=len(step.line) < scene.space.size)
    )


def _help(scene: Scene, clues: Sequence[Fact], at: int) -> str:
    """What an earlier clue does to keep a newcomer from a second place."""
    if clues[at].kind != "just_before":
        return cited(scene, clues, [at])
    names = scene.say.listed([scene.names[one] for one in clues[at].who])
    return scene.say("line.no_gap", names=names, number=at + 1)
