"""Words that are worth a number: by their letters' places in the alphabet, or by points for each letter."""

from collections.abc import Callable, Iterator
from itertools import product

from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.words import Words
from tutor.questions.puzzles.codes import rival_values
from tutor.questions.puzzles.codes.induction import Induction, Rule
from tutor.questions.puzzles.codes.strings import VOWELS, named, names_of
from tutor.questions.puzzles.sequences.alphabet import ALPHABETS, Alphabet
from tutor.questions.source import QuestionSpec

_LEVELS = {
    1: ("places", "places", "vowels", "points"),
    2: ("places", "consonants", "ends", "points"),
    3: ("backwards", "doubled", "with_length", "vowels_twice"),
}
_WORDINGS = 3
_USUAL = ("places", "other_alphabet", "from_zero", "vowels", "consonants")


def word_values(spec: QuestionSpec) -> Puzzle:
    rng, words = spec.rng, Words(spec, "codes", ("values",))
    alphabet, name, wording = rng.choice(ALPHABETS), rng.choice(_LEVELS[spec.level]), rng.randrange(_WORDINGS)
    if name == "points":
        rules = [_points(words, *each) for each in product(range(1, 7), repeat=2)]
        rule = _points(words, *rng.sample(range(1, 4 if spec.level == 1 else 7), 2))
        *examples, asked = (rng.choice(names_of([size])) for size in (4, 5, 7, rng.randint(8, 10)))
    else:
        rules = list(_by_places(words, alphabet))
        rule = next(one for one in rules if one.name == name)
        *examples, asked = rng.sample(names_of((4, 5)), 4)
    values = list(map(rule.value, examples))
    told = words.listed([words("example", word=w, value=v) for w, v in zip(examples, values, strict=True)])
    words = words.knowing(told=told, asked=asked)
    word, vowels = examples[0], sum(letter in VOWELS for letter in examples[0])
    places = [alphabet.letters.index(letter) + 1 for letter in word]
    counted = words.knowing(word=word, vowels=vowels, consonants=len(word) - vowels, value=values[0])
    kind = "points" if name == "points" else "places"
    arrows = ", ".join(f"{letter} → {place}" for letter, place in zip(word, places, strict=True))
    first = counted(f"first.{kind}", places=arrows)
    return Induction(
        rule=rule,
        others=rules,
        examples=examples,
        asked=asked,
        named=str,
        readings={*rival_values.of_words([*examples, asked], values, alphabet.letters), rule.value(asked)},
    ).posed(
        words.knowing(opening=counted(f"opening.{kind}", places=", ".join(map(str, places)))),
        words.story(words(f"story.{wording}"), named(words, alphabet)),
        words(f"stem.{wording}"),
        first,
    )


def _points(words: Words, consonant: int, vowel: int) -> Rule[str]:
    def counts(word: str) -> tuple[int, int]:
        vowels = sum(letter in VOWELS for letter in word)
        return len(word) - vowels, vowels

    def value(word: str) -> int:
        return counts(word)[0] * consonant + counts(word)[1] * vowel

    def worked(word: str) -> str:
        return f"{counts(word)[0]} × {consonant} + {counts(word)[1]} × {vowel} = {value(word)}"

    return Rule("points", words("rule.points", consonant=consonant, vowel=vowel), value, worked)


def _by_places(words: Words, alphabet: Alphabet) -> Iterator[Rule[str]]:
    other = next(one for one in ALPHABETS if one != alphabet)

    def places(word: str, letters: str = alphabet.letters) -> list[int]:
        return [letters.index(letter) + 1 for letter in word]

    def kept(word: str, vowels: bool) -> list[int]:
        return places("".join(letter for letter in word if (letter in VOWELS) == vowels))

    terms: dict[str, Callable[[str], list[int]]] = {
        "places": places,
        "other_alphabet": lambda word: places(word, other.letters),
        "from_zero": lambda word: [one - 1 for one in places(word)],
        "backwards": lambda word: places(word, alphabet.letters[::-1]),
        "other_backwards": lambda word: places(word, other.letters[::-1]),
        "vowels": lambda word: kept(word, True),
        "consonants": lambda word: kept(word, False),
        "ends": lambda word: places(word[0] + word[-1]),
        "first_two": lambda word: places(word[:2]),
        "last_two": lambda word: places(word[-2:]),
        "odd": lambda word: places(word[::2]),
        "doubled": lambda word: [2 * one for one in places(word)],
        "with_length": lambda word: [*places(word), len(word)],
        "first_twice": lambda word: places(word[0] + word),
        "vowels_twice": lambda word: [*places(word), *kept(word, True)],
        "consonants_twice": lambda word: [*places(word), *kept(word, False)],
    }
    for name, of in terms.items():
        yield _adding(name, words(f"rule.{name}", size=len(other.letters)), of)


def _adding(name: str, told: str, terms: Callable[[str], list[int]]) -> Rule[str]:
    def worked(word: str) -> str:
        added = " + ".join(map(str, terms(word)))
        if name == "doubled":  # so that the places themselves are seen
            added = f"({' + '.join(str(one // 2) for one in terms(word))}) × 2"
        return f"{added} = {sum(terms(word))}" if len(terms(word)) > 1 else added

    return Rule(name, told, lambda word: sum(terms(word)), worked, name in _USUAL)
