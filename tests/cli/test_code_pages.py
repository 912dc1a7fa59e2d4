"""What a pipe that is not Unicode gets."""

import sys
from io import BytesIO, TextIOWrapper

import pytest

from forge.cli import screen


@pytest.mark.parametrize(
    ("encoding", "expected"),
    [("cp1252", "-3 × é… -> 90 °C Co-pilot \\u0416"), ("ascii", "-3 x \\xe9... -> 90 \\u2103 Co-pilot \\u0416")],
)
def test_a_sign_gets_its_stand_in_and_no_letter_becomes_a_question_mark(monkeypatch, encoding, expected):
    monkeypatch.setattr(sys, "stdout", pipe := TextIOWrapper(BytesIO(), encoding))
    screen.say("−3 × é… → 90\u202f℃ Co\u2011pi\u200blot Ж")
    assert pipe.buffer.getvalue().decode(encoding).strip() == expected
