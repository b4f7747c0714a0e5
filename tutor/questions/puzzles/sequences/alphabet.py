"""The Italian alphabet of 21 letters, and the English one of 26."""

from dataclasses import dataclass
from string import ascii_uppercase

from tutor.questions.kit.words import Words
from tutor.questions.puzzles.sequences.strand import Strand, adding
from tutor.questions.source import QuestionSpec, Redraw


@dataclass(frozen=True)
class Alphabet:
    letters: str

    @property
    def places(self) -> range:
        return range(1, len(self.letters) + 1)

    def letter(self, place: int) -> str:
        return self.letters[place - 1]

    def placed(self, place: int) -> str:
        return f"{self.letter(place)} ({place})"

    def name(self, words: Words) -> str:
        return words.of_topic(f"alphabet.name.{len(self.letters)}")

    def stated(self, words: Words) -> str:
        return words.of_topic(f"alphabet.{len(self.letters)}", letters=" ".join(self.letters))

    def holding(self, spec: QuestionSpec, steps: list[int]) -> Strand:
        """These steps, from a letter that keeps them all inside the alphabet."""
        reach = adding(0, steps).terms
        starts = range(1 - min(reach), len(self.letters) - max(reach) + 1)
        if not starts:
            raise Redraw
        return adding(spec.rng.choice(starts), steps)

    def miscounted(self, before: int, step: int) -> int | None:
        """Where the step leads for someone who counts in the other alphabet."""
        other = next(alphabet for alphabet in ALPHABETS if alphabet != self)
        start = other.letters.find(self.letter(before)) + 1
        if start and start + step in other.places and other.letter(start + step) in self.letters:
            return self.letters.index(other.letter(start + step)) + 1
        return None


ALPHABETS = (Alphabet("ABCDEFGHILMNOPQRSTUVZ"), Alphabet(ascii_uppercase))
