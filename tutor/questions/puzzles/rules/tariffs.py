"""A tariff with a fixed part, one or two rates and an exception: the cost, or the use from the cost."""

from dataclasses import dataclass, replace
from fractions import Fraction

from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.reckoning import Reached, Scale, reckoned
from tutor.questions.kit.showing import in_groups
from tutor.questions.kit.task import Task
from tutor.questions.kit.words import Words
from tutor.questions.source import QuestionSpec

# Each with its unit, and how dear it is.
_SETTINGS = {
    "car_park": ("hour", 1),
    "bicycle": ("hour", 1),
    "taxi": ("km", 1),
    "parcel": ("kg", 1),
    "skis": ("day", 4),
    "kennel": ("day", 4),
}
_RATES = (Fraction(3, 2), Fraction(2), Fraction(5, 2), Fraction(3))


@dataclass(frozen=True)
class _Tariff:
    fixed: int
    included: int
    rate: Fraction
    limit: int  # beyond which the later rate applies
    later: Fraction

    def bands(self, used: int) -> list[tuple[int, Fraction]]:
        bands = (min(used, self.limit) - self.included, self.rate), (used - self.limit, self.later)
        return [(count, rate) for count, rate in bands if count > 0]

    def cost(self, used: int) -> Fraction:
        return Fraction(self.fixed + sum(count * rate for count, rate in self.bands(used)))

    def worked(self, words: Words, used: int) -> str:
        terms = [f"{count} × {words.number(rate)}" for count, rate in self.bands(used)]
        return f"{' + '.join([str(self.fixed)] * bool(self.fixed) + terms)} = {words.money(self.cost(used))}"


def tariffs(spec: QuestionSpec) -> Puzzle:
    rng, level = spec.rng, spec.level
    setting, (person,) = rng.choice(list(_SETTINGS)), spec.people(1)
    unit, dear = _SETTINGS[setting]
    included, (rate, later) = rng.randint(2, 3), (dear * one for one in rng.sample(_RATES, 2))
    limit = included + rng.randint(2, 4)
    used = limit + rng.randint(2, 4)
    listed = _Tariff(dear * rng.randint(5, 9), included, rate, limit if level > 1 else 100, later)
    is_member, backwards = rng.random() < 0.5, level > 1 and rng.random() < 0.35
    doubled = replace(listed, fixed=2 * listed.fixed)
    tariff, misread = (doubled, listed) if level == 3 and not is_member else (listed, doubled)
    words = Words(spec, "rules", ("tariffs",))

    def units(count: object) -> str:
        return words(unit, count=count)

    words = words.knowing(name=person.name, each=words(f"{unit}.each"), used=units(used), limit=units(limit))
    words = words.knowing(included=units(included), rate=words.money(rate), later=words.money(later))
    words = words.knowing(listed=words.money(listed.fixed), fixed=words.money(tariff.fixed))
    words = words.knowing(cost=words.money(tariff.cost(used)), working=tariff.worked(words, used))
    bands = [words("band", units=units(count), price=words.money(each)) for count, each in tariff.bands(used)]
    words = words.knowing(bands=words.listed(bands))
    standing = [f"{'member' if is_member else 'guest'}"] * (level == 3)
    terms = words.several(f"terms.{'one' if level == 1 else 'two'}{'_plainly' * spec.plain}")
    who = words(f"{standing[0]}.story") if standing else person.name
    story = words.story(
        words(f"{setting}.story"),
        terms[list(_SETTINGS).index(setting) % len(terms)],
        *[words("exception")] * bool(standing),
        *[who] * bool(standing and spec.plain),
        words("spent" if backwards else f"{setting}.case", name=person.name if spec.plain else who),
    )
    opening = [words(f"{one}.fixed") for one in standing]
    shown = in_groups(
        words,
        [
            (words("title", units=units(included)), [words.money(tariff.fixed)]),
            *(
                (band, [words.money(n * each)])
                for band, (n, each) in zip(bands, tariff.bands(used), strict=True)
            ),
        ],
    )
    reason = "reason" if not standing else "reason_kept" if is_member else "reason_doubled"
    facts = (setting, tariff, used, standing, backwards)
    if backwards:
        at_limit, rest = tariff.cost(limit), tariff.cost(used) - tariff.cost(limit)
        words = words.knowing(
            to_limit=tariff.worked(words, limit), at_limit=at_limit, rest=rest, each_later=later
        )
        words = words.knowing(
            total=tariff.cost(used), extra=used - limit, more=units(used - limit), first=limit
        )
        words = words.knowing(unspent=words.money(rest))
        method = [*opening, words("back.limit"), words("back.rest"), words("back.end")]
        task = Task(
            facts=facts,
            story=story,
            stem=words(f"{setting}.how_many"),
            hints=(words("back.look"), words("back.limit")),
            method=method,
        )

        def tried(count: Fraction) -> Reached:
            return Reached(
                count, words("back.tried", units=units(count), sum=tariff.worked(words, int(count)))
            )

        key = Reached(used, words(f"back.{reason}"), shown)
        return reckoned(words, task, Scale(units, included + 1, 20), key, [], tried)

    def slip(name: str, wrong: _Tariff) -> Reached:
        return Reached(wrong.cost(used), words(f"slip.{name}", sum=wrong.worked(words, used)), slip=name)

    def refute(amount: Fraction) -> Reached | None:
        """By a bound that takes less work than the tariff itself."""
        rates, extra = sorted({rate, later} if level > 1 else {rate}), used - included
        most = _Tariff(tariff.fixed, included if level > 1 else 0, rates[-1], 100, later)
        least = _Tariff(tariff.fixed if level > 1 else 0, included, rates[0], 100, later)
        if least.cost(used) <= amount <= most.cost(used):
            return None
        side, bound = ("too_high", most) if amount > most.cost(used) else ("too_low", least)
        name = f"{side}.{'one' if level == 1 else 'two'}_rate"
        return Reached(
            amount, words(name, amount=words.money(amount), sum=bound.worked(words, used), extra=units(extra))
        )

    slips = [
        slip("included-charged", replace(tariff, included=0)),
        slip("fixed-part-dropped", replace(tariff, fixed=0)),
        slip("rate-alone", replace(tariff, fixed=0, included=0)),
    ]
    if level > 1:
        slips += [
            slip("threshold-ignored", replace(tariff, limit=100)),
            slip("one-rate-for-all", replace(tariff, limit=included)),
        ]
    slips += [slip("exception-misread", misread)] * (level == 3)
    method = [*opening, words("split"), words("add")]
    task = Task(
        facts=facts,
        story=story,
        stem=words(f"{setting}.stem"),
        hints=(words("look"), words("split")),
        method=method,
    )
    scale = Scale(words.money, tariff.fixed + 2, step=Fraction(dear, 2))
    return reckoned(words, task, scale, Reached(tariff.cost(used), words(reason), shown), slips, refute)
