"""The forms of grid: what their clues may say, how large they are, and what is asked."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import islice, product
from typing import Literal

from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.key import Disputed, solved_key
from tutor.questions.puzzles.clue_prose import Asking, told
from tutor.questions.puzzles.grids.clues import Clue, Kind, Layout, is_true
from tutor.questions.puzzles.grids.deducing import Deduction, Solver, clues_used
from tutor.questions.puzzles.grids.difficulty import is_a_leap, shortened
from tutor.questions.puzzles.grids.distractors import Distractor, distractors
from tutor.questions.puzzles.grids.drawing import draw_clues, draw_solution
from tutor.questions.puzzles.grids.explaining import Explainer
from tutor.questions.puzzles.grids.facing import facing
from tutor.questions.puzzles.grids.program import program_for
from tutor.questions.puzzles.grids.scene import Frame, Scene
from tutor.questions.puzzles.grids.tellable import Wordings
from tutor.questions.source import QuestionSpec, Redraw
from tutor.wording.text import capitalised

Sought = Literal["who", "what", "profile", "statement"]
_STEPS = {1: range(3, 5), 2: range(4, 7), 3: range(5, 9)}  # deductions that lead to the key
_STEPS_IN_ORDER = {
    1: range(3, 5),
    2: range(4, 6),
    3: range(4, 7),
}  # "whoever … sits in seat 2" takes more words
_MOST_CLUES = 5  # behind a key: more do not fit a reason, and wording them to find that out is dear
_TRIES = 12
_KEYS_TRIED = 3


@dataclass(frozen=True)
class _Style:
    frame: Frame
    sizes: dict[int, tuple[tuple[int, int], ...]]  # by level: columns, and groups to be found
    kinds: tuple[Kind, ...]  # a repeated kind is drawn more often
    harder: tuple[Kind, ...]  # from level 2
    marks: tuple[Kind, ...]  # at least one clue is of these kinds
    chain: int = 0  # clues that are drawn to follow one from another, at level 3

    def make(self, spec: QuestionSpec) -> Puzzle:
        rng, level = spec.rng, spec.level
        # Tried again at the same size, or the large grids, which fail more often, would seldom come up.
        layout = Layout(*rng.choice(self.sizes[level]), ordered=self.frame != "people")
        for _ in range(_TRIES):
            try:
                return self._try(spec, layout)
            except Disputed:
                raise
            except Redraw:
                continue
        raise Redraw

    def _try(self, spec: QuestionSpec, layout: Layout) -> Puzzle:
        rng, level = spec.rng, spec.level
        solution = draw_solution(layout, rng)
        drawn = self.kinds + (self.harder if level > 1 else ())
        clues = draw_clues(layout, solution, drawn, rng, self.chain if level == 3 else 0)
        if not any(clue.kind in self.marks for clue in clues):
            raise Redraw
        kinds = _kinds_sought(layout, len(spec.letters))
        wordings = Wordings(spec, self.frame, layout)
        keys = _Keys(level, layout, clues, wordings)
        # Clues are dear to draw, so each kind of question is tried on them. In a large grid a statement
        # is much the likeliest to succeed, and would crowd out the others if it did not wait.
        rng.shuffle(kinds)
        for sought in sorted(kinds, key=lambda one: level == 3 and one == "statement"):
            claims = list(_claims(layout, sought))
            rng.shuffle(claims)
            true = [
                one for one in claims if is_true(one.kind, layout.size, [solution[at] for at in one.items])
            ]
            for key, proof in islice(keys.hardest_first(true), _KEYS_TRIED):
                rivals = [one for one in claims if one not in true and _is_rival(layout, sought, one, key)]
                if wrong := distractors(spec, layout, clues, key, rivals):
                    told_as = facing(layout, clues, proof)
                    return _puzzle(wordings.asked_for(), told_as, solution, sought, key, proof, wrong)
        raise Redraw


class _Keys:
    """The claims that are as hard as the level asks, and can be argued in a reason."""

    def __init__(self, level: int, layout: Layout, clues: Sequence[Clue], wordings: Wordings) -> None:
        self._level, self._layout, self._clues, self._wordings = level, layout, clues, wordings
        self._easiest, self._proof = cache(Solver(layout, clues).proof_of), cache(self._find_proof)

    def hardest_first(self, true: Sequence[Clue]) -> Iterator[tuple[Clue, list[Deduction]]]:
        unsaid = (key for key in true if not (_is_stated(key, self._clues) or self._needs_no_place(key)))
        for key in sorted(unsaid, key=lambda one: -len(self._easiest(one))):
            if proof := self._proof(key):
                yield key, proof

    def _needs_no_place(self, key: Clue) -> bool:
        """The clues join its items directly, so that a proof by way of their place would be a detour."""
        layout, joined = self._layout, {key.items[0]}
        links = [
            set(one.items) for one in self._clues if one.kind == "same" and min(one.items) >= layout.size
        ]
        for _ in links:
            joined = joined.union(*(link for link in links if link & joined))
        return layout.ordered and set(key.items) <= joined

    def _find_proof(self, key: Clue) -> list[Deduction] | None:
        """Looking for a shorter way is dear, so that comes last."""
        steps, clues = self._easiest(key), self._clues
        if any(is_a_leap(one, clues, self._layout) for one in steps) or not self._will_do(key, steps):
            return None
        proof = shortened(steps, self._layout, clues, key)
        return proof if proof is steps or self._will_do(key, proof) else None

    def _will_do(self, key: Clue, proof: Sequence[Deduction]) -> bool:
        level, is_ordered = self._level, self._layout.ordered
        deduced = sum(one.rule == "clue" and bool(one.given) for one in proof)  # and not just copied
        return (
            len(proof) in (_STEPS_IN_ORDER if is_ordered else _STEPS)[level]
            and min(level, 2 if is_ordered else 3) < len(clues_used(proof, self._clues)) <= _MOST_CLUES
            and deduced >= level - 1
            and self._wordings.can_tell(facing(self._layout, self._clues, proof), key, proof)
        )


def _kinds_sought(layout: Layout, options: int) -> list[Sought]:
    kinds: list[Sought] = ["statement"]
    if layout.size >= options:
        kinds += ["who", "what"]
    if layout.groups == 2 or layout.size < 5:
        kinds.append("profile")
    return kinds


def _claims(layout: Layout, sought: Sought) -> Iterator[Clue]:
    if sought != "profile":
        yield from (Clue("same", pair) for pair in product(layout.people, layout.things))
        return
    one, other = [layout.group(at) for at in range(layout.groups + 1) if layout.group(at) != layout.people][
        -2:
    ]
    yield from (Clue("both", items) for items in product(layout.people, one, other))


def _is_rival(layout: Layout, sought: Sought, claim: Clue, key: Clue) -> bool:
    if sought == "what":
        return (
            claim.items[0] == key.items[0]
            and len({layout.group_of(one.items[1]) for one in (claim, key)}) == 1
        )
    shared = {"who": slice(1, 2), "profile": slice(0, 1), "statement": slice(0, 0)}[sought]
    return claim.items[shared] == key.items[shared]


def _is_stated(claim: Clue, clues: Sequence[Clue]) -> bool:
    return any(clue.kind == "same" and set(clue.items) <= set(claim.items) for clue in clues)


def _asked(scene: Scene, sought: Sought, claims: Sequence[Clue]) -> tuple[str, list[str]]:
    """The stem and the options."""
    asking, (person, thing, *_) = Asking.drawn(scene.say.spec), claims[0].items
    say = scene.say.knowing(name=scene.label(person), does=scene.predicate(thing))
    if sought == "who":
        stem = asking.for_an_answer(say("stem.who"), say("stem.who_opening"))
        return stem, [scene.label(claim.items[0]) for claim in claims]
    if sought == "what":
        texts = [capitalised(scene.label(claim.items[1])) for claim in claims]
        return asking.question(scene.question_on(person, thing)), texts
    if sought == "profile" and asking.completes:
        return asking.opening(scene.label(person)), [
            say.listed([*map(scene.predicate, claim.items[1:])]) for claim in claims
        ]
    stem = asking.question(say("stem.profile")) if sought == "profile" else asking.for_statements("follows")
    return stem, [asking.statement(scene.clause(claim)) for claim in claims]


def _puzzle(
    scene: Scene,
    clues: Sequence[Clue],
    solution: Sequence[int],
    sought: Sought,
    key: Clue,
    proof: Sequence[Deduction],
    wrong: Sequence[Distractor],
) -> Puzzle:
    spec, explainer = scene.say.spec, Explainer(scene, clues)
    claims, proof = [one.claim for one in wrong], explainer.in_order(key, proof)
    claims.insert(spec.key_at, key)
    program = program_for(scene.layout, clues, claims, scene.group_ids, scene.item_ids)
    key_at = solved_key(spec, program, "follows", one_model=True)
    stem, texts = _asked(scene, sought, claims)
    others = iter(wrong)
    return Puzzle(
        identity=repr((scene.layout, sorted(map(repr, clues)), key)),
        ask="follows",
        passages=(told(spec, scene.lead, [scene.clause(clue) for clue in clues], scene.names),),
        stem=stem,
        options=tuple(
            explainer.key(key, text, letter, proof, solution)
            if at == key_at
            else explainer.wrong(next(others), key, text, at)
            for at, (text, letter) in enumerate(zip(texts, spec.letters, strict=True))
        ),
        hints=explainer.hints(key, proof),
        steps=len(proof),
        solution=explainer.solution(key, spec.letters[key_at], proof),
        asp=program,
        notes=scene.grid,
    )


STYLES = {
    "matching": _Style(
        "people",
        {1: ((3, 2),), 2: ((4, 2), (3, 3), (4, 3)), 3: ((4, 4),)},
        ("same", "same", "differs"),
        ("same", "neither"),
        ("same",),
        chain=4,
    ),
    "exclusions": _Style(
        "people",
        {1: ((3, 2),), 2: ((3, 3), (4, 2))},
        ("differs", "neither"),
        ("distinct",),
        ("neither", "distinct"),
    ),
    "alternatives": _Style(
        "people",
        {2: ((3, 3), (4, 2)), 3: ((4, 3), (5, 2))},
        ("either", "either", "if", "same", "differs"),
        ("neither",),
        ("either", "if"),
    ),
    "neighbours": _Style(
        "row",
        {1: ((3, 2),), 2: ((4, 2), (3, 3), (4, 3)), 3: ((5, 3), (5, 4))},
        ("same", "same", "just_before", "next", "differs"),
        ("same", "just_before", "before", "end"),
        ("just_before", "next"),
        chain=4,
    ),
    "comparisons": _Style(
        "scale",
        {1: ((3, 2),), 2: ((4, 2), (3, 3), (4, 3)), 3: ((5, 3), (4, 4))},
        ("same", "before", "before", "differs"),
        ("same", "just_before", "two_before"),
        ("before", "just_before", "two_before"),
        chain=4,
    ),
}
