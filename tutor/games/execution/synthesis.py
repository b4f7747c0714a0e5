"""Block synthesis: recipes turn blocks into others, until none can be used."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from random import Random

from tutor.base.messages import Messages
from tutor.games.board import Board, Cell, State
from tutor.games.execution.writing import all_of, rules_of
from tutor.games.game import Execution, Reference, Step, Written


@dataclass(frozen=True)
class Recipe:
    takes: tuple[str, ...]
    gives: tuple[str, ...]

    def __str__(self) -> str:
        return f"{' '.join(self.takes)} -> {' '.join(self.gives)}"


@dataclass(frozen=True)
class Use:
    recipe: int
    skipped: tuple[int, ...]  # those tried before it, for which blocks were lacking
    stock: Counter[str]  # after it


def uses(stock: Mapping[str, int], recipes: Sequence[Recipe], *, in_turn: bool = True) -> Iterator[Use]:
    """Each search starts after the recipe last used if `in_turn`, and otherwise from the first."""
    held, first = Counter(stock), 0
    while True:
        order = [(first + step) % len(recipes) for step in range(len(recipes))]
        found = next((at for at in order if Counter(recipes[at].takes) <= held), None)
        if found is None:
            return
        held = held - Counter(recipes[found].takes) + Counter(recipes[found].gives)
        yield Use(found, tuple(order[: order.index(found)]), held)
        first = found + 1 if in_turn else 0


# Kinds of block, how many blocks each recipe gives, steps, and rules.
_LEVELS = (
    ("ABC", (1,), 2, ("recipe", "repeat")),
    ("ABCD", (1, 1), 3, ("recipe", "first")),
    ("ABCDE", (1, 1, 1), 5, ("recipe", "in_turn")),
    ("ABCDEF", (1, 2, 1, 2), 7, ("recipe", "in_turn", "several")),
)


def generate(level: int, rng: Random, say: Messages) -> Execution:
    blocks, products, count, rules = _LEVELS[level]
    while True:
        recipes = [_recipe(blocks, gives, rng) for gives in products]
        stock = Counter({block: rng.randint(1, 7) for block in blocks[:3]})
        made = list(islice(uses(stock, recipes, in_turn="in_turn" in rules), count + 1))
        if len(made) == count and _is_telling(blocks, recipes, made):
            break

    def counts(held: Counter[str]) -> State:
        return tuple(str(held[block]) for block in blocks)

    clues = tuple(
        say(
            "execution.synthesis.recipe",
            number=at,
            takes=_listed(one.takes, say),
            gives=_listed(one.gives, say),
        )
        for at, one in enumerate(recipes, 1)
    )
    steps = tuple(_step(use, recipes[use.recipe], blocks, counts(use.stock), say) for use in made)
    held = ", ".join(f"{block} = {stock[block]}" for block in blocks)
    written = Written(
        "\n".join([*clues, say("execution.synthesis.start", stock=held)]),
        say("execution.synthesis.output"),
        (Reference(steps[-1].state, tuple(str(recipes[use.recipe]) for use in made)),),
    )
    cells = tuple(Cell(label=block, about=say("execution.synthesis.blocks", block=block)) for block in blocks)
    return Execution(
        rules_of("synthesis", rules, say), clues, Board("numbers", cells), counts(stock), written, steps
    )


def _recipe(blocks: str, gives: int, rng: Random) -> Recipe:
    """What it gives comes later in the alphabet than what it takes, so the work always ends."""
    cut = rng.randint(2, len(blocks) - gives)
    takes = rng.choices(blocks[:cut], k=rng.randint(2, 3))
    return Recipe(tuple(sorted(takes)), tuple(sorted(rng.sample(blocks[cut:], gives))))


def _is_telling(blocks: str, recipes: Sequence[Recipe], made: Sequence[Use]) -> bool:
    """Every block and recipe plays a part, and so does the order among the recipes."""
    return (
        {block for one in recipes for block in one.takes + one.gives} == set(blocks)
        and len({one.takes for one in recipes}) == len({use.recipe for use in made}) == len(recipes)
        and (len(recipes) == 1 or any(use.skipped for use in made))
    )


def _listed(blocks: Sequence[str], say: Messages) -> str:
    counts = Counter(blocks).items()
    return all_of((say("execution.synthesis.some", count=count, block=block) for block, count in counts), say)


def _step(use: Use, recipe: Recipe, blocks: str, state: State, say: Messages) -> Step:
    rule = [say("execution.synthesis.skipped", number=at + 1) for at in use.skipped]
    takes, gives = _listed(recipe.takes, say), _listed(recipe.gives, say)
    rule.append(say("execution.synthesis.used", number=use.recipe + 1, takes=takes, gives=gives))
    reasons = {
        blocks.index(block): say(key, count=count)
        for key, some in (
            ("execution.synthesis.takes", recipe.takes),
            ("execution.synthesis.gives", recipe.gives),
        )
        for block, count in Counter(some).items()
    }
    return Step(say("execution.synthesis.move"), state, " ".join(rule), reasons)
