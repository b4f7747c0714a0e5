"""Among speakers: a few cases that between them refute every option that is not certain."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property

from tutor.explain.accounts.account import Account, Desk
from tutor.explain.exercise import Worded
from tutor.explain.methods.fitting import way_to, words_checked
from tutor.logic.formula import Implies
from tutor.logic.idioms import affirmed, is_ground
from tutor.model.feedback import Stage


@dataclass(frozen=True)
class SpeakerCases:
    desk: Desk
    account: Callable[[Worded], Account]

    @cached_property
    def groups(self) -> dict[Worded, list[Worded]]:
        """The option whose case is shown, with all that it refutes. Empty where the method does not apply."""
        exercise, scene = self.desk.exercise, self.desk.evidence.scene
        is_simple = all(is_ground(one.formula) for one in (*exercise.premises, *exercise.claims))
        if not (exercise.has_speakers and is_simple) or any(one.possibly for one in exercise.claims):
            return {}
        left = [one for one in exercise.claims if one not in self.desk.fitting]
        shown, groups = [one for one in left if self.account(one).whole], dict[Worded, list[Worded]]()
        while left and shown:
            refuted = {one: [its for its in left if not scene(one).holds(its.formula)] for one in shown}
            best = max(shown, key=lambda one: len(refuted[one]))
            if not refuted[best]:
                return {}
            groups[best], left = refuted[best], [one for one in left if one not in refuted[best]]
        return dict(sorted(groups.items(), key=lambda group: exercise.claims.index(group[1][0])))

    def wordings(self) -> Iterator[list[Stage]]:
        """A stage for each case, the fullest first."""
        for found, sighted in ((True, True), (True, False), (False, False)) if self.groups else ():
            yield [self._stage(at, one, found, sighted) for at, one in enumerate(self.groups)]

    def _stage(self, earlier: int, shown: Worded, found: bool, sighted: bool) -> Stage:
        desk, voice, group = self.desk, self.desk.voice, self.groups[shown]
        scene, account = desk.evidence.scene(shown), self.account(shown)
        labels = self._labels(group)
        if not found:
            case = voice("fit.case", text=account.whole, count=len(group), labels=labels)
            return account.stage(f"{case} {words_checked(voice, desk.exercise.premises, scene)}")
        said = [
            *([voice("fit.again")] if earlier else []),
            way_to(voice, desk.exercise, shown, scene),
            voice("fit.refutes", count=len(group), labels=labels),
        ]
        if sighted and (rules := [one for one in group if isinstance(affirmed(one.formula), Implies)]):
            said.append(voice("fit.broken", labels=self._labels(rules)))
        return account.stage(" ".join(said))

    def _labels(self, claims: list[Worded]) -> str:
        return self.desk.voice.listed([self.desk.voice("count.the", label=one.label) for one in claims])
