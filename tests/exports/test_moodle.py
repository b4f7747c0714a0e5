from base64 import b64decode
from xml.etree.ElementTree import fromstring

from PySide6.QtGui import QImage

from tests.exports.samples import (
    AWKWARD,
    Html,
    every_topic,
    exported,
    imported,
    layered,
    layers_in,
    of_the_first_release,
)
from tutor.base.messages import Messages
from tutor.model.feedback import Pictures
from tutor.questions.topics import TOPICS


def quiz_of(questions, **more):
    return fromstring(*exported("moodle", questions, **more))


def html_in(field):
    assert field.get("format") == "html"
    return Html(field.findtext("text"))


def test_each_question_is_under_its_topic_with_its_key_feedback_and_pictures():
    questions, categories, numbers = every_topic(), [], []
    for element in quiz_of(questions):
        if element.get("type") == "category":
            categories.append(element.findtext("category/text"))
            continue
        numbers.append(int(element.findtext("name/text").split()[0]))
        question = questions[numbers[-1] - 1]
        topic = Messages("it")(f"{question.topic}.name")
        assert categories[-1] == f"$course$/top/Quesiti di logica/{topic}"
        settings = [element.findtext(name) for name in ("single", "shuffleanswers", "answernumbering")]
        assert (element.get("type"), settings) == ("multichoice", ["true", "false", "ABCD"])
        told = [one.numbered if one.prose else line for one in question.passages for line in one.shown]
        assert all(line in html_in(element.find("questiontext")).text for line in (*told, question.stem))
        for answer, option in zip(element.findall("answer"), question.options, strict=True):
            feedback, shown = option.feedback, html_in(answer.find("feedback"))
            assert answer.get("fraction") == ("100" if option.correct else "0")
            assert html_in(answer).text == option.text
            assert len(html_in(answer).images) == bool(option.picture)
            if not question.countables:
                pictures = [block for block in feedback.blocks if isinstance(block, Pictures)]
                assert shown.text.startswith(feedback.headline + feedback.reason)
                assert len(shown.images) == sum(len(block.pictures) for block in pictures)
        general = html_in(element.find("generalfeedback"))
        assert all(stage.text in general.text for stage in question.solution)
        assert len(general.images) == any(stage.picture for stage in question.solution)
        for field in element.iterfind(".//*[@format]"):
            files = {f"@@PLUGINFILE@@/{file.get('name')}": file.text for file in field.findall("file")}
            assert {image["src"] for image in html_in(field).images} == set(files)
            assert not any(QImage.fromData(b64decode(data)).isNull() for data in files.values())

    assert len(categories) == len(set(categories)) == len(TOPICS)
    assert sorted(numbers) == list(range(1, len(questions) + 1))


def test_an_option_has_its_layers_in_order_and_the_general_feedback_is_the_solution():
    question = quiz_of([layered()])[1]
    none, one, *_ = question.findall("answer/feedback")
    first, _, on_request = none.findtext("text").partition('<details class="more">')

    assert layers_in(Html(first).text) == ["headline-0", "reason-0", "picture-0", "mistake-0"]
    assert layers_in(Html(on_request).text) == ["check-0", "proof-0", "case-0"]
    assert "table" not in html_in(none).tags  # it would be wider than a phone
    general = html_in(question.find("generalfeedback"))
    assert layers_in(general.text) == ["step-1", "step-2", "step-3", "drawn-3", "step-4"]
    for name in ("reason-0", "mistake-0", "check-0", "case-0", "step-1", "drawn-3"):
        assert f"{name} {AWKWARD}" in html_in(none).text + general.text
    # Its own reason asks for marks, which Moodle has no place for.
    assert layers_in(html_in(one).text) == ["headline-1", "reason-I", "reason-II", "reason-III"]
    assert Messages("en")("export.count.too_few") in html_in(one).text


def test_with_no_solution_the_keys_feedback_stands_for_it():
    general = html_in(quiz_of([of_the_first_release()]).find("question/generalfeedback")).text

    assert "the headline" in general and {"check-2", "proof-2", "case-2", "step-4"} <= set(layers_in(general))


def test_any_text_arrives_as_text():
    category, question = quiz_of([imported()], title="3ª A/B & <C>")

    assert category.findtext("category/text") == "$course$/top/3ª A//B & <C>/Imported questions"
    story = html_in(question.find("questiontext"))
    assert story.text == f"lead {AWKWARD}\nsecond line ����1. line {AWKWARD}stem {AWKWARD}"
    assert html_in(question.find("answer")).text == f"one {AWKWARD}"
    assert html_in(question.find("answer/feedback")).images[0]["alt"] == f"alt {AWKWARD}"
    assert "key not verified" in html_in(question.find("generalfeedback")).text


def test_filters_find_nothing_to_rewrite():
    triggers = [
        "$$",
        r"\(",
        r"\[",
        "[tex]",
        "@@",
        "{mlang",
        "://",
        "www.",
        ":-)",
        ";)",
        "(y)",
        "(n)",
        "8-)",
        "B-)",
    ]
    text = " ".join([*triggers, '("a")', "(<)"])
    feedback = quiz_of([imported(text)]).find("question/answer/feedback")

    source = feedback.findtext("text").replace("@@PLUGINFILE@@", "")
    assert [trigger for trigger in triggers if trigger in source] == []
    assert html_in(feedback).text.startswith(f"no {text}alt {text}")
