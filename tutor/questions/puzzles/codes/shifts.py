"""Letters moved along the alphabet, all alike or by their place in the word."""

from dataclasses import dataclass
from random import Random

from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.showing import nth
from tutor.questions.kit.task import Answer, Task, among
from tutor.questions.kit.words import Words
from tutor.questions.puzzles.codes.rival_codes import refuse_rivals
from tutor.questions.puzzles.codes.strings import altered, faults, named, names_of, stated, workings
from tutor.questions.puzzles.sequences.alphabet import ALPHABETS, Alphabet
from tutor.questions.puzzles.sequences.strand import signed
from tutor.questions.source import QuestionSpec, Redraw

_RULES = {
    1: ("constant",),
    2: ("constant", "by_turns", "growing", "see_saw"),
    3: ("shrinking", "zigzag", "free"),
}
_LENGTHS = {1: (4, 5), 2: (5, 6), 3: (6,)}
_SHOWN_AS = ("cipher", "message", "proportion", "pair")


@dataclass(frozen=True)
class _Cipher:
    alphabet: Alphabet
    steps: list[int]
    wraps: bool

    def moved(self, letter: str, by: int) -> str:
        """Empty where it would leave the alphabet."""
        letters = self.alphabet.letters
        place = letters.index(letter) + by
        return letters[place % len(letters)] if self.wraps or 0 <= place < len(letters) else ""

    def code(self, word: str) -> str:
        return "".join(self.moved(*each) for each in zip(word, self.steps, strict=True))

    def two_words(self, rng: Random, real: bool) -> list[str]:
        fitting = [name for name in names_of([len(self.steps)]) if len(self.code(name)) == len(name)]
        if not real:
            columns = [[one for one in self.alphabet.letters if self.moved(one, by)] for by in self.steps]
            fitting = ["".join(word) for word in zip(*(rng.sample(one, 2) for one in columns), strict=True)]
        if len(fitting) < 2:
            raise Redraw
        return rng.sample(fitting, 2)

    def misstep(self, rng: Random, letter: str, at: int) -> tuple[int, str]:
        """A wrong shift for that place, and the slip that gives it."""
        step, start = self.steps[at], self.alphabet.letters.index(letter) + 1
        slips = [(step + 1, "one-place-off"), (step - 1, "one-place-off"), (-step, "wrong-direction")]
        slips += [(self.steps[0], "first-shift-again")] * 2
        if place := self.alphabet.miscounted(start, step):
            slips += [(place - start, "other-alphabet")] * 4
        if not (possible := [one for one in slips if one[0] not in (0, step) and self.moved(letter, one[0])]):
            raise Redraw
        return rng.choice(possible)


def _steps(rng: Random, rule: str, length: int, level: int) -> list[int]:
    sign, (one, other) = rng.choice((1, 1, -1)), rng.sample(range(1, 5), 2)
    patterns = {
        "constant": [min(one, 3) + 2 * (level > 1)] * length,
        "by_turns": [one, other] * length,
        "see_saw": [one, -one] * length,
        "growing": list(range(1, length + 1)),
        "shrinking": list(range(length, 0, -1)),
        "zigzag": [(at + 1) * (-1) ** at for at in range(length)],
        "free": rng.choices((-3, -2, -1, 1, 2, 3, 4), k=length),
    }
    return [sign * step for step in patterns[rule][:length]]


def shifts(spec: QuestionSpec) -> Puzzle:
    rng, alphabet = spec.rng, spec.rng.choice(ALPHABETS)
    shown_as, length = rng.choice(_SHOWN_AS[: 3 + (spec.level > 1)]), rng.choice(_LENGTHS[spec.level])
    rule = rng.choice(_RULES[spec.level])
    cipher = _Cipher(alphabet, _steps(rng, rule, length, spec.level), spec.level == 3)
    model, asked = cipher.two_words(rng, real=shown_as in _SHOWN_AS[:2])
    coded, key = cipher.code(model), cipher.code(asked)
    words = Words(spec, "codes", ("shifts",), {"model": model, "coded": coded, "asked": asked, "key": key})
    places = rng.sample(range(length), 3)
    missteps = {at: cipher.misstep(rng, asked[at], at) for at in places}
    changes = {at: cipher.moved(asked[at], by) for at, (by, _) in missteps.items()}

    def move(by: int) -> str:
        return words("forward" if by > 0 else "back", count=abs(by))

    # Where both words are unknown, one of the three faults is in the first of them.
    moved_back = {at: cipher.moved(key[at], -missteps[at][0]) for at in places[: shown_as == "pair"]}
    if not all(moved_back.values()):
        raise Redraw

    def spoilt(wrong: list[int]) -> tuple[str, str]:
        in_code = [at for at in wrong if at not in moved_back]
        return altered(asked, moved_back, set(wrong) - set(in_code)), altered(key, changes, in_code)

    def text(word: str, code: str) -> str:
        return f"X = {word}; Y = {code}" if shown_as == "pair" else code

    def refuted(wrong: list[int]) -> Answer:
        at = wrong[0]
        (by, slip), (word, code) = missteps[at], spoilt(wrong)
        # The other alphabet is blamed only if it accounts for every letter.
        places_there = (
            alphabet.miscounted(alphabet.letters.index(one) + 1, step)
            for one, step in zip(word, cipher.steps, strict=True)
        )
        is_miscounted = code == "".join(alphabet.letter(one) for one in places_there if one)
        reason = words(
            f"miscounted.{len(alphabet.letters)}" if is_miscounted else "breaks",
            nth=nth(words, at),
            letter=word[at],
            got=code[at],
            move=move(by),
            before=model[at],
            after=coded[at],
        )
        return Answer(text(word, code), reason, slip=None if at in moved_back else slip)

    def moves(word: str, code: str) -> list[str]:
        return [f"{a} → {b} ({signed(by)})" for a, by, b in zip(word, cipher.steps, code, strict=True)]

    wrong = faults(rng, places)
    offered = list(map(spoilt, wrong))
    for word in dict(offered):
        refuse_rivals([(model, coded)], word, alphabet.letters, [b for a, b in offered if a == word])
    kind = "alike" if len(set(cipher.steps)) == 1 else "by_place"
    words = words.knowing(move=move(cipher.steps[0]), steps=", ".join(map(signed, cipher.steps)))
    takes_turns = kind == "by_place" and cipher.steps[2:] == cipher.steps[:-2]
    task = Task(
        facts=(alphabet, shown_as == "pair", model, coded, asked),
        story=words.story(
            words(f"{shown_as}.story"),
            *[words("by_position")] * (rule == "free"),  # no pattern shows it, and there is one example
            named(words, alphabet),
            *[words("wraps")] * cipher.wraps,
        ),
        stem=words(f"{shown_as}.stem"),
        hints=(f"{stated(words, alphabet)} {words('look')}", words("first", before=model[0], after=coded[0])),
        method=[
            words("count", moves="; ".join(moves(model, coded))),
            words("by_turns.rule", next_move=move(cipher.steps[1])) if takes_turns else words(f"{kind}.rule"),
            words("pair.apply" if shown_as == "pair" else "apply", moves="; ".join(moves(asked, key))),
        ],
    )
    shown = workings(words, (model, coded, moves(model, coded)), (asked, key, moves(asked, key)))
    reason = words("pair.reason" if shown_as == "pair" else f"{kind}.reason")
    return among(words, task, Answer(text(asked, key), reason, shown), list(map(refuted, wrong)))
