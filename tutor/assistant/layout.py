"""Finds the part that each sentence of a pasted question plays, and leaves out none that could matter."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from tutor.assistant.memory import Memory, Statement, Tally
from tutor.assistant.pasted import (
    BULLET,
    conclusion_in,
    options_apart,
    sentences_of,
    split_question,
)
from tutor.logic.problem import ASKS_WITH_STATEMENT
from tutor.wording.reader.frames import QUOTATION, Frames, Voices
from tutor.wording.reader.language import pairs
from tutor.wording.reader.passage import LANGUAGES
from tutor.wording.reader.stems import Stem, Stems
from tutor.wording.text import capitalised

_NUMERALS = ("I", "II", "III", "IV", "V", "VI", "VII", "VIII")
_ORDINALS = {
    word: at
    for at, both in enumerate(pairs("prima/first seconda/second terza/third quarta/fourth quinta/fifth"))
    for word in both
}
_INLINE_MARK = re.compile(
    r"\s(?=\(?(?:[IV]{1,3}|i{1,3}|iv|\d)\)\s|[-–•] ?[A-ZÈ])|(?<=[.:;?])\s+(?=(?:[IV]{1,3}|\d)\.\s)"
    r"|(?<=[a-zà-ù])(?=- [A-ZÈ])"
)
_MOST_LEADS = 3  # one inside another
_GAP = "ǂ"  # a letter, so that a gap by itself counts as a sentence
_BLANK = re.compile(r"[.…]*(?:\.{3}|…)[.…]*|_{2,}")
_BEFORE_AN_ORDER = re.compile(rf"(?<={_GAP}) +(?=(?:Si|Quale?|Individua\w*|Indica\w*|Which|Choose) )")
_THAT = re.compile(r"(?i)^(?:che|that),? (?=\w)")
_DASH = re.compile(r" [-–—] |[,;] (?=(?:quindi|dunque|therefore) )")
_FIRST_MARK = re.compile(r"^[ \t]*\(?[Ii1][.)]\s", re.M)
_AROUND_A_TALLY = re.compile(
    r"\b(?:solo|soltanto|solamente|sola|esattamente|exactly|just|la|le|l|e|ed|affermazion[ei]|di esse"
    r"|only|and|of them|the|statements?)\b",
    re.I,
)


@dataclass(frozen=True)
class Layout:
    memory: Memory  # with no formulas yet
    unplaced: tuple[str, ...] = ()  # what keeps it from being sure of what is asked
    needs_a_proof: bool = False  # words were passed over, which might have given one
    voices: Voices = field(default_factory=Voices)
    has_a_source: bool = False  # the premises are someone's words


def lay_out(text: str, lang: str) -> Layout:
    """Raises FaultyInput for too little or too much. Where it cannot be sure, the parts are only a guess."""
    guess = split_question(text, lang)
    body, options = options_apart(text)
    body, language = _INLINE_MARK.sub("\n", body), LANGUAGES[guess.lang]
    sentences, memory = sentences_of(body), Memory(guess.lang, options=tuple(map(Statement, options)))
    frames, stems = Frames(language, sentences), Stems(language, sentences)
    if len(sentences) > 1 and re.fullmatch(r"(?i)(?:quale|which(?: one)?)\?", sentences[-1]):
        sentences[-2:] = [f"{sentences[-2].rstrip('.:')}, {sentences[-1].lower()}"]
    if not options:
        premises, conclusion = _stated(sentences[:-1], frames), Statement(conclusion_in(sentences[-1]))
        laid_out = replace(guess, premises=premises, conclusion=conclusion)
        return Layout(laid_out, _about_reports(laid_out, frames))
    if completed := _completing(memory, body, stems, frames):
        return Layout(completed.within_limits())
    if lacking := _lacking_a_premise(memory, sentences, stems, frames):
        return Layout(lacking.within_limits())
    are_arguments = all(language.therefore.search(one) for one in options)
    if are_arguments and len(sentences) == 1 and (stem := stems.about_arguments(sentences[0])):
        return Layout(replace(memory, ask=stem.ask, stem=sentences[0]).within_limits())
    asked = [(at, stem) for at, one in enumerate(sentences) if (stem := _stem_in(one, stems))]
    asked = [one for one in asked if sentences[one[0]].endswith("?")] or asked[-1:]
    if len(asked) == 1:
        at, stem = asked[0]
        others = sentences[:at], sentences[at + 1 :]
        if not stem.opening and all(_THAT.match(one) or stems.is_none_of_them(one) for one in options):
            options = [_THAT.sub("", one) for one in options]
        completed_options = tuple(_completed(one, stem, body, stems) for one in options)
        memory = replace(memory, ask=stem.ask, stem=sentences[at], options=completed_options)
        found = _counting(memory, stem, body, *others, frames) or _choosing(memory, stem, *others, frames)
        if found and all(one.text for one in found.options):
            return Layout(
                found.within_limits(),
                _about_reports(found, frames),
                stem.skimmed,
                frames.voices,
                frames.has_a_source,
            )
    return Layout(guess, (sentences[asked[0][0]] if asked else guess.stem or sentences[-1],))


def _about_reports(memory: Memory, frames: Frames) -> tuple[str, ...]:
    return tuple(one.text for one in memory.premises if frames.speaks_of_a_report(one.text))


def _completed(option: str, stem: Stem, body: str, stems: Stems) -> Statement:
    """With the words of the stem that make it a sentence. Empty where they cannot."""
    if (
        stems.is_none_of_them(option)
        or (stems.left_open(option) and not re.match("(?i)potrebbe|might|could", option))
        or not (stem.opening or stem.ending or stem.between)
    ):
        return Statement(option)
    if stem.between:
        names = re.split(r" ?[,–-] ?", option.rstrip(".;"))
        steps = "; ".join(f"{one} {stem.between} {other}" for one, other in pairwise(names))
        return Statement(steps if all(one.istitle() and one in body for one in names) else "")
    if stem.ending:
        name = option.rstrip(".;")
        return Statement(f"{name} {stem.ending}" if name.istitle() and name in body else "")
    return Statement(capitalised(f"{stem.opening} {_filling(option, body)}"))


def _completing(memory: Memory, body: str, stems: Stems, frames: Frames) -> Memory | None:
    """An argument with a gap, in its conclusion or in a premise, which each option fills."""
    body = QUOTATION.sub(lambda one: f"\n• {one[0][1:-1]}\n• " if _BLANK.search(one[0]) else one[0], body)
    sentences = sentences_of(_DASH.sub("\n• ", _BEFORE_AN_ORDER.sub("\n• ", _BLANK.sub(f" {_GAP} ", body))))
    orders = [one for one in sentences if stems.asks_to_complete(one)]
    *premises, last = [one for one in sentences if one not in orders] or [""]
    gapped = [one for one in (*premises, last) if _GAP in one]
    conclusion = conclusion_in(last)
    if len(gapped) != 1 or len(orders) != 1 or not premises or conclusion.lower() == last.lower():
        return None
    frame = conclusion if gapped == [last] else gapped[0]
    options = tuple(
        one
        if stems.is_none_of_them(one.text)
        else Statement(capitalised(frame.replace(_GAP, _filling(one.text, body))))
        for one in memory.options
    )
    memory = replace(memory, stem=orders[0], options=options)
    if gapped == [last]:
        return replace(memory, premises=_stated(premises, frames))
    stated = _stated([one for one in premises if one not in gapped], frames)
    return replace(memory, ask="missing-premise", premises=stated, conclusion=Statement(conclusion))


def _lacking_a_premise(
    memory: Memory, sentences: Sequence[str], stems: Stems, frames: Frames
) -> Memory | None:
    """A whole argument, and then "Quale premessa è sottintesa?"."""
    if not stems.asks_for_a_premise(sentences[-1]) or len(stated := _stated(sentences[:-1], frames)) < 2:
        return None
    if (goal := conclusion_in(stated[-1].text)).lower() == stated[-1].text.lower():
        return None
    return replace(
        memory, ask="missing-premise", stem=sentences[-1], premises=stated[:-1], conclusion=Statement(goal)
    )


def _filling(option: str, body: str) -> str:
    """Its capital stays only if the text has it too, as a name would."""
    first = option.split()[0]
    is_a_name = re.search(rf"(?:[\w,] {re.escape(first)}|{re.escape(first)} (?:è|ha|non|is|has))\b", body)
    return (option if is_a_name and first.istitle() else option[0].lower() + option[1:]).rstrip(".;")


def _stem_in(sentence: str, stems: Stems) -> Stem | None:
    """ "Se piove, allora" before a colon is a stem; "Se piove, allora è vero." is not."""
    is_open = sentence[-1] in ":?…" or sentence.endswith("...") or sentence[-1] not in ".;"
    is_an_order = re.search(
        r"(?i)(?:^|, )(?:si )?(?:indi[cv]|sce[gl]|determin|stabili|identif|choose|select)", sentence
    )
    return stems.read(sentence) if is_open or is_an_order or QUOTATION.search(sentence) else None


def _choosing(
    memory: Memory, stem: Stem, before: Sequence[str], after: Sequence[str], frames: Frames
) -> Memory | None:
    if stem.counts:
        return None
    if stem.ask in ("negation", "equivalent"):
        return _about_a_statement(memory, stem, [*before, *after], frames)
    premises = (*_stated(before, frames), *_given(stem), *_stated(after, frames))
    if not (premises or stem.goal) or (stem.denied and len(premises) > 1):
        return None
    if stem.denied:
        premises = (Statement(frames.denial_of(premises[0].text)),)
    return replace(
        memory, premises=premises, conclusion=Statement(capitalised(stem.goal)) if stem.goal else None
    )


def _about_a_statement(memory: Memory, stem: Stem, others: Sequence[str], frames: Frames) -> Memory | None:
    """Where the statement is quoted, what stands around it only sets the scene."""
    language = LANGUAGES[memory.lang]
    quoting = [one for one in others if QUOTATION.search(one)]
    if stem.given or quoting:
        scene = [one for one in others if stem.given or one not in quoting]
        words = {word.lower() for one in scene for word in language.tokens(one)}
        if stem.given and quoting:
            return None
        if not words & {language.negation, *language.of_truth}:
            others = quoting
    found = (*_given(stem), *_stated(others, frames, of_a_negation=stem.ask == "negation"))
    if len(found) > 1 and stem.ask == "equivalent" and not stem.given and "signific" in memory.stem:
        return replace(memory, ask="follows", premises=found)  # "ciò significa che", after several facts
    return replace(memory, conclusion=found[0]) if len(found) == 1 else None


def _counting(
    memory: Memory, stem: Stem, body: str, before: Sequence[str], after: Sequence[str], frames: Frames
) -> Memory | None:
    listed = [BULLET.sub("", one) for one in after]
    if not listed and (marks := list(_FIRST_MARK.finditer(body))):
        before, listed = sentences_of(body[: marks[-1].start()]), sentences_of(body[marks[-1].start() :])[:-1]
        if len(listed) != sum(bool(BULLET.match(line)) for line in body[marks[-1].start() :].splitlines()):
            return None
    tallies = [_tally(one.text, len(listed), memory.lang, counts=stem.counts) for one in memory.options]
    premises = (*_stated(before, frames), *_given(stem))
    if not (2 <= len(listed) <= len(_NUMERALS) and premises and all(tallies)):
        return None
    if stem.ask == "equivalent" and len(premises) == 1:
        memory, premises = replace(memory, conclusion=premises[0]), ()
    elif (stem.denied and len(premises) > 1) or stem.ask in ASKS_WITH_STATEMENT:
        return None
    if stem.denied:
        premises = (Statement(frames.denial_of(premises[0].text)),)
    options = tuple(Statement(text, name=name) for text, name in zip(listed, _NUMERALS, strict=False))
    return replace(memory, premises=premises, options=options, tallies=tuple(filter(None, tallies)))


def _tally(text: str, total: int, lang: str, *, counts: bool) -> Tally | None:
    words = re.findall(r"\w+", _AROUND_A_TALLY.sub("", text).lower())
    numbers = {**LANGUAGES[lang].numbers, **{str(number): number for number in range(10)}}
    if words in (["nessuna"], ["none"], ["zero"]):
        return Tally(text, 0)
    if words[:1] in (["tutte"], ["all"]) and [numbers.get(word) for word in words[1:]] in ([], [total]):
        return Tally(text, total)
    if counts:
        return Tally(text, numbers[words[0]]) if len(words) == 1 and words[0] in numbers else None
    places = {name.lower(): at for at, name in enumerate(_NUMERALS)}
    places |= {str(at + 1): at for at in range(total)} | _ORDINALS
    if not words or not all(word in places for word in words):
        return None
    return Tally(text, len(words), tuple(sorted(places[word] for word in words)))


def _given(stem: Stem) -> Iterator[Statement]:
    return (Statement(capitalised(one)) for said in stem.given for one in sentences_of(said))


def _stated(
    sentences: Sequence[str], frames: Frames, *, of_a_negation: bool = False
) -> tuple[Statement, ...]:
    """Without the words that only announce them. Any other lead stays, and so the sentence goes unread."""

    def parts(sentence: str, depth: int = 0) -> list[str]:
        if depth == _MOST_LEADS or not (found := frames.apart(sentence, of_a_negation=of_a_negation)):
            return [sentence]
        return [part for said in found[1] for one in sentences_of(said) for part in parts(one, depth + 1)]

    stated: list[str] = []
    for sentence in sentences:
        holds = frames.truth_in(sentence) if stated else None
        if holds is False and len(stated) == 1 and not of_a_negation:
            stated = [frames.denial_of(stated[0])]
        elif len(stated) == 1 and not of_a_negation and (done := frames.carried_out(stated[0], sentence)):
            stated = [done]
        elif not holds and not frames.is_an_instruction(sentence):
            stated += map(
                frames.as_believed, parts(frames.beyond_the_statement(sentence) if stated else sentence)
            )
    if stated and sum(frames.without_its_scene(one) != one for one in stated) == 1:
        stated[0] = frames.without_its_scene(stated[0])
    return tuple(Statement(capitalised(one)) for one in stated)
