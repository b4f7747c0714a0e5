import re
from dataclasses import replace
from random import Random

import pytest

from tests.store.samples import sample_question
from tutor.base.bundled import bundled
from tutor.base.messages import LANGUAGES, Messages
from tutor.course.reshuffling import reordered, reshuffled
from tutor.explain.playground import Playground
from tutor.model.feedback import Feedback
from tutor.model.question import Option
from tutor.model.selection import IMPORTED, Presentation
from tutor.questions.library import load_library
from tutor.questions.source import Maker
from tutor.questions.topics import FORMULA_TOPICS, TOPICS


def said(question):
    for one in question.options:
        yield from (one.feedback.headline, one.feedback.text, one.feedback.details_text, one.ruled_out)
    yield from (one.text for one in (*question.hints, *question.solution))


def unlettered(text):
    return re.sub(r"\b[A-E]\b", "", text)


# In plain English many sentences open with the option A, which looks like the article.
@pytest.mark.parametrize(("lang", "plain"), [*((lang, False) for lang in LANGUAGES), ("en", True)])
def test_explanations_follow_the_letters_as_if_the_question_had_been_made_in_that_order(lang, plain):
    library, compared = load_library(), 0
    maker = Maker(library.lexicon, lang, Presentation(plain=plain))
    for source in library.sources:
        first, second = (maker.make(source, source.levels[0], key_at, Random(1)) for key_at in (0, 3))
        texts = [one.text for one in first.options]
        if first.text == second.text and sorted(texts) == sorted(one.text for one in second.options):
            moved = reordered(first, [texts.index(one.text) for one in second.options])
            for ours, made in zip(said(moved), said(second), strict=False):
                if unlettered(ours) == unlettered(made):  # lists of letters may be in another order
                    assert sorted(re.findall(r"\b[A-E]\b", ours)) == sorted(re.findall(r"\b[A-E]\b", made)), (
                        ours
                    )
                    compared += ours != unlettered(ours)
    assert compared > 400


@pytest.mark.parametrize("topic", FORMULA_TOPICS)
def test_the_case_editor_still_refutes_the_option_that_was_chosen(topic):
    maker, rng = Maker(load_library().lexicon, "it"), Random(3)
    for _ in range(4):
        question = reshuffled(maker.make(TOPICS[topic].family, 1, 0, rng), rng)

        assert question.key != 0
        for at, option in enumerate(question.options):
            if option.feedback.scenario and not option.correct:
                assert Playground(question, at).start(empty=False).reached


def test_a_teachers_question_that_names_its_options_keeps_their_order():
    options = tuple(
        Option(colour, colour == "Rosso", Feedback("Guarda meglio."))
        for colour in ("Blu", "Rosso", "Verde", "Nero", "Rosa")
    )
    question = replace(sample_question(), topic=IMPORTED, options=options)
    citing = replace(
        question, options=(*question.options[:4], replace(question.options[4], text="Sia A sia B"))
    )

    assert reshuffled(citing, Random(1)) == citing
    assert reshuffled(question, Random(1)).key != question.key


def test_no_sentence_that_opens_with_the_letter_a_is_taken_for_an_article():
    folders = (bundled("i18n") / "en", bundled("i18n") / "plain" / "en")
    texts = " ".join(
        (one / f"{name}.json").read_text("utf-8") for one in folders for name in ("methods", "mistakes")
    )
    verbs = set(re.findall(r'(?:"|[.?|] ?)\{label\} ([a-z]+) ', texts))

    assert len(verbs) > 5
    assert [verb for verb in verbs if re.match(Messages("en")("course.letter.word"), f"A {verb} it")] == []
