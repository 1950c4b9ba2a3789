"""Cover and shields stop hits at a table, and the result says so."""

import pytest

from bot.render import attacks as render_attacks
from bot.render.corrections.adjust import hit_form
from bot.render.kit.reply import Reader
from bot.service.attacks import queries as attack_queries
from bot.service.care.requests import AddEffect, Give
from bot.service.characters.requests import EditSheet
from bot.service.corrections.queries import adjust_panel
from rules.doombc.orders.cover import TakeCover
from tests.support import duel
from tests.support.table import number, posted, read


async def test_cover_that_is_worn_to_nothing_is_shot_away(doombc):
    await duel.start(doombc, duel.GUN)
    await doombc.do(Give("Bor", TakeCover(amount="1")))
    assert "The cover is shot away" in posted(await doombc.attack("Bor", attacker="Ada", roll=14))


async def test_the_end_of_the_attackers_cover_is_not_told_as_the_targets(doombc):
    await duel.start(doombc, "melee sword 10 R")
    await doombc.do(Give("Ada", TakeCover(amount="8")))
    (line,) = (each for each in posted(await doombc.attack("Bor", attacker="Ada", roll=20)) if "Cover" in each)
    assert line.startswith("• **Ada**")


@pytest.mark.parametrize(("cover", "hint"), [(None, "the target's own, if any"), (4, "4")])
async def test_adjust_says_which_cover_a_shot_met(doombc, cover, hint):
    await duel.start(doombc, duel.GUN)
    shot = await doombc.attack("Bor", attacker="Ada", roll=14, cover=cover)
    form = hit_form(Reader(), await doombc.ask(adjust_panel, number(shot), 0))
    assert [field.hint for field in form.fields if field.key == "cover"] == [hint]


async def test_a_typed_hit_from_the_flank_passes_a_shield(doombc):
    await doombc.new("Ada", duel.STATS, npc=False, weapon="Heater Shield")
    await doombc.damage("Ada", "12 R")
    assert (await doombc.sheet("Ada")).wounds == 90 - (12 - 4 - 3)
    await doombc.damage("Ada", "12 R", flank=True)
    assert (await doombc.sheet("Ada")).wounds == 90 - (12 - 4 - 3) - (12 - 3)


async def test_the_list_of_waiting_hits_offers_a_dive(doombc):
    await duel.start(doombc, duel.GUN)
    await doombc.do(EditSheet("Bor", react="ask"))
    await doombc.attack("Bor", attacker="Ada", roll=14)
    listed = render_attacks.reactions(Reader(), await doombc.ask(attack_queries.reactions, None))
    assert "Dive" in [button.label for row in listed.rows for button in row]


async def test_a_shield_on_a_lost_arm_gives_way_to_the_sword(doombc):
    await doombc.new("Ada", duel.STATS, npc=False, weapon="Kite Shield, Sword")
    await doombc.new("Bor", duel.STATS, npc=False)
    await doombc.do(AddEffect("Ada", "lost arm", location="left_arm"))
    assert "with Sword" in read(await doombc.attack("Bor", attacker="Ada", roll=99))
