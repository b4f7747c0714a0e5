"""A robot follows commands among walls, edges and stars."""

from dataclasses import dataclass
from random import Random

from tutor.base.messages import Messages
from tutor.games.board import EMPTY, Board, Cell, State, Symbol
from tutor.games.execution.squares import STRAIGHT, WALL, neighbour, place, towards
from tutor.games.execution.writing import grid_problem, rules_of
from tutor.games.game import Execution, Reference, Step, Written

ROBOT, STAR = "R", "*"


@dataclass(frozen=True)
class Field:
    size: int
    walls: tuple[int, ...] = ()
    stars: tuple[int, ...] = ()  # none, or two
    wraps: bool = False

    def walk(self, cell: int, direction: str, count: int) -> tuple[int, list[str]]:
        """Where the robot ends, and the rules that it met on the way."""
        met = []
        for _ in range(count):
            following = neighbour(cell, direction, self.size, wraps=self.wraps)
            if following is None or following in self.walls:
                met.append("edge" if following is None else "walls")
                break
            if neighbour(cell, direction, self.size) is None:
                met.append("wrap")
            cell = following
        if cell in self.stars:
            return self.stars[1 - self.stars.index(cell)], [*met, "stars"]
        return cell, met

    def with_robot(self, robot: int) -> State:
        laid = dict.fromkeys(self.walls, WALL) | {robot: ROBOT}
        return tuple(laid.get(cell, EMPTY) for cell in range(self.size**2))


# Size, walls, commands, and the rules besides the first. An instance meets each of them.
_LEVELS = (
    (4, 0, 2, ("edge",)),
    (5, 4, 3, ("edge", "walls")),
    (5, 4, 5, ("wrap", "walls")),
    (6, 6, 7, ("wrap", "walls", "stars")),
)


def generate(level: int, rng: Random, say: Messages) -> Execution:
    size, walls, commands, rules = _LEVELS[level]
    while True:
        robot, *taken = rng.sample(range(size**2), 1 + walls + 2 * ("stars" in rules))
        field = Field(size, tuple(taken[:walls]), tuple(taken[walls:]), "wrap" in rules)
        if route := _route(field, robot, commands, set(rules), rng):
            break
    steps = tuple(_step(field, *leg, say) for leg in route)
    star = Symbol(say("execution.path.star"), "star")
    cells = tuple(
        Cell() if cell in field.walls else Cell((ROBOT,), ground=star if cell in field.stars else None)
        for cell in range(size**2)
    )
    symbols = {
        ROBOT: Symbol(say("execution.path.robot"), "robot"),
        WALL: Symbol(say("execution.wall"), "wall"),
    }
    return Execution(
        rules_of("path", ("commands", *rules), say),
        (),
        Board("grid", cells, size, symbols),
        field.with_robot(robot),
        _written(field, robot, steps, say),
        steps,
        rewritten=True,
    )


def _route(
    field: Field, robot: int, commands: int, unmet: set[str], rng: Random
) -> list[tuple[int, str, int]]:
    """Each command with where it starts; nothing if one leaves the robot still, or a rule is never met."""
    route: list[tuple[int, str, int]] = []
    for _ in range(commands):
        direction = rng.choice([one for one in STRAIGHT if not route or one != route[-1][1]])
        route.append((robot, direction, rng.randint(1, 3)))
        end, met = field.walk(*route[-1])
        if end == robot or (robot in field.stars and met == ["walls", "stars"]):
            return []
        robot, unmet = end, unmet - set(met)
    return [] if unmet else route


def _step(field: Field, start: int, direction: str, count: int, say: Messages) -> Step:
    end, met = field.walk(start, direction, count)
    rule = [
        say("execution.path.starts", place=place(start, field.size, say), towards=towards(direction, say)),
        *(say(f"execution.path.met.{one}") for one in met),
        say("execution.path.ends", place=place(end, field.size, say)),
    ]
    state = field.with_robot(end)
    reasons = dict.fromkeys(range(len(state)), say("execution.path.not_here"))
    reasons[end] = say("execution.path.here")
    move = say("execution.path.move", count=count, towards=towards(direction, say))
    hint = " ".join(rule[:-1] if met else [rule[0], say("execution.path.hint")])
    return Step(move, state, " ".join(rule), reasons, hint=hint)


def _written(field: Field, robot: int, steps: tuple[Step, ...], say: Messages) -> Written:
    shown = tuple(STAR if cell in field.stars else one for cell, one in enumerate(field.with_robot(robot)))
    legend = [say("execution.path.legend")]
    legend += [say("execution.wall_legend")] if field.walls else []
    legend += [say("execution.path.star_legend")] if field.stars else []
    ends = (divmod(step.state.index(ROBOT), field.size) for step in steps)
    places = tuple(f"({row + 1},{column + 1})" for row, column in ends)
    problem = grid_problem(legend, shown, field.size, steps, say)
    return Written(problem, say("execution.path.output"), (Reference(places[-1:], places),))
