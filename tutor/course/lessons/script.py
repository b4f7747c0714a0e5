"""The format of a lesson's file. It holds formulas, clues and sums, and never says which answer is right."""

import json
from dataclasses import field
from typing import Annotated, Any, Literal

from pydantic import Field

from tutor.base.entry import Entry, adapter_for
from tutor.course.lessons.catalogue import FOLDER, Heading

RawPicture = dict[str, Any]  # read once its sums are worked out: see illustrations.py
Noun = Literal["rule", "sentence"]


class FactWords(Entry):
    yes: str
    no: str = ""  # this and the icons are not needed for a circle or a relation
    icons: tuple[str, ...] = ()  # for yes and for no


class Case(Entry):
    true: tuple[str, ...] = ()  # atoms; the others are false
    reply: str = ""


class Goal(Entry):
    """Something that must hold: a formula or, where the step is about numbers or places, a comparison."""

    test: str
    text: str = ""  # shown in the step's list
    reply: str = ""  # for when it does not hold


class Group(Entry):
    heading: str = ""
    items: dict[str, str]  # the name of each in the clues, and its words


class Layout(Entry):
    """The items of each group take one column each. In a clue, an item stands for its column, from 1."""

    view: Literal["row", "table", "grid"]
    columns: tuple[str, ...]
    groups: tuple[Group, ...]
    clues: tuple[Goal, ...]


class Saying(Entry):
    name: str
    text: str
    formula: str


class Page(Entry):
    title: str
    role: Literal["try", "rule", "trap"] = "try"
    quotes: tuple[str, ...] = ()
    text: str = ""
    remember: str = ""  # the rule in a sentence
    pictures: tuple[RawPicture, ...] = ()
    done: str = ""  # said once the step is solved
    let: dict[str, str] = field(default_factory=dict)
    fractions: bool = False


class Idea(Page):
    kind: Literal["idea"]


class PickCase(Page):
    kind: Literal["cases"]
    rule: str
    noun: Noun = "rule"
    seek: Literal["breaks", "obeys"] = "breaks"
    atoms: tuple[str, ...]
    cases: tuple[Case, ...]


class Alternative(Entry):
    """With neither a test nor a value, it is right when no other is."""

    text: str = "{x}"
    test: str = ""
    value: str = ""  # the `x` of the step's own test
    reply: str


class Choose(Page):
    kind: Literal["choose"]
    ask: Literal["follows", "equivalent", "negation", "certain", "true"]
    given: tuple[str, ...] = ()  # for the first three
    layout: Layout | None = None  # for "certain"
    test: str = ""  # for "true"
    options: tuple[Alternative, ...]


class TurnArrow(Page):
    kind: Literal["arrow"]
    start: tuple[str, str]
    means: str


class BuildWorld(Page):
    kind: Literal["world"]
    view: Literal["circles", "graph"]
    people: tuple[str, ...]
    predicates: tuple[str, ...]
    start: tuple[str, ...] = ()
    goals: tuple[Goal, ...]


class Suppose(Page):
    """Who lies; or, given how many tell the truth, of whom `Did` is true."""

    kind: Literal["suppose"]
    sayings: tuple[Saying, ...]
    truthful: int | None = None


class Place(Page):
    kind: Literal["line-up", "cross-out"]
    layout: Layout


class Knob(Entry):
    name: str
    label: str
    values: tuple[int, ...]


class Tune(Page):
    kind: Literal["tune"]
    knobs: tuple[Knob, ...]
    goals: tuple[Goal, ...]


class Feature(Entry):
    name: Literal["shape", "count", "fill", "direction"]
    cycle: tuple[str | int, ...]  # its values, which go round
    reply: str = ""


class NextFigure(Page):
    kind: Literal["figure"]
    shown: int
    features: tuple[Feature, ...]


class Slip(Entry):
    sum: str
    reply: str


class Blank(Entry):
    name: str
    label: str
    sum: str
    hint: str
    slips: tuple[Slip, ...] = ()


class Fill(Page):
    kind: Literal["fill"]
    blanks: tuple[Blank, ...]


class Needs(Entry):
    """What a generated question must offer to practise the lesson. The last four are regular expressions."""

    ask: str = ""
    mistakes: tuple[str, ...] = ()  # an option comes from one of them
    given: str = ""  # in its formulas, joined by "; "
    answer: str = ""  # in the formula of the right option
    says: str = ""  # in its Italian text, options or solution
    avoids: str = ""  # neither there nor in its formulas: what is not taught yet, or was just seen


class Generated(Entry):
    """A question of the tutor's own: begun for the student in an example, and not in a question."""

    kind: Literal["example", "question"]
    form: str
    level: int
    seed: int  # where the search starts
    needs: Needs


Written = Idea | PickCase | Choose | TurnArrow | BuildWorld | Suppose | Place | Tune | NextFigure | Fill


class Script(Entry):
    facts: dict[str, FactWords] = field(default_factory=dict)  # by atom, or by predicate for a circle
    steps: tuple[Annotated[Written | Generated, Field(discriminator="kind")], ...]


def script_of(heading: Heading, lang: str, plain: bool = False) -> Script:
    """Any value in the file may be given by language, as `{"it": …, "en": …}`. English is the fallback.

    Beside the languages, `"plain"` may give the value again, by language, in plain wording.
    """

    def worded(entry: dict[str, Any]) -> Any:
        if "en" not in entry:
            return entry
        return entry["plain"] if plain and "plain" in entry else entry.get(lang, entry["en"])

    raw = json.loads((FOLDER / heading.topic / f"{heading.id}.json").read_bytes(), object_hook=worded)
    script: Script = adapter_for(Script).validate_python(raw)
    return script
