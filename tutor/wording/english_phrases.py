"""English noun and verb phrases."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from tutor.wording.manner import Manner
from tutor.wording.plan import (
    Among,
    Combined,
    Connective,
    Property,
    Relates,
    Simple,
    share_a_verb,
    split_noun,
)
from tutor.wording.text import listed, spaced
from tutor.wording.words import EnglishVerb, EnglishWord, Person

# "they" is the singular one: a plural verb, and a singular noun.
Inflection = Literal["one", "many", "they", "I", "to", "bare", "gerund"]
Determiner = Literal["all", "every", "some", "no", "a", "several"]


def declined(forms: EnglishWord, plural: bool) -> str:
    return forms.rest if isinstance(forms.rest, str) else forms.rest[plural]


@dataclass(frozen=True)
class EnglishPhrases:
    verbs: Mapping[str, EnglishVerb]
    manner: Manner

    def coordinated(self, connective: Connective, items: Sequence[str]) -> str:
        match connective:
            case "and" | "but":
                return listed(items, connective)
            case "or" if not self.manner.glosses_or:
                return " or ".join(items)
            case "or":
                return f"{' or '.join(items)} ({'or both' if len(items) == 2 else 'at least one of these'})"
            case "xor":
                return f"{listed(items, 'or')} (but not both)"

    def verb_of(self, forms: EnglishWord) -> EnglishVerb:
        return self.verbs[forms.verb] if isinstance(forms.verb, str) else forms.verb

    def verb_group(self, said: Simple, inflection: Inflection) -> str:
        verb, negation = self.verb_of(said.forms.en), "not" if said.says_not else ""
        match inflection:
            case "to":
                return spaced(negation, "to", verb.infinitive)
            case "bare":
                return spaced(negation, verb.infinitive)
            case "gerund":
                return spaced(negation, verb.gerund)
        if negation and not verb.auxiliary:
            return f"{'does' if inflection == 'one' else 'do'} not {verb.infinitive}"
        finite = {"one": verb.third_person, "I": verb.first_person}.get(inflection, verb.plural)
        return spaced(finite or verb.infinitive, negation)

    def complement(self, said: Simple, inflection: Inflection) -> str:
        forms = said.forms.en
        return (
            declined(forms, True)
            if inflection == "many"
            else spaced(forms.article or "", declined(forms, False))
        )

    def predicate(self, said: Property, inflection: Inflection = "one", *, after_no: bool = False) -> str:
        """`after_no` is for a subject like "nobody", after which "at least one" becomes "any"."""
        if isinstance(said, Combined) and share_a_verb(said):
            complements = self.coordinated(
                said.connective, [self.complement(part, inflection) for part in said.parts]
            )
            return f"{self.verb_group(said.parts[0], inflection)} {complements}"
        if isinstance(said, Combined):
            return self.coordinated(
                said.connective, [self.predicate(part, inflection) for part in said.parts]
            )
        target = self._target(said, after_no or said.says_not) if isinstance(said, Relates) else ""
        return spaced(self.verb_group(said, inflection), self.complement(said, inflection), target)

    def _target(self, relates: Relates, negative: bool) -> str:
        match relates.target:
            case Person(name=name):
                target = name
            case Among("all", group):
                target = f"every {declined(group.en, False)}" if group else "everyone else"
            case Among(_, group) if negative:
                target = f"any {declined(group.en, False)}" if group else "anyone else"
            case Among(_, group):
                target = f"at least one {declined(group.en, False) if group else 'other person'}"
        return spaced(relates.forms.en.preposition, target)

    def head(
        self, determiner: Determiner, subject: Property | None
    ) -> tuple[str, Inflection, Property | None]:
        """The noun, the verb inflection that it takes, and what is left for a relative clause."""
        noun, rest = split_noun(subject)
        if determiner == "several":
            return f"some {declined(noun.en, True) if noun else 'people'}", "many", rest
        if noun is None:
            bare = {"all": "everyone", "every": "everyone", "some": "at least one person", "no": "nobody"}
            return bare.get(determiner, "someone"), "one", rest
        if determiner == "all":
            return f"all {declined(noun.en, True)}", "many", rest
        before = {"every": "every", "some": "at least one", "no": "no", "a": noun.en.article}
        return f"{before[determiner]} {declined(noun.en, False)}", "one", rest

    def noun_phrase(self, determiner: Determiner, subject: Property | None) -> tuple[str, Inflection]:
        text, inflection, rest = self.head(determiner, subject)
        return (f"{text} who {self.predicate(rest, inflection)}" if rest else text), inflection
