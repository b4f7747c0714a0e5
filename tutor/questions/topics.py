"""The one list of topics. The name, lesson and other words of each are in i18n/<language>/topics."""

from dataclasses import dataclass

from tutor.model.selection import IMPORTED
from tutor.questions.formulas.families import (
    conditionals,
    necessary_sufficient,
    negation,
    relations,
    syllogisms,
    truth_tellers,
)
from tutor.questions.formulas.family import Family
from tutor.questions.kit.form import Form, PuzzleFamily
from tutor.questions.puzzles import arithmetic, counting, figures, grids, ordering, sequences, sets


@dataclass(frozen=True)
class Topic:
    family: Family | PuzzleFamily  # makes any question of the topic but its stories
    example: str | None = None  # the story that its lesson works through
    slow: bool = False  # only level 1 fits the exam's two minutes a question
    uses_letters: bool = False  # a capital in its text is a letter of the alphabet, not an option

    @property
    def forms(self) -> tuple[Form, ...]:
        return self.family.forms if isinstance(self.family, PuzzleFamily) else ()


# By id, in the order in which they are shown.
TOPICS = {
    topic.family.topic: topic
    for topic in (
        Topic(conditionals.FAMILY, "museum-alarm"),
        Topic(necessary_sufficient.FAMILY, "boat-permit"),
        Topic(negation.FAMILY, "travel-advert"),
        Topic(syllogisms.FAMILY, "village-band"),
        Topic(truth_tellers.FAMILY, "fork-in-the-road"),
        Topic(relations.FAMILY, "conference-chats"),
        Topic(ordering.FAMILY),
        Topic(grids.FAMILY, slow=True),
        Topic(sets.FAMILY),
        Topic(counting.FAMILY),
        Topic(arithmetic.FAMILY),
        Topic(sequences.FAMILY, uses_letters=True),
        Topic(figures.FAMILY),
    )
}
FORMULA_TOPICS = tuple(name for name, topic in TOPICS.items() if isinstance(topic.family, Family))
STORED_TOPICS = (*TOPICS, IMPORTED)
BUILT_IN = tuple(source for topic in TOPICS.values() for source in (topic.family, *topic.forms))
