"""Italian noun and verb phrases: agreement, articles and moods."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from tutor.base.errors import FaultyInput
from tutor.wording.manner import Manner
from tutor.wording.plan import (
    Among,
    Combined,
    Connective,
    Has,
    Property,
    Relates,
    Simple,
    combine,
    names_a_noun,
    parts_of,
    share_a_verb,
    split_noun,
)
from tutor.wording.text import listed, spaced
from tutor.wording.words import ItalianVerb, ItalianWord, Person, Word

Mood = Literal["indicative", "subjunctive", "infinitive"]
Determiner = Literal["all", "every", "some", "no", "any", "a", "several", "a-few"]


@dataclass(frozen=True)
class Agreement:
    feminine: bool = False
    plural: bool = False
    first_person: bool = False
    generic: bool = False  # "una persona" is feminine only in grammar: "è curiosa", but "è un pianista"


ANYONE = Agreement()
A_PERSON = Agreement(feminine=True, generic=True)
PEOPLE = Agreement(plural=True)


def declined(forms: ItalianWord, subject: Agreement) -> str:
    if isinstance(forms.rest, str):
        return forms.rest
    return forms.rest[2 * subject.plural + subject.feminine]


@dataclass(frozen=True)
class ItalianPhrases:
    verbs: Mapping[str, ItalianVerb]
    manner: Manner

    def coordinated(self, connective: Connective, items: Sequence[str]) -> str:
        match connective:
            case "and":
                return listed(items, "e")
            case "but":
                return listed(items, "ma")
            case "or" if not self.manner.glosses_or:
                return " oppure ".join(items)
            case "or":
                inclusive = "o entrambe le cose" if len(items) == 2 else "almeno una di queste cose"
                return f"{' oppure '.join(items)} ({inclusive})"  # a comma could be read as "and"
            case "xor":
                return f"{listed(items, 'oppure')} (ma non entrambe le cose)"

    def verb(self, forms: ItalianWord, subject: Agreement, mood: Mood) -> str:
        verb = self.verbs[forms.verb] if isinstance(forms.verb, str) else forms.verb
        if mood == "infinitive":
            return verb.infinitive
        if subject.first_person:
            if verb.first_person is None or mood != "indicative":
                raise FaultyInput("templates.no_first_person", verb=verb.infinitive)
            return verb.first_person[subject.plural]
        return (verb.indicative if mood == "indicative" else verb.subjunctive)[subject.plural]

    def predicate(
        self, said: Property, subject: Agreement, mood: Mood = "indicative", *, after_no: bool = False
    ) -> str:
        """`after_no` is for a subject like "nessuno", after which "almeno un" becomes "alcun"."""
        if isinstance(said, Combined) and share_a_verb(said):
            complements = self.coordinated(
                said.connective, [self.complement(part, subject) for part in said.parts]
            )
            return f"{self.verb_group(said.parts[0], subject, mood)} {complements}"
        if isinstance(said, Combined):
            return self.coordinated(
                said.connective, [self.predicate(part, subject, mood) for part in said.parts]
            )
        target = self._target(said, after_no or said.says_not) if isinstance(said, Relates) else ""
        return spaced(self.verb_group(said, subject, mood), self.complement(said, subject), target)

    def verb_group(self, said: Simple, subject: Agreement, mood: Mood) -> str:
        return spaced("non" if said.says_not else "", self.verb(said.forms.it, subject, mood))

    def complement(self, said: Simple, subject: Agreement) -> str:
        forms = said.forms.it
        if forms.articles and subject.generic:
            subject = replace(subject, feminine=False)
        noun = declined(forms, subject)
        if forms.articles and not subject.plural:
            article = forms.articles[subject.feminine]
            return article + noun if article.endswith("’") else f"{article} {noun}"
        return noun

    def _target(self, relates: Relates, negative: bool) -> str:
        match relates.target:
            case Person(name=name):
                target = name
            case Among("all", group):
                target = _noun("all", group)[0] if group else "tutte le altre persone"
                if (
                    relates.says_not and relates.forms.it.preposition == "da"
                ):  # could be heard as "da nessuno"
                    target += " (c’è almeno un’eccezione)"
            case Among(_, group) if negative:
                target = _noun("any", group)[0] if group else "alcun’altra persona"
            case Among(_, group):
                target = _noun("some", group)[0] if group else "almeno un’altra persona"
        return spaced(relates.forms.it.preposition, target)

    def avoids_persona(self, *said: Property | None) -> bool:
        return self.manner.avoids_persona or names_a_noun(*said)

    def head(
        self, determiner: Determiner, subject: Property | None, said: Property | None = None
    ) -> tuple[str, Agreement, Property | None]:
        """The noun with its adjective, if any, and what is left for a relative clause."""
        noun, rest = split_noun(subject)
        if noun is None and self.avoids_persona(rest, said):
            text, agreement = _MASCULINE[determiner]
            return text if rest else text.removesuffix(" di coloro"), agreement, rest
        text, agreement = _noun(determiner, noun)
        if rest is not None and not (isinstance(rest, Combined) and rest.connective != "and"):
            first, *others = parts_of(rest)
            if isinstance(first, Has) and first.word.kind == "trait" and not first.says_not:
                text = f"{text} {declined(first.forms.it, agreement)}"
                rest = combine("and", tuple(others)) if others else None
        return text, agreement, rest

    def noun_phrase(
        self, determiner: Determiner, subject: Property | None, said: Property | None = None
    ) -> tuple[str, Agreement]:
        if subject is None and determiner in _PRONOUNS:
            return _PRONOUNS[determiner]
        text, agreement, rest = self.head(determiner, subject, said)
        if rest and (text, agreement) == _MASCULINE[determiner] and determiner in ("no", "every"):
            return f"{text} di coloro che {self.predicate(rest, PEOPLE)}", agreement
        return (f"{text} che {self.predicate(rest, agreement)}" if rest else text), agreement


_PRONOUNS: dict[Determiner, tuple[str, Agreement]] = {"all": ("tutti", PEOPLE), "no": ("nessuno", ANYONE)}
_MASCULINE: dict[Determiner, tuple[str, Agreement]] = {
    **dict.fromkeys(("some", "a", "a-few"), ("qualcuno", ANYONE)),
    **dict.fromkeys(("no", "any"), ("nessuno", ANYONE)),
    "all": ("tutti coloro", PEOPLE),
    "every": ("ognuno", ANYONE),
    "several": ("alcuni di coloro", PEOPLE),
}


def _noun(determiner: Determiner, word: Word | None) -> tuple[str, Agreement]:
    if word is None or word.it.articles is None:
        if determiner in ("all", "several"):
            return f"{'tutte le' if determiner == 'all' else 'alcune'} persone", replace(
                A_PERSON, plural=True
            )
        before = {"every": "ogni", "some": "almeno una", "no": "nessuna", "any": "alcuna", "a": "una"}
        return f"{before.get(determiner, 'qualche')} persona", A_PERSON
    indefinite, _, definite = word.it.articles
    if determiner == "all":
        return f"tutti {definite} {declined(word.it, PEOPLE)}", PEOPLE
    if determiner == "several":
        return f"alcuni {declined(word.it, PEOPLE)}", PEOPLE
    # "Nessun" and "alcun" end as the article does: nessuno studente, alcun atleta.
    before = {
        "every": "ogni",
        "some": f"almeno {indefinite}",
        "no": f"ness{indefinite}",
        "any": f"alc{indefinite}",
        "a": indefinite,
        "a-few": "qualche",
    }
    return f"{before[determiner]} {declined(word.it, ANYONE)}", ANYONE
