"""Why one of two cases falls when the next clue is taken."""

from dataclasses import dataclass

from tutor.questions.puzzles.ordering.arguments import Argument
from tutor.questions.puzzles.ordering.board import Board
from tutor.questions.puzzles.ordering.facts import Fact, Pattern, Space
from tutor.questions.puzzles.ordering.scene import Scene


@dataclass(frozen=True)
class Fall:
    clue: int
    told: str  # of "this clue", with no full stop
    is_plain: bool  # the case, as it is written, breaks the clue


def seats_for(space: Space, clue: Fact, who: int, case: Pattern) -> list[int]:
    """Where the clue would have the one person whom the case leaves out, whoever may be there already."""
    kept = [one if one in clue.who else None for one in case]
    return [
        at
        for at in range(space.size)
        if kept[at] is None and space.matching((*kept[:at], who, *kept[at + 1 :])) & space.where(clue)
    ]


def fall_of(scene: Scene, board: Board, before: Argument, after: Argument) -> Fall | None:
    """None unless `after` adds one clue, and that rules out one of two sets of places."""
    space, added = board.space, [at for at in after.clues if at not in before.clues]
    if before.relative or len(before.cases) != 2 or len(added) != 1 or board.clues[added[0]].kind == "if":
        return None
    clue = board.clues[added[0]]
    fallen = [at for at, case in enumerate(before.cases) if not space.matching(case) & space.where(clue)]
    if len(fallen) != 1:
        return None
    case = before.cases[fallen[0]]
    say = scene.say.knowing(which=scene.say(("ordinal.first", "ordinal.second")[fallen[0]]))
    unseated = [one for one in clue.who if one not in case]
    if not unseated or case.count(None) == 1:
        return Fall(added[0], say("falls.breaks"), True)
    seats = seats_for(space, clue, unseated[0], case) if len(unseated) == 1 else []
    sitters = [say("whose", name=scene.names[one]) for one in (case[at] for at in seats) if one is not None]
    if not 0 < len(sitters) <= 2:
        return Fall(added[0], say("falls.room"), False)
    name, others = "falls.day" if scene.frame == "week" else "falls.place", f" {say('or')} ".join(sitters)
    return Fall(added[0], say(name, name=scene.names[unseated[0]], others=others), False)
