"""Counts over a few periods, in one or two series, and how a question shows them."""

from collections.abc import Sequence
from dataclasses import dataclass

from tutor.model.chart_pictures import BarChart, ChartPicture, DataTable, LineChart, PieChart, Series
from tutor.model.question import Line, Passage
from tutor.questions.kit.words import Words
from tutor.wording.text import capitalised

# Each with its kind of period. In Italian everything counted is masculine, and takes the article "i".
_SETTINGS = {
    "museum": "months",
    "bookshop": "months",
    "hotel": "years",
    "school": "years",
    "courier": "days",
    "canteen": "days",
}
_PERIODS = {"months": 12, "years": 10, "days": 6}


def shown(words: Words, picture: ChartPicture, *sentences: str) -> tuple[Passage, ...]:
    """The story, and then the picture with all that it holds in words."""
    match picture:
        case PieChart():
            rows = [(one.label, one.written) for one in picture.slices]
        case LineChart():
            rows = list(zip(picture.categories, map(str, picture.values), strict=True))
        case _:
            many = len(picture.series) > 1
            cells = [
                [f"{one.name} {value}" if many else str(value) for value in one.values]
                for one in picture.series
            ]
            rows = list(zip(picture.categories, map("; ".join, zip(*cells, strict=True)), strict=True))
    heading = words.of_topic(f"kind.{picture.kind}", title=picture.title)
    lines = (heading, *(f"{capitalised(label)}: {text}." for label, text in rows))
    return (*words.story(*sentences), Passage("", tuple(Line("", line) for line in lines), picture))


@dataclass(frozen=True)
class Sheet:
    words: Words
    setting: str
    first: int  # of its periods
    rows: Sequence[Sequence[int]]  # a series each
    kind: str

    @staticmethod
    def of(words: Words, *rows: Sequence[int]) -> "Sheet":
        rng = words.spec.rng
        setting = rng.choice(list(_SETTINGS))
        # One period is kept spare, for a question about the next.
        first = rng.randrange(max(1, _PERIODS[_SETTINGS[setting]] - len(rows[0])))
        kind = rng.choice(("table", "bars") if len(rows) > 1 else ("line", "line", "bars"))
        noun, every, per = (words.of_topic(f"{_SETTINGS[setting]}.{one}") for one in ("noun", "every", "per"))
        things, done = (words.of_topic(f"{setting}.{one}") for one in ("things", "done"))
        words = words.knowing(things=things, done=done, periods=noun, every=every, per=per)
        return Sheet(words, setting, first, rows, kind)

    @property
    def facts(self) -> tuple[object, ...]:
        return self.setting, self.first, self.rows

    def name(self, series: int) -> str:
        return self.words.of_topic(f"{self.setting}.series").split("|")[series]

    def period(self, at: int) -> str:
        return self._periods("names").split("|")[self.first + at]

    def when(self, at: int) -> str:
        return self._periods("when", time=self.period(at))

    def span(self, start: int, end: int) -> str:
        return self._periods("span", start=self.period(start), end=self.period(end))

    def story(self, *more: str) -> tuple[Passage, ...]:
        words, title = self.words, self.words.of_topic(f"{self.setting}.title")
        periods = tuple(map(self.period, range(len(self.rows[0]))))
        series = tuple(Series(self.name(at), tuple(row)) for at, row in enumerate(self.rows))
        pictures: dict[str, ChartPicture] = {
            "table": DataTable(title, periods, series),
            "bars": BarChart(title, periods, series),
            "line": LineChart(title, periods, series[0].values),
        }
        pointer = words.of_topic("see.table" if self.kind == "table" else "see.chart")
        return shown(words, pictures[self.kind], words.of_topic(f"{self.setting}.story"), pointer, *more)

    def _periods(self, name: str, **values: object) -> str:
        return self.words.of_topic(f"{_SETTINGS[self.setting]}.{name}", **values)


def counts(words: Words, size: int, low: int = 30, high: int = 160) -> list[int]:
    """All different, and round enough to be added in the head."""
    return words.spec.rng.sample(range(low, high + 1, 10 if words.spec.level == 1 else 5), size)
