from random import Random

from tutor.logic.parser import parse
from tutor.wording.cast import Cast
from tutor.wording.grammar import grammar_for
from tutor.wording.lexicon import load_lexicon
from tutor.wording.reshape import reshape
from tutor.wording.words import Person

LEXICON = load_lexicon()
PEOPLE = {
    name.lower(): Person(name=name, feminine=feminine)
    for name, feminine in (("Ada", True), ("Elena", True), ("Luca", False))
}
CAST = Cast(PEOPLE, LEXICON.named)
GRAMMARS = {lang: grammar_for(lang, LEXICON.verbs) for lang in ("it", "en")}


def plans(formula, phrasing="plain"):
    return [reshape(parse(formula), CAST, Random(seed), phrasing) for seed in range(30)]


def wordings(formula, phrasing="plain"):
    """Every way that the formula is said, as pairs of Italian and English."""
    return {
        tuple(grammar.sentence(plan) for grammar in GRAMMARS.values()) for plan in plans(formula, phrasing)
    }
