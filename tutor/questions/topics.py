"""The one list of topics. The name and other words of each are in i18n/<language>/topics."""

from dataclasses import dataclass
from typing import Literal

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
from tutor.questions.puzzles import (
    arithmetic,
    codes,
    counting,
    data,
    equations,
    figures,
    grids,
    ordering,
    percentages,
    probability,
    proportions,
    rules,
    sequences,
    sets,
    words,
)

Group = Literal["logic", "order", "numbers", "patterns"]
GROUP_ICONS = {
    "logic": "arrow-ramp-right",
    "order": "list-numbers",
    "numbers": "percentage",
    "patterns": "abc",
}


@dataclass(frozen=True)
class Topic:
    family: Family | PuzzleFamily  # makes any question of the topic but its stories
    group: Group
    icon: str
    slow: bool = False  # only level 1 fits the exam's two minutes a question
    uses_letters: bool = False  # a capital in its text is a letter of the alphabet, not an option

    @property
    def forms(self) -> tuple[Form, ...]:
        return self.family.forms if isinstance(self.family, PuzzleFamily) else ()


# By id, in the order in which they are shown.
TOPICS = {
    topic.family.topic: topic
    for topic in (
        Topic(conditionals.FAMILY, "logic", "arrow-ramp-right"),
        Topic(necessary_sufficient.FAMILY, "logic", "key"),
        Topic(negation.FAMILY, "logic", "ban"),
        Topic(syllogisms.FAMILY, "logic", "circles-relation"),
        Topic(truth_tellers.FAMILY, "logic", "masks-theater"),
        Topic(relations.FAMILY, "logic", "topology-star"),
        Topic(ordering.FAMILY, "order", "list-numbers"),
        Topic(grids.FAMILY, "order", "table", slow=True),
        Topic(sets.FAMILY, "order", "circles"),
        Topic(percentages.FAMILY, "numbers", "percentage"),
        Topic(proportions.FAMILY, "numbers", "scale"),
        Topic(equations.FAMILY, "numbers", "math-x-divide-y"),
        Topic(arithmetic.FAMILY, "numbers", "calculator"),
        Topic(counting.FAMILY, "numbers", "hierarchy-2", uses_letters=True),
        Topic(probability.FAMILY, "numbers", "dice-5"),
        Topic(data.FAMILY, "numbers", "chart-bar"),
        Topic(sequences.FAMILY, "patterns", "stairs-up", uses_letters=True),
        Topic(figures.FAMILY, "patterns", "triangle-square-circle"),
        Topic(rules.FAMILY, "patterns", "list-check"),
        Topic(codes.FAMILY, "patterns", "password", uses_letters=True),
        Topic(words.FAMILY, "patterns", "abc", uses_letters=True),
    )
}


def group_of(topic: str) -> str:
    return TOPICS[topic].group if topic in TOPICS else IMPORTED


def icon_of(topic: str) -> str:
    return TOPICS[topic].icon if topic in TOPICS else "school"


FORMULA_TOPICS = tuple(name for name, topic in TOPICS.items() if isinstance(topic.family, Family))
STORED_TOPICS = (*TOPICS, IMPORTED)
BUILT_IN = tuple(source for topic in TOPICS.values() for source in (topic.family, *topic.forms))
