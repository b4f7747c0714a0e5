"""English sentences from plans."""

from collections.abc import Mapping, Sequence

from tutor.wording.english_phrases import Determiner, EnglishPhrases, Inflection, declined
from tutor.wording.manner import Manner
from tutor.wording.plan import (
    About,
    Combined,
    Conditional,
    Count,
    Denial,
    Event,
    Has,
    Joined,
    Modal,
    Plan,
    Property,
    Quantified,
    Relates,
    Rule,
    Says,
    flip,
    of_everyone,
    parts_of,
    same_subject,
    split_noun,
)
from tutor.wording.text import capitalised, listed, spaced
from tutor.wording.words import EnglishVerb, Person, Word

_INNER_QUOTES = str.maketrans("“”", "‘’")
_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six")

# Each pattern, and whether it names the consequence first. After "for" comes an infinitive.
_CONDITIONALS = {
    "if": ("if {0}, then {1}", False),
    "whenever": ("whenever {0}, {1}", False),
    "only-if": ("{0} only if {1}", False),
    "only-if-first": ("{0} only if {1}", False),
    "unless": ("{0} unless {1}", True),
    "necessary": ("for {0}, it is necessary that {1}", False),
    "must": ("for {0}, it is required that {1}", False),
    "necessary-condition": ("a necessary condition for {0} is that {1}", False),
    "sufficient": ("for {0}, it is sufficient that {1}", True),
    "enough": ("for {0}, it is enough that {1}", True),
    "sufficient-condition": ("a sufficient condition for {0} is that {1}", True),
    "iff": ("{0} if and only if {1}", False),
    "iff-condition": ("a necessary and sufficient condition for {0} is that {1}", False),
}
_IMPERSONAL_RULES: dict[str, tuple[str, Inflection]] = {
    "necessary": ("in order {0}, it is necessary {1}", "to"),
    "must": ("in order {0}, a person needs {1}", "to"),
    "necessary-condition": ("{1} is a necessary condition for {0}", "gerund"),
    "sufficient": ("in order {1}, it is sufficient {0}", "to"),
    "enough": ("in order {1}, it is enough {0}", "to"),
    "sufficient-condition": ("{0} is a sufficient condition for {1}", "gerund"),
    "iff-condition": ("{1} is a necessary and sufficient condition for {0}", "gerund"),
}
_DENIALS = {
    "plain": {
        "false": "it is false that",
        "untrue": "it is not true that",
        "wrong-to-deny": "it is wrong to deny that",
    },
    "ruling-out": {
        "false": "it is false that",
        "untrue": "it is not the case that",
        "wrong-to-deny": "it cannot be denied that",
    },
    "refuting": {
        "false": "it is untrue that",
        "untrue": "it is not true that",
        "wrong-to-deny": "it is a mistake to deny that",
    },
}


class English:
    def __init__(self, verbs: Mapping[str, EnglishVerb], manner: Manner) -> None:
        self.manner = manner
        self._phrases = EnglishPhrases(verbs, manner)

    def sentence(self, plan: Plan) -> str:
        return f"{capitalised(self.clause(plan))}."

    def polished(self, text: str) -> str:
        return text

    def quotation(self, sentence: str) -> str:
        return f"“{sentence.removesuffix('.').translate(_INNER_QUOTES)}”"

    def number(self, count: int) -> str:
        return _NUMBERS[count]

    def names(self, people: Sequence[Person]) -> str:
        return listed([person.name for person in people], "and")

    def label(self, word: Word) -> str:
        if word.kind == "relation":
            return spaced(self._phrases.predicate(Has(word)), word.en.preposition)
        return declined(word.en, True) if word.en.verb == "be" else self._phrases.predicate(Has(word), "many")

    def infinitive(self, said: Property) -> str:
        return self._phrases.predicate(said, "to")

    def tag(self, has: Has, person: Person) -> str:
        if has.forms.en.verb == "be" and not has.says_not:
            return declined(has.forms.en, False)
        return self._phrases.predicate(has).removeprefix("is ")

    def false_of(self, plan: Quantified) -> str:
        subject, _ = self._phrases.noun_phrase("some" if plan.style == "some" else "every", plan.subject)
        return f"the phrase “{self._phrases.predicate(plan.said)}” is false of {subject}"

    def clause(self, plan: Plan) -> str:
        match plan:
            case Event() | About():
                return self._simple(plan)
            case Count():
                return self._count(plan)
            case Joined(connective, parts):
                return self._phrases.coordinated(connective, [self.clause(part) for part in parts])
            case Conditional():
                return self._conditional(plan)
            case Rule():
                return self._rule(plan)
            case Quantified():
                return self._quantified(plan)
            case Denial("quoted", denied):
                noun = "sentence" if self.manner.says_sentence else "statement"
                return f"the {noun} {self.quotation(self.sentence(denied))} is false"
            case Denial(style, denied):
                return f"{_DENIALS[self.manner.denials][style]} {self.clause(denied)}"
            case Says(person, speech):
                return f"{person.name} says: {self.quotation(self.sentence(speech))}"
            case Modal():
                return self._modal(plan)

    def _simple(
        self, plan: Event | About, inflection: Inflection | None = None, *, named: bool = True
    ) -> str:
        say = self._phrases.predicate
        if isinstance(plan, Event):
            forms = plan.has.forms.en
            return f"{forms.subject} {say(plan.has, inflection or ('many' if forms.plural else 'one'))}"
        if plan.speaking:
            return f"{'me' if inflection else 'I'} {say(plan.said, inflection or 'I')}"
        pronoun = "she" if plan.person.feminine else "he"
        return f"{plan.person.name if named else pronoun} {say(plan.said, inflection or 'one')}"

    def _conditional(self, plan: Conditional) -> str:
        pattern, backwards = _CONDITIONALS[plan.style]
        first, second = (
            (plan.consequence, plan.condition) if backwards else (plan.condition, plan.consequence)
        )
        infinitive = "for {0}" in pattern
        return pattern.format(
            self._simple(first, "to")
            if infinitive and isinstance(first, Event | About)
            else self.clause(first),
            self._simple(second, named=False)
            if isinstance(second, About) and same_subject(first, second)
            else self.clause(second),
        )

    def _rule(self, plan: Rule) -> str:
        say = self._phrases.predicate
        if plan.style in _IMPERSONAL_RULES:
            pattern, inflection = _IMPERSONAL_RULES[plan.style]
            return pattern.format(say(plan.condition, inflection), say(plan.consequence, inflection))
        consequence = f"they {say(plan.consequence, 'they')}"
        if plan.style == "unless":
            return f"nobody {say(plan.condition, after_no=True)} unless {consequence}"
        noun, rest = split_noun(plan.condition)
        subject, condition = "a person", plan.condition
        if plan.style == "if" and noun and rest:
            subject, condition = self._phrases.noun_phrase("a", Has(noun))[0], rest
        return _CONDITIONALS[plan.style][0].format(f"{subject} {say(condition)}", consequence)

    def _quantified(self, plan: Quantified) -> str:
        say, subject, said = self._phrases.predicate, plan.subject, plan.said
        match plan.style:
            case "some" | "there-is" if self.manner.is_loose:
                return f"{self._phrases.noun_phrase('several', subject)[0]} {say(said, 'many')}"
            case "there-is":
                return f"there is {self._one_who('some', plan)}"
            case "none-exists":
                return f"there is {self._one_who('no', plan)}"
            case "who" if subject:
                if not isinstance(said, Combined) and said.says_not and not parts_of(subject)[0].says_not:
                    return f"nobody who {say(subject)} {say(flip(said), after_no=True)}"
                return f"anyone who {say(subject)} {say(said)}"
            case "only" if subject:
                noun, _ = split_noun(said)
                those = declined(noun.en, True) if noun else f"those who {say(said, 'many')}"
                return f"only {those} {say(subject, 'many')}"
            case "no-other":
                return f"nobody else {say(said, after_no=True)}"
            case "no-other-who":
                return f"there is nobody else who {say(said)}"
        determiners: dict[str, Determiner] = {"every": "every", "some": "some", "no": "no"}
        text, inflection = self._phrases.noun_phrase(determiners.get(plan.style, "all"), subject)
        return spaced(
            "not" if plan.style == "not-all" else "", text, say(said, inflection, after_no=plan.style == "no")
        )

    def _one_who(self, determiner: Determiner, plan: Quantified) -> str:
        text, _, rest = self._phrases.head(determiner, plan.subject)
        said = self._phrases.predicate(plan.said)
        if rest is None:
            return f"{text} who {said}"
        link = "and who" if isinstance(plan.said, Combined) or isinstance(rest, Combined) else "and"
        return f"{text} who {self._phrases.predicate(rest)} {link} {said}"

    def _count(self, plan: Count) -> str:
        phrases, size = self._phrases, len(plan.people)
        others = [person.name for person in plan.people if person != plan.speaker]
        if plan.quantity in ("all", "all-or-none"):
            each = "both" if size == 2 else "all"
            verb, rest = phrases.verb_group(plan.has, "many"), phrases.complement(plan.has, "many")
            names = listed([*others, "I"] if plan.speaker else others, "and")
            if plan.speaker and plan.everyone and size > 2:
                names = f"the {_NUMBERS[size]} of us"
            if plan.quantity == "all-or-none":
                otherwise = phrases.complement(flip(plan.has), "many")
                return f"{names} {verb} either {each} {rest} or {each} {otherwise}"
            auxiliary = phrases.verb_of(plan.has.forms.en).auxiliary
            return spaced(names, verb, each, rest) if auxiliary else spaced(names, each, verb, rest)
        if plan.quantity == "none" and size == 2 and plan.speaker is None:
            return f"neither {others[0]} nor {others[1]} {phrases.predicate(plan.has)}"
        among = listed(others, "and")
        if plan.speaker:
            among = f"the {_NUMBERS[size]} of us ({listed([*others, 'me'], 'and')})"
        if plan.speaker and plan.everyone:
            among = "us" if size == 2 and plan.quantity != "none" else f"the {_NUMBERS[size]} of us"
        if plan.quantity == "none":
            return f"none of {among} {phrases.predicate(plan.has)}"
        amount = f"{plan.quantity.replace('-', ' ')} {_NUMBERS[plan.number]}"
        return f"{amount} of {among} {phrases.predicate(plan.has, 'many' if plan.number > 1 else 'one')}"

    def _modal(self, plan: Modal) -> str:
        match plan.style, plan.claim:
            case "certain", claim:
                text = self.clause(claim)
                return f"it is certain that{',' if text.startswith('if ') else ''} {text}"
            case _, About(person, Has() | Relates() as said):
                return f"{person.name} might {self._phrases.predicate(said, 'bare')}"
            case _, Quantified("some" | "there-is", subject, Has() as said) if self.manner.is_loose:
                doing = spaced(self._phrases.verb_group(said, "bare"), self._phrases.complement(said, "many"))
                return f"{self._phrases.noun_phrase('several', subject)[0]} might {doing}"
            case _, Quantified("some" | "there-is") as claim:
                return f"there might be {self._one_who('a', claim)}"
        return f"it might be the case that {self.clause(of_everyone(plan.claim))}"
