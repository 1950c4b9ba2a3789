"""A result says which treatment failed, and a refusal points to those that can be given."""

import pytest

from bot.render.kit import errors
from bot.render.kit.reply import Reader
from bot.service.care.requests import AddEffect, Heal
from rules.errors import Refusal
from tests.support.table import text_of, told


@pytest.mark.parametrize(("treat", "name"), [("bleeding", "Stop Bleeding"), ("burning", "Put out the fire")])
async def test_a_failed_treatment_is_named(doombc, treat, name):
    await doombc.new("Ada", "Wounds 12")
    await doombc.new("Bor", "Wounds 12")
    await doombc.do(AddEffect("Bor", treat))
    assert name in told(await doombc.do(Heal("Bor", medic="Ada", treat=treat, roll=90)))
    assert treat in await doombc.kinds("Bor")


@pytest.mark.parametrize(
    ("options", "example"), [({"medic": "Ada", "treat": "stump"}, "/infirmary"), ({"amount": "lots"}, "amount:3")]
)
async def test_a_refusals_example_is_of_the_same_kind(doombc, options, example):
    await doombc.new("Ada", "Wounds 12")
    with pytest.raises(Refusal) as caught:
        await doombc.do(Heal("Ada", **options))
    assert example in text_of(errors.refused(Reader(), caught.value, "heal"))
