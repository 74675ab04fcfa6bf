"""Any text gives a result or an `InputError`."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from clew import InputError
from tests.fuzz import READERS


@st.composite
def damaged(draw, samples):
    text = draw(st.sampled_from(samples))
    for _ in range(draw(st.integers(0, 4))):
        at, length = draw(st.integers(0, len(text))), draw(st.integers(0, 12))
        source = draw(st.integers(0, len(text)))
        patch = draw(st.text(max_size=3) | st.just(text[source : source + 15]))
        text = text[:at] + patch + text[at + length :]
    return text


@pytest.mark.parametrize("name", READERS)
@settings(max_examples=300)
@given(data=st.data())
def test_any_text(name, data):
    read, samples = READERS[name]
    try:
        assert read(data.draw(st.text() | damaged(samples))) is not None
    except InputError as error:
        assert str(error).isprintable()
        assert 10 < len(str(error)) < 1500
