"""The cases that some clues leave, in words and as a picture."""

from collections.abc import Sequence
from dataclasses import replace

from tutor.model.clue_pictures import Lineups, RoundTables
from tutor.questions.puzzles.ordering.arguments import Argument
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
    has_gaps = (
        argument.relative and argument.together != "blocks"
    )  # a dash would say that nobody comes between
    written = [scene.written(case) for case in argument.cases]
    written = [say.spec.grammar.quotation(one.replace("–", ", ")) if has_gaps else one for one in written]
    cases = say.listed(written) if argument.together else f" {say('or')} ".join(written)
    return f"{say(f'left.{kind}')}{f' ({scene.reading})' if reading else ''}: {cases}"


def drawing(scene: Scene, argument: Argument, marked: Sequence[int]) -> Lineups | RoundTables:
    picture = scene.picture(argument.cases, marked, relative=argument.relative)
    if argument.together == "blocks":
        return replace(picture, caption=scene.say("picture.blocks", direction=capitalised(scene.direction)))
    if argument.together and len(argument.cases) > 1:
        return replace(picture, caption=f"{picture.caption} {scene.say('picture.lines')}")
    return picture


def described(scene: Scene, argument: Argument) -> tuple[str, ...]:
    return tuple(scene.described(case, relative=argument.relative) for case in argument.cases)
