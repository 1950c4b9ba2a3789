import pytest

from rules.errors import Refusal


def assert_refused_at(read, pointed, code):
    """`pointed` is the text with ▸ where the error must point."""
    with pytest.raises(Refusal) as caught:
        read(pointed.replace("▸", ""))
    assert caught.value.code == code
    if "▸" in pointed:
        assert caught.value.facts["spot"].strip("…") in pointed
