import re
from collections import Counter

from tests.wording.casts import GRAMMARS, LEXICON, PEOPLE
from tutor.questions.library import load_library
from tutor.wording.plan import About, Event, Has, Relates

WORDS = [
    *LEXICON.named.values(),
    *(w for story in load_library().templates for w in story.sketch.words.values()),
]


def test_there_are_words_enough_for_an_hour_without_repeats():
    assert len({person.name for person in LEXICON.people}) >= 80
    assert len(LEXICON.themes) >= 10
    assert len(LEXICON.named) >= 150


def test_no_id_names_two_words():
    groups = [LEXICON.common, LEXICON.reserved, *(theme.words for theme in LEXICON.themes.values())]
    assert len(LEXICON.named) == sum(map(len, groups))


def test_every_theme_can_fill_any_family():
    for theme in LEXICON.themes.values():
        kinds = Counter(word.kind for word in theme.words.values())
        assert kinds >= Counter(role=3, group=2, activity=4, step=5, statement=5)


def test_stored_articles_suit_the_sound_of_their_noun():
    for forms in (word.it for word in WORDS if word.it.articles):
        vowel, impure = forms.rest[0][0] in "aeiou", re.match("s[^aeiou]|z|gn|ps|[xy]", forms.rest[0])
        assert forms.articles == (
            "uno" if impure else "un",
            "un’" if vowel else "una",
            "gli" if vowel or impure else "i",
        )


def test_every_word_can_be_affirmed_and_denied_in_every_language():
    for word in WORDS:
        for grammar in GRAMMARS.values():
            plans = [
                {
                    0: Event(Has(word, positive)),
                    1: About(PEOPLE["ada"], Has(word, positive)),
                    2: About(PEOPLE["ada"], Relates(word, True, PEOPLE["luca"], positive)),
                }[word.arity]
                for positive in (True, False)
            ]
            yes, no = map(grammar.sentence, plans)
            assert yes != no
            # A connective inside a word would change the logic of the sentence around it.
            assert not re.search(r" (e|ed|o|oppure|non|se|and|or|not|if) ", yes), yes
