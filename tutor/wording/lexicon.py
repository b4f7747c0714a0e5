"""The names, verbs and themed words that questions are made of."""

from dataclasses import dataclass
from functools import cache, cached_property

from tutor.base.bundled import bundled
from tutor.base.entry import Entry, from_json
from tutor.wording.words import Bilingual, EnglishVerb, ItalianVerb, Person, Word

TRUTHFUL = "Truthful"


class Theme(Entry):
    place: Bilingual  # opens a sentence: "In una scuola di musica"
    words: dict[str, Word]  # steps stand in order, from the final goal to the first requirement


class Verbs(Entry):
    it: dict[str, ItalianVerb]
    en: dict[str, EnglishVerb]


class _Names(Entry):
    feminine: tuple[str, ...]
    masculine: tuple[str, ...]


class _Common(Entry):
    words: dict[str, Word]
    reserved: dict[str, Word]


@dataclass(frozen=True)
class Lexicon:
    people: tuple[Person, ...]
    verbs: Verbs
    common: dict[str, Word]  # suit every theme
    reserved: dict[str, Word]  # never drawn for a slot: a template asks for them by name
    themes: dict[str, Theme]

    @cached_property
    def named(self) -> dict[str, Word]:
        """Every word, by its id."""
        themed = {name: word for theme in self.themes.values() for name, word in theme.words.items()}
        return {**themed, **self.common, **self.reserved}


@cache
def load_lexicon() -> Lexicon:
    folder = bundled("i18n") / "lexicon"
    names = from_json(_Names, (folder / "names.json").read_bytes())
    common = from_json(_Common, (folder / "common.json").read_bytes())
    themes = sorted((folder / "themes").glob("*.json"), key=lambda path: path.stem)
    return Lexicon(
        people=(
            *(Person(name=name, feminine=True) for name in names.feminine),
            *(Person(name=name, feminine=False) for name in names.masculine),
        ),
        verbs=from_json(Verbs, (folder / "verbs.json").read_bytes()),
        common=common.words,
        reserved=common.reserved,
        themes={path.stem: from_json(Theme, path.read_bytes()) for path in themes},
    )
