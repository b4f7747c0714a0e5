"""From the rule of each attribute to a puzzle whose options are figures."""

from collections.abc import Sequence
from dataclasses import replace

from tutor.model.brevity import fitting_reason
from tutor.model.feedback import Check, Checks, Feedback, Pictures, Stage
from tutor.model.question import Hint, Line, Option, Passage
from tutor.model.value_pictures import Figure, FigureBoard, Verdict
from tutor.questions.kit.distractors import combinations_around
from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.options import right_option, wrong_option
from tutor.questions.kit.register import varied
from tutor.questions.kit.words import Words
from tutor.questions.puzzles.figures.attributes import (
    DOMAINS,
    MATRIX_CELLS,
    Track,
    Values,
    caption,
    described,
    figure_of,
)
from tutor.questions.puzzles.figures.reasons import applied, both_lacking, first_row, why_not
from tutor.questions.puzzles.figures.rules import last_in_matrix, next_in_series
from tutor.questions.source import Redraw

# How many values of each attribute the options show, by the number of attributes that they vary.
_POOLS = {1: (5,), 2: (3, 2), 3: (2, 2, 2)}


class Board:
    """`fixed` holds the attributes that never change, in the options either."""

    def __init__(self, words: Words, tracks: Sequence[Track], fixed: Values) -> None:
        self._words, self._fixed = words, fixed
        self._tracks = sorted(tracks, key=lambda track: -len(DOMAINS[track.attribute]))
        self._matrix = len(tracks[0].values) == MATRIX_CELLS
        *self._given, self._key = zip(*(track.values for track in self._tracks), strict=True)
        self._figures = [self._figure(values) for values in self._given]
        self._changing = [track for track in self._tracks if len(set(track.values)) > 1]

    def puzzle(self) -> Puzzle:
        words, kind = self._words, "matrix" if self._matrix else "series"
        library = last_in_matrix if self._matrix else next_in_series
        if any(library(track.attribute, track.values[:-1]) - {track.values[-1]} for track in self._tracks):
            raise Redraw
        pools = map(self._pool, self._tracks, _POOLS[len(self._tracks)])
        chosen = combinations_around(words.spec, pools)
        changing = self._changing
        names = words.listed([words(f"name.{track.attribute}") for track in changing])
        look = words(
            "look.strokes" if changing[0].attribute == "strokes" else f"look.{kind}",
            names=names,
            count=len(changing),
        )
        picture = FigureBoard((*self._figures, None), self._matrix)
        return Puzzle(
            identity=repr((self._figures, self._key)),
            ask="value",
            passages=(Passage(words(f"{kind}.lead"), self._lines(words("missing")), picture),),
            stem=varied(words, f"{kind}.stem"),
            options=tuple(self._option(place, values) for place, values in enumerate(chosen)),
            hints=(Hint(look), Hint(words("next", rule=changing[-1].rule))),
            steps=len(changing),
            solution=self._solution(look),
        )

    def _figure(self, values: Sequence[int]) -> Figure:
        own = {track.attribute: value for track, value in zip(self._tracks, values, strict=True)}
        return figure_of({**self._fixed, **own})

    def _pool(self, track: Track, size: int) -> list[int]:
        rng, right, domain = self._words.spec.rng, track.values[-1], DOMAINS[track.attribute]
        # Values that the board shows come before strangers, which nobody would choose.
        tiers = [track.wrong] if track.wrong else [list(track.slips), sorted(set(track.values)), domain]
        wrong = (value for tier in tiers for value in rng.sample(tier, len(tier)) if value in domain)
        return list(dict.fromkeys((right, *wrong)))[:size]

    def _lines(self, last: str) -> tuple[Line, ...]:
        texts = [*(described(self._words, figure) for figure in self._figures), last]
        if not self._matrix:
            return tuple(Line(str(number), text) for number, text in enumerate(texts, 1))
        rows = (self._words.in_turn(texts[start : start + 3]) for start in (0, 3, 6))
        return tuple(Line("", self._words("row", number=at, figures=row)) for at, row in enumerate(rows, 1))

    def _option(self, place: int, values: Sequence[int]) -> Option:
        words, figure = self._words, self._figure(values)
        text = described(words, figure)
        broken = [
            (track, value)
            for track, value in zip(self._tracks, values, strict=True)
            if value != track.values[-1]
        ]
        if not broken:
            made = right_option(words, text, self._feedback(words("found"), self._reason(text), values))
        else:
            (track, value), *_ = broken  # one is enough to rule it out, and the picture follows that one
            reason = why_not(words, track, value, figure.count, self._figures[-1].count)
            why = self._feedback("", reason, values)
            made = wrong_option(words, place, text, why, track.slips.get(value))
        return replace(made, picture=figure)

    def _concluded(self, track: Track) -> str:
        """A rule, and what it makes of the missing figure."""
        words = self._words
        return words("so", rule=track.rule[:-1], applied=applied(words, track, self._figure(self._key).count))

    def _reason(self, figure: str) -> str:
        words = self._words
        sentences = list(map(self._concluded, self._changing))
        rules = [f"{track.rule[0].lower()}{track.rule[1:-1]}" for track in self._changing]
        joined = words.sentence(words.one_by_one(rules))
        wordings = (f"{joined} {words(name, figure=figure)}" for name in ("therefore", "yours_does"))
        fuller, first = [" ".join(f"{one}." for one in sentences)], self._changing[0]
        if rules[1:] and first.applied.endswith("_by"):  # an uneven move is the one to spell out
            others = words.sentence(words.one_by_one(rules[1:]))
            briefly = words("so_next", rule=first.rule[:-1], step=first.step)
            fuller += [f"{one}. {others}" for one in (sentences[0], briefly)]
        lacking = [track for track in self._changing if track.applied == "lacking"]
        # Where there is no room to take each rule to the third row in a sentence of its own.
        if rules[2:] and lacking:
            [own] = (track for track in self._changing if track not in lacking)
            fuller.append(f"{self._concluded(own)}. {both_lacking(words, lacking)}")
        elif rules[1:] and self._matrix:
            fuller.append(f"{sentences[0]}. {words.sentence(words.one_by_one(rules[1:]))}")
        return fitting_reason([*fuller, *wordings], words.plain)

    def _solution(self, look: str) -> tuple[Stage, ...]:
        words = self._words
        stages = [
            Stage(f"{self._concluded(one)}.", self._captioned(self._key, one)) for one in self._changing
        ]
        found = words("right", figure=described(words, self._figure(self._key)))
        letter = words.shared("answer_is", letter=words.spec.letters[words.spec.key_at])
        if self._changing[0].attribute == "strokes":
            look = first_row(words, self._changing[0])
        if not stages[1:]:
            return Stage(look), replace(stages[0], text=f"{stages[0].text} {letter}")
        return Stage(look), *stages, Stage(f"{found} {letter}", self._captioned(self._key, None))

    def _captioned(self, values: Sequence[int], about: Track | None) -> FigureBoard:
        """With what each figure shows of one attribute."""
        captions: tuple[str, ...] = ()
        if about:
            at = self._tracks.index(about)
            captions = tuple(
                caption(self._words, about.attribute, cell[at]) for cell in (*self._given, values)
            )
        return FigureBoard((*self._figures, self._figure(values)), self._matrix, captions)

    def _feedback(self, headline: str, reason: str, values: Sequence[int]) -> Feedback:
        """The rules wait among the details, so that a first error does not give them away."""
        words = self._words
        holding = [value == track.values[-1] for track, value in zip(self._tracks, values, strict=True)]
        checks = tuple(
            Check("", track.rule, holds, words("kept" if holds else "broken"), focus=not holds)
            for track, holds in zip(self._tracks, holding, strict=True)
        )
        verdict = Verdict(all(holding), words.shared("follows_rule" if all(holding) else "breaks_rule"))
        about = None if all(holding) else self._tracks[holding.index(False)]
        board = replace(self._captioned(values, about), verdict=verdict)
        # The board in words is in the question already.
        told = words("in_place", figure=described(words, self._figure(values)))
        if about and not self._matrix:
            told = words("along", name=words(f"name.{about.attribute}"), values=", ".join(board.captions))
        return Feedback.of(
            headline,
            Pictures((board,), (words.sentence(told),)),
            reason=reason,
            details=[Checks(words("rules"), checks)],
        )
