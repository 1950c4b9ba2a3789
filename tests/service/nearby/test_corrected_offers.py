"""An entry that took an offer stands on the entry that made it."""

import pytest

from bot.render.corrections.keep_the_rest import question
from bot.render.kit.reply import Reader
from bot.render.results import message
from bot.service.attacks.requests import Roll
from bot.service.characters.requests import EditSheet
from bot.service.corrections.preview import UndoOffer
from bot.service.corrections.requests import Adjust, AdjustAttack, KeepTheRest
from bot.service.fights.requests import StartFight
from bot.service.journal.requests import Undo
from bot.service.nearby.queries import nearby_menu
from bot.service.nearby.requests import ConfrontFoes, PickNearby
from rules.orders import Adjustment
from tests.support import duel
from tests.support.table import number, read, text_of


@pytest.fixture
async def table(doombc):
    await duel.start(doombc, "grenade 2d10 X Blast(3)")
    await doombc.do(EditSheet("Ada", react="never"))
    await doombc.new("Thug", "T 40 Wounds 20", npc=True)
    return doombc


async def pick(table, source, *names, place=0):
    picked = tuple([(await table.character(name)).id for name in names])
    return await table.do(PickNearby(number(source), place, picked))


async def wounds(table):
    return [(await table.sheet(name)).wounds for name in ("Ada", "Bor")]


async def keep(table, offer):
    assert isinstance(offer, UndoOffer)
    return await table.do(KeepTheRest(offer.keep.question))


async def entry(table, result):
    return await table.ask(lambda access: access.table.entry(number(result)))


async def candidates(table, source):
    return [name for _, name in (await table.ask(nearby_menu, number(source), 0)).candidates]


def ruling(result, index=0, **changes):
    return Adjust(number(result), index, Adjustment(**changes))


async def explode(table, targets="Thug"):
    return await table.damage(targets, "33 X", location="torso")


async def test_bystanders_are_spared_an_explosion_that_is_adjusted_away(table):
    blast = await explode(table)
    await pick(table, blast, "Ada", "Bor")
    hurt = await table.state()
    assert max(await wounds(table)) < 90
    offer = await table.do(ruling(blast, damage="10"))
    assert f"Entry {number(blast)} no longer gives rise to it" in text_of(question(Reader(), offer))
    kept = await keep(table, offer)
    assert await wounds(table) == [90, 90]
    await table.do(Undo(number(kept)))
    assert await table.state() == hurt


async def test_a_dropped_entry_comes_back_with_its_offer_after_play_has_gone_on(table):
    blast = await explode(table)
    near = await pick(table, blast, "Ada", "Bor")
    ada, bor = await wounds(table)
    kept = await keep(table, await table.do(ruling(blast, damage="10")))
    await table.damage("Bor", "4 I", location="torso")
    await keep(table, await table.do(Undo(number(kept))))
    assert (await entry(table, near)).mark is None
    assert await wounds(table) == [ada, bor - 1]


@pytest.mark.parametrize("undo_all", [False, True])
async def test_undoing_the_source_asks_about_the_bystanders(table, undo_all):
    before = await table.state()
    blast = await explode(table)
    near = await pick(table, blast, "Ada", "Bor")
    offer = await table.do(Undo(number(blast)))
    assert [each.number for each in offer.later] == [number(near)]
    await (table.do(Undo(number(blast), offer.through)) if undo_all else keep(table, offer))
    assert await table.state() == before


async def test_an_offer_that_stays_the_same_leaves_the_bystanders_as_they_were(table):
    blast = await explode(table)
    near = await pick(table, blast, "Ada")
    was = await entry(table, near), await wounds(table)
    corrected = await table.do(ruling(blast, damage="34", row=9), dice=[])
    assert (await entry(table, near), await wounds(table)) == was
    assert await candidates(table, blast) == ["Bor"]
    assert not any("near" in button.label for row in message.message(Reader(), corrected.shown).rows for button in row)


async def test_each_entry_keeps_to_its_own_offer_when_another_falls_away(table):
    await table.new("Brute", "T 40 Wounds 20", npc=True)
    blast = await explode(table, "Thug, Brute")
    await pick(table, blast, "Ada", place=0)
    await pick(table, blast, "Bor", place=1)
    _, bor = await wounds(table)
    await keep(table, await table.do(ruling(blast, damage="10")))
    assert await wounds(table) == [90, bor]
    assert await candidates(table, blast) == ["Ada", "Thug"]


async def test_an_offer_is_followed_back_to_the_entry_whose_adjustment_is_undone(table):
    blast = await explode(table)
    adjusted = await table.do(ruling(blast, damage="34", row=9))
    await pick(table, adjusted, "Ada")
    hurt = await wounds(table)
    await table.do(Undo(number(adjusted)), dice=[])
    assert await wounds(table) == hurt
    assert await candidates(table, blast) == ["Bor"]
    await keep(table, await table.do(Undo(number(blast))))
    assert await wounds(table) == [90, 90]


async def test_bystanders_follow_an_offer_whose_damage_is_adjusted(table):
    await table.do(EditSheet("Ada", "AP 2"))
    burst = await table.damage("Ada", "1d10 Deflagrate(4)", rolled="7", location="torso")
    await pick(table, burst, "Bor")
    _, bor = await wounds(table)
    await keep(table, await table.do(ruling(burst, damage="1d10 Deflagrate(6)")))
    assert (await table.sheet("Bor")).wounds == bor - 2


async def test_a_grenade_that_is_no_longer_dropped_spares_those_near_the_thrower(table):
    dropped = await table.attack("Thug", attacker="Ada", dice=[96, 8, 7])
    await pick(table, dropped, "Bor")
    await table.do(Roll("1d10"))
    await keep(table, await table.do(AdjustAttack(number(dropped), dice="20")))
    assert await wounds(table) == [90, 90]


async def test_a_fear_test_follows_the_fear_that_is_left(table):
    await table.new("Ghoul", "T 40 Wounds 20 Traits: Fear(1)", npc=True)
    first = await table.do(EditSheet("Thug", "Traits: Fear(3)"))
    start = await table.do(StartFight())
    tested = await table.do(ConfrontFoes(number(start)), dice=[1, 1])
    assert "-20 Fear" in read(tested)
    await keep(table, await table.do(Undo(number(first))))
    (offer,) = (await entry(table, tested)).body.request.taken
    assert offer.character == (await table.character("Ghoul")).id
    await keep(table, await table.do(Undo(number(start))))
    assert (await entry(table, tested)).mark.status == "dropped"
