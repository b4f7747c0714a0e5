"""Italian sentences from plans."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from tutor.wording.italian_phrases import (
    A_PERSON,
    ANYONE,
    PEOPLE,
    Agreement,
    Determiner,
    ItalianPhrases,
    Mood,
    declined,
)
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
    QuantifierStyle,
    Relates,
    Rule,
    Says,
    flip,
    is_noun,
    is_simple,
    of_everyone,
    same_subject,
    split_noun,
)
from tutor.wording.text import capitalised, listed, spaced
from tutor.wording.words import ItalianVerb, Person, Word

_BEFORE_THE_SAME_VOWEL = re.compile(r"(e(?= [eèEÈ])|a(?= [aA]))(?<![\w’].) ")
_INNER_QUOTES = str.maketrans("«»“”", "“”‘’")
_NUMBERS = ("zero", "uno", "due", "tre", "quattro", "cinque", "sei")

# Each pattern with its mood, and whether it names the consequence first.
_CONDITIONALS: dict[str, tuple[str, Mood, Mood, bool]] = {
    "if": ("se {0}, allora {1}", "indicative", "indicative", False),
    "whenever": ("ogni volta che {0}, {1}", "indicative", "indicative", False),
    "only-if": ("{0} solo se {1}", "indicative", "indicative", False),
    "only-if-first": ("solo se {0}, {1}", "indicative", "indicative", True),
    "unless": ("{0}, a meno che {1}", "indicative", "subjunctive", True),
    "necessary": ("affinché {0}, è necessario che {1}", "subjunctive", "subjunctive", False),
    "must": ("perché {0}, occorre che {1}", "subjunctive", "subjunctive", False),
    "necessary-condition": (
        "condizione necessaria affinché {0} è che {1}",
        "subjunctive",
        "subjunctive",
        False,
    ),
    "sufficient": ("affinché {0}, è sufficiente che {1}", "subjunctive", "subjunctive", True),
    "enough": ("perché {0}, basta che {1}", "subjunctive", "subjunctive", True),
    "sufficient-condition": (
        "condizione sufficiente affinché {0} è che {1}",
        "subjunctive",
        "subjunctive",
        True,
    ),
    "iff": ("{0} se e solo se {1}", "indicative", "indicative", False),
    "iff-condition": (
        "condizione necessaria e sufficiente affinché {0} è che {1}",
        "subjunctive",
        "subjunctive",
        False,
    ),
}
_SHORT_CONDITIONALS = {"if": "se {0}, {1}", "whenever": "quando {0}, {1}"}
_INFINITIVE_RULES = {
    "necessary": "per {0} è necessario {1}",
    "must": "per {0} bisogna {1}",
    "necessary-condition": "{1} è condizione necessaria per {0}",
    "sufficient": "per {1} è sufficiente {0}",
    "enough": "per {1} basta {0}",
    "sufficient-condition": "{0} è condizione sufficiente per {1}",
    "iff-condition": "{1} è condizione necessaria e sufficiente per {0}",
}
_DENIALS = {
    "plain": {
        "false": "{be} falso che {denied}",
        "untrue": "non {be} vero che {denied}",
        "wrong-to-deny": "{be} sbagliato negare che {denied}",
    },
    "ruling-out": {
        "false": "{be} falso che {denied}",
        "untrue": "{be} da escludere che {denied}",
        "wrong-to-deny": "non si {can} negare che {denied}",
    },
    "refuting": {
        "false": "{be} da smentire che {denied}",
        "untrue": "non {be} vero che {denied}",
        "wrong-to-deny": "{be} un errore negare che {denied}",
    },
}


class Italian:
    def __init__(self, verbs: Mapping[str, ItalianVerb], manner: Manner) -> None:
        self.manner = manner
        self._phrases = ItalianPhrases(verbs, manner)

    def sentence(self, plan: Plan) -> str:
        return f"{self._capitalised(plan)}."

    def clause(self, plan: Plan) -> str:
        return self.polished(self._clause(plan, "indicative"))

    def polished(self, text: str) -> str:
        """The words "e" and "a" take a d before the same vowel: ed è, ad Ada."""
        return _BEFORE_THE_SAME_VOWEL.sub(r"\1d ", text)

    def quotation(self, sentence: str) -> str:
        return f"«{sentence.removesuffix('.').translate(_INNER_QUOTES)}»"

    def number(self, count: int) -> str:
        return _NUMBERS[count]

    def names(self, people: Sequence[Person]) -> str:
        return self.polished(listed([person.name for person in people], "e"))

    def label(self, word: Word) -> str:
        if word.kind == "relation":
            return spaced(
                self._phrases.verb(word.it, ANYONE, "indicative"),
                declined(word.it, ANYONE),
                word.it.preposition,
            )
        if isinstance(word.it.rest, tuple) and word.it.verb == "essere":
            return declined(word.it, PEOPLE)
        return self._phrases.predicate(Has(word), PEOPLE)

    def infinitive(self, said: Property) -> str:
        return self._phrases.predicate(said, PEOPLE, "infinitive")

    def tag(self, has: Has, person: Person) -> str:
        subject = Agreement(person.feminine)
        if isinstance(has.forms.it.rest, tuple) and has.forms.it.verb == "essere" and not has.says_not:
            return declined(has.forms.it, subject)
        return self._phrases.predicate(has, subject)

    def false_of(self, plan: Quantified) -> str:
        determiner: Determiner = "some" if plan.style == "some" else "every"
        subject, agreement = self._phrases.noun_phrase(determiner, plan.subject)
        return self.polished(
            f"per {subject} è falsa la frase «{self._phrases.predicate(plan.said, agreement)}»"
        )

    def _capitalised(self, plan: Plan) -> str:
        return capitalised(self.clause(plan))

    def _clause(self, plan: Plan, mood: Mood, *, named: bool = True) -> str:
        say = self._phrases.predicate
        match plan:
            case Event(has):
                return spaced(has.forms.it.subject, say(has, Agreement(plural=has.forms.it.plural), mood))
            case About(person, said, speaking):
                subject = "io" if speaking else person.name
                return spaced(
                    subject if named else "",
                    say(said, Agreement(person.feminine, first_person=speaking), mood),
                )
            case Count():
                return self._count(plan, mood)
            case Joined(connective, parts):
                return self._phrases.coordinated(connective, [self._clause(part, mood) for part in parts])
            case Conditional():
                return self._conditional(plan)
            case Rule():
                return self._rule(plan)
            case Quantified():
                return self._quantified(plan, mood)
            case Denial(style, denied):
                be = "è" if mood == "indicative" else "sia"
                if style == "quoted":
                    noun = "la frase" if self.manner.says_sentence else "l’affermazione"
                    return f"{noun} {self.quotation(self._capitalised(denied))} {be} falsa"
                pattern, can = (
                    _DENIALS[self.manner.denials][style],
                    "può" if mood == "indicative" else "possa",
                )
                return pattern.format(be=be, can=can, denied=self._clause(denied, "subjunctive"))
            case Says(person, speech):
                return f"{person.name} dice: {self.quotation(self._capitalised(speech))}"
            case Modal():
                return self._modal(plan)

    def _conditional(self, plan: Conditional) -> str:
        pattern, first_mood, second_mood, backwards = _CONDITIONALS[plan.style]
        first, second = (
            (plan.consequence, plan.condition) if backwards else (plan.condition, plan.consequence)
        )
        named = not same_subject(first, second)
        if self.manner.drops_then and is_simple(first) and is_simple(second):
            pattern = _SHORT_CONDITIONALS.get(plan.style, pattern)
        if plan.style == "unless":
            second = _with_expletive_not(second)
        return pattern.format(self._clause(first, first_mood), self._clause(second, second_mood, named=named))

    def _rule(self, plan: Rule) -> str:
        say = self._phrases.predicate
        if pattern := _INFINITIVE_RULES.get(plan.style):
            return pattern.format(
                *(say(part, PEOPLE, "infinitive") for part in (plan.condition, plan.consequence))
            )
        if plan.style == "unless":
            exception = say(plan.consequence, ANYONE, "subjunctive")
            return f"nessuno {say(plan.condition, ANYONE, after_no=True)}, a meno che non {exception}"
        noun, rest = split_noun(plan.condition)
        subject, agreement, condition = "una persona", A_PERSON, plan.condition
        is_masculine = self._phrases.avoids_persona(plan.condition, plan.consequence)
        if is_masculine and plan.style == "only-if":
            return self._quantified(Quantified("only", plan.condition, plan.consequence), "indicative")
        if is_masculine and plan.style == "if":
            subject, agreement = "qualcuno", ANYONE
        if plan.style == "if" and noun and rest:
            (subject, agreement), condition = self._phrases.noun_phrase("a", Has(noun)), rest
        pattern = _CONDITIONALS[plan.style][0]
        return pattern.format(f"{subject} {say(condition, agreement)}", say(plan.consequence, agreement))

    def _quantified(self, plan: Quantified, mood: Mood) -> str:
        say, subject, said = self._phrases.predicate, plan.subject, plan.said
        match self._style(plan, mood):
            case "there-is":
                there_is = "c’è" if mood == "indicative" else "ci sia"
                return f"{there_is} {self._one_who('some', plan, 'indicative')}"
            case "none-exists":
                exists = "esiste" if mood == "indicative" else "esista"
                return f"non {exists} {self._one_who('any', plan, 'subjunctive')}"
            case "who" if subject:
                return f"chi {say(subject, ANYONE)} {say(said, ANYONE, mood)}"
            case "no" if (
                subject and isinstance(said, Has) and self._is_bare(plan, mood) and self.manner.is_terse
            ):
                return f"chi {say(subject, ANYONE)} {say(flip(said), ANYONE)}"
            case "only" if subject and is_noun(said):
                everyone, agreement = self._phrases.noun_phrase("all", said)
                return f"solo {everyone.removeprefix('tutti ')} {say(subject, agreement, mood)}"
            case "only" if subject:
                return f"solo chi {say(said, ANYONE)} {say(subject, ANYONE, mood)}"
            case "no-other":
                return f"nessun altro {say(said, ANYONE, mood, after_no=True)}"
            case "no-other-who":
                return f"non c’è nessun altro che {say(said, ANYONE, 'subjunctive')}"
        determiners: dict[str, Determiner] = {
            "every": "every",
            "some": self._some,
            "there-is": self._some,
            "no": "no",
        }
        text, agreement = self._phrases.noun_phrase(determiners.get(plan.style, "all"), subject, said)
        predicate = say(said, agreement, mood, after_no=plan.style == "no")
        return spaced("non" if plan.style == "not-all" else "", text, predicate)

    def _style(self, plan: Quantified, mood: Mood) -> QuantifierStyle:
        """With neither a noun nor "persona" to hang on, some styles give way to others."""
        if plan.style in ("some", "there-is"):
            if self._is_bare(plan) and self._some != "several":
                return "there-is"
            return "some" if self.manner.is_loose else plan.style
        if plan.style != "every" or not self._is_bare(plan):
            return plan.style
        return "who" if mood == "indicative" else "all" if isinstance(plan.said, Has) else "every"

    def _is_bare(self, plan: Quantified, mood: Mood = "indicative") -> bool:
        subject = plan.subject
        has_no_noun = subject is not None and not split_noun(subject)[0]
        return mood == "indicative" and has_no_noun and self._phrases.avoids_persona(subject, plan.said)

    @property
    def _some(self) -> Determiner:
        return "some" if self.manner.some == "at-least-one" else self.manner.some

    def _one_who(self, determiner: Determiner, plan: Quantified, mood: Mood) -> str:
        text, agreement, rest = self._phrases.head(determiner, plan.subject, plan.said)
        said = self._phrases.predicate(plan.said, agreement, mood)
        if rest is None:
            return f"{text} che {said}"
        link = "e che" if isinstance(plan.said, Combined) or isinstance(rest, Combined) else "e"
        return f"{text} che {self._phrases.predicate(rest, agreement, mood)} {link} {said}"

    def _count(self, plan: Count, mood: Mood) -> str:
        phrases, size = self._phrases, len(plan.people)
        feminine = all(person.feminine for person in plan.people)
        others = [person.name for person in plan.people if person != plan.speaker]
        if plan.quantity in ("all", "all-or-none"):
            subject = Agreement(feminine, plural=True, first_person=plan.speaker is not None)
            each = ("entrambi", "entrambe", "tutti", "tutte")[2 * (size > 2) + feminine]
            rest = spaced(each, phrases.complement(plan.has, subject))
            if plan.quantity == "all-or-none":
                rest = f"o {rest} o {each} {phrases.complement(flip(plan.has), subject)}"
            names = listed(["io", *others] if plan.speaker else others, "e")
            if plan.speaker and plan.everyone and size > 2:
                names = f"noi {_NUMBERS[size]}"
            return spaced(names, phrases.verb_group(plan.has, subject, mood), rest)
        if plan.quantity == "none" and size == 2 and plan.speaker is None:
            predicate = phrases.predicate(plan.has, Agreement(feminine, plural=True), mood)
            return f"né {others[0]} né {others[1]} {predicate}"
        among = f"tra {listed(['me', *others] if plan.speaker else others, 'e')}"
        if plan.speaker and plan.everyone:
            among = f"di noi {_NUMBERS[size]}"
        number = 1 if plan.quantity == "none" else plan.number
        amount = "una" if number == 1 and feminine else _NUMBERS[number]
        before = {"none": "ness", "at-least": "almeno ", "at-most": "al massimo ", "exactly": "esattamente "}
        predicate = phrases.predicate(plan.has, Agreement(feminine, plural=number > 1), mood)
        if plan.quantity == "exactly" and number == 1 and self.manner.is_terse:
            return f"{'una sola' if feminine else 'uno solo'} {among} {predicate}"
        return f"{before[plan.quantity]}{amount} {among} {predicate}"

    def _modal(self, plan: Modal) -> str:
        match plan.style, plan.claim:
            case "certain", claim:
                text = self._clause(claim, "indicative")
                return f"è certo che{',' if text.startswith('se ') else ''} {text}"
            case _, About(person, Has() | Relates() as said):
                doing = self._phrases.predicate(said, Agreement(person.feminine), "infinitive")
                return f"{person.name} potrebbe {doing}"
            case _, Quantified(_, subject, Has() as said) as claim if (
                self.manner.is_loose and self._style(claim, "indicative") == "some"
            ):
                text, agreement = self._phrases.noun_phrase(self._some, subject, said)
                doing = self._phrases.predicate(said, agreement, "infinitive")
                return f"{text} {'potrebbero' if agreement.plural else 'potrebbe'} {doing}"
            case _, Quantified("some" | "there-is") as claim:
                return f"potrebbe esserci {self._one_who('a', claim, 'indicative')}"
        opening = "è possibile" if self.manner.says_possible else "potrebbe darsi"
        return f"{opening} che {self._clause(of_everyone(plan.claim), 'subjunctive')}"


def _with_expletive_not(exception: Plan) -> Plan:
    """The "non" after "a meno che" negates nothing, so it never turns a word into its opposite."""
    match exception:
        case Event(has):
            return Event(Has(_without_opposite(has), positive=False))
        case About(person, Has() as has, speaking):
            return About(person, Has(_without_opposite(has), positive=False), speaking)
        case About(person, Relates() as relates, speaking):
            return About(person, flip(relates), speaking)
    return exception


def _without_opposite(has: Has) -> Word:
    return replace(has.word, it=has.forms.it, opposite=None)
