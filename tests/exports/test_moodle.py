from base64 import b64decode
from xml.etree.ElementTree import fromstring

from PySide6.QtGui import QImage

from tests.blocks import blocks_of
from tests.exports.samples import AWKWARD, Html, every_topic, exported, imported
from tutor.base.messages import Messages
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
        assert all(line in html_in(element.find("questiontext")).text for line in question.text.splitlines())
        for answer, option in zip(element.findall("answer"), question.options, strict=True):
            feedback, shown = option.feedback, html_in(answer.find("feedback"))
            assert answer.get("fraction") == ("100" if option.correct else "0")
            assert html_in(answer).text == option.text
            assert len(html_in(answer).images) == bool(option.picture)
            assert len(shown.images) == len(blocks_of(feedback).pictures) + bool(blocks_of(feedback).stages)
            if blocks_of(feedback).pictures:
                assert shown.images[0]["alt"] == " ".join(blocks_of(feedback).description)
            steps = (
                *blocks_of(feedback).checks,
                *blocks_of(feedback).stages,
                *(blocks_of(feedback).derivation.lines if blocks_of(feedback).derivation else ()),
            )
            outcomes = (
                [row.outcome for row in blocks_of(feedback).cases.rows] if blocks_of(feedback).cases else []
            )
            for text in (
                feedback.headline,
                blocks_of(feedback).conclusion,
                *outcomes,
                *(step.text for step in steps),
            ):
                assert text in shown.text
        for field in element.iterfind(".//*[@format]"):
            files = {f"@@PLUGINFILE@@/{file.get('name')}": file.text for file in field.findall("file")}
            assert {image["src"] for image in html_in(field).images} == set(files)
            assert not any(QImage.fromData(b64decode(data)).isNull() for data in files.values())

    assert len(categories) == len(set(categories)) == len(TOPICS)
    assert sorted(numbers) == list(range(1, len(questions) + 1))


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
