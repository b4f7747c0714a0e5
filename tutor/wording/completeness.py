"""Whether an author's word has the forms that each language needs."""

from tutor.base.errors import FaultyInput
from tutor.wording.lexicon import Verbs
from tutor.wording.words import EnglishWord, ItalianWord, Word


def check_forms(word: Word, verbs: Verbs) -> None:
    """Raises FaultyInput."""
    for forms in filter(None, (word, word.opposite, word.inverse)):
        for lang, its in (("it", forms.it), ("en", forms.en)):
            if _lacks_a_form(its):
                raise FaultyInput("templates.empty_form", lang=lang)
        for verb, known in ((forms.it.verb, verbs.it), (forms.en.verb, verbs.en)):
            if isinstance(verb, str) and verb not in known:
                raise FaultyInput("templates.unknown_verb", name=verb)


def _lacks_a_form(forms: ItalianWord | EnglishWord) -> bool:
    """A verb of its own may stand alone, but "to be" needs something to follow it."""
    rest = (forms.rest,) if isinstance(forms.rest, str) else forms.rest
    needed = list(rest) if len(rest) > 1 or forms.verb in ("essere", "be") else []
    if not isinstance(forms.verb, str):
        given = (one for one in vars(forms.verb).values() if isinstance(one, str | tuple))
        needed += [form for one in given for form in ((one,) if isinstance(one, str) else one)]
    return not all(form.strip() for form in needed)
