"""Splits a pasted question into premises, conclusion and options, by rule. The student can correct it."""

import re
import unicodedata
from collections import Counter
from dataclasses import replace
from string import ascii_uppercase

from tutor.assistant.memory import MAX_OPTIONS, MAX_TEXT_LENGTH, Memory, Statement, one_line
from tutor.base.errors import FaultyInput
from tutor.base.messages import LANGUAGES, Messages
from tutor.logic.problem import ASKS_WITH_STATEMENT, Ask
from tutor.wording.reader.frames import QUOTATION, quotations
from tutor.wording.text import capitalised

BULLET = re.compile(r"^\s*(?:[-–—•*·▪●]\s*|\(?(?:\d{1,2}|[IV]{1,3}|i{1,3}|iv)[.)]\s+|[a-e]\)\s+)")
_HYPHENATION = re.compile(r"(?<=[^\W\d_])[-‐\xad][ \t]*\r?\n\s*(?=[a-zà-ù])")
# A line that ends like this goes on, even if a name starts the next.
_UNFINISHED = re.compile(
    r"(?:[,’]|\b(?:allora|se|che|e|ed|o|oppure|né|ma|a|ad|di|da|con|per|tra|il|la|un|uno|una|ogni|è|sono"
    r"|non|quando"
    r"|affinché|perché|then|if|that|and|or|nor|but|to|of|for|with|the|an|is|are|not|unless|every|all|no"
    r"|some))$"
)
_OPENING = re.compile(
    r"(?:Se|Tutt[ie]|Nessun\w?|Alcun[ie]|Ogni|Qual\w*|Quant\w|Chi|Il|L[aeo]|Gli|I|Non|Si|In|Da|Allora"
    r"|Quindi|Solo"
    r"|If|All|No|Some|Every|The|Which|What|How|Therefore|Only)\b"
)
_GLUED = re.compile(r"(?<=[a-zà-ù][a-zà-ù»”][.?:;])(?=[A-ZÈ][a-zà-ù ])")  # where a line's end was lost
_SINGLE_QUOTES = re.compile(r"(?<!\S)‘([^‘\n]{1,600}?)’(?!\w)")
_FULL_LINE = 30
_PRINTERS_SIGNS = str.maketrans(
    {"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "\xa0": " ", "□": "", "☐": "", "○": ""}
)
_INLINE_BULLET = re.compile(r"\s*[-–•] (?=[A-ZÈ])")
_SENTENCE_END = re.compile(r"(?<=[.?!;])\s+|(?<=\?)(?=-)|(?<=[.?!][»”\"])\s+(?=[^a-zà-ù])")
_ABBREVIATION = re.compile(r"\b(?:Mrs?|Ms|Dr|St|[Ss]igg?|[Pp]rof|[Dd]ott|es|e\.g|i\.e)\.$")
_THEREFORE = re.compile(
    r"^(?:quindi|dunque|perciò|pertanto|conclusione|ne segue che"
    r"|therefore|so(?=,)|hence|thus|conclusion)\b[\s,:]*",
    re.I,
)
_ASKING_IF = re.compile(
    r"^(?:(?:ne |si può )?(?:segue|dedurre|concludere)|è vero"
    r"|does it follow|can (?:we|you) conclude|is it true)"
    r"(?: con certezza)? (?:che|that) ",
    re.I,
)
_THAT = re.compile(r"\b(?:che|that)\s+(.{4,})")
_THAT_MEANS = re.compile(r"\b(?:che|that)\s+(.{4,}?),? (?:significa|equivale|means|is equivalent)")
_HOW_MANY = re.compile(r"\b(?:quante (?:delle seguenti|di queste)|how many of the(?:se| following))", re.I)
_IS_FALSE = re.compile(r"[»”\"],?\s+(?:è|is)\s+(?:falsa|falso|false)", re.I)
# The first that matches the stem says what is asked.
_ASKS: tuple[tuple[Ask, str], ...] = (
    ("missing-premise", r"aggiunt|manca|additional|missing|\badded"),
    ("negation", r"negazion|\bnega(?:re)?\b|negat"),
    ("equivalent", r"equival|stesso significato|same meaning"),
    ("not-follows", r"non (?:si può|è possibile) (?:dedurre|concludere)|non (?:è|sono) (?:necessaria|certa)"),
    ("not-follows", r"cannot be (?:deduced|concluded|inferred)|not (?:necessarily|follow)"),
    ("impossible", r"(?:certa|sicura|necessaria)mente fals|impossibil|non può essere ver"),
    ("impossible", r"(?:certainly|must be|necessarily) false|impossible|cannot be true"),
    ("possible", r"(?:può|potrebbe) essere ver|(?:can|could|may|might) be true"),
)


def language_of(text: str, otherwise: str) -> str:
    words = Counter(re.findall(r"\w+", text.lower()))
    counts = {
        lang: sum(words[one] for one in Messages(lang)("assistant.common_words").split())
        for lang in LANGUAGES
    }
    return max(counts, key=lambda lang: (counts[lang], lang == otherwise))


def split_question(text: str, lang: str) -> Memory:
    """`lang` is for a text whose language cannot be told."""
    body, options = options_apart(text)
    memory = Memory(language_of(text, lang), options=_statements(options))
    if not (sentences := sentences_of(body)) or (len(sentences) < 2 and not options):
        raise FaultyInput("assistant.paste.too_little")
    counting = next((at for at, sentence in enumerate(sentences[:-1]) if _HOW_MANY.search(sentence)), None)
    if counting is not None:  # each statement to count is judged as an option, and the numbers are dropped
        listed = (part for sentence in sentences[counting + 1 :] for part in _INLINE_BULLET.split(sentence))
        memory = replace(memory, options=_statements([BULLET.sub("", part) for part in listed if part]))
        del sentences[counting + 1 :]
    *premises, last = sentences
    if memory.options:
        return _with_stem(memory, premises, last).within_limits()
    conclusion = Statement(conclusion_in(last))
    return replace(memory, premises=_statements(premises), conclusion=conclusion).within_limits()


def conclusion_in(sentence: str) -> str:
    return capitalised(_ASKING_IF.sub("", _THEREFORE.sub("", sentence)).rstrip("?")) or sentence


def sentences_of(text: str) -> list[str]:
    """A line that a PDF broke in the middle of a sentence is joined to the next."""
    lines: list[str] = []
    for line in filter(None, map(one_line, text.splitlines())):
        if lines and _goes_on(lines[-1], line):
            lines[-1] += f" {line}"
        else:
            lines.append(BULLET.sub("", line) or line)
    sentences: list[str] = []
    for line in lines:
        first, *rest = _SENTENCE_END.split(line)
        sentences.append(first)
        for piece in rest:
            if _ABBREVIATION.search(sentences[-1]) or _has_open_quotation(sentences[-1]):
                sentences[-1] += f" {piece}"
            else:
                sentences.append(piece)
    return [sentence for sentence in sentences if any(map(str.isalnum, sentence))]


def _goes_on(before: str, line: str) -> bool:
    if _has_open_quotation(before) and not BULLET.match(line):
        return before[-1] in ".;" or not _OPENING.match(line) or bool(_UNFINISHED.search(before))
    if before[-1] in ".?!;:" or _THEREFORE.match(line) or BULLET.match(line):
        return False
    if line[0].islower() or _UNFINISHED.search(before):
        return True
    return len(before) >= _FULL_LINE and not _OPENING.match(line) and bool(re.search("[.,;:?]", line))


def _has_open_quotation(text: str) -> bool:
    return any(sign in QUOTATION.sub("", text) for sign in '«“"')


def _statements(texts: list[str]) -> tuple[Statement, ...]:
    # "Si sa che:" only announces the list that follows it.
    return tuple(Statement(text) for text in texts if not text.endswith(":"))


def options_apart(text: str) -> tuple[str, list[str]]:
    """Options are marked A, B, C… in order: "A)" or "(a)" anywhere; "A.", "A:" or "A -" at a line's start."""
    if len(text) > MAX_TEXT_LENGTH:
        raise FaultyInput("assistant.text_too_long", limit=MAX_TEXT_LENGTH)
    text = _HYPHENATION.sub("", unicodedata.normalize("NFC", text.translate(_PRINTERS_SIGNS)))
    text = _GLUED.sub(" ", _SINGLE_QUOTES.sub(r"«\1»", "\n".join(text.splitlines())))
    text = text.replace("<<", "«").replace(">>", "»")

    def marks(letter: str, start: int) -> list[re.Match[str]]:
        mark = rf"(?:^[ \t]*{letter}(?:[.:]| ?[-–—]|(?=\t))\s|(?<!\S)[(\[]?{letter}[)\]])"
        return list(re.compile(mark, re.I | re.M).finditer(text, start))

    for first in marks("A", 0)[: -MAX_OPTIONS - 1 : -1]:
        found = [first]
        for letter in ascii_uppercase[1:]:
            if not (following := marks(letter, found[-1].end())):
                break
            found.append(following[0])
        if len(found) > 1:
            ends = [*(mark.start() for mark in found[1:]), len(text)]
            options = [one_line(text[mark.end() : end]) for mark, end in zip(found, ends, strict=True)]
            return text[: first.start()], [option.rstrip(":") for option in options if option]
    return text, []


def _with_stem(memory: Memory, premises: list[str], stem: str) -> Memory:
    asking = QUOTATION.sub("", stem).lower()
    if premises and not QUOTATION.sub("", stem).strip(" .?") and premises[-1][-1] in ":?":
        *premises, lead = premises  # the quotation stands on a line of its own, after the question
        stem, asking = f"{lead} {stem}", lead.lower()
    ask = _ask_in(asking)
    quoted = quotations(stem)
    premises = [part for one in premises for part in _unquoted(one)]
    statement = None
    if ask in ASKS_WITH_STATEMENT:
        clause = (_THAT if ask == "missing-premise" else _THAT_MEANS).search(stem)
        statement = quoted[-1] if quoted else clause[1].rstrip("?:") if clause else None
        statement = statement or (premises.pop() if premises else stem.rstrip(":"))
    elif denial := _IS_FALSE.search(stem):
        premises.append(capitalised(re.sub(r"^(?:se|if)\s+", "", stem[: denial.end()], flags=re.I)))
    elif quoted:
        premises += [sentence for quotation in quoted for sentence in sentences_of(quotation)]
    elif not premises or stem[-1] not in ":?":
        premises.append(stem.rstrip(":"))
    conclusion = Statement(capitalised(statement)) if statement else None
    return replace(memory, premises=_statements(premises), conclusion=conclusion, ask=ask, stem=stem)


def _ask_in(stem: str) -> Ask:
    for ask, words in _ASKS:
        if re.search(words, stem):
            return ask
    return "follows"


def _unquoted(sentence: str) -> list[str]:
    whole = QUOTATION.fullmatch(sentence.rstrip(". "))
    return sentences_of(next(filter(None, whole.groups()))) if whole else [sentence]
