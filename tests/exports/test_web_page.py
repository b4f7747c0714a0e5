import json
import re
from pathlib import Path

from tests.exports.browser import Tab
from tests.exports.samples import AWKWARD, Html, every_topic, exported, imported, squeezed
from tutor.model.question import LETTERS


def sit(browser, page, tries, folder):
    (folder / "quiz.html").write_bytes(page)
    script = Path(__file__).with_name("student.js").read_text("utf-8")
    phone = folder / "phone.html"
    phone.write_text(
        '<meta charset="utf-8"><pre></pre><iframe src="quiz.html" width="340" height="640"></iframe>'
        f"<script>{script}\nsit({json.dumps(tries)})</script>",
        "utf-8",
    )
    return json.loads(*Tab(browser, phone, ready="pre:not(:empty)").shown("pre"))


def test_a_student_answers_on_a_phone(browser, tmp_path):
    questions = [*every_topic(), imported()]
    keys = [LETTERS[question.key] for question in questions]
    wrong = [LETTERS[: len(one.options)].replace(key, "") for one, key in zip(questions, keys, strict=True)]
    tries = [keys[0], *(others + key for others, key in zip(wrong[1:-1], keys[1:-1], strict=True)), wrong[-1]]

    seen = sit(browser, *exported("html", questions), tries, tmp_path)

    assert seen["unchosen"]["reminder"] == "Prima scegli una risposta." and "text" not in seen["unchosen"]
    for question, letters, answers in zip(questions, tries, seen["answers"], strict=True):
        for letter, answer in zip(letters, answers, strict=True):
            option, text = question.options[LETTERS.index(letter)], answer.pop("text")
            verdict = f"La risposta {letter} è {'giusta' if option.correct else 'sbagliata'}."
            feedback = option.feedback
            assert answer.pop("name") == verdict
            opening = (
                (feedback.headline, feedback.reason) if feedback.reason else (verdict, feedback.headline)
            )
            assert squeezed(text).startswith(squeezed("".join(opening))) and feedback.mistake in text
            assert answer == {"alone": True, "focused": True, "fits": True, "reminder": ""}, question.template
    for text in (f"lead {AWKWARD}\nsecond line", f"stem {AWKWARD}", f"one {AWKWARD}", "✗ sbagliata"):
        assert text in seen["last"]
    assert seen["score"] == seen["remembered"] == [len(questions) - 1, 1]
    assert seen["cleared"] == [0, 0, 0]
    assert (seen["broken"], seen["requests"]) == (0, []) and seen["smallest"] >= 44
    buttons, verdict = seen["unscripted"]
    assert buttons == 0 and verdict.startswith("La risposta B")


def test_the_page_holds_all_that_it_needs_and_a_title_is_only_text():
    source = exported("html", [imported()], title=AWKWARD)[0].decode()

    assert Html(source).text.lstrip().startswith(AWKWARD)
    assert source.count("</script>") == 1 and "<!--" not in source
    assert {address[:5] for address in re.findall(r'(?:src|href)="([^"]*)', source)} == {"data:"}
    assert "default-src 'none'" in source and "url(" not in source
