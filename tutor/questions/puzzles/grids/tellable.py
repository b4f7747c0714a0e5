"""Whether the way to a key can be told whole in a reason."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from itertools import product
from random import Random

from tutor.base.messages import LANGUAGES, Messages
from tutor.model.brevity import is_a_reason
from tutor.questions.puzzles.grids.clues import Clue, Layout
from tutor.questions.puzzles.grids.deducing import Deduction
from tutor.questions.puzzles.grids.explaining import Explainer
from tutor.questions.puzzles.grids.reasons import Reasons
from tutor.questions.puzzles.grids.scene import Frame, Scene
from tutor.questions.source import QuestionSpec
from tutor.wording.grammar import grammar_for


class Wordings:
    """One scene in every language and wording, since they must all draw the same grid."""

    def __init__(self, spec: QuestionSpec, frame: Frame, layout: Layout) -> None:
        self._spec, self._frame, self._layout, self._seed = spec, frame, layout, spec.rng.random()

    def asked_for(self) -> Scene:
        return self._scene(self._spec)

    def can_tell(self, clues: Sequence[Clue], key: Clue, proof: Sequence[Deduction]) -> bool:
        for scene in self._all:
            steps = Explainer(scene, clues).in_order(key, proof)
            if not any(
                is_a_reason(one, scene.say.plain) for one in Reasons(scene, clues, key, "A").for_it(steps)
            ):
                return False
        return True

    @cached_property
    def _all(self) -> list[Scene]:
        spec = self._spec
        return [
            self._scene(
                replace(spec, say=Messages(lang, plain), grammar=grammar_for(lang, spec.lexicon.verbs))
            )
            for plain, lang in product((False, True), LANGUAGES)
        ]

    def _scene(self, spec: QuestionSpec) -> Scene:
        return Scene(replace(spec, rng=Random(self._seed)), self._frame, self._layout)
