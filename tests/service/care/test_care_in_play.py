"""What the sheet and the infirmary show agrees with play, and diseases, hazards and drugs are played again rightly."""

from fractions import Fraction

import pytest

from bot.render import characters
from bot.render.kit.reply import Reader
from bot.service.care import doses
from bot.service.care.requests import AddEffect, Give, Heal, Rest
from bot.service.characters.queries import sheet_view
from bot.service.characters.requests import NewSheet
from bot.service.corrections.requests import KeepTheRest
from bot.service.fights.requests import JoinFight, NextTurn, StartFight
from bot.service.infirmary.queries import Focus, infirmary
from bot.service.journal.requests import Undo
from rules.registry import order_of
from tests.support.table import ADA, read, text_of


async def without(table, result):
    """Take an entry back by Keep the rest, with no new dice."""
    offer = await table.do(Undo(result.shown.entry.number), dice=[])
    if hasattr(offer, "keep"):
        await table.do(KeepTheRest(offer.keep.question), dice=[])


async def test_the_sheet_shows_where_a_bionic_soaks(doombc):
    await doombc.new("Ada", "T 30 Wounds 9 Gear: Bionic left arm, Bionic heart (Good.Q)")
    shown = text_of(characters.sheet(Reader(), await doombc.ask(sheet_view, "Ada")))
    assert "T.b 3 (torso 4, left arm 5)" in shown


async def test_a_carried_drug_is_not_said_to_be_idle(doombc):
    made = await doombc.do(NewSheet("Ada", "Wounds 9 Gear: Stimm x2, Rope"))
    assert "Kept, not automated: Rope\n" in read(made)


async def test_the_infirmary_knows_that_a_patient_has_attacked(doombc):
    await doombc.new("Ada", "Wounds 20", by=ADA, weapon="Knife")
    await doombc.new("Bor", "I 60 Wounds 20 Medicae+0", by=ADA)
    await doombc.do(StartFight("Ada"))
    await doombc.do(JoinFight("Ada", 50))
    await doombc.do(JoinFight("Bor", 1))
    await doombc.do(AddEffect("Ada", "bleeding"))

    async def chance():
        return (await doombc.ask(infirmary, Focus())).patients[0].remedies[0].best.chance

    assert await chance() == Fraction(60 - 10, 100)
    await doombc.attack("Bor", attacker="Ada", roll=95)
    await doombc.do(NextTurn(), dice=[10])
    assert await chance() == Fraction(60 - 30, 100)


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
