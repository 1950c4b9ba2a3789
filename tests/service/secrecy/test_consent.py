"""Harm to another player's character waits for its owner or a GM, unless both are in the running fight."""

import pytest

from bot.render.kit.reply import Reader
from bot.render.results import message
from bot.service.attacks.requests import Attack, Damage
from bot.service.care.requests import AddEffect, Give, Heal, RemoveEffect
from bot.service.characters.requests import EditSheet
from bot.service.corrections.requests import Adjust, Apply, Reject
from bot.service.fights.requests import StartFight
from bot.service.infamy.requests import Buy
from bot.service.journal.requests import Undo
from bot.service.tables.requests import SetHouseRule
from rules.doombc.orders.ablative import AddPool, OrderPools, RemovePool
from rules.doombc.orders.characteristics import DamageCharacteristic
from rules.orders import Adjustment
from tests.support.refusals import refused
from tests.support.table import ADA, BOR, GM, STRANGER, number, read

HARM = {
    "damage": Damage("Ada", "9 R"),
    "damage by name": Damage("Ada", "9 R", attacker="Vex"),
    "attack": Attack("Ada", attacker="Vex"),
    "an effect": AddEffect("Ada", "burning"),
    "an effect in own words": AddEffect("Ada", "Hex", gives="-30 WS"),
    "characteristic damage": Give("Ada", DamageCharacteristic("T", "99")),
    "ending a blessing": RemoveEffect("Ada", "Blessed"),
    "removing a pool": Give("Ada", RemovePool("shield")),
    "reordering pools": Give("Ada", OrderPools("ward")),
}
HELP = {
    "healing": Heal("Ada", "2"),
    "ending an affliction": RemoveEffect("Ada", "prone"),
    "a pool": Give("Ada", AddPool("3")),
}


@pytest.fixture
async def table(doombc):
    doombc.service.source = lambda sides: 4
    await doombc.new("Ada", "T 30 Wounds 9/12", by=ADA)
    await doombc.new("Vex", "BS 50 Inf 30 Wounds 10", by=STRANGER, weapon="50m S/-/- 1d10+5 I")
    await doombc.do(EditSheet("Ada", react="never"))
    await doombc.do(AddEffect("Ada", "Blessed", gives="+10 WS"))
    await doombc.do(AddEffect("Ada", "prone"))
    for source in ("shield", "ward"):
        await doombc.do(Give("Ada", AddPool("1", source)))
    return doombc


def waits(result):
    return bool(result.shown.entry.mark) and result.shown.entry.mark.status == "pending"


async def test_every_way_of_harming_waits_until_the_owner_applies_it(table):
    before = await table.sheet("Ada")
    for way, request in HARM.items():
        asked = await table.do(request, STRANGER)
        assert waits(asked), way
        assert await table.sheet("Ada") == before, way
        await table.do(Apply(number(asked)), ADA)
        assert await table.sheet("Ada") != before, way
        await table.do(Undo())


async def test_help_does_not_wait(table):
    for way, request in HELP.items():
        assert not waits(await table.do(request, STRANGER)), way


@pytest.mark.parametrize(("fighters", "waiting"), [("Ada, Vex", False), ("Ada", True), ("Vex", True)])
async def test_only_a_fight_that_has_both_spares_the_question(table, fighters, waiting):
    await table.do(StartFight(fighters))
    for way, request in HARM.items():
        assert waits(await table.do(request, STRANGER)) == waiting, way
        await table.do(Undo())


async def test_a_character_outside_the_fight_cannot_borrow_the_place_of_one_in_it(table):
    await table.new("Imp", "Wounds 5", by=STRANGER)
    await table.do(StartFight("Ada, Imp"))
    assert waits(await table.do(HARM["attack"], STRANGER))


async def test_the_owner_is_asked_and_only_they_or_a_gm_may_answer(table):
    asked = await table.do(HARM["damage"], STRANGER)
    assert f"Awaits <@{ADA}> or a GM" in read(asked)
    assert ADA in message.message(Reader(), asked.shown).pings
    for answer in (Apply, Reject):
        with refused("consent-not-yours"):
            await table.do(answer(number(asked)), STRANGER)
    await table.do(Reject(number(asked)), ADA)
    assert (await table.sheet("Ada")).wounds == 9
    await table.do(Apply(number(await table.do(HARM["damage"], STRANGER))), GM)
    assert (await table.sheet("Ada")).wounds == 9 - (9 - 3 - 2)


async def test_an_owner_cannot_apply_harm_to_a_third_players_character(table):
    await table.new("Bor", "Wounds 10", by=BOR)
    both = await table.damage("Ada, Bor", "9 R", STRANGER)
    moved = await table.do(Adjust(number(await table.do(HARM["damage"], STRANGER)), None, Adjustment(target="Bor")))
    for asked in (both, moved):
        with refused("gm-only"):
            await table.do(Apply(number(asked)), ADA)
    await table.do(Reject(number(both)), ADA)


async def test_with_approval_on_it_is_still_a_gms_to_apply(table):
    await table.do(SetHouseRule("approval", "on"))
    asked = await table.do(HARM["damage"], STRANGER)
    with refused("gm-only"):
        await table.do(Apply(number(asked)), ADA)


async def test_a_reroll_of_an_attack_that_was_allowed_asks_again(table):
    missed = await table.do(Apply(number(await table.attack("Ada", STRANGER, [90]))), ADA)
    asked = await table.do(Buy(number(missed), "reroll", 0), STRANGER)
    assert waits(asked)
    assert (await table.sheet("Ada")).wounds == 9
    await table.do(Apply(number(asked)), ADA)
    assert (await table.sheet("Ada")).wounds < 9


async def test_klo_asks_too(klo):
    await klo.new("Ada", "WYT 5", by=ADA)
    await klo.new("Vex", "WYT 5", by=STRANGER, weapon="C+20")
    for request in (Damage("Ada", "C+20"), Attack("Ada"), AddEffect("Ada", "stunned")):
        assert waits(await klo.do(request, STRANGER))
    assert (await klo.sheet("Ada")).box == 0
