"""The options of a true-or-false question, which Moodle's formats leave unworded."""

import re

from tutor.base.messages import Messages

_COMMON_WORDS = {
    "it": "il lo la gli le un una è sono di del della che non ogni tutti se allora alcuni nessun ha più",
    "en": "the an is are of that not every all if then some has was and to",
}


def true_and_false(text: str, lang: str) -> list[str]:
    """In the question's language, or in `lang` where its words do not tell."""
    words = re.findall(r"\w+", text.lower())
    known = {code: set(common.split()) for code, common in _COMMON_WORDS.items()}
    say = Messages(max((lang, *known), key=lambda code: sum(word in known.get(code, ()) for word in words)))
    return [say("banks.true"), say("banks.false")]
