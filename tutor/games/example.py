"""One move of a game, worked out, to be seen before playing it."""

from dataclasses import dataclass

from tutor.base.messages import Messages
from tutor.games.board import State
from tutor.games.game import Argument, Execution, Game, Planning

_TRIED = 4  # instances, of which the one that is quickest to read is shown


@dataclass(frozen=True)
class Example:
    instance: Execution | Planning  # the move is made on its start
    argument: Argument  # whose conclusion is the move
    after: State

    @property
    def length(self) -> int:
        """Not in letters, so that each language shows the same one."""
        return len(self.instance.clues) + 2 * len(self.argument.reasons) + len(self.argument.cells)


def example_of(game: Game, level: int, say: Messages) -> Example:
    instances = (game.instance(level, f"shown/{number}", say) for number in range(_TRIED))
    return min(map(_first_move, instances), key=lambda example: example.length)


def _first_move(instance: Execution | Planning) -> Example:
    if isinstance(instance, Planning):
        deduction = instance.solver.hint(instance.start)
        return Example(instance, deduction.argument, deduction.state)
    step = instance.steps[0]
    changed = tuple(cell for cell, value in enumerate(step.state) if value != instance.start[cell])
    cells = step.focus if instance.rewritten else changed
    return Example(instance, Argument(step.move, (step.rule,), cells), step.state)
