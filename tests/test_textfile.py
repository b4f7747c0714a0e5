from io import BytesIO

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tutor.base.textfile import read_stream

WESTERN = ["Nicolò", "CANTÙ", "D’Amico", "5ª A", "«sì»", "¬Città", "Müller", "Ada", "\n", "+AGE-", "~{"]
OTHERS = ["∀x", "→", "⊕", "黑白棋", "Łukasz"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@settings(max_examples=100, deadline=None, derandomize=True)
@given(st.data())
def test_text_comes_back_as_it_was_saved(encoding, data):
    words = WESTERN if encoding == "cp1252" else WESTERN + OTHERS
    text = ";".join(data.draw(st.lists(st.sampled_from(words), max_size=12)))

    assert read_stream(BytesIO(text.encode(encoding)), "list.csv", 2**20) == text


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_the_only_accent_may_come_at_the_end_of_a_long_file(encoding):
    text = "Neri;Ada\n" * 50_000 + "Cantù;Ugo"

    assert read_stream(BytesIO(text.encode(encoding)), "list.csv", 2**20) == text
