import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from parsers import PARSERS, survive

ODD_WORDS = ["", "0", "-1", "9" * 30, "1e999", "nan", "\u00b2", "\u0663", "\u2028", "\0", "null", "[]", "{}", "\n", "d"]
EVERY_PARSER = pytest.mark.parametrize("parser", PARSERS, ids=lambda parser: parser.__name__)


@st.composite
def mutated(draw, samples):
    pieces = re.findall(r"\w+|\W", draw(st.sampled_from(samples)))
    for _ in range(draw(st.integers(1, 4))):
        pieces[draw(st.integers(0, len(pieces) - 1))] = draw(st.sampled_from(ODD_WORDS + pieces))
    return "".join(pieces)


@EVERY_PARSER
def test_the_samples_are_good_input(parser, tmp_path):
    assert any(survive(parser, sample, tmp_path) for sample in PARSERS[parser])


@EVERY_PARSER
def test_any_input_gives_a_result_or_a_clear_error(parser, tmp_path):
    @settings(max_examples=40)
    @given(mutated(PARSERS[parser]))
    def check(text):
        survive(parser, text, tmp_path)

    check()
