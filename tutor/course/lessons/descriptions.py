"""A lesson's pictures in words, derived from the pictures so that the two cannot disagree."""

from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise

from tutor.model.chart_pictures import BarChart, PieChart
from tutor.model.clue_pictures import NO, YES, CountDiagram, Lineups, MarkedGrid, RoundTables
from tutor.model.lesson_pictures import Cells, Hundred, Strip, Strips
from tutor.model.picture import Picture, RelationGraph, SetDiagram, SpeakerCards
from tutor.model.value_pictures import Arrows, Chain, FigureBoard
from tutor.questions.kit.describing import Diagram, in_words
from tutor.questions.kit.words import Words
from tutor.questions.puzzles.figures.attributes import described


def description(picture: Picture, words: Words) -> tuple[str, ...]:
    sentences = (sentence.removeprefix(": ") for sentence in _sentences(picture, words))
    return tuple(one if one.endswith((".", "?")) else f"{one}." for one in sentences)


def _sentences(picture: Picture, words: Words) -> Iterable[str]:
    say = words.at("picture")
    match picture:
        case SetDiagram():
            return _circles(picture, say)
        case RelationGraph():
            names = [one.name for one, _ in picture.nodes]
            edges = [say("edge", start=names[start], end=names[end]) for start, end in picture.edges]
            return [words.listed(names), picture.legend, *(edges or [say("no_edges")])]
        case SpeakerCards():
            return (f"{one.name} ({one.nature}): {one.says}" for one in picture.speakers)
        case Lineups():
            return (_paired(picture.places, case) for case in picture.cases)
        case RoundTables():
            return (say("clockwise", names=", ".join(case)) for case in picture.cases)
        case MarkedGrid():
            return _grid(picture, say)
        case CountDiagram():
            return (f"{one.name}: {one.amount}" for one in (*picture.regions[1:], picture.regions[0]))
        case Arrows():
            rows = (line for row in picture.rows for line in _sentences(Chain("", row), words))
            return filter(None, (picture.title, *rows))
        case Chain() if not any(sign.isdigit() for term in picture.terms for sign in term.text):
            # Between words, an arrow names a link and does not "lead to" a result.
            pairs = pairwise(picture.terms)
            links = (say("link", start=one.text, end=other.text, link=other.step) for one, other in pairs)
            return filter(None, (picture.title, *links))
        case FigureBoard():
            figures = Words(words.spec, "figures")
            told = (described(figures, one) if one else "?" for one in picture.figures)
            return (say("figure", number=number, figure=text) for number, text in enumerate(told, 1))
        case Strips():
            return (f"{one.label}: {', '.join(_pieces(one, say))}" for one in picture.strips)
        case Hundred():
            return [say("hundred"), *(piece.text for piece in picture.pieces)]
        case Cells():
            return _cells(picture, say)
        case BarChart():
            bars = (f"{one.name}: {_paired(picture.categories, one.values)}" for one in picture.series)
            return [picture.title, *bars]
        case PieChart():
            return [picture.title, *(f"{one.label}: {one.written}" for one in picture.slices)]
    assert isinstance(picture, Diagram), f"{picture.kind} has no words yet"
    return in_words(picture, words)


def _paired(labels: Iterable[str], values: Iterable[object]) -> str:
    return "; ".join(f"{label}, {value}" for label, value in zip(labels, values, strict=True))


def _circles(picture: SetDiagram, say: Words) -> Iterator[str]:
    names = [say.spec.grammar.quotation(name) for name in picture.sets]
    for one, name in enumerate(names):
        for other in range(len(names)):
            shared = [other in zone for zone in picture.zones if one in zone]
            if one != other and all(shared):
                yield say("inside", inner=name, outer=names[other])
            elif one < other and not all(one in zone for zone in picture.zones if other in zone):
                yield say("overlap" if any(shared) else "apart", first=name, second=names[other])
    for member, zone in picture.members:
        inside = say.listed([names[at] for at in zone]) if zone else ""
        key = "outside" if not zone else "in_all" if len(zone) == len(names) else "only_in"
        yield say(key, name=member.name, sets=inside)


def _pieces(strip: Strip, say: Words) -> Iterator[str]:
    for piece, alike in groupby(one for one in strip.pieces if one.size and one.text):
        count = len(list(alike))
        text = say("pieces", count=count, text=piece.text) if count > 1 else piece.text
        yield say("marked", text=text) if piece.shade == "marked" else text


def _grid(picture: MarkedGrid, say: Words) -> Iterator[str]:
    for (_, rows), marks in zip(picture.grid.groups, picture.marks, strict=True):
        for name, line in zip(rows, marks, strict=True):
            said = (say({YES: "yes", NO: "no"}.get(mark, "open")) for mark in line)
            yield f"{name}: {_paired(picture.grid.columns, said)}"


def _cells(picture: Cells, say: Words) -> Iterator[str]:
    if picture.title:
        yield picture.title
    if picture.columns:
        yield say("columns", names=", ".join(picture.columns))
    for down, line in enumerate(picture.cells):
        texts = (
            say("marked", text=text) if (down, at) in picture.marked else text or say("empty")
            for at, text in enumerate(line)
        )
        yield f"{picture.rows[down] if picture.rows else ''}: {', '.join(texts)}"
