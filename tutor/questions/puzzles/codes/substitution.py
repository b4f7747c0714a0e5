"""Each letter has a sign of its own, to be read from two or three examples."""

from functools import cache
from random import Random

from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.task import Answer, Task, among
from tutor.questions.kit.words import Words
from tutor.questions.puzzles.codes.rival_codes import refuse_rivals
from tutor.questions.puzzles.codes.strings import altered, faults, names_of, position, workings
from tutor.questions.puzzles.sequences.alphabet import ALPHABETS
from tutor.questions.source import QuestionSpec, Redraw

_SETTINGS = ("secret", "diary", "hunt", "archive", "radio", "doors")
_DIGITS, _LETTERS = "123456789", ALPHABETS[0].letters


@cache
def _names() -> dict[str, set[str]]:
    return {name: set(name) for name in names_of((4, 5, 6))}


def _words(rng: Random, count: int, most_letters: int) -> tuple[list[str], str]:
    """Examples, and a word that needs each of them."""
    names = _names()
    for _ in range(60):
        examples = rng.sample(list(names), count)
        letters = set("".join(examples))
        fewer = [set("".join(one for one in examples if one != left_out)) for left_out in examples]
        asked = [
            name for name, own in names.items() if own <= letters and not any(own <= one for one in fewer)
        ]
        if len(letters) <= most_letters and (asked := [one for one in asked if one not in examples]):
            return examples, rng.choice(asked)
    raise Redraw


def substitution(spec: QuestionSpec) -> Puzzle:
    rng, backwards = spec.rng, spec.level == 3
    setting, signs = rng.choice(_SETTINGS), _DIGITS if spec.level == 1 else rng.choice((_DIGITS, _LETTERS))
    examples, asked = _words(rng, 2 if spec.level == 1 or signs == _DIGITS else 3, len(signs))
    letters = list(dict.fromkeys("".join(examples)))
    table = dict(zip(letters, rng.sample(signs, len(letters)), strict=True))
    if any(letter == sign for letter, sign in table.items()):  # "T stands for T" reads as a misprint
        raise Redraw

    def read(word: str) -> str:
        return word[::-1] if backwards else word

    def code(word: str) -> str:
        return "".join(table[letter] for letter in read(word))

    def pairs(word: str) -> list[str]:
        return [f"{letter} → {table[letter]}" for letter in dict.fromkeys(read(word))]

    key, places = code(asked), rng.sample(range(len(asked)), 3)
    # A letter that the word lacks is wrong in any place, so the order need not be given away.
    strangers = [one for one in letters if not backwards or one not in asked]
    if not strangers:
        raise Redraw
    taken = {at: rng.choice([one for one in strangers if one != read(asked)[at]]) for at in places}
    changes, wrong = {at: table[letter] for at, letter in taken.items()}, faults(rng, places)
    refuse_rivals(
        [(one, code(one)) for one in examples], asked, _LETTERS, [altered(key, changes, one) for one in wrong]
    )
    words = Words(spec, "codes", ("substitution",), {"asked": asked, "key": key, "read": read(asked)})
    words = words.knowing(
        sign=words("digit" if signs == _DIGITS else "letter"), pairs=", ".join(pairs(asked))
    )
    seen = _clash(examples, list(map(code, examples))) if backwards else {}
    clash = words("clash", **seen) if backwards else ""
    told = words.listed([words("example", word=one, code=code(one)) for one in examples])
    way = "backwards" if backwards else "forwards"

    def answer(text: str, reason: str, slip: str | None = None) -> Answer:
        shown = (
            None if slip else workings(words, *((one, code(one), pairs(one)) for one in (*examples, asked)))
        )
        return Answer(text, reason, shown, slip, value=int(text) if text.isdigit() else None)

    def refuted(at: list[int]) -> Answer:
        letter = taken[at[0]]
        source = next(one for one in examples if letter in one)
        reason = words(
            f"breaks.{way}",
            place=position(words, at[0]),
            got=words("the_digit" if signs == _DIGITS else "the_letter", got=table[letter]),
            meant=letter,
            source=source,
            due=asked[at[0]],
            **seen,
        )
        return answer(altered(key, changes, at), reason, "sign-misread")

    first = words("first", word=examples[0], pairs=", ".join(pairs(examples[0])))
    task = Task(
        facts=(examples, asked, key),
        story=words.story(words(f"{setting}.story"), words("examples", told=told)),
        stem=words(f"{setting}.stem"),
        hints=(words("look"), clash or first),
        method=[*filter(None, [clash]), words(f"{way}.method"), words(f"{way}.apply")],
    )
    return among(words, task, answer(key, words(f"{way}.reason", **seen)), list(map(refuted, wrong)))


def _clash(examples: list[str], codes: list[str]) -> dict[str, str]:
    """What shows that the codes cannot be read from left to right."""
    seen: dict[str, tuple[str, str]] = {}
    for word, code in zip(examples, codes, strict=True):
        example = f"{word} → {code}"
        for letter, sign in zip(word, code, strict=True):
            before, its_sign = seen.setdefault(letter, (example, sign))
            if before != example and len({letter, its_sign, sign}) == 3:
                return {"letter": letter, "one": its_sign, "first": before, "other": sign, "second": example}
    raise Redraw
