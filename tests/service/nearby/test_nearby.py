"""A GM picks who is near, and they suffer what follows."""

from bot.render.kit.reply import Reader
from bot.render.results import message
from bot.service.attacks.requests import Answer
from bot.service.care.requests import Give
from bot.service.characters.requests import EditSheet
from bot.service.corrections.requests import Adjust
from bot.service.journal.queries import details
from bot.service.journal.requests import Undo
from bot.service.nearby.requests import PickNearby
from rules.doombc.orders.cover import TakeCover
from rules.doombc.orders.powers import Manifest
from rules.orders import Adjustment
from tests.support import duel
from tests.support.table import number, text_of, told


async def test_two_buttons_for_those_near_are_told_apart_by_the_radius(doombc):
    await duel.start(doombc, duel.GUN, "PR 4 Inf 20 Talents: Fearless")
    # The test passes, the Phenomena die brings Perils, and their row 69 reaches 47 m.
    result = await doombc.do(Give("Ada", Manifest(test="W+0", situation="push 1")), dice=[10, 90, 69, 47])
    labels = [button.label for row in message.message(Reader(), result.shown).rows for button in row]
    assert [label.replace("\xa0", " ") for label in labels[:2]] == ["Who is near? (47 m)", "Who is near?"]


async def test_bystanders_of_a_dropped_grenade_share_its_roll_and_have_cover_and_a_dodge(doombc):
    await duel.start(doombc, "grenade 2d10 X Blast(3)")
    await doombc.new("Cyr", duel.STATS, npc=False)
    await doombc.do(Give("Bor", TakeCover(amount="2")))
    dropped = await doombc.attack("Bor", attacker="Ada", dice=[96, 8, 7])
    assert "everyone within 3 m" in told(dropped)
    near = tuple([(await doombc.character(name)).id for name in ("Bor", "Cyr")])
    before = await doombc.state()
    await doombc.do(PickNearby(number(dropped), 0, near), dice=[])
    await doombc.do(Undo())
    assert await doombc.state() == before
    burst = await doombc.do(PickNearby(number(dropped), 0, near), dice=[])
    assert (await doombc.sheet("Bor")).wounds == 90 - (15 - 3 * 2 - 3)
    adjusted = await doombc.do(Adjust(entry=number(burst), index=0, adjustment=Adjustment(cover=0)))
    assert (await doombc.sheet("Bor")).wounds == 90 - (15 - 3)
    await doombc.do(Answer("dodge", number(adjusted)), dice=[1])
    cyr = await doombc.character("Cyr")
    assert (cyr.waiting, cyr.sheet.wounds) == ((), 90)


async def test_a_bystander_of_deflagrate_may_dodge(doombc):
    await duel.start(doombc, duel.GUN, ada="AP 2")
    await doombc.do(EditSheet("Bor", react="auto"))
    burst = await doombc.damage("Ada", "1d10 Deflagrate(4)", rolled="7")
    await doombc.do(PickNearby(number(burst), 0, ((await doombc.character("Bor")).id,)), dice=[1])
    assert (await doombc.sheet("Bor")).wounds == 90


async def test_exploding_ammunition_reaches_those_who_are_near(doombc):
    await duel.start(doombc, duel.GUN)
    await doombc.do(Give("Bor", TakeCover(amount="2")))
    # Row 7 of Explosive, head: 1d10+5 X with Blast(5), against which cover counts three times.
    killed = await doombc.damage("Ada", "100 X", location="head", dice=[7])
    assert "Who is near?" in [button.label for row in message.message(Reader(), killed.shown).rows for button in row]
    assert "everyone within 5 m" in told(killed)
    await doombc.do(PickNearby(number(killed), 0, ((await doombc.character("Bor")).id,)), dice=[])
    assert (await doombc.sheet("Bor")).wounds == 90 - (7 + 5 - 3 * 2 - 3)


async def test_details_list_the_one_damage_roll_of_a_blast_once(doombc):
    await duel.start(doombc, "grenade 2d10 X Blast(3)")
    await doombc.new("Cyr", duel.STATS, npc=False)
    await doombc.do(EditSheet("Cyr", react="never"))
    thrown = await doombc.attack("Bor, Cyr", attacker="Ada", dice=[50, 8, 7])
    text = text_of(message.message(Reader(), await doombc.ask(details, number(thrown)), full=True))
    assert "**Dice** d100 50, d10 8, d10 7" in text.replace("\xa0", " ").splitlines()
