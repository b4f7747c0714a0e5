import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from tutor.cli.main import main
from tutor.questions.templates.collection import MAX_BYTES

TEMPLATE = {
    "format": 1,
    "id": "my-story",
    "topic": "syllogisms",
    "level": 1,
    "ask": "follows",
    "setting": {"it": "{place}, secondo {a}, è già noto che:", "en": "{place}, {a} knows that:"},
    "slots": {"a": "person", "A": "role", "B": "trait", "C": "activity"},
    "premises": ["forall x (A(x) -> B(x))", "A(a)"],
    "options": ["B(a)", "not B(a)", "C(a)", "forall x (B(x) -> A(x))", "none"],
}
WRONG = TEMPLATE["options"][1:4]
WORD = {"kind": "activity", "it": {"verb": "fare", "rest": "vela"}, "en": {"verb": "go", "rest": "sailing"}}


@pytest.fixture
def check(tmp_path):
    def run(content, *arguments):
        path = tmp_path / "story.json"
        path.write_bytes(
            content if isinstance(content, bytes) else json.dumps({**TEMPLATE, **content}).encode()
        )
        result = CliRunner().invoke(main, ["check", str(path), *arguments])
        assert result.exit_code == 0 or "story.json" in result.stdout
        return result

    return run


def test_all_installed_templates_are_sound():
    result = CliRunner().invoke(main, ["check", "--json", "--seeds", "6"])
    records = [json.loads(line) for line in result.stdout.splitlines()]
    assert result.exit_code == 0
    assert len(records) >= 42
    assert all(record["faults"] == [] and record["tried"] == 6 + record["rejected"] for record in records)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_how_the_file_was_saved_changes_nothing(check, encoding):
    text = "\r\n\r\n" + json.dumps(TEMPLATE, indent=2, ensure_ascii=False).replace("\n", "\r\n\r\n")
    result = check(text.encode(encoding))
    assert (result.exit_code, result.stdout) == (0, "my-story: sound; 0 of 100 instances rejected (0%)\n")


def test_a_template_is_read_like_any_formula(check):
    slots = {"ada": "person", "Job": "role", "B": "trait", "C": "activity"}
    options = ["B(Ada)", "~B(ada)", "C(ADA)", "∀xB(x)", "none"]
    story = {
        "slots": slots,
        "setting": None,
        "premises": ["(∀x)[JOB(x) ⊃ B(x)]", "job(ada)."],
        "options": options,
    }
    assert check(story, "--seeds", "4").exit_code == 0


def test_an_installed_template_keeps_its_meaning_where_a_new_one_is_refused(check, data_dir):
    slots = {"x": "person", "Ab": "role", "AB": "trait", "C": "activity"}
    said = {"formula": "forall z Ab(x)", "text": {"it": "{x} è {Ab}.", "en": "{x} is {Ab}."}}
    options = ["AB(x)", "not AB(x)", "C(x)", "forall y (AB(y) -> Ab(y))", "none"]
    old = {
        "slots": slots,
        "setting": None,
        "premises": ["forall y (Ab(y) -> AB(y))", said],
        "options": options,
    }
    data_dir.mkdir()
    (data_dir / "templates.json").write_text(json.dumps({"format": 1, "templates": [{**TEMPLATE, **old}]}))

    result = CliRunner().invoke(main, ["generate", "--template", "my-story", "--count", "1", "--json"])

    question = json.loads(result.stdout)
    [key] = (one["formula"] for one in question["options"] if one["correct"])
    assert f"→ {key.partition('(')[0]}(y)" in question["premises"][0]
    assert "differ only in letter case" in check(old).stdout


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"premises": ["forall x (A(x) -> B(x))", "forall x A(a)"]}, "premises[1]: column 8: the quantifier"),
        ({"options": ["not C(a)", *WRONG, "not A(a)"]}, "no option is correct"),
        ({"options": ["B(a)", *WRONG, "exists x B(x)"]}, "several options are correct"),
        ({"options": ["B(a)", *WRONG, "not not C(a)"]}, "repeats another option"),
        ({"premises": ["A(a)", "not A(a)"]}, "the premises contradict each other"),
        (
            {
                "premises": ["forall x (A(x) -> B(x))"],
                "options": ["exists x (A(x) and B(x))", *WRONG, "none"],
            },
            "suggests that an A exists",
        ),
        ({"options": ["not A(a) -> C(a)", *WRONG, "none"]}, "already settle one part"),
        ({"options": ["possibly B(a)", *WRONG, "none"]}, "offered as possible, but is certain"),
        ({"ask": "missing-premise", "statement": "B(a)"}, "follows with no premise added"),
        ({"ask": "missing-premise", "statement": "exists x C(x)"}, "already says the conclusion"),
        ({"premises": ["A(a)", "A(a) -> -> B(a)"]}, "premises[1]: column 9"),
        (
            {
                "premises": ["A(a)", "A(a) -> (C(a) -> B(a))", "C(a)"],
                "options": ["B(a)", "¬B(a)", "¬A(a)", "¬C(a)", "none"],
            },
            "only one reading",
        ),
        ({"premises": ["D(a)"]}, "premises[0]: “D” is in neither"),
        ({"premises": ["A(x)"]}, "“x” is neither a “person” slot"),
        ({"premises": ["forall a A(a)"]}, "used for two different things"),
        ({"premises": ["A(a, a)"]}, "takes 1 arguments, not 2"),
        ({"premises": [{"formula": "A(a)", "phrasing": "loud"}]}, "premises[0].phrasing: expected one of"),
        ({"premises": [{"formula": "A(a)", "phrasing": "says"}]}, "Truthful(a) ↔"),
        ({"premises": [{"count": [3], "of": ["A(a)", "B(a)"]}]}, "expected “formula”, or “count”"),
        ({"premises": ["A(a)"] * 13}, "premises: expected at most 12"),
        ({"premises": []}, "needs at least one premise"),
        ({"options": WRONG}, "expected exactly 5 options"),
        ({"ask": "negation"}, "needs a “statement”"),
        ({"ask": "negation", "statement": ""}, "statement: "),
        ({"optoins": []}, "optoins: there is no such field"),
        ({"level": 7}, "level: expected one of: 1, 2 or 3"),
        ({"format": 2}, "newer release"),
        ({"theme": "moon"}, "there is no theme “moon”"),
        ({"id": "family-negation"}, "already used"),
        ({"setting": {"it": "{b}:", "en": "{a}:"}}, "setting: the placeholder {b}"),
        ({"setting": {"it": "Si sa che:"}}, "setting.en: this field is missing"),
        ({"slots": {**TEMPLATE["slots"], "C": ["Flies"]}}, "slots.C: the word “Flies”"),
        ({"slots": {**TEMPLATE["slots"], **dict.fromkeys("DEF", "role")}}, "too few words"),
        ({"words": {"Sails": {**WORD, "it": {"verb": "veleggiare"}}}}, "words.Sails: the verb “veleggiare”"),
        ({"words": {"Sails": {**WORD, "kind": "role"}}}, "a noun needs four forms"),
        ({"premises": [*TEMPLATE["premises"], "exists x C(x)"]}, "premise 3 is not used"),
        ({"setting": {"it": "Si sa che:", "en": " "}}, "in both Italian and English"),
        (
            {
                "words": {
                    "Tall": {
                        "kind": "trait",
                        "it": {"rest": ["alto", "alta", "", "alte"]},
                        "en": {"rest": "tall"},
                    }
                }
            },
            "is empty",
        ),
        (b'{\n  "id": "x",\n}', "line 3, column 1"),
        (b'{"id": "x", "id": "y"}', "“id” appears twice"),
        (b"3", "expected an object"),
        (b"", "line 1, column 1"),
        pytest.param(b"[" * 100_000, "nested too deeply", id="deep"),
    ],
)
def test_a_fault_is_named(check, change, message):
    result = check(change)
    assert result.exit_code == 1
    assert message in result.stdout


def test_a_fault_comes_with_the_instance_that_shows_it(check):
    lines = check({"options": ["B(a)", *WRONG, "exists x B(x)"]}).stdout.splitlines()
    assert "seed 0" in lines[0] and len(lines) == 8
    assert lines[2].startswith("    2. ") and lines[2].endswith(".  [A(a)]") and " is a" in lines[2]


def test_a_premise_may_be_there_to_mislead(check):
    bait = {"formula": "exists x C(x)", "bait": True}
    assert check({"premises": [*TEMPLATE["premises"], bait]}).exit_code == 0


def test_faults_are_told_in_italian_too(check):
    assert "premises[0]: «D» non è né in «slots»" in check({"premises": ["D(a)"]}, "--lang", "it").stdout


def test_a_file_that_cannot_be_used_is_a_wrong_call(check, tmp_path):
    assert check(b" " * (MAX_BYTES + 1)).exit_code == 2
    assert CliRunner().invoke(main, ["check", str(tmp_path / "absent.json")]).exit_code == 2


def test_the_example_in_the_manual_is_sound(check):
    manual = (Path(__file__).parents[2] / "docs" / "templates.md").read_bytes()
    assert check(manual.split(b"```json")[1].split(b"```")[0]).exit_code == 0


def test_a_bundled_template_is_checked_as_strictly_as_a_teachers(tmp_path, monkeypatch):
    (path := tmp_path / "story.json").write_text(json.dumps({**TEMPLATE, "drwa": True}))
    monkeypatch.setattr("tutor.authoring.incoming.template_paths", lambda: [path])
    result = CliRunner().invoke(main, ["check", "--seeds", "2", "--lang", "en"])
    assert result.exit_code == 1
    assert "drwa: there is no such field" in result.stdout
