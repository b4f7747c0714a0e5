"""The names of the rules of inference and of the fallacies that resemble them."""

from collections.abc import Sequence
from dataclasses import dataclass

from tutor.logic.decide import rule_on
from tutor.logic.parser import parse
from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.showing import in_groups
from tutor.questions.kit.task import Answer, Task, in_order
from tutor.questions.kit.words import Words
from tutor.questions.source import QuestionSpec
from tutor.wording.text import capitalised

_SETTINGS = ("train", "alarm", "match", "harvest", "shop", "ferry", "concert", "printer")
_LETTERS = ("pqr", "prs", "xyz", "mnp", "rst", "uvw")
# Two premises and a conclusion, over the parts 0, 1 and 2.
_SCHEMES = {
    "ponens": ("{0} → {1}", "{0}", "{1}"),
    "tollens": ("{0} → {1}", "¬{1}", "¬{0}"),
    "hypothetical": ("{0} → {1}", "{1} → {2}", "{0} → {2}"),
    "disjunctive": ("{0} ∨ {1}", "¬{0}", "{1}"),
    "consequent": ("{0} → {1}", "{1}", "{0}"),
    "antecedent": ("{0} → {1}", "¬{0}", "¬{1}"),
}


@dataclass(frozen=True)
class _Material:
    """What a scheme is filled with: letters, or the clauses of a setting."""

    words: Words
    letters: str
    setting: str | None
    denied: bool  # the first two clauses are themselves negative

    def sentences(self, scheme: str) -> list[str]:
        return [self._told(one) for one in _SCHEMES[scheme]]

    def whole(self, scheme: str) -> str:
        first, second, so = self.sentences(scheme)
        if self.setting:
            return capitalised(self.words("argument", first=first, second=second, so=so))
        first, second, so = (f"({one})" if " " in one else one for one in (first, second, so))
        return f"({first} ∧ {second}) → {so}"

    def parts(self) -> dict[str, str]:
        return {name: self._told(f"{{{at}}}") for at, name in enumerate("pqr")}

    def _told(self, sentence: str) -> str:
        if not self.setting:
            return sentence.format(*self.letters)
        if " " in sentence:
            left, sign, right = sentence.split()
            return self.words("if" if sign == "→" else "or", left=self._told(left), right=self._told(right))
        part = int(sentence[-2])
        negative = sentence.startswith("¬") != (self.denied and part < 2)
        return self.words.several(f"{self.setting}.{'no' if negative else 'yes'}")[part]


def inference(spec: QuestionSpec) -> Puzzle:
    rng, level = spec.rng, spec.level
    schemes = rng.sample(list(_SCHEMES), len(spec.letters))
    key, words = schemes[spec.key_at], Words(spec, "rules", ("inference",))
    setting = rng.choice(_SETTINGS) if level == 1 or (level == 3 and rng.random() < 0.7) else None
    material = _Material(words, rng.choice(_LETTERS), setting, denied=level == 3)
    to_name = bool(setting) or rng.random() < 0.4
    first, second, so = material.sentences(key)
    words = words.knowing(name=words(f"{key}.name"), whole=material.whole(key), **material.parts())
    words = words.knowing(first=first, second=second, so=so, shape=words(f"{key}.shape"))
    here = words(f"{key}.here")
    valid = words("valid" if _is_valid(_SCHEMES[key]) else "invalid")
    premises = [(words("premise", number=at), [one]) for at, one in enumerate((first, second), 1)]
    shown = in_groups(words, [*premises, (words("conclusion"), [so])])

    def answer(scheme: str) -> Answer:
        name, shape = words(f"{scheme}.name"), words(f"{scheme}.shape")
        text = name if to_name else material.whole(scheme)
        if scheme == key:
            return Answer(text, words("reason" if _is_valid(_SCHEMES[key]) else "fallacy", here=here), shown)
        if to_name:
            theirs = material.sentences(scheme)
            if scheme == "hypothetical" and theirs[0] == first:  # its second premise has a part not on screen
                return Answer(text, words("other_chain", other_shape=shape))
            if theirs[0] != first:
                which = "other_or" if scheme == "disjunctive" else "other_if"
                return Answer(text, words(which, other_shape=shape))
            return Answer(text, words("other_second", other_shape=shape, needed=theirs[1]))
        return Answer(text, words("other_formula", other=name, other_shape=shape))

    kind = "words" if setting else "formula" if to_name else "name"
    task = Task(
        facts=(kind, key, setting or material.letters, level),
        story=words.story(words(f"{kind}.story")),
        stem=words(f"{kind}.stem"),
        hints=(words(f"{kind}.look"), words(f"{kind}.first")),
        method=[
            words(f"{kind}.first"),
            words("name.found" if kind == "name" else "reason", here=here),
            valid,
        ],
    )
    return in_order(words, task, [*map(answer, schemes)])


def _is_valid(scheme: Sequence[str]) -> bool:
    *premises, conclusion = (parse(one.format(*"pqr")) for one in scheme)
    return rule_on(premises, conclusion).verdict == "true"
