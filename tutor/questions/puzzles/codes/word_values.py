"""Words that are worth a number: by their letters' places in the alphabet, or by points for each letter."""

from collections.abc import Callable
from dataclasses import replace
from itertools import product

from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.words import Words
from tutor.questions.puzzles.codes import rival_values
from tutor.questions.puzzles.codes.induction import Induction, Rule
from tutor.questions.puzzles.codes.strings import VOWELS, named, names_of
from tutor.questions.puzzles.sequences.alphabet import ALPHABETS, Alphabet
from tutor.questions.source import QuestionSpec, Redraw

_LEVELS = {
    1: ("places", "places", "vowels", "points"),
    2: ("places", "consonants", "ends", "points"),
    3: ("backwards", "doubled", "with_length", "vowels_twice"),
}
_WORDINGS = 3
_REACH = 7  # how far a miscount strays
_PARTS = ("vowels", "consonants", "ends")  # only some letters count
# The rules that someone who is near to each would try.
_NEAR = {**dict.fromkeys(_PARTS, _PARTS), "vowels_twice": ("doubled",)}


def word_values(spec: QuestionSpec) -> Puzzle:
    rng, words = spec.rng, Words(spec, "codes", ("values",))
    alphabet, name, wording = rng.choice(ALPHABETS), rng.choice(_LEVELS[spec.level]), rng.randrange(_WORDINGS)
    words = words.knowing(beware=words(f"beware.{len(alphabet.letters)}"))
    induction = _by_points(words, alphabet) if name == "points" else _by_places(words, alphabet, name)
    examples, value = induction.examples, induction.rule.value
    told = words.listed([words("example", word=one, value=value(one)) for one in examples])
    words, word = words.knowing(told=told, asked=induction.asked), examples[0]
    consonants, vowels = _counts(word)
    first = words(
        f"first.{'points' if name == 'points' else 'places'}",
        word=word,
        vowels=vowels,
        consonants=consonants,
        value=value(word),
        places=", ".join(f"{letter} → {alphabet.letters.index(letter) + 1}" for letter in word),
    )
    story = words.story(words(f"story.{wording}"), named(words, alphabet))
    return induction.posed(words, story, words(f"stem.{wording}"), first)


def _by_points(words: Words, alphabet: Alphabet) -> Induction[str]:
    """The second example has one letter more than the first, which shows what that kind is worth."""
    rng = words.spec.rng
    points = rng.sample(range(1, 4 if words.spec.level == 1 else 7), 2)
    rule, extra = _points(words, *points), rng.randrange(2)
    short = rng.choice([one for one in names_of([4]) if _counts(one) == (2, 2)])
    longer = rng.choice([one for one in names_of([5]) if _counts(one) == (3 - extra, 2 + extra)])
    long, asked = (rng.choice(names_of([size])) for size in (7, rng.randint(8, 10)))
    more = [one - other for one, other in zip(_counts(asked), _counts(long), strict=True)]
    if min(more) < 0 or sum(more) < 2:
        raise Redraw
    kinds, key, known = ("consonants", "vowels"), rule.value(asked), rule.value(long)
    words = words.knowing(short=short, longer=longer, long=long, asked=asked, known=known)
    words = words.knowing(one=points[extra], other=points[1 - extra], value=rule.value(short))
    words = words.knowing(used=2 * points[extra], left=2 * points[1 - extra])
    added = words.listed([words(kind, count=count) for kind, count in zip(kinds, more, strict=True) if count])

    def against(amount: int) -> str:
        if amount <= known:
            return words("points.no_more", added=added, amount=amount)
        return words(f"points.{'over' if amount > key else 'under'}", added=added, gap=amount - known)

    counted = words("points.counted", consonants=_counts(asked)[0], vowels=_counts(asked)[1])
    return Induction(
        rule=rule,
        others=[_points(words, *each) for each in product(range(1, 7), repeat=2)],
        usual={},
        examples=(short, longer, long),
        asked=asked,
        named=str,
        readings=_readings(rule, [short, longer, long, asked], alphabet),
        spare=range(max(key - _REACH, known - 2), key + _REACH + 1),
        against=against,
        insight=words(f"points.insight.{kinds[extra]}"),
        finding=[words(f"points.finding.{kinds[extra]}")],
        measured=counted,
    )


def _by_places(words: Words, alphabet: Alphabet, name: str) -> Induction[str]:
    rules, other = _adding_rules(words, alphabet), next(one for one in ALPHABETS if one != alphabet)
    rule, total = rules[name], rules["places"].value
    *examples, asked = words.spec.rng.sample(names_of((4, 5)), 4)
    word, key, values = examples[0], rule.value(asked), list(map(rule.value, examples))
    if any(one.value(word) == values[0] for one in rules.values() if one is not rule):
        raise Redraw  # the explanation argues from this name alone
    words = words.knowing(word=word, value=values[0], total=total(word), rest=values[0] - total(word))
    words = words.knowing(asked=asked, own=total(asked), tried=rule.worked(word))
    words = words.knowing(added=rules["places"].worked(word))

    def against(amount: int) -> str:
        said = words.knowing(amount=amount)
        if name == "doubled" and amount % 2:
            return said("check.odd", values=words.listed(values))
        if name in _PARTS and amount >= total(asked):
            return said("check.over_the_total")
        if name not in (*_PARTS, "places", "backwards") and amount <= total(asked):
            return said("check.under_the_total")
        kind = "part" if name in _PARTS else name if name in ("places", "backwards") else "more"
        extra = amount - total(asked)
        fitted = [one for one in examples if rule.value(one) == total(one) + extra]
        failed = [one for one in examples if one not in fitted]
        if kind == "more" and fitted and failed:  # a check on the name that fits would confirm the error
            tried, example = _with_extra(words, rules["places"], extra), failed[0]
            got, given = tried.value(example), rule.value(example)
            return said("fits_one", rule=tried.told, fitted=fitted[0], example=example, got=got, given=given)
        return said(f"check.{kind}")

    others = [replace(_adding_rules(words, other)[name], name="other_alphabet"), *rules.values()]
    if name in ("with_length", "vowels_twice"):
        others += [_with_extra(words, rules["places"], rule.value(one) - total(one)) for one in examples]

    places = ", ".join(str(alphabet.letters.index(letter) + 1) for letter in word)
    insight = words(f"insight.{name}")
    found = words("vowels_again", vowels=rules["vowels"].worked(word)) if name == "vowels_twice" else insight
    return Induction(
        rule=rule,
        others=others,
        usual={"other_alphabet": "other_alphabet"}
        | dict.fromkeys(("places", *_NEAR.get(name, ())), "fits_none"),
        examples=examples,
        asked=asked,
        named=str,
        readings=_readings(rule, [*examples, asked], alphabet),
        spare=[one for one in range(key - _REACH, key + _REACH + 1) if one not in values],
        against=against,
        insight=insight,
        finding=[
            " ".join([words("opening", places=places), *[words("misfit")] * (name == "backwards"), found])
        ],
    )


def _with_extra(words: Words, places: Rule[str], extra: int) -> Rule[str]:
    """What one name has over the sum of its places, taken for a constant."""
    told = words("rule.with_extra", extra=extra)
    return replace(places, name="with_extra", told=told, value=lambda word: places.value(word) + extra)


def _readings(rule: Rule[str], names: list[str], alphabet: Alphabet) -> set[int]:
    *values, key = map(rule.value, names)
    return {*rival_values.of_words(names, values, alphabet.letters), key}


def _counts(word: str) -> tuple[int, int]:
    """Of consonants and of vowels."""
    vowels = sum(letter in VOWELS for letter in word)
    return len(word) - vowels, vowels


def _points(words: Words, consonant: int, vowel: int) -> Rule[str]:
    def value(word: str) -> int:
        return _counts(word)[0] * consonant + _counts(word)[1] * vowel

    def worked(word: str) -> str:
        return f"{_counts(word)[0]} × {consonant} + {_counts(word)[1]} × {vowel} = {value(word)}"

    return Rule("points", words("rule.points", consonant=consonant, vowel=vowel), value, worked)


def _adding_rules(words: Words, alphabet: Alphabet) -> dict[str, Rule[str]]:
    def places(word: str, letters: str = alphabet.letters) -> list[int]:
        return [letters.index(letter) + 1 for letter in word]

    def kept(word: str, vowels: bool) -> list[int]:
        return places("".join(letter for letter in word if (letter in VOWELS) == vowels))

    terms: dict[str, Callable[[str], list[int]]] = {
        "places": places,
        "backwards": lambda word: places(word, alphabet.letters[::-1]),
        "vowels": lambda word: kept(word, True),
        "consonants": lambda word: kept(word, False),
        "ends": lambda word: places(word[0] + word[-1]),
        "doubled": lambda word: [2 * one for one in places(word)],
        "with_length": lambda word: [*places(word), len(word)],
        "vowels_twice": lambda word: [places(one)[0] * (1 + (one in VOWELS)) for one in word],
    }
    return {name: _adding(name, words(f"rule.{name}"), of) for name, of in terms.items()}


def _adding(name: str, told: str, terms: Callable[[str], list[int]]) -> Rule[str]:
    def worked(word: str) -> str:
        added = " + ".join(map(str, terms(word)))
        if name == "doubled":  # so that the places themselves are seen
            added = f"({' + '.join(str(one // 2) for one in terms(word))}) × 2"
        if name == "vowels_twice":
            pairs = zip(word, terms(word), strict=True)
            added = " + ".join(f"2 × {one // 2}" if letter in VOWELS else str(one) for letter, one in pairs)
        return f"{added} = {sum(terms(word))}" if len(terms(word)) > 1 else added

    return Rule(name, told, lambda word: sum(terms(word)), worked)
