"""Fills the slots of a sketch with people and words of one theme."""

from functools import cache
from itertools import combinations, islice
from random import Random

from tutor.base.errors import FaultyInput
from tutor.logic.formula import Atom, Formula, Not, rename
from tutor.logic.idioms import every
from tutor.logic.names import name_key
from tutor.logic.parser import parse
from tutor.questions.formulas.sketch import Sketch, Slot
from tutor.wording.cast import Cast
from tutor.wording.lexicon import Lexicon, Theme
from tutor.wording.people import unlike_people
from tutor.wording.words import Law, Word

EXTRAS = 6

_LAWS: dict[Law, str] = {
    "irreflexive": "∀x ¬R(x, x)",
    "symmetric": "∀x ∀y (R(x, y) → R(y, x))",
    "transitive": "∀x ∀y ∀z (R(x, y) ∧ R(y, z) → R(x, z))",
    "total": "∀x ∀y (x ≠ y → R(x, y) ∨ R(y, x))",
}
# Of a transitive relation this says the same as "irreflexive", and is what a person reasons with.
_ASYMMETRIC = "∀x ∀y (R(x, y) → ¬R(y, x))"


def draw_cast(sketch: Sketch, lexicon: Lexicon, rng: Random) -> tuple[Theme, Cast]:
    theme = lexicon.themes[sketch.theme or rng.choice(list(lexicon.themes))]
    return theme, cast_for(sketch, theme, lexicon, rng)


def cast_for(sketch: Sketch, theme: Theme, lexicon: Lexicon, rng: Random) -> Cast:
    roles = [slot for slot, kind in sketch.slots.items() if kind == "person"]
    people = list(islice(unlike_people(lexicon, rng), len(roles) + EXTRAS))
    own = set(map(name_key, sketch.words))
    drawable = {
        name: word for name, word in (theme.words | lexicon.common).items() if name_key(name) not in own
    }
    known = {**lexicon.named, **sketch.words}
    ids: dict[str, str] = {}
    for slot, kind in sketch.slots.items():
        if kind != "person":
            free = [name for name in _choices(kind, drawable, theme, rng) if name not in ids.values()]
            if not free:
                raise FaultyInput("templates.too_few_words", name=slot)
            ids[slot] = free[0]
    # A goal comes before its requirements, in the slots as in the theme.
    steps = [slot for slot, kind in sketch.slots.items() if kind == "step"]
    ids.update(zip(steps, sorted((ids[slot] for slot in steps), key=list(theme.words).index), strict=True))
    words = {**sketch.words, **{slot: known[name] for slot, name in ids.items()}}
    return Cast(dict(zip(roles, people, strict=False)), words, ids, tuple(people[len(roles) :]))


def _choices(kind: Slot, drawable: dict[str, Word], theme: Theme, rng: Random) -> list[str]:
    if isinstance(kind, tuple):
        return rng.sample(kind, len(kind))
    kinds = ("role", "trait", "activity") if kind == "property" else (kind,)
    names = [name for name, word in drawable.items() if word.kind in kinds]
    # The theme's own words are few, and come up as often as all the common ones together.
    return sorted(names, key=lambda name: rng.random() / (3 if name in theme.words else 1))


def laws_of(cast: Cast) -> tuple[Formula, ...]:
    """What the words bring with them: the laws of each relation, and groups that share nobody."""
    groups = [Atom(name, ("x",)) for name, word in cast.words.items() if word.kind == "group"]
    return (
        *(_law(law, name, word.laws) for name, word in cast.words.items() for law in word.laws),
        *(every(one, Not(other)) for one, other in combinations(groups, 2)),
    )


@cache
def _law(law: Law, relation: str, all_its_laws: tuple[Law, ...]) -> Formula:
    text = _ASYMMETRIC if law == "irreflexive" and "transitive" in all_its_laws else _LAWS[law]
    return rename(parse(text), {}, {"R": relation})
