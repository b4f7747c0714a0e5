"""Tables and charts of data. Every string is plain text, and every value is written beside its mark."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Series:
    name: str
    values: tuple[int, ...]  # one for each category; none is negative


@dataclass(frozen=True)
class DataTable:
    title: str
    categories: tuple[str, ...]
    series: tuple[Series, ...]
    kind: Literal["data-table"] = "data-table"


@dataclass(frozen=True)
class BarChart:
    title: str
    categories: tuple[str, ...]
    series: tuple[Series, ...]  # one or two
    kind: Literal["bar-chart"] = "bar-chart"


@dataclass(frozen=True)
class LineChart:
    title: str
    categories: tuple[str, ...]
    values: tuple[int, ...]
    kind: Literal["line-chart"] = "line-chart"


@dataclass(frozen=True)
class Slice:
    label: str
    share: int
    written: str  # "25%", or "?" for one that is to be worked out


@dataclass(frozen=True)
class PieChart:
    title: str
    slices: tuple[Slice, ...]  # at most five, clockwise from the top
    kind: Literal["pie-chart"] = "pie-chart"


ChartPicture = DataTable | BarChart | LineChart | PieChart
