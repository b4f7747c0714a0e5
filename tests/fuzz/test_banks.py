"""Whatever is done to a bank, it is refused with a message or its questions can be asked."""

import io
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import given
from hypothesis import strategies as st

from tests.banks.files import SAMPLES
from tests.fuzz.mutations import fuzzing
from tests.fuzz.test_readers import SAY, refusal_allowed
from tutor.authoring.incoming import verdict_on
from tutor.banks.reading import read_bank

SOUND = {name: write() for name, write in SAMPLES.items()}
PIECES = st.sampled_from(
    [
        *'{}=~#\\%";,<>&*\n\t\0ß',
        *(
            "",
            "\n\n",
            "::",
            "####",
            "\nA) ",
            "\n*b. ",
            "\n1. ",
            "\nANSWER: ",
            "\nSoluzioni: 1-A",
            "\nDomande 1-2\n",
        ),
        *("<img>", "<ol><li>", "</p>", "]]>", "&#0;", "&#xD800;", "<!--", "[html]", "%1e999%", "nan", "-1"),
    ]
)


@st.composite
def changed(draw, text):
    for _ in range(draw(st.integers(1, 5))):
        start = draw(st.integers(0, len(text)))
        text = text[:start] + draw(PIECES) + text[start + draw(st.sampled_from([0, 0, 1, 3, 20])) :]
    return text


@st.composite
def changed_inside(draw, data):
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(file := io.BytesIO(), "w") as new:
        for name in old.namelist():
            is_text = name.endswith(("document.xml", "sheet1.xml", "sharedStrings.xml"))
            new.writestr(name, draw(changed(old.read(name).decode())) if is_text else old.read(name))
    return file.getvalue()


@fuzzing
@given(st.sampled_from(list(SAMPLES)), st.data())
def test_a_bank(name, data):
    sound = SOUND[name]
    content = (
        data.draw(changed(sound)).encode() if isinstance(sound, str) else data.draw(changed_inside(sound))
    )
    with TemporaryDirectory() as folder, refusal_allowed():
        (path := Path(folder, name)).write_bytes(content)
        bank = read_bank(path, "it")
        assert all(place.says(what).text(SAY) for place, what in (*bank.faults, *bank.notes))
        assert not any(verdict_on(entry, "it", 1).exit_status for _, entry in bank.questions)
