"""What the sheet and the infirmary show agrees with play, and diseases, hazards and drugs are played again rightly."""

from fractions import Fraction

import pytest

from bot.render import characters
from bot.render.kit.reply import Reader
from bot.service.act_panel import queries
from bot.service.act_panel.requests import TakeOtherAction
from bot.service.care import doses
from bot.service.care.requests import AddEffect, Give, Heal, Rest
from bot.service.characters.queries import sheet_view
from bot.service.characters.requests import NewSheet
from bot.service.corrections.requests import KeepTheRest
from bot.service.fights.requests import JoinFight, NextTurn, StartFight
from bot.service.infamy.queries import choices
from bot.service.infamy.requests import Buy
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


async def pick(table, kind, choice, dice):
    """Let Bor, whose turn it is, pick an action on Ada from the panel."""
    await table.do(StartFight("Bor"))
    await table.do(JoinFight("Bor", 50))
    turn = (await table.do(JoinFight("Ada", 1))).shown.tracker.turn
    view = await table.ask(queries.others, turn, kind, by=ADA)
    key = next(each.key for each in view.actions if each.offer.choice == choice)
    return await table.do(TakeOtherAction(view.heading.panel, key), ADA, dice)


@pytest.fixture
async def pair(doombc):
    await doombc.new("Ada", "T 42 W 50 Inf 24 Cor 5 Wounds 20", by=ADA)
    await doombc.new("Bor", "I 40 Wounds 20 Medicae+0", by=ADA)
    return doombc


@pytest.mark.parametrize(
    ("choice", "dice", "bleeds", "toughness"),
    [
        ("bleeding", [31], True, 42),
        ("bleeding-tourniquet", [70], False, 42),
        ("bleeding-tourniquet", [71], True, 42),
        ("cauterise", [30, 2, 7], False, 35),
        ("cauterise", [31], True, 42),
    ],
)
async def test_the_panel_offers_a_tourniquet_and_cauterising(pair, choice, dice, bleeds, toughness):
    await pair.do(AddEffect("Ada", "bleeding"))
    await pick(pair, "aid", choice, dice)
    ada = await pair.sheet("Ada")
    assert (ada.has("bleeding"), ada.value("T")) == (bleeds, toughness)


async def test_smelling_salt_from_the_panel_reaches_its_giver(pair):
    await pick(pair, "give_drug", "smelling_salt", [])
    assert await pair.kinds("Ada") == await pair.kinds("Bor") == ["salt_fumes"]
    await pair.do(Undo())
    assert await pair.kinds("Bor") == []


async def test_infamy_rerolls_a_test_against_a_hazard(pair):
    failed = await pair.do(Give("Ada", order_of("hazard", kind="cold", roll=60)))
    assert (await pair.sheet("Ada")).fatigue == 1
    number = failed.shown.entry.number
    (choice,) = (await pair.ask(choices, number, "reroll", by=ADA)).choices
    await pair.do(Buy(number, choice.benefit, choice.index), ADA, dice=[42])
    ada = await pair.sheet("Ada")
    assert (ada.fatigue, ada.value("T"), ada.has("cold")) == (0, 42, True)
