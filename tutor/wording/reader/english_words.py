"""English inflection: which words are verbs, and what stays the same across person, number and tense."""

import re

from tutor.wording.reader.language import (
    BE,
    LIKELY,
    POSSIBLE,
    SURE,
    UNLIKELY,
    Language,
    Person,
    Unreadable,
    VerbGroup,
    Words,
    joined,
    lemma_of,
    words,
)

_TOKEN = re.compile(r"’s\b|\w+(?:-\w+)*|\S")
_CONTRACTIONS = (
    (r"\bcan(?:’t|not)\b", "can not"),
    (r"\bwon’t\b", "will not"),
    (r"n’t\b", " not"),
    (r"\b(it|he|she|there)’s\b", r"\1 is"),
    (r"’re\b", " are"),
    (r"\bno[ -]one\b", "nobody"),
)
_BE = words("is are am was were be being been")
_DO = words("do does did will")
_MIGHT = words("might may could")
_SURE = (_BE - words("be being been")) | _DO | _MIGHT | words("has have can must")
# Verbs whose -s form is seldom a plural noun.
_COMMON = words(
    "cross thank "
    "eat see like love hate need want know go come get make take give have speak write read wear own use "
    "live work study learn teach sing swim sleep buy sell bring keep hold find lose win pass fail attend "
    "receive collect chase visit enjoy prefer meet join enter leave arrive carry drive grow pay send tell "
    "ask become belong contain include require follow understand remember forget help admire bark fly run "
    "play drink lay"
)


def _is_verb(word: str) -> bool:
    doing = (f"{word}ing", f"{word[:-1]}ing", f"{word}{word[-1:]}ing")
    return word in _COMMON or any(lemma_of(one, "en") in (word, one) for one in doing)


class EnglishWords(Language):
    def tokens(self, text: str) -> list[str]:
        for short, full in _CONTRACTIONS:
            text = re.sub(short, full, text, flags=re.I)
        return _TOKEN.findall(text)

    def stem(self, word: str) -> str:
        if re.fullmatch(r"[A-Z]{2,}s?", word):
            return word.removesuffix("s").lower()
        word = word.lower()
        if word.endswith(("ed", "ing", "er", "est", "ss")):
            return word
        found = lemma_of(word, "en")
        if word.endswith("s") and not found:
            return word if word.endswith("us") else re.sub(r"(?<=[sx])es$|(?<=[cs]h)es$|s$", "", word)
        is_plural = word.endswith(("s", "men", "ren", "ice", "eet", "eese"))
        return found.lower() if found and is_plural else word

    def verb(self, word: str) -> str | None:
        word = word.lower()
        if word in _BE:
            return BE
        plain = (word, word.removesuffix("s"), word.removesuffix("ing"))
        found = next((one for one in plain if one in _COMMON), None) or lemma_of(word, "en")
        if re.search("[aeiouy].*ing$", word) and found in (word, None):
            roots = (f"{word[:-3]}e", word[:-3], word[:-4])
            found = next((root for root in roots if lemma_of(f"{root}s", "en") == root), found)
        if found is None:
            return re.sub(r"(?<=...)s$", "", word) if word.isalpha() else None
        return found if _is_verb(found) else None

    def likelihood(self, word: str, plural: bool | None) -> int:
        if word in _SURE:
            return SURE
        if not word.islower() or self.is_function_word(word) or not (verb := self.verb(word)):
            return UNLIKELY
        if word.endswith("ing") and word != verb:
            return UNLIKELY
        is_past = word != verb and not word.endswith("s")
        if not is_past and plural is not None and plural != (word == verb):
            return UNLIKELY
        return LIKELY if verb in _COMMON and not is_past else POSSIBLE

    def is_auxiliary(self, word: str) -> bool:
        return word in _SURE or word in ("not", "be", "to")

    def verb_group(self, said: Words) -> VerbGroup:
        rest = list(said)

        def took(among: frozenset[str] | set[str]) -> str:
            return rest.pop(0).lower() if rest and rest[0].lower() in among else ""

        negated, infinitive = bool(took({"not"})), bool(took({"to"}))
        helps = len(rest) > 1 and (rest[1] == "not" or rest[0].lower() not in ("do", "does", "did"))
        helper = took(_DO | _MIGHT | {"can", "must"}) if helps else ""
        if helper and took({"not"}):
            if helper in ("could", "may", "must"):
                raise Unreadable
            negated = True
        if not rest or (self.is_function_word(rest[0]) and rest[0] not in _BE):
            raise Unreadable
        if not (lemma := self.verb(rest[0])):
            raise Unreadable
        word = rest.pop(0).lower()
        if lemma in (BE, "have") and took({"not"}):
            if negated:
                raise Unreadable
            negated = True
        lemma, rest = self._compound(lemma, rest)
        if lemma == "look" and rest[:1] == ["after"]:  # which says nothing of order
            lemma, rest = "mind", rest[1:]
        might, modal = helper in _MIGHT, helper if helper in ("can", "must") else ""
        if modal and lemma == BE:  # "must be" and "can be" are about what is known
            might, modal = modal == "can" and not negated, ""
        is_gerund = word.endswith("ing") and self.verb(word) != word
        person: Person = "anyone" if infinitive or is_gerund else "third"
        return VerbGroup(
            lemma, tuple(rest), negated, might, modal, False, person, person == "third" and not might
        )

    def _compound(self, lemma: str, rest: list[str]) -> tuple[str, list[str]]:
        following = rest[0] if rest else ""
        verb = self.verb(following) if following.islower() and not self.is_function_word(following) else None
        if verb and verb != following:
            if lemma == BE and following.endswith("ing"):
                return verb, rest[1:]
            if lemma == "have" and following.endswith(("ed", "en")) and len(rest) != 2:
                return verb, rest[1:]
        return lemma, rest

    def said_of_one(self, group: VerbGroup, *, negated: bool = False) -> str:
        rest, lemma = list(group.rest), group.lemma
        if group.modal:
            return joined([group.modal + ("not" if group.modal == "can" else " not") * negated, lemma, *rest])
        if lemma == BE:
            return joined(["is", *["not"] * negated, *self._one(rest)])
        if negated:
            return joined(["does not", lemma, *rest])
        third = re.sub(r"(?<=[^aeiou])y$", "ie", re.sub(r"(s|x|z|ch|sh|o)$", r"\1e", lemma)) + "s"
        return joined(["has" if lemma == "have" else third, *rest])

    def _one(self, rest: list[str]) -> list[str]:
        ends = next((at for at, one in enumerate(rest) if one in self.prepositions), len(rest))
        if not ends or rest[0] in self.articles or self.stem(noun := rest[ends - 1]) == noun.lower():
            return rest
        single = [*rest[: ends - 1], self.as_a_noun(noun)[1], *rest[ends:]]
        return ["an" if single[0][0].lower() in "aeiou" else "a", *single]

    def said_as_written(self, said: Words, group: VerbGroup, *, negated: bool) -> str | None:
        first, *rest = (one for one in said if one != "not")
        if not group.indicative:
            return None
        if first in _BE or (first == "will" and rest):
            return joined([first, *["not"] * negated, *rest])
        if first in ("do", group.lemma) and not group.modal:
            return joined(["do not"] * negated + [group.lemma, *group.rest])
        return None

    def as_a_noun(self, word: str) -> Words:
        single = word.removesuffix("s") if word[:2].isupper() else self.stem(word)
        return ["an" if single[0].lower() in "aeiou" else "a", single]

    def comparison(self, adjective: str) -> str:
        return f"is {adjective} than" if adjective.endswith("er") else f"is more {adjective} than"
