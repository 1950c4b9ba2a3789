"""What would hold the writer for long is refused, with the way to do it in parts."""

import pytest

from bot.service import requests
from rules.errors import Refusal


@pytest.fixture
async def crowd(doombc):
    await doombc.new("Model", "T 30 Wounds 999")
    await doombc.do(requests.Spawn("Model", 50, "Mook"))
    return doombc


async def test_a_rest_is_limited_by_its_days_summed_over_the_hurt(crowd):
    await crowd.do(requests.Rest(9999, target="Mook 1-50"))
    await crowd.damage("Mook 1-50", "5 unsoakable")
    with pytest.raises(Refusal, match="rest-too-long") as refused:
        await crowd.do(requests.Rest(4801, target="Mook 1-50"))
    assert refused.value.facts["hours"] == 10_000 // 50 * 24
    await crowd.do(requests.Rest(4800, target="Mook 1-50"))
    assert (await crowd.sheet("Mook 50")).wounds == 999
