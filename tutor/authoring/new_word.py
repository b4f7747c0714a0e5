"""A word from the forms that a teacher types. Nothing is guessed from its spelling."""

import re
from collections.abc import Mapping
from typing import Any

from tutor.authoring.draft import ascii_words
from tutor.base.errors import FaultyInput
from tutor.base.json_file import validated_data
from tutor.wording.words import Word

_DECLINED = ("masculine", "feminine", "masculine_plural", "feminine_plural")
_VERB = ("infinitive", "singular", "plural", "subjunctive", "subjunctive_plural", "rest")
_ENGLISH_VERB = ("en_infinitive", "en_third", "en_gerund", "en_rest")
FIELDS = {
    "trait": (*_DECLINED, "en_adjective"),
    "role": (*_DECLINED, "en_noun", "en_nouns"),
    "activity": (*_VERB, *_ENGLISH_VERB),
    "statement": ("subject", "does", "may_do", "rest", "en_subject", "en_infinitive", "en_third", "en_rest"),
}
CHOICES = {
    "role": {
        "article": ("un", "uno"),
        "feminine_article": ("una", "un’"),
        "plural_article": ("i", "gli"),
        "en_article": ("a", "an"),
    },
    "statement": {"en_number": ("singular", "plural")},
}
_OPTIONAL = ("rest", "en_rest")
_MOST_CHARACTERS = 80
_ARTICLE = re.compile(r"^(?:(?:Il|Lo|La|I|Gli|Le|Un|Uno|Una|The|An?) |L’|Un’)")


def new_word(kind: str, typed: Mapping[str, str]) -> tuple[str, Word]:
    """Its id, and the word."""
    forms = {name: " ".join(typed.get(name, "").replace("'", "’").split()) for name in FIELDS[kind]}
    for name, form in forms.items():
        if (not form and name not in _OPTIONAL) or len(form) > _MOST_CHARACTERS or not form.isprintable():
            raise FaultyInput(
                "authoring.form_needed", field=FaultyInput(f"authoring.word.{name}"), limit=_MOST_CHARACTERS
            )
    for name, choices in CHOICES.get(kind, {}).items():
        if typed.get(name) not in choices:
            raise FaultyInput("authoring.choice_needed", field=FaultyInput(f"authoring.word.{name}"))
        forms[name] = typed[name]
    for name in forms.keys() & {"subject", "en_subject"}:  # it may come in the middle of a sentence
        forms[name] = _ARTICLE.sub(lambda found: found[0].lower(), forms[name])
    italian, english = _forms(kind, forms)
    told = " ".join(forms.get(name, "") for name in ("subject", "masculine", "infinitive", "does", "rest"))
    name = "".join(word.capitalize() for word in ascii_words(f"mio {told}"))[:40]
    return name, validated_data({"kind": kind, "it": italian, "en": english}, Word)


def _forms(kind: str, forms: Mapping[str, str]) -> tuple[dict[str, Any], dict[str, Any]]:
    if kind == "trait":
        return {"rest": [forms[name] for name in _DECLINED]}, {"rest": forms["en_adjective"]}
    if kind == "role":
        articles = [forms[name] for name in ("article", "feminine_article", "plural_article")]
        noun = {"rest": [forms["en_noun"], forms["en_nouns"]], "article": forms["en_article"]}
        return {"rest": [forms[name] for name in _DECLINED], "articles": articles}, noun
    infinitive = forms["en_infinitive"].removeprefix("to ")
    # An event is never said with a gerund, nor in Italian with an infinitive.
    verb = {
        "infinitive": infinitive,
        "third_person": forms["en_third"],
        "gerund": forms.get("en_gerund", infinitive),
    }
    english: dict[str, Any] = {"verb": "be" if infinitive == "be" else verb, "rest": forms["en_rest"]}
    if kind == "activity":
        indicative, subjunctive = (
            [forms[one], forms[other]]
            for one, other in (("singular", "plural"), ("subjunctive", "subjunctive_plural"))
        )
        conjugated = {"infinitive": forms["infinitive"], "indicative": indicative, "subjunctive": subjunctive}
        return {"verb": conjugated, "rest": forms["rest"]}, english
    conjugated = {
        "infinitive": forms["does"],
        "indicative": [forms["does"]] * 2,
        "subjunctive": [forms["may_do"]] * 2,
    }
    subject = {"subject": forms["en_subject"], "plural": forms["en_number"] == "plural"}
    return {"subject": forms["subject"], "verb": conjugated, "rest": forms["rest"]}, {**english, **subject}
