"""Files that are small to send and huge to read are refused within a weak computer's means."""

import gzip
import json
from hashlib import sha256
from uuid import UUID

import pytest

from tests.capped import capped
from tutor.store.sync.parcel_file import MAX_BYTES, MAX_ROW_BYTES, MOST_ROWS

OPENING = b'{"format":"logic-tutor-parcel","version":1,'
ID = str(UUID(int=1))
MB = 2**20


def parcel(*parts, padded=True):
    """Padding, which gzip passes over, hides how far the file will grow."""
    return b"".join(map(gzip.compress, (OPENING, *parts))) + bytes(4 * MB * padded)


def row(table, **fields):
    return json.dumps({table: [fields]}).encode()[1:]


def body(text):
    return row("questions", digest=sha256(text.encode()).hexdigest(), version=1, body=text)


SKIP = json.dumps({"showing_id": ID, "skipped_at": "2027-01-01T00:00:00Z"}).encode()
TOO_MUCH = {
    "empty rows": (lambda: parcel(b'"attempts":[', b"{}," * MB + b"{}]}", padded=False), "far more"),
    "empty rows, padded": (lambda: parcel(b'"attempts":[', b"{}," * 9 * MB + b"{}]}"), "damaged"),
    "sound rows": (lambda: parcel(b'"skips":[', (SKIP + b",") * MOST_ROWS + SKIP + b"]}"), "far more"),
    "nesting": (lambda: parcel(b'"facts":[{"id":', b"[" * 9 * MB), "damaged"),
    "fields": (lambda: parcel(b'"facts":[{', b'"a":1,' * 9 * MB), "far more"),
    "one text": (lambda: parcel(b'"student":"', b"a" * 2 * MAX_ROW_BYTES + b'"}'), "far more"),
    "one number": (lambda: parcel(b'"student":', b"1" * 9 * MB + b"}"), "damaged"),
    "a fact's value": (
        lambda: parcel(
            row("facts", id=ID, subject=ID, name="x", at="2027-01-01T00:00:00Z", value=f"[{'[],' * 9 * MB}1]")
        ),
        "far more",
    ),
    "a question's options": (lambda: parcel(body('{"options":[' + "{}," * 9 * MB + "{}]}")), "far more"),
    "unpacked size": (lambda: parcel(b"") + gzip.compress(b" " * MB) * 301, "over the limit"),
    "size": (lambda: parcel(b"") + bytes(MAX_BYTES), "over the limit"),
}


@pytest.mark.parametrize("kind", TOO_MUCH)
def test_a_hand_in(tmp_path, kind):
    (make, cause), path = TOO_MUCH[kind], tmp_path / "bomb.ltwork"
    path.write_bytes(make())

    done = capped("handin", "import", path, "--lang", "en")

    assert (done.returncode, "bomb.ltwork" in done.stderr, cause in done.stderr) == (1, True, True)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: '{"format":1,"templates":[' + "{}," * 6 * MB + "{}]}", "million values"),
        (lambda: '{"format":1,"off":[' + "1," * 990_000 + "1]}", "990001 faults"),
        (lambda: '{"format":1,"off":' + "[" * 900_000, "nested"),
        (lambda: " " * 21 * MB, "20 MB"),
    ],
)
def test_a_set_of_templates(tmp_path, make, cause):
    (path := tmp_path / "set.json").write_text(make())

    done = capped("templates", "add", path, "--lang", "en")

    assert done.returncode and cause in done.stdout + done.stderr


@pytest.mark.parametrize(("name", "variable"), [("class.json", "UNUSED"), ("preset.ini", "TUTOR_PRESET")])
def test_a_file_of_settings(data_dir, name, variable):
    data_dir.mkdir()
    with (data_dir / name).open("wb") as file:
        file.truncate(2000 * MB)

    done = capped("report", "--lang", "en", **{variable: str(data_dir / name)})

    assert done.returncode and name in done.stderr and "limit" in done.stderr


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: "x" * 201 * MB, "200 MB"),
        (lambda: "\n" * 20 * MB + "x" * 2 * MB, "limit of 1000000"),
        (lambda: json.dumps({"premises": ["¬" * 150_000 + "A"], "conclusion": "A"}), "limit"),
        (lambda: '{"premises":' + "[" * 900_000, "limit of 100"),
    ],
)
def test_a_file_of_problems(tmp_path, make, cause):
    (path := tmp_path / "problems.jsonl").write_text(make())

    done = capped("solve", path, "--lang", "en")

    assert done.returncode and cause in done.stdout + done.stderr
