"""Who is to blame, when some always tell the truth, some always lie, and one does either."""

from dataclasses import dataclass, replace

from tutor.logic.formula import And, Atom, Formula, Not, any_of
from tutor.logic.reasoner import Reasoner
from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.showing import in_groups
from tutor.questions.kit.task import Answer, Task, in_order
from tutor.questions.kit.words import Words
from tutor.questions.source import QuestionSpec, Redraw

_SETTINGS = ("window", "cake", "keys", "gate", "coffee", "light")
_NATURES = {
    1: ("truthful", "truthful", "truthful", "fickle"),
    2: ("truthful", "truthful", "liar", "fickle"),
    3: ("truthful", "liar", "liar", "fickle"),
}
_PEOPLE = range(4)
_BLAMED = [Atom(f"blamed{one}", ()) for one in _PEOPLE]
_JUST_ONE = [any_of(*_BLAMED), *(Not(And((a, b))) for at, a in enumerate(_BLAMED) for b in _BLAMED[:at])]
_TRIES = 200


@dataclass(frozen=True)
class _Testimony:
    speaker: int
    nature: str
    named: tuple[int, ...]
    accuses: bool

    @property
    def cleared(self) -> list[int]:
        if self.nature == "fickle":
            return []
        return [one for one in _PEOPLE if (one in self.named) != self.accuses_in_truth]

    @property
    def accuses_in_truth(self) -> bool:
        return self.accuses == (self.nature == "truthful")

    @property
    def known(self) -> list[Formula]:
        among = any_of(*(_BLAMED[one] for one in self.named))
        return [] if self.nature == "fickle" else [among if self.accuses_in_truth else Not(among)]


def sometimes(spec: QuestionSpec) -> Puzzle:
    setting, names = spec.rng.choice(_SETTINGS), [one.name for one in spec.people(len(_PEOPLE))]
    heard, suspects = _drawn(spec)
    sure = sorted((one for one in heard if one.nature != "fickle"), key=lambda one: -len(one.cleared))
    (fickle,) = (one for one in heard if one.nature == "fickle")
    words = Words(spec, "rules", ("sometimes",), {"fickle": names[fickle.speaker]})
    words = words.knowing(all=words.listed(names), left=words.listed([names[one] for one in suspects]))

    def said(one: _Testimony, *, quoted: bool = True) -> str:
        kind = "accuses" if one.accuses else "clears"
        if quoted and one.named == (one.speaker,):
            return words(f"{kind}.self")
        return words(f"{kind}.{len(one.named)}", a=names[one.named[0]], b=names[one.named[-1]])

    def clearing(one: _Testimony, message: str, **values: object) -> str:
        cleared = words.listed([names[each] for each in one.cleared])
        values["opposite"] = said(replace(one, accuses=not one.accuses), quoted=False)
        return words(f"{one.nature}.{message}", who=names[one.speaker], said=said(one), out=cleared, **values)

    def group(nature: str) -> list[str]:
        who = [names[one.speaker] for one in heard if one.nature == nature]
        return [words(f"{nature}.are", who=words.listed(who), count=len(who))] if who else []

    def briefly(one: _Testimony) -> str:
        kind = f"{one.nature}.{'accuses' if one.accuses else 'clears'}"
        kind += ".self" * (one.named == (one.speaker,))
        named = [names[each] for each in one.named]
        return words(kind, who=names[one.speaker], a=named[0], b=named[-1], named=words.listed(named))

    outcome = "one_left" if len(suspects) == 1 else "two_left"
    # That two are left rests on every testimony, even one that adds nothing.
    brief = words.in_turn(
        briefly(one) for at, one in enumerate(sure) if suspects[1:] or _adds_to(one, sure[:at])
    )
    verdicts = [(name, [words("suspect" if at in suspects else "cleared")]) for at, name in enumerate(names)]
    right = words(f"{outcome}.reason", brief=brief), in_groups(words, verdicts)

    def blaming(at: int) -> Answer:
        text = words("option", name=names[at])
        if suspects == [at]:
            return Answer(text, *right)
        if at in suspects:
            return Answer(text, words("only_possible", name=names[at]), slip="possible-as-certain")
        witness = min((one for one in sure if at in one.cleared), key=lambda one: at not in one.named)
        trusted = fickle.accuses and at in fickle.named
        return Answer(
            text, clearing(witness, "against", name=names[at]), slip="fickle-believed" * trusted or None
        )

    undetermined = words.shared("undetermined")
    determined = Answer(undetermined, words("determined", first=briefly(sure[0])))
    last = Answer(undetermined, *right) if len(suspects) > 1 else determined
    natures = [*group("truthful"), *group("liar"), *group("fickle")]
    speeches = [words("says", who=names[one.speaker], said=said(one)) for one in heard]
    task = Task(
        facts=(setting, heard),
        story=words.story(
            words(f"{setting}.story"), words("natures", natures=words.in_turn(natures)), *speeches
        ),
        stem=words("stem"),
        hints=(words("look"), clearing(sure[0], "step")),
        method=[words("discard"), *(clearing(one, "step") for one in sure), words(f"{outcome}.end")],
    )
    return in_order(words, task, [*map(blaming, _PEOPLE[: len(spec.letters) - 1]), last])


def _adds_to(one: _Testimony, earlier: list[_Testimony]) -> bool:
    return bool(set(one.cleared).difference(*(each.cleared for each in earlier)))


def _drawn(spec: QuestionSpec) -> tuple[tuple[_Testimony, ...], list[int]]:
    """The testimonies, and those whom they leave under suspicion. No one testimony settles it."""
    rng = spec.rng
    for _ in range(_TRIES):
        heard = []
        for speaker, nature in enumerate(rng.sample(_NATURES[spec.level], len(_PEOPLE))):
            others = [one for one in _PEOPLE if one != speaker]
            named = rng.sample(others, 2) if rng.random() < 0.5 else [rng.choice(_PEOPLE)]
            heard.append(_Testimony(speaker, nature, tuple(sorted(named)), rng.random() < 0.5))
        left = [one for one in _PEOPLE if not any(one in each.cleared for each in heard)]
        wanted = left == [spec.key_at] if spec.key_at < len(spec.letters) - 1 else len(left) == 2
        distinct = len({(each.named, each.accuses) for each in heard}) == len(heard)
        if wanted and distinct and all(len(each.cleared) < 3 for each in heard):
            known = [*_JUST_ONE, *(formula for each in heard for formula in each.known)]
            reasoner = Reasoner([*known, *_BLAMED])
            if left == [one for one in _PEOPLE if reasoner.check([*known, _BLAMED[one]]).satisfiable]:
                return tuple(heard), left
    raise Redraw
