"""Diseases, hazards and drugs are played again rightly."""

import pytest

from bot.service.care import doses
from bot.service.care.requests import AddEffect, Give, Heal, Rest
from bot.service.corrections.requests import KeepTheRest
from bot.service.infamy.queries import choices
from bot.service.infamy.requests import Buy
from bot.service.journal.requests import Undo
from rules.registry import order_of
from tests.support.table import ADA


async def without(table, result):
    """Take an entry back by Keep the rest, with no new dice."""
    offer = await table.do(Undo(result.shown.entry.number), dice=[])
    if hasattr(offer, "keep"):
        await table.do(KeepTheRest(offer.keep.question), dice=[])


@pytest.mark.parametrize(
    "course",
    [
        [AddEffect("Ada", "Serious disease"), Rest(48, "bed"), Heal("Ada", medic="Ada", treat="disease")],
        [AddEffect("Ada", "Deadly disease", terms="T-10, 12 DoS"), Rest(72, "bed")],
        [AddEffect("Ada", "Nurgle's Rot by fluids", roll=99), Rest(72)],
        [Give("Ada", order_of("hazard", kind="cold", minutes=30, modifier=-60)), Rest(2)],
        [Give("Ada", order_of("hazard", kind="radiation", level=6)), Rest(5)],
    ],
    ids=["serious", "deadly", "rot", "cold", "radiation"],
)
async def test_keep_the_rest_plays_a_disease_or_a_hazard_again(doombc, course):
    await doombc.new("Ada", "T 70 Wounds 20", by=ADA)
    scarred = await doombc.do(AddEffect("Ada", "Marked"))
    for request in course:
        await doombc.do(request)
    before = await doombc.sheet("Ada")
    await without(doombc, scarred)
    after = await doombc.sheet("Ada")
    assert after.effects
    assert (after.effects, after.drains) == (tuple(e for e in before.effects if not e.own_words), before.drains)


async def test_an_entry_from_before_the_drugs_still_adds_a_label(doombc, monkeypatch):
    await doombc.new("Ada", "Wounds 20", by=ADA)
    hit = await doombc.damage("Ada", "3 unsoakable")
    with monkeypatch.context() as earlier_release:
        earlier_release.setattr(doses, "named", lambda request, draft: (None, ""))
        await doombc.do(AddEffect("Ada", "Stimm"), dice=[])
    await without(doombc, hit)
    sheet = await doombc.sheet("Ada")
    assert (sheet.wounds, [effect.key for effect in sheet.effects]) == (20, ["own:Stimm"])


async def test_infamy_rerolls_a_test_against_a_hazard(doombc):
    await doombc.new("Ada", "T 42 W 50 Inf 24 Cor 5 Wounds 20", by=ADA)
    failed = await doombc.do(Give("Ada", order_of("hazard", kind="cold", roll=60)))
    assert (await doombc.sheet("Ada")).under.level("fatigue") == 1
    number = failed.shown.entry.number
    (choice,) = (await doombc.ask(choices, number, "reroll", by=ADA)).choices
    await doombc.do(Buy(number, choice.benefit, choice.index), ADA, dice=[42])
    ada = await doombc.sheet("Ada")
    assert (ada.under.level("fatigue"), ada.value("T"), ada.has("cold")) == (0, 42, True)
