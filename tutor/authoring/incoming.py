"""Reads a file of templates in any of its formats, and says what the checker makes of each."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from tutor.base.errors import FaultyInput, TutorError
from tutor.base.json_file import faults_in, read_json, read_model, validated
from tutor.base.messages import Messages
from tutor.questions.checking import SEEDS, Report, check_source
from tutor.questions.fixed.entry import FixedEntry
from tutor.questions.fixed.reading import read_fixed, verified
from tutor.questions.library import load_library, source_of, template_paths
from tutor.questions.mock_exam import FILE_NAME as EXAM_FILE
from tutor.questions.mock_exam import read_exam_file
from tutor.questions.source import Source
from tutor.questions.templates.collection import EMPTY, FILE_NAME, MAX_BYTES, Collection, own_collection
from tutor.questions.templates.template_format import FORMAT, TemplateEntry
from tutor.questions.topics import BUILT_IN, TOPICS

_SEEDS_OF_A_BUNDLED_ONE = 20  # there are over a hundred, and they were checked before they were shipped


@dataclass(frozen=True)
class Verdict:
    place: str | None  # the file
    name: str = ""
    report: Report | None = None
    refusal: TutorError | None = None  # where it could not even be tried
    verified: bool = True

    @property
    def exit_status(self) -> int:
        return self.refusal.exit_status if self.refusal else int(bool(self.report and self.report.faults))

    def called(self, title: str) -> "Verdict":
        """With that in place of the id."""
        refusal = self.refusal
        if refusal and refusal.values.get("path") == self.name:
            refusal = type(refusal)(refusal.key, **refusal.values | {"path": title})
        return replace(self, name=title, refusal=refusal)

    def faults(self, say: Messages) -> list[str]:
        if self.refusal:
            return [self.refusal.text(say)]
        name = f"{self.place} ({self.name})" if self.place else self.name
        faults = self.report.faults if self.report else ()
        return [
            say("templates.faulty", name=name, seed=fault.seed, fault=fault.text(say)) for fault in faults
        ]

    def text(self, say: Messages) -> str:
        if self.exit_status or self.report is None:
            return "\n".join(self.faults(say))
        counts = {
            "tried": self.report.tried,
            "rejected": self.report.rejected,
            "percent": self.report.percent_rejected,
        }
        return say("templates.sound" if self.verified else "templates.unverified", name=self.name, **counts)


def verdict_on(
    entry: TemplateEntry | FixedEntry, lang: str, seeds: int = SEEDS, place: str | None = None
) -> Verdict:
    lexicon = load_library().lexicon
    try:
        report = check_source(source_of(entry, lexicon), lexicon, lang, seeds)
    except FaultyInput as fault:
        return Verdict(
            place, entry.id, refusal=FaultyInput("templates.in_file", path=place or entry.id, fault=fault)
        )
    return Verdict(place, entry.id, report, verified=isinstance(entry, TemplateEntry) or entry.is_verified)


def verdicts_on_installed(folder: Path, lang: str, seeds: int | None) -> Iterator[Verdict]:
    library = load_library()
    few = seeds or _SEEDS_OF_A_BUNDLED_ONE
    sources: list[Source] = [one for topic in TOPICS.values() for one in topic.forms or [topic.family]]
    for source in sources:
        yield Verdict(None, source.id, check_source(source, library.lexicon, lang, few))
    for path in template_paths():  # read anew, since the library takes them on trust
        try:
            yield verdict_on(read_model(path, TemplateEntry, FORMAT), lang, few)
        except FaultyInput as fault:
            yield Verdict(None, path.stem, refusal=fault)
    if problem := read_exam_file(folder)[1]:
        yield Verdict(str(folder / EXAM_FILE), refusal=problem)
    try:
        own = own_collection(folder)
    except TutorError as damage:
        yield Verdict(str(folder / FILE_NAME), refusal=damage)
        return
    for entry in own.without(own.drafts).entries:
        try:
            yield verdict_on(
                verified(entry) if isinstance(entry, FixedEntry) else entry, lang, seeds or SEEDS
            )
        except FaultyInput as fault:
            yield Verdict(
                None, entry.id, refusal=FaultyInput("templates.in_file", path=folder / FILE_NAME, fault=fault)
            )


def verdicts_on_file(
    path: Path, words: Path | None, lang: str, seeds: int, seen: set[str]
) -> tuple[Collection, list[Verdict]]:
    """`seen` gathers the ids, none of which may come twice. A draft is carried along unchecked."""
    try:
        collection = _read(path, words)
    except TutorError as refusal:
        return EMPTY, [Verdict(str(path), refusal=refusal)]
    taken, verdicts = {source.id for source in BUILT_IN}, []
    for entry in collection.entries:
        if entry.id in seen or entry.id in taken:
            fault = FaultyInput("templates.repeated_id", name=entry.id)
            verdicts.append(
                Verdict(str(path), entry.id, refusal=FaultyInput("templates.in_file", path=path, fault=fault))
            )
        elif entry.id not in collection.drafts:
            verdicts.append(verdict_on(entry, lang, seeds, str(path)))
        seen.add(entry.id)
    return collection, verdicts


def _read(path: Path, words: Path | None) -> Collection:
    data = read_json(path, MAX_BYTES)
    if isinstance(data, list) or (isinstance(data, dict) and "exact" in data):
        return EMPTY.but(imported=read_fixed(path, words))
    if (isinstance(data, dict) and data.keys() & {"templates", "imported", "off"}) or _is_only_words(data):
        collection = validated(path, data, Collection)
        # What a file says of its own soundness is not taken on trust.
        with faults_in(path):
            checked = (one if one.id in collection.drafts else verified(one) for one in collection.imported)
            return collection.but(imported=tuple(checked))
    return EMPTY.but(templates=(validated(path, data, TemplateEntry),))


def _is_only_words(data: object) -> bool:
    return isinstance(data, dict) and data.keys() == {"format", "words"}
