"""The cases that some clues leave, in words and as a picture."""

from collections.abc import Sequence
from dataclasses import replace

from tutor.model.clue_pictures import Lineups, RoundTables
from tutor.questions.puzzles.ordering.arguments import Argument
from tutor.questions.puzzles.ordering.facts import Fact
from tutor.questions.puzzles.ordering.scene import Scene
from tutor.wording.text import capitalised

MOST_SPELT_OUT = 2  # more cases than this are read from the picture


def left_by(scene: Scene, argument: Argument, *, spelt_out: bool, reading: bool = True) -> str:
    """Such as "only two cases: Ada–?–Bruno or ?–Ada–Bruno". `reading` says which way the names go."""
    say, count = scene.say, len(argument.cases)
    kind = argument.together or ("orders" if argument.relative else "cases")
    say = say.knowing(count=count, number=say.spec.grammar.number(count))
    if not spelt_out:
        return say(f"left.{kind}.drawn")
    return (
        f"{say(f'left.{kind}')}{f' ({scene.reading})' if reading else ''}: {cases_written(scene, argument)}"
    )


def cases_written(scene: Scene, argument: Argument) -> str:
    say, written = scene.say, [scene.written(case) for case in argument.cases]
    if argument.relative and argument.together != "blocks":  # a dash would say that nobody comes between
        written = [say.spec.grammar.quotation(one.replace("–", ", ")) for one in written]
    return say.listed(written) if argument.together else f" {say('or')} ".join(written)


def cited(scene: Scene, clues: Sequence[Fact], which: Sequence[int]) -> str:
    return scene.say.listed(
        [scene.say("cited", clause=scene.clause(clues[at]), number=at + 1) for at in which]
    )


def since(scene: Scene, clues: Sequence[Fact], which: Sequence[int], step: Argument, left: str) -> str:
    return scene.say("since", count=len(step.cases), cited=cited(scene, clues, which), left=left)


def drawing(scene: Scene, argument: Argument, marked: Sequence[int]) -> Lineups | RoundTables:
    picture = scene.picture(argument.cases, marked, relative=argument.relative)
    if argument.together == "blocks":
        return replace(picture, caption=scene.say("picture.blocks", direction=capitalised(scene.direction)))
    if argument.together and len(argument.cases) > 1:
        return replace(picture, caption=f"{picture.caption} {scene.say('picture.lines')}")
    return picture


def described(scene: Scene, argument: Argument) -> tuple[str, ...]:
    return tuple(scene.described(case, relative=argument.relative) for case in argument.cases)
