"""The words that tell what a question asks, each as a letter: "NON può essere vera" is NPT.

N not, T true, F false, C certain, P possible, D deduce, X rule out, R refute, K compatible, G negate,
E equivalent, B enough, M needed, H how many, W which, A therefore, I if, S say.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass

from tutor.logic.problem import Ask
from tutor.wording.reader.language import pattern


@dataclass(frozen=True)
class Cues:
    silent: frozenset[str]
    telling: re.Pattern[str]  # with a group for each letter
    before_a_noun: re.Pattern[str]  # one that names the options, or their source, and so asks nothing
    other_tasks: re.Pattern[str]  # nouns that ask for something that the logic does not decide
    backwards: re.Pattern[str]  # the option is to imply the text
    idioms: tuple[tuple[re.Pattern[str], str | Callable[[re.Match[str]], str]], ...]
    source: tuple[re.Pattern[str], str]  # a `noun` that speaks in the stem, and a plain word for whoever does
    refuting: tuple[tuple[re.Pattern[str], str], ...]  # each holds if its `remark` calls the text false
    starts: frozenset[str]  # the words with which the question proper can start, after a premise
    that: str
    given: re.Pattern[str]
    supposition: str
    missing_premise: re.Pattern[str]
    unstated_premise: re.Pattern[str]  # of an argument that has its conclusion
    about: re.Pattern[str]  # what the question is about, which the text has named
    completing: re.Pattern[str]
    who: re.Pattern[str]
    ordering: tuple[re.Pattern[str], str]  # and what stands between two names of an option
    argument: tuple[re.Pattern[str], str]  # and a word for it that is silent
    none_of_them: re.Pattern[str]
    cannot_tell: re.Pattern[str]
    about_options: re.Pattern[str]
    supposing: tuple[str, str]  # that it is false, and that it is true

    def letters(self, word: str) -> str | None:
        """Empty for a word that tells nothing, and None for one that is not known."""
        if word in self.silent:
            return ""
        return found.lastgroup if (found := self.telling.fullmatch(word)) else None


def telling(**forms: str) -> re.Pattern[str]:
    return pattern("|".join(f"(?P<{letters}>{'|'.join(text.split())})" for letters, text in forms.items()))


def ask_of(letters: str) -> Ask | None:
    """What the cues add up to. One "not" turns the answer round, so its place among them counts."""
    cues, (before, negation, after) = set(letters), letters.partition("N")
    against = cues & set("FXR")
    if "N" in after or len(against) > 1 or (cues & set("BM") and not cues & set("RG")):
        return None
    if "G" in cues or "M" in cues:  # "si può negare" asks what is false, and not for the negation
        return "negation" if cues <= set("GTERBM") else None
    if "E" in cues and "N" in cues:  # what does not follow from a sentence is not equivalent to it
        return "not-follows" if letters == "NE" else None
    if "E" in cues:
        return "equivalent" if cues <= set("ETC") else None
    if {"T", "F"} <= cues or ("K" in cues and cues - set("KNC")):
        return None
    if not negation:
        if against:
            return "not-follows" if cues == set("PF") else "impossible"
        return "possible" if "K" in cues or cues in (set("P"), set("PT")) else "follows"
    if against:
        return "possible" if re.fullmatch("NP?C?XC?|NR|NCF", letters) else None
    if "D" in before:  # "si deduce che non…" denies the option, and not the deduction
        return None
    if "D" in after or ("C" in after and "P" not in after):
        return "not-follows"
    if "K" in after or "P" in after or "C" in before:
        return "impossible" if "C" not in after else None
    return "not-follows" if after == "T" or before == "P" else None
