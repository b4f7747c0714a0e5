"""Aiken, GIFT and Moodle XML, by the rules of Moodle's manual and as people depart from them."""

import pytest

from tests.banks.files import QUESTIONS, SAMPLES, aiken, moodle, moodle_question, pictured_question


@pytest.mark.parametrize("name", SAMPLES)
def test_every_format_gives_the_same_questions(teacher, name):
    done = teacher.add(name, SAMPLES[name]())
    assert teacher.questions == QUESTIONS
    assert done.stdout.split() == [one["id"] for one in teacher.stored]


@pytest.mark.parametrize(
    "content",
    [
        aiken().replace("\n", "\r\n").encode("cp1252"),
        aiken().encode("utf-16"),
        aiken().encode("utf-8-sig"),
        aiken().replace("\n\n", "\n"),
        aiken().replace("\n", "  \n\n"),
        aiken().replace(") ", ". "),
        aiken().replace("ANSWER: B", "answer:b").replace("A) ", "a) ").replace("B) ", "b) "),
        aiken().replace("ANSWER: B", "Risposta corretta: Zoe resta a casa"),
        aiken().replace("ANSWER: B\n", "").replace("B) Zoe", "*B) Zoe"),
        "Verifica di logica\n\n" + aiken(),
    ],
    ids=range(10),
)
def test_aiken_as_people_save_it(teacher, content):
    teacher.add("bank.txt", content)
    assert teacher.questions == QUESTIONS


@pytest.mark.parametrize(
    ("faulty", "cause"),
    [
        ("Why?\nA) x\nB) y", "no option is marked"),
        ("Why?\nA) x\nB) y\nANSWER: D", "the key is D"),
        ("Why?\nA) x\nB) y\nANSWER: A, B", "more than one"),
        ("Why?\nA) x\nC) y\nANSWER: A", "no gaps"),
        ("Why?\nA) x\nB) x\nANSWER: A", "are the same"),
        ("Why?\nA) p\nB) q\nC) r\nD) s\nE) t\nF) u\nANSWER: A", "this has 6"),
        ("Why?\n*A) x\nB) y\nANSWER: B", "more than one"),
    ],
)
def test_a_faulty_question_is_named_by_its_line_and_the_rest_are_added(teacher, faulty, cause):
    done = teacher.add("bank.txt", f"{aiken(QUESTIONS[:1])}\n{faulty}\n\n{aiken(QUESTIONS[1:])}", status=1)
    assert "Line 7 (“Why?”): " in done.stderr and cause in done.stderr
    assert teacher.questions == QUESTIONS


def test_a_passage_is_shared_and_the_keys_may_be_listed_at_the_end(teacher):
    teacher.add(
        "bank.txt",
        "Brano per le domande 1-2\nTutti i gatti dormono.\n\n1. Chi dorme?\nA) I gatti\nB) I cani\n\n"
        "2. Chi veglia?\nA) Un gatto\nB) Non si sa\n\n3. Piove?\nA) Sì\nB) No\n\nSoluzioni: 1-A, 2-B, 3-B\n",
    )
    assert [(one["exact"], "gatti dormono" in one.get("passage", "")) for one in teacher.stored] == [
        ("A", True),
        ("B", True),
        ("B", False),
    ]


def test_numbered_premises_stay_in_their_question(teacher):
    text = "Si sa che:\n1. piove\n2. fa freddo\nChe cosa segue?"
    teacher.add("bank.txt", aiken([(text, ["x", "y", "z"], "A"), *QUESTIONS]))
    assert teacher.questions == [(text, ["x", "y", "z"], "A"), *QUESTIONS]


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("Who sings?{~Ada =Ugo ~Mei}", ("Who sings?", ["Ada", "Ugo", "Mei"], "B")),
        ("// note\n$CATEGORY: top/x\n\n::A\\: b::Who?{=Ada ~Ugo}", ("Who?", ["Ada", "Ugo"], "A")),
        ("Cats {~bark =purr} at dusk.", ("Cats _____ at dusk.", ["bark", "purr"], "B")),
        ("All the cats are grey.{F}", ("All the cats are grey.", ["True", "False"], "B")),
        ("Tutti i gatti sono grigi. {TRUE}", ("Tutti i gatti sono grigi.", ["Vero", "Falso"], "A")),
        (r"x \= \{1\}\nSo?{=\~p \# \\ ~q\: r}", ("x = {1}\nSo?", ["~p # \\", "q: r"], "A")),
        ("Best?{~%50%half ~%100%whole ~%-25%none}", ("Best?", ["half", "whole", "none"], "B")),
        ("[html]<p>2<sup>3</sup> &lt; 9?</p>{=<b>yes</b> ~no}", ("2^3 < 9?", ["yes", "no"], "A")),
        ("[plain]Is <b> a tag?{=yes ~no}", ("Is <b> a tag?", ["yes", "no"], "A")),
        ("Is a<b and b>c?{=p -> q ~no}", ("Is a<b and b>c?", ["p -> q", "no"], "A")),
    ],
)
def test_gift(teacher, written, read):
    teacher.add("bank.txt", written)
    assert teacher.questions == [read]


def test_gift_gives_each_feedback_to_its_option(teacher):
    teacher.add("bank.gift", "Who?{=Ada#Well done ~Ugo#Not him ####Count them.}\n\nIt rains.{F#Look out#Yes}")
    choice, truth = teacher.stored
    assert (choice["feedback"], choice["solution"]) == ({"A": "Well done", "B": "Not him"}, "Count them.")
    assert truth["feedback"] == {"A": "Look out", "B": "Yes"}


@pytest.mark.parametrize(
    ("faulty", "cause"),
    [
        ("Name one.{=Ada =Ugo}", "only questions with one right option"),
        ("How many?{#4:1}", "only questions with one right option"),
        ("Match.{=a -> 1 =b -> 2 =c -> 3}", "only questions with one right option"),
        ("Discuss.{}", "only questions with one right option"),
        ("Which two?{~%50%a ~%50%b ~c}", "more than one"),
        ("Open?{=a ~b", "one pair of braces"),
        ("Which?{\n~x = 1\n~y\n~z\n}", "write \\="),
    ],
)
def test_what_gift_has_and_the_tutor_cannot_ask(teacher, faulty, cause):
    done = teacher.add("bank.txt", f"Who?{{=Ada ~Ugo}}\n\n{faulty}\n\nWhen?{{=now ~then}}", status=1)
    assert "Line 3 " in done.stderr and cause in done.stderr
    assert [text for text, *_ in teacher.questions] == ["Who?", "When?"]


def test_moodles_other_kinds_and_broken_xml_spoil_only_themselves(teacher):
    truth = (
        '<question type="truefalse"><questiontext><text>The sun is cold.</text></questiontext>'
        '<answer fraction="0"><text>true</text><feedback><text>Touch it.</text></feedback></answer>'
        '<answer fraction="100"><text>false</text></answer></question>'
    )
    content = moodle(
        '<question type="category"><category><text>$course$/Logic</text></category></question>',
        '<question type="essay"><name><text>Thoughts</text></name></question>',
        '<question type="multichoice"><name><text>R & D</text></name></question>',
        truth,
        moodle_question("Fixed?", more="<shuffleanswers>0</shuffleanswers>"),
    )
    faults = teacher.add("bank.xml", content, status=1).stderr
    assert "Line 4 (“Thoughts”): only questions" in faults and "Line 5: the XML" in faults
    assert teacher.questions == [("The sun is cold.", ["True", "False"], "B"), ("Fixed?", ["yes", "no"], "A")]
    assert teacher.stored[0]["feedback"] == {"A": "Touch it."} and teacher.stored[1]["in_order"]


def test_html_becomes_its_words(teacher):
    html = (
        "<script>alert(1)</script><style>p {}</style>"
        '<p onclick="go()">Read <a href="javascript:go()">this</a>'
        ":\x85&#27;</p><ol><li>one</li><li>two</li></ol><table><tr><td>a</td><td>b</td></tr></table>"
        "<p>Is &lt;script&gt; a tag?</p>"
    )
    teacher.add("bank.xml", moodle(moodle_question(html)))
    assert teacher.stored[0]["text"] == "Read this:\n1. one\n2. two\na | b\nIs <script> a tag?"


def test_a_picture_is_taken_only_from_inside_the_file(teacher):
    content = moodle(
        pictured_question(),
        pictured_question("And here?", description=""),
        moodle_question('<img src="box.png" alt="A box"> Is it red?'),
        moodle_question('<img src="box.png"> Is it blue?'),
    )
    said = teacher.add("bank.xml", content, status=1).stderr
    assert [one.get("picture", {}).get("description") for one in teacher.stored] == [
        "A blue box in a yellow one",
        "",
        None,
    ]
    assert "Line 4: the picture has no description" in said and "Line 5: a picture was replaced" in said
    assert "Line 6: its picture is not inside the file" in said
