"""A setting for sets: its quantities in words, and its diagrams."""

from collections.abc import Callable, Mapping, Sequence
from copy import copy
from functools import cache

from tutor.base.entry import Entry
from tutor.model.clue_pictures import CountDiagram, Region
from tutor.questions.kit.phrasebook import Phrasebook, Phrases, read_settings
from tutor.questions.kit.words import Words
from tutor.questions.puzzles.sets.quantities import (
    AB,
    ALL,
    FEWER,
    NONE,
    SETS,
    SEVERAL,
    TOTAL,
    A,
    B,
    Quantity,
    Statement,
    Survey,
    Terms,
    region_quantity,
)
from tutor.questions.source import QuestionSpec, Redraw
from tutor.wording.text import capitalised
from tutor.wording.words import Bilingual

_OPEN_WITH_A_VOWEL = (1, 8, 11, *range(80, 90))  # in Italian: l’8%, but il 9%


class _Set(Entry):
    label: Bilingual
    phrase: Bilingual  # after the verb


class _Setting(Entry):
    gender: str  # of what the sets are: lingue, strumenti
    phrases: Phrases
    sets: dict[str, _Set]


class _Settings(Entry):
    phrases: Phrases
    genders: dict[str, Phrases]
    settings: dict[str, _Setting]


@cache
def _settings() -> _Settings:
    return read_settings("sets", _Settings)


class Scene:
    def __init__(self, spec: QuestionSpec, survey: Survey) -> None:
        sizes = [given.amount for given in survey.givens if given.quantity.kind == "in"]
        if len(set(sizes)) < len(sizes):  # a working could not tell the two apart
            raise Redraw
        self.survey, self.say, words = survey, Words(spec, "sets"), _settings()
        setting, lang = spec.rng.choice(list(words.settings.values())), self.say.lang
        self.book = Phrasebook(
            {**words.phrases, **words.genders[setting.gender], **setting.phrases}, spec.say
        )
        self.set_ids = spec.rng.sample(list(setting.sets), survey.sets)
        self.labels = [setting.sets[name].label.of(lang) for name in self.set_ids]
        self.phrases = [setting.sets[name].phrase.of(lang) for name in self.set_ids]
        self._count = spec.grammar.number(survey.sets)
        middle = AB if survey.sets == 2 else ALL
        self.say = self.say.knowing(who_a=self.who(A), who_b=self.who(B), who_middle=self.who(middle))
        self.say = self.say.knowing(
            who_none=self.who(NONE), members=self.book("members"), things=self.book("things")
        )
        self.say = self.say.knowing(a_thing=self.book("a_thing"), everyone=self.book("the_members"))
        self.say = self.say.knowing(verb=self.book("verb_singular"), verbs=self.book("verb_plural"))
        self.say = self.say.knowing(groups=self.say.listed(self.labels))
        self.say = self.say.knowing(do_middle=self.does(middle), does_middle=self.does(middle, singular=True))

    def about(self, survey: Survey, sets: Sequence[int] = ()) -> "Scene":
        """The same setting, with other givens, and perhaps with only some of its sets."""
        scene = copy(self)
        scene.survey = survey
        if sets:
            scene.labels, scene.phrases = (
                [names[at] for at in sets] for names in (self.labels, self.phrases)
            )
            scene._count = self.say.spec.grammar.number(len(sets))
        return scene

    @property
    def lead(self) -> str:
        parts = [self.book("lead", count=self._count, sets=self.say.listed(self.labels))]
        if any(given.quantity.kind == "both" for given in self.survey.givens) and self.survey.sets == 3:
            parts.append(self.book("pairs_note"))
        return " ".join([*parts, self.say("known")])

    def amount(self, amount: int) -> str:
        return f"{amount}{'%' * self.survey.percent}".replace("-", "−")

    def said(self, amount: int) -> str:
        """Inside a sentence, where an Italian percentage takes an article."""
        return self.share(amount) if self.survey.percent else str(amount)

    def share(self, amount: int) -> str:
        name = "percent_elided" if amount in _OPEN_WITH_A_VOWEL else "percent" if amount else "percent_zero"
        return self.book(name, amount=amount)

    def sentence(self, statement: Statement, *, as_option: bool = False) -> str:
        quantity, amount, base = statement.quantity, statement.amount, statement.base
        if quantity == TOTAL:
            return self.say.sentence(self.book("whole" if self.survey.percent else "total", amount=amount))
        if quantity == FEWER:
            return self.say.sentence(self.book("everybody", does=self.does(SEVERAL, singular=True)))
        bound = self.book(statement.relation) if as_option else ""
        if base or self.survey.percent:
            share = self.share(amount)
            if base and base != TOTAL:  # the quantity is then the overlap with the other set
                other = Quantity("in", tuple(one for one in quantity.sets if one not in base.sets))
                also = self.book("also", a=self.phrases[other.sets[0]])
                return self.say.sentence(self.book("part", share=share, base=self.does(base), also=also))
            clause = self.book("share", share=share, does=self.does(quantity, singular=True))
        else:
            phrase = "counted" if as_option or self.say.spec.plain else "counted_formally"
            clause = self.book(phrase, amount=amount, does=self.does(quantity))
        return self.say.sentence(f"{bound} {clause}".strip())

    def stem(self, quantity: Quantity, *, possible: bool = False) -> str:
        """A question, or the start of a sentence that the options complete."""
        spec = self.say.spec
        kind = "total" if quantity == TOTAL else "share" if self.survey.percent else "count"
        way = "complete" if spec.rng.random() < 0.5 and not spec.plain else "ask"
        name = f"{way}_{kind}{'_possible' * possible}"
        if quantity == TOTAL:
            return self.book(name)
        return self.book(name, do=self.does(quantity), does=self.does(quantity, singular=True))

    def option(self, statement: Statement) -> str:
        return self.completing(self.sentence(statement, as_option=True))

    def completing(self, sentence: str) -> str:
        """In the exam's wording an option goes on from the stem."""
        return sentence if self.say.spec.plain else f"{sentence[0].lower()}{sentence[1:-1]}"

    def does(self, quantity: Quantity, *, singular: bool = False, briefly: bool = False) -> str:
        sets = dict(zip("ab", (self.phrases[one] for one in quantity.sets or range(2)), strict=False))
        verb = self.book("verb_singular" if singular else "verb_plural")
        kind = self._kind(quantity)
        phrase = f"briefly_{kind}" if briefly and f"briefly_{kind}" in self.book else f"does_{kind}"
        return self.book(phrase, verb=verb, count=self._count, **sets)

    def _kind(self, quantity: Quantity) -> str:
        is_outside_two = (
            quantity.sets[1:] if quantity.kind == "out" else quantity == NONE and self.survey.sets == 2
        )
        return "neither" if is_outside_two else quantity.kind

    def name(self, quantity: Quantity) -> str:
        sets = dict(zip("ab", (self.labels[one] for one in quantity.sets), strict=False))
        return self.say.spec.grammar.polished(
            self.book(f"name_{self._kind(quantity)}", count=self._count, **sets)
        )

    def those(self, quantity: Quantity) -> str:
        """The people themselves."""
        if quantity == TOTAL:
            return self.book("everyone")
        return self.book("those", does=self.does(quantity, briefly=True))

    def how_many(self, quantity: Quantity, *, as_share: bool = False) -> str:
        """The subject of a sum. In English that is their number, and not the people."""
        if quantity == TOTAL:
            return self.book("how_many_in_all")
        phrase = "what_share" if as_share or self.survey.percent else "how_many"
        return self.book(phrase, does=self.does(quantity, briefly=True))

    def who(self, quantity: Quantity) -> str:
        return self.book("who", does=self.does(quantity, singular=True, briefly=True))

    def lacking(self, outside: Sequence[int]) -> str:
        """How many are outside each set."""
        does = (self.does(Quantity("out", one.sets), singular=self.survey.percent) for one in SETS)
        return self.say.one_by_one(
            [
                self.say("lacking", amount=self.said(one), does=its)
                for one, its in zip(outside, does, strict=False)
            ]
        )

    def sum(
        self, terms: Terms, value: Callable[[Quantity], int], spelt: Mapping[Quantity, str] | None = None
    ) -> str:
        """With its result. `spelt` has what to write in place of some of the numbers."""
        written = _joined(
            [(factor, (spelt or {}).get(one, self.amount(value(one)))) for factor, one in terms]
        )
        result = sum(factor * value(one) for factor, one in terms)
        return f"{written} = {self.amount(result)}" if terms[1:] else self.said(result)

    def picture(self, counts: Sequence[int | None], marked: Quantity) -> CountDiagram:
        sets = self.survey.sets
        regions = (
            Region(
                capitalised(self.name(region_quantity(region, sets))),
                "?" if count is None else self.amount(count),
                region in marked.regions(sets),
            )
            for region, count in enumerate(counts)
        )
        caption = self.say("picture.all" if marked == TOTAL else "picture.marked", those=self.those(marked))
        return CountDiagram(tuple(map(capitalised, self.labels)), tuple(regions), caption)

    def described(self, counts: Sequence[int | None]) -> str:
        order = sorted(range(len(counts)), key=lambda region: (region == 0, region.bit_count()))
        parts = [
            f"{self.name(region_quantity(region, self.survey.sets))}: {self.amount(count)}"
            for region in order
            if (count := counts[region]) is not None
        ]
        return self.say.sentence(self.say.in_turn(parts))


def _joined(terms: Sequence[tuple[int, str]]) -> str:
    signed = (
        f"{'+' if factor > 0 else '−'} {f'{abs(factor)} × ' * (abs(factor) > 1)}{text}"
        for factor, text in terms
    )
    return " ".join(signed).removeprefix("+ ")
