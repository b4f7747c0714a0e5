"""A worksheet in several versions, and a second file with the keys and the worked solutions."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import takewhile

from tutor.base.messages import Messages
from tutor.explain.praise import key_reason, solution_of
from tutor.exports.answer_grid import answer_grid
from tutor.exports.compact import CompactSetter
from tutor.exports.layers import without_marking
from tutor.exports.look import light_style
from tutor.exports.pages import Pages, Part, pages_into
from tutor.exports.request import Request, Step, Watcher, watched
from tutor.exports.typesetting import Typesetter
from tutor.exports.versions import Version, shuffled_versions
from tutor.model.feedback import Remark
from tutor.model.question import LETTERS, Question
from tutor.pictures.boxes import row
from tutor.pictures.kit import Kit

_UNITS, _MARGIN_MM, _COMPACT_MARGIN_MM = 2, 16, 12
_POINTS, _LARGE_POINTS, _COMPACT_POINTS = 11, 18, 9.5
_GUTTER_EMS = 2


def worksheet_and_key(questions: Sequence[Question], request: Request, watch: Watcher) -> tuple[bytes, bytes]:
    points = _LARGE_POINTS if request.large_print else _COMPACT_POINTS if request.compact else _POINTS
    kit, margin = (
        Kit(light_style(round(_UNITS * points))),
        _COMPACT_MARGIN_MM if request.compact else _MARGIN_MM,
    )
    sheet, key = bytearray(), bytearray()
    with pages_into(sheet, request.title, kit, _UNITS, margin) as pages:
        printer = _Printer(questions, request, kit, pages.width, watch)
        spans = printer.worksheet(pages)
    with pages_into(key, printer.key_title, kit, _UNITS, margin) as pages:
        printer.keys(pages, spans)
        printer.solutions(pages)
    return bytes(sheet), bytes(key)


class _Printer:
    """Explanations name options by letter, so each is printed once, under its question as in version 1."""

    def __init__(
        self, questions: Sequence[Question], request: Request, kit: Kit, width: float, watch: Watcher
    ) -> None:
        self._questions, self._request, self._kit, self._watch = questions, request, kit, watch
        self._say, self._set = Messages(request.lang), Typesetter(kit, width)
        self._versions = shuffled_versions(questions, request.versions, request.selection.seed)
        self._several = request.versions > 1
        self._story = cache(lambda at, numbered: list(self._set.story(questions[at], numbered)))
        self._width, gutter = width, _GUTTER_EMS * kit.em
        self._lefts = (
            (0,) if request.large_print else (0, (width + gutter) / 2)
        )  # of a compact sheet's columns
        self._compact = CompactSetter(kit, width - self._lefts[-1], questions)
        self.key_title = f"{request.title} · {self._say('export.key.title')}"

    def worksheet(self, pages: Pages) -> list[tuple[int, int]]:
        """Gives the first and last page of each version."""
        say, count, spans = self._say, len(self._questions), []
        for number, version in enumerate(self._versions, 1):
            name = say("export.version", number=number) if self._several else ""
            pages.begin(" · ".join(filter(None, (self._request.title, name))))
            first = pages.number
            pages.add(list(self._head(name)))
            if self._request.compact:
                pages.add(self._grid(version, filled=False))
                pages.go_on_in_columns(self._lefts)
            lay_out = self._compact.question if self._request.compact else self._question
            for at, placing in enumerate(version, 1):
                pages.add(list(lay_out(at, placing.source, placing.options)))
                self._watch(Step("writing", (number - 1) * count + at, len(self._versions) * count))
            spans.append((first, pages.number))
        return spans

    def keys(self, pages: Pages, spans: Sequence[tuple[int, int]]) -> None:
        say = self._say
        pages.begin(self.key_title)
        pages.add(
            [
                self._set.title(self.key_title),
                self._set.note(say("export.key.seed", seed=self._request.selection.seed)),
                self._set.text(say("export.key.how") if self._several else ""),
            ]
        )
        unverified = not all(question.verified for question in self._questions)
        for number, (version, (first, last)) in enumerate(zip(self._versions, spans, strict=True), 1):
            name = say("export.version", number=number) if self._several else say("export.key.answers")
            place = say("export.key.pages", count=last - first + 1, first=first, last=last)
            pages.add(
                [
                    self._set.heading(name),
                    self._set.note(place if self._several else ""),
                    *(self._grid(version, filled=True) if self._request.compact else ()),
                    self._set.columns(list(self._key_entries(version, number > 1))),
                    self._set.text(f"* {say('export.not_verified')}" if unverified else ""),
                ]
            )

    def solutions(self, pages: Pages) -> None:
        elsewhere: list[list[str]] = [[] for _ in self._questions]
        for number, version in enumerate(self._versions[1:], 2):
            for at, placing in enumerate(version, 1):
                letter = placing.key(self._questions[placing.source])
                place = self._say("export.key.elsewhere", version=number, number=at, letter=letter)
                elsewhere[placing.source].append(place)
        for at, places in watched(enumerate(elsewhere), "solving", len(elsewhere), self._watch):
            opening = [] if at else [self._set.title(self._say("export.key.solutions"))]
            pages.add([*opening, *self._solution(at, places)])

    def _head(self, version: str) -> Iterator[Part]:
        say, request = self._say, self._request
        name, class_and_date = say("export.sheet.name"), say("export.sheet.class")
        if request.compact and not request.large_print:
            yield self._set.title(" · ".join(filter(None, (request.title, version))))
            yield [
                row([self._set.blank(name, 0.58), self._set.blank(class_and_date, 0.4)], 0.02 * self._width)
            ]
        else:
            yield self._set.title(request.title)
            yield self._set.text(version, self._kit.bold)
            yield from ([self._set.blank(label)] for label in (name, class_and_date))
        yield self._set.note(say("export.sheet.how_with_grid" if request.compact else "export.sheet.how"))

    def _grid(self, version: Version, *, filled: bool) -> list[Part]:
        keys = [one.options.index(self._questions[one.source].key) for one in version] if filled else []
        return list(answer_grid(self._kit, self._width, [len(one.options) for one in version], keys))

    def _key_entries(self, version: Version, shuffled: bool) -> Iterator[str]:
        for at, placing in enumerate(version, 1):
            question = self._questions[placing.source]
            entry = f"{at}. {placing.key(question)}{'' if question.verified else '*'}"
            yield f"{entry} ({placing.source + 1})" if shuffled else entry

    def _question(
        self, number: int, source: int, order: Sequence[int], numbered: bool = False
    ) -> Iterator[Part]:
        yield self._set.heading(self._say("export.question", number=number))
        yield from self._story(source, numbered)
        yield from self._set.options(self._questions[source], order)

    def _solution(self, at: int, elsewhere: Sequence[str]) -> Iterator[Part]:
        say, question = self._say, self._questions[at]
        yield from self._question(at + 1, at, range(len(question.options)), numbered=True)
        key = say("questions.key", letter=LETTERS[question.key])
        yield self._set.text(
            key if question.verified else f"{key} ({say('export.not_verified')})", self._kit.bold
        )
        yield self._set.note(" ".join(elsewhere))
        if question.solution:
            yield self._set.text(key_reason(question))
            yield self._set.text(say("export.key.method"), self._kit.bold)
        yield from self._set.feedback(solution_of(question))
        reasons = self._against_the_others(question)
        yield self._set.text(say("export.key.others") if reasons else "", self._kit.bold)
        yield from map(self._set.note, reasons)

    def _against_the_others(self, question: Question) -> list[str]:
        letters: dict[str, list[str]] = {}  # options with the same reason share a line
        for letter, option in zip(LETTERS, question.options, strict=False):
            feedback = without_marking(question, option, self._say)
            if option.correct:
                continue
            if option.ruled_out and not feedback.reason:
                letters[option.ruled_out] = []  # it names the option itself
            elif reason := feedback.reason or feedback.text:
                # The steps of an argument that a formal reason gives only in outline.
                blocks = feedback.blocks if question.exercise and feedback.reason else ()
                steps = (one.text for one in takewhile(lambda block: isinstance(block, Remark), blocks))
                letters.setdefault(" ".join([reason, *steps]), []).append(letter)
        return [f"{', '.join(these)}) {reason}" if these else reason for reason, these in letters.items()]
