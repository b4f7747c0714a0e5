"""The cases that some clues leave, in words and as a picture."""

from collections.abc import Sequence
from dataclasses import replace

from tutor.model.clue_pictures import Lineups, RoundTables
from tutor.questions.puzzles.ordering.arguments import Argument
from tutor.questions.puzzles.ordering.facts import Fact
from tutor.questions.puzzles.ordering.scene import Scene
from tutor.wording.text import capitalised

_MOST_NAMED = 3  # of a full row: more are quicker to read as a sequence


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
    return scene.say.one_by_one(
        [scene.say("cited", clause=scene.clause(clues[at]), number=at + 1) for at in which]
    )


def newly_placed(
    scene: Scene, step: Argument, before: Argument | None = None, asked: Sequence[int] = ()
) -> list[Fact]:
    """Empty where a sequence is clearer, or the places have no names. One of `asked` may be left for last."""
    if step.relative or len(step.cases) > 1 or scene.space.ring or scene.frame == "scale":
        return []
    [case], size = step.cases, scene.space.size
    earlier = before.cases if before and not before.relative else [(None,) * size]
    news = [
        Fact("at", (who,), case.index(who))
        for who in step.people
        if any(one[case.index(who)] != who for one in earlier)
    ]
    if len(step.people) == size - 1:
        news += [Fact("at", (who,), case.index(None)) for who in asked if who not in case]
    return [] if len(news) > _MOST_NAMED and len(step.people) >= size - 1 else news


def placed(scene: Scene, step: Argument, news: Sequence[Fact]) -> str:
    """The verb is said once, unless each has a sentence of its own."""
    by_clues = [one for one in news if one.who[0] in step.people]
    parts = [
        f"{scene.names[one.who[0]]} {scene.place_of(one)}"
        if at and not scene.say.plain
        else scene.clause(one)
        for at, one in enumerate(by_clues)
    ]
    left = [scene.say("placing.left", found=scene.clause(one)) for one in news if one not in by_clues]
    return scene.say.one_by_one([*parts, *left])


def since(
    scene: Scene, clues: Sequence[Fact], which: Sequence[int], step: Argument, news: Sequence[Fact], left: str
) -> str:
    """Some clues, and what comes of them: the `news` if there is any, or else what is `left`."""
    say, quoted = scene.say, cited(scene, clues, which)
    if not news:
        return say("since", count=len(step.cases), cited=quoted, left=left)
    news = [one for one in news if one not in (clues[at] for at in which)]
    return say("since_placed", cited=quoted, placed=placed(scene, step, news)) if news else f"{quoted}."


def turned(scene: Scene, clues: Sequence[Fact], rule: int) -> str:
    condition, consequence = map(scene.denied, clues[rule].parts)
    return scene.say("solution.turned", rule=rule + 1, fails=consequence, so=condition)


def drawing(scene: Scene, argument: Argument, marked: Sequence[int]) -> Lineups | RoundTables:
    picture = scene.picture(argument.cases, marked, relative=argument.relative)
    if argument.together == "blocks":
        return replace(picture, caption=scene.say("picture.blocks", direction=capitalised(scene.direction)))
    if argument.together and len(argument.cases) > 1:
        return replace(picture, caption=f"{picture.caption} {scene.say('picture.lines')}")
    return picture


def described(scene: Scene, argument: Argument) -> tuple[str, ...]:
    return tuple(scene.described(case, relative=argument.relative) for case in argument.cases)
