"""How plain the plain wording is, for each topic and each kind of text: python -m benchmarks.plain

A sentence ends at a full stop, a question mark or a line's end, and not at a colon or a semicolon.
A number counts as a word and a sign does not. A quotation counts as one word, since it cannot be changed.
"""

import argparse
import re
import statistics
from collections import Counter, defaultdict
from dataclasses import dataclass, fields, is_dataclass
from random import Random

from tutor.base.messages import LANGUAGES, Messages
from tutor.course.lessons.catalogue import headings
from tutor.course.lessons.script import script_of
from tutor.explain.mistake_names import mistake_name
from tutor.model.derivation import CaseTable
from tutor.model.feedback import Checks, Pictures
from tutor.model.selection import Presentation
from tutor.questions.library import load_library
from tutor.questions.source import Maker
from tutor.questions.topics import TOPICS

LIMIT = 18
_FOR_A_FAMILY = 4  # times as many questions, since it stands for many forms
_HARD_WORDS = {
    "it": (
        "modus|ponens|tollens|de morgan|sillogism|premess[ae]|controesemp|dedu[crz]|dedott|implic[ah]"
        "|antecedent|conseguen|contrapposi|quantificator|congiunzion|disgiunzion|idempoten|commutativ"
        "|ipotesi|affermazion|equival|necessariamente|smenti|reciproc|concaten|assurd"
        "|viol(?:at|er|are|ano|a l’|a la regola|a la frase)"
        "|compatibil|rispettivamente|complessiv|ovvero|qualora|poiché|anziché|affinché|dunque|pertanto"
    ),
    "en": (
        "modus|ponens|tollens|de morgan|syllogism|premise|counterexample|deduc|impl(?:y|ies|ication)"
        "|antecedent|consequen|contraposi|quantifier|conjunction|disjunction|idempoten|commutat|reductio\\b"
        "|supposition|hypothe|equivalent|necessarily|refute|disprove|biconditional|instantiation|vouch"
        "|consistent|respectively|whereas|whereby|hence|thus|therefore"
    ),
}
# These ask for the name of a rule, or for the meaning of a word.
_ABOUT_HARD_WORDS = ("rules-inference", "rules-denials", "words-", "stacked-denials")
_SENTENCE_END = re.compile(r"(?<=[.?!])[*)]? (?![a-zàèéìòù])|\n")
_QUOTATION = re.compile(r"«[^«»]*?([.?!]?)»|“[^“”]*?([.?!]?)”")
_LESSON_PROSE = ("title", "text", "remember", "done", "reply", "hint", "label")


def sentences_in(text):
    """A row of numbers or capitals, such as the alphabet, is not one."""
    parts = _SENTENCE_END.split(_QUOTATION.sub(r"Q\1\2", text))
    return [one for one in parts if re.search("[a-z]", one)]


def length_of(sentence):
    return sum(bool(re.search(r"\w", word)) for word in sentence.split())


def hard_words_in(text, lang):
    return re.findall(rf"\b(?:{_HARD_WORDS[lang]})\w*", text.lower())


@dataclass(frozen=True)
class Text:
    topic: str
    source: str
    kind: str
    lang: str
    plain: str
    standard: str

    @property
    def lengths(self):
        return [length_of(one) for one in sentences_in(self.plain)]

    @property
    def hard_words(self):
        return [] if self.source.startswith(_ABOUT_HARD_WORDS) else hard_words_in(self.plain, self.lang)


def _lines_of(block):
    if isinstance(block, Checks):
        return [block.title, *(part for one in block.checks for part in (one.text, one.note))]
    if isinstance(block, CaseTable):
        return [block.caption, *(row.outcome for row in block.rows)]
    if isinstance(block, Pictures):
        return block.description
    return re.split(r"(?m)^\d+\) | \[|\]$", block.text)  # a stage's number; a proof's reason


def texts_of(question):
    """By kind, in the same places for either wording."""

    def told(blocks):
        return "\n".join(line for block in blocks for line in _lines_of(block) if line)

    say, feedback = Messages(question.lang, question.plain), [one.feedback for one in question.options]
    options = [one.text for one in question.options]
    return {
        "question": ["\n".join([re.sub(r"(?m)^\w+\. ", "", question.text), *options])],
        "hint": [one.text for one in question.hints],
        "ruling out": [one.ruled_out for one in question.options],
        "feedback": [
            "\n".join([one.headline, one.reason, told(one.blocks), one.mistake]) for one in feedback
        ],
        "solution": ["\n".join(stage.text for stage in question.solution)],
        "details": [told(one.details) for one in feedback],
        "mistake name": [mistake_name(one.mistake, say) if one.mistake else "" for one in question.options],
    }


def sources_of(topic):
    stories = [one for one in load_library().templates if one.topic == topic]
    return [*(TOPICS[topic].forms or [TOPICS[topic].family]), *stories]


def pairs_of(topic, lang, count):
    """Questions in both wordings: `count` for each form or story and level, and more for a family."""
    makers = [Maker(load_library().lexicon, lang, Presentation(plain=plain)) for plain in (False, True)]
    for source in sources_of(topic):
        for level in source.levels:
            for seed in range(_FOR_A_FAMILY * count if source is TOPICS[topic].family else count):
                name = f"plain {source.id} {level} {seed}"
                yield [maker.make(source, level, (level + seed) % 5, Random(name)) for maker in makers]


def compared(standard, plain):
    before = texts_of(standard)
    for kind, texts in texts_of(plain).items():
        for text, other in zip(texts, before[kind], strict=False):
            if text.strip():
                yield Text(plain.topic, plain.template, kind, plain.lang, text, other)


def lesson_texts(heading, lang):
    def prose(value, name=""):
        if is_dataclass(value):
            return [text for one in fields(value) for text in prose(getattr(value, one.name), one.name)]
        if isinstance(value, tuple):
            return [text for one in value for text in prose(one, name)]
        return [value] if name in _LESSON_PROSE else []

    def whole(plain):
        say = Messages(lang, plain)
        return [heading.title(say), heading.about(say), *prose(script_of(heading, lang, plain))]

    pairs = zip(whole(True), whole(False), strict=True)
    return [Text(heading.topic, heading.id, "lesson", lang, *pair) for pair in pairs if pair[0]]


def row_of(name, texts):
    lengths = [length for one in texts for length in one.lengths]
    differing = statistics.mean(one.plain != one.standard for one in texts)
    too_long = statistics.mean(length > LIMIT for length in lengths)
    hard = sum(len(one.hard_words) for one in texts)
    return (
        f"{name:36}{len(texts):7}{differing:8.0%}{statistics.mean(lengths):7.1f}{max(lengths):9}"
        f"{too_long:9.1%}{hard:7}"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("topics", nargs="*", default=list(TOPICS))
    parser.add_argument("--count", type=int, default=2, help="questions for each form and level")
    parser.add_argument("--lang", choices=LANGUAGES)
    parser.add_argument("--each", action="store_true", help="a row for each kind of text in each topic")
    parser.add_argument("--show", action="store_true", help="print the sentences that are too long")
    options, texts = parser.parse_args(), []
    for lang in [options.lang] if options.lang else LANGUAGES:
        for topic in options.topics:
            texts += [one for pair in pairs_of(topic, lang, options.count) for one in compared(*pair)]
            texts += [one for own in headings() if own.topic == topic for one in lesson_texts(own, lang)]
    print(f"{'':36}  texts  differ   mean  longest  over {LIMIT}   hard")
    for named in (
        lambda one: f"{one.topic}: {one.kind}" if options.each else one.topic,
        lambda one: one.kind,
        lambda one: f"all, {one.lang}",
    ):
        groups = defaultdict(list)
        for text in texts:
            groups[named(text)].append(text)
        print(*(row_of(name, group) for name, group in groups.items()), "", sep="\n")
    print(Counter(word for one in texts for word in one.hard_words).most_common(20))
    if options.show:
        sentences = (sentence for one in texts for sentence in sentences_in(one.plain))
        print(*dict.fromkeys(one for one in sentences if length_of(one) > LIMIT), sep="\n")


if __name__ == "__main__":
    main()
