"""The phrases of one question. Two are one atom only where their words are the same but for inflection."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import pairwise

from tutor.logic.formula import Atom, Formula, atoms
from tutor.wording.reader.language import BE, Language, Unreadable, VerbGroup, Words, joined

# Terms that stand for a subject until the sentence around them says who it is. A thing's term starts with @.
UNSAID, ANYONE = "?", "*"
NOBODY = "@"  # the subject of "it rains"
COMPARED = ">"  # starts the key of a comparison
OCCASION, PLACE = "°", "·"  # one ends a key for each setting among the atom's terms
SETTINGS = OCCASION + PLACE


def without_settings(atom: Atom) -> Atom:
    key = atom.predicate.rstrip(SETTINGS)
    return Atom(key, atom.terms[: len(atom.terms) - len(atom.predicate) + len(key)])


@dataclass(frozen=True)
class Saying:
    affirmed: str
    denied: str = ""


@dataclass
class Phrasebook:
    """A question is read twice: what the first reading finds settles how the second divides its phrases."""

    language: Language
    skims: bool = False  # only a proof will count, so a phrase may keep a word of degree or of time
    groups: dict[str, VerbGroup] = field(default_factory=dict)  # the first words of each phrase
    verbs: set[str] = field(default_factory=set)  # seen where only a verb can stand
    names: set[str] = field(default_factory=set)  # seen with a capital inside a sentence
    properties: set[str] = field(default_factory=set)
    stated: set[str] = field(default_factory=set)  # the phrases that are not just an option's
    said_of: dict[str, set[str]] = field(default_factory=dict)  # the things that have each property
    unread_names: set[str] = field(default_factory=set)  # any word with a capital, in an unread premise
    owners: dict[str, set[str]] = field(default_factory=dict)  # what follows each word and "di", read or not
    relations: set[str] = field(default_factory=set)
    compared: dict[str, list[str]] = field(default_factory=dict)  # the things on each scale
    things: dict[str, str] = field(default_factory=dict)
    people: set[str] = field(default_factory=set)  # the things that have a name
    nouns: set[str] = field(default_factory=set)  # the properties that follow a determiner
    set_somewhere: set[str] = field(default_factory=set)  # the phrases that hold in some setting
    has_occasions: bool = False
    has_always: bool = False  # some premise says "always"
    free_words: set[str] = field(default_factory=set)  # the stems that stand somewhere with no "without"
    subjects: set[str] = field(default_factory=set)
    particulars: set[Atom] = field(default_factory=set)  # all that is said of one thing
    sayings: dict[str, Saying] = field(default_factory=dict)  # of anyone
    facts: dict[Atom, Saying] = field(default_factory=dict)  # of one thing, as the text had it
    _before: dict[str, set[str]] = field(default_factory=dict)  # the words that each has followed
    _nouns: dict[tuple[str, str], str] = field(default_factory=dict)

    def notice(self, tokens: Words) -> None:
        language = self.language
        first, second, *_ = (*tokens, "", "")
        is_a_noun = (
            first.istitle() and not language.is_function_word(first) and not first.endswith(("re", "si"))
        )
        if is_a_noun and language.noun_comes_first and second in ("è", "ha", "non"):
            self.names.add(first)  # so "Guido" is not "I drive"
        for at, (before, word) in enumerate(pairwise(tokens)):
            if word.istitle() and before not in ("«", ".") and not language.is_function_word(word):
                self.names.add(word)
            self._before.setdefault(word, set()).add(before.lower())
            if before != language.lacking[0]:
                self.free_words.add(language.stem(word))
            denies = before == language.negation and (language.has_negative_concord or "do" in tokens[at - 1])
            if (denies or before.lower() in language.before_a_verb) and (verb := language.verb(word)):
                self.verbs.add(verb)
            if language.prepositions.get(word) == "di":
                owner = next((one for one in tokens[at + 2 :] if one not in language.articles), "")
                self.owners.setdefault(before.lower(), set()).add(owner.lower())

    def is_one_of_two(self, noun: str) -> bool:
        """ "Il cane" points at neither "il cane di Ada" nor "il cane di Bea", where the question has both."""
        return len(self.owners.get(noun.lower(), ())) > 1

    def learn(self, formulas: Iterable[Formula]) -> None:
        for marked in atoms(*formulas):
            if (atom := without_settings(marked)) != marked:
                self.set_somewhere.add(atom.predicate)
                self.has_occasions |= OCCASION in marked.predicate
            if atom.predicate.startswith(COMPARED):
                known = self.compared.setdefault(atom.predicate, [])
                known += [term for term in atom.terms if term.startswith("@") and term not in known]
            else:
                self.subjects.add(atom.terms[0])
                if atom.terms[0].startswith("@"):
                    self.said_of.setdefault(atom.predicate, set()).add(atom.terms[0])
                    if len(atom.terms) == 1:
                        self.particulars.add(atom)
                (self.properties if len(atom.terms) == 1 else self.relations).add(atom.predicate)

    def stems(self, said: Words) -> list[str]:
        """Raises Unreadable where a word may hide logic."""
        language = self.language
        loaded = (at for at in range(len(said)) if language.hides_logic(said, at))
        if not all(self._is_a_manner(said, at) or self._is_mild(said, at) for at in loaded):
            raise Unreadable
        telling = (word for word in said if word.lower() not in language.articles or word == "A")
        return [language.prepositions.get(word) or self._stem(word) for word in telling]

    def _is_mild(self, said: Words, at: int) -> bool:
        """ "Dopo la guerra" is one time, but "il giorno dopo" is another in each sentence."""
        is_relative = said[at] in ("prima", "dopo") and at + 1 == len(said)
        return self.skims and said[at] in self.language.mild and not is_relative

    def _is_a_manner(self, said: Words, at: int) -> bool:
        """ "Cammina senza stampelle", where nothing else is said of crutches."""
        language, last = self.language, said[-1]
        is_lacking = said[at] == language.lacking[0] and at == len(said) - 2
        is_a_noun = not re.search("(?:re|si|ing)$", last) and language.stem(last) not in self.free_words
        return is_lacking and is_a_noun and bool(self.free_words)

    def key(self, group: VerbGroup) -> str:
        if group.lemma in self.language.attitudes and not group.rest:
            raise Unreadable
        if group.lemma in self.language.negating and set(group.rest[:1]) & {"di", "a", "ad", "to"}:
            raise Unreadable
        verb = [] if group.lemma == BE else [f"{self.language.synonyms.get(group.lemma, group.lemma)}:"]
        if not (parts := [*filter(None, [group.modal]), *verb, *self.stems(group.rest)]):
            raise Unreadable
        return " ".join(parts)

    def atom(self, group: VerbGroup, *terms: str, written: Words = ()) -> Atom:
        language, atom = self.language, Atom(self.key(group), terms)
        self._keep_genders_apart(atom.predicate, group)
        self.groups.setdefault(atom.predicate, group)
        saying = Saying(language.said_of_one(group), language.said_of_one(group, negated=True))
        known = self.sayings.get(atom.predicate)
        has_article = group.lemma == BE and group.rest[0] in language.articles
        if known is None or (has_article and len(saying.affirmed) > len(known.affirmed)):
            self.sayings[atom.predicate] = saying
        elif (
            not has_article and {known.affirmed[-1], saying.affirmed[-1]} == {"o", "a"} and group.lemma == BE
        ) and known.affirmed[:-1] == saying.affirmed[:-1]:  # said of a man, and of a woman
            self.sayings[atom.predicate] = Saying(f"{known.affirmed[:-1]}o/a", f"{known.denied[:-1]}o/a")
        if written and (affirmed := language.said_as_written(written, group, negated=False)):
            denied = language.said_as_written(written, group, negated=True) or ""
            self.facts.setdefault(atom, Saying(affirmed, denied))
        return atom

    def kind(self, said: Words, term: str) -> Atom:
        """Said with an article, if the text shows which: "è un animale domestico"."""
        language, atom = self.language, self.atom(VerbGroup(BE, tuple(said)), term)
        known = self.sayings[atom.predicate].affirmed
        is_bare = "/" not in known and language.articles.isdisjoint(language.tokens(known)[:2])
        if is_bare and (single := language.as_a_kind(said, self._before.get(said[0], ()))):
            self._say_as(atom, single)
        return atom

    def noun(self, word: str, term: str) -> Atom:
        atom = self.kind((word,), term)
        if (
            len(self.sayings[atom.predicate].affirmed.split()) == 2
            and "/" not in self.sayings[atom.predicate].affirmed
        ):
            self._say_as(atom, self.language.as_a_noun(word))
        return atom

    def _say_as(self, atom: Atom, noun: Words) -> None:
        group, said = VerbGroup(BE, tuple(noun)), self.language.said_of_one
        self.sayings[atom.predicate] = Saying(said(group), said(group, negated=True))

    def event(self, key: str, saying: Saying) -> Atom:
        """A statement with no subject."""
        self.sayings.setdefault(key, saying)
        self.things.setdefault(NOBODY, "")
        return Atom(key, (NOBODY,))

    def thing(self, said: Words, *, is_person: bool = False) -> str:
        """Its words count exactly: Mario is not Maria, nor "il nonno" "la nonna"."""
        self.stems(said)
        articles = self.language.articles
        telling = (word for word in said if word.lower() not in articles or word == "A")
        term = "@" + " ".join(telling).lower().replace("-", "")
        first = said[0] if is_person or said[0].lower() not in articles else said[0].lower()
        self.things.setdefault(term, joined([first, *said[1:]]))
        if is_person:
            self.people.add(term)
        return term

    def _stem(self, word: str) -> str:
        is_a_person = word in self.names and f"@{word.lower()}" in self.people
        return word.lower() if is_a_person else self.language.stem(word).replace("-", "")

    def _keep_genders_apart(self, key: str, group: VerbGroup) -> None:
        """ "Ha un figlio" and "ha una figlia" have the same stems."""
        for before, word in zip(("", *group.rest), group.rest, strict=False):
            is_noun = word.istitle() or (before and self.language.is_function_word(before))
            is_an_object = is_noun and (group.lemma != BE or before in self.language.prepositions)
            if is_an_object and word[-1] in "oa" and self._nouns.setdefault((key, word[:-1]), word) != word:
                raise Unreadable
