"""A result tells the GM what was done and what follows, so that the book can stay shut."""

import pytest

from bot.render import odds as render_odds
from bot.render.kit.errors import cause
from bot.render.kit.reply import Reader
from bot.render.kit.text import Words
from bot.render.results import message
from bot.service import odds
from bot.service.attacks.requests import Attack
from bot.service.care.requests import AddEffect, Give
from bot.service.characters.requests import EditSheet
from bot.service.fights.requests import EndFight, JoinFight, NextTurn, StartFight
from bot.service.gear.requests import AddGear
from rules import registry
from rules.doombc.orders.cover import TakeCover
from rules.doombc.orders.powers import Manifest
from rules.errors import Refusal
from rules.orders import Situation
from tests.support.table import posted, read

STATS = "WS 50 BS 50 S 50 T 30 W 40 Wounds 90"
GUN = "100m S/3/10 12 I"


async def two(table, weapon, ada="", npc=False):
    await table.new("Ada", f"{STATS} {ada}", npc=npc, weapon=weapon)
    await table.new("Bor", STATS, npc=False)
    await table.do(EditSheet("Bor", react="never"))


async def test_one_who_is_out_of_time_is_hit_only_with_override(doombc):
    await two(doombc, GUN)
    await doombc.do(AddEffect("Bor", "out of time"))
    skipped = await doombc.attack("Bor", attacker="Ada", dice=[])
    assert "Out of reach, so skipped" in "\n".join(posted(skipped))
    assert (await doombc.sheet("Bor")).wounds == 90
    await doombc.do(Attack("Bor", attacker="Ada", situation=Situation(roll=50), override=True))
    assert (await doombc.sheet("Bor")).wounds == 90 - (12 - 3)


@pytest.mark.parametrize(
    ("line", "soak"),
    [
        ("9 I ignores armour", "**3** (T.b 3, armour ignored)"),
        ("9 I Warp Weapon", "**4** (W.b 4 alone, against a Warp Weapon)"),
    ],
)
async def test_a_soak_without_armour_says_what_soaked(doombc, line, soak):
    await two(doombc, GUN)
    assert soak in "\n".join(posted(await doombc.damage("Bor", line))).replace("\xa0", " ")


@pytest.mark.parametrize(("stance", "need"), [("hedge", "a glaive, a spear"), ("springing stance", "Bl 0")])
async def test_a_refused_stance_names_its_own_need(doombc, stance, need):
    await two(doombc, GUN)
    with pytest.raises(Refusal) as refusal:
        await doombc.do(AddEffect("Ada", stance))
    assert need in cause(Words("en"), refusal.value).replace("\xa0", " ")


@pytest.mark.parametrize(
    ("weapon", "manoeuvre", "named"),
    [
        ("melee sword 10 R", "swing", "Wide swing"),
        (GUN, "wide_burst", "Wide burst · Semi-auto burst"),
        ("melee axe 10 R", "knock_down", "Charge"),
    ],
)
async def test_a_result_names_the_manoeuvre_and_the_mode_that_was_chosen_for_it(doombc, weapon, manoeuvre, named):
    await two(doombc, weapon)
    assert named in posted(await doombc.attack("Bor", attacker="Ada", manoeuvre=manoeuvre, roll=20))[1]


@pytest.mark.parametrize(
    ("kind", "npc", "told"), [("X", False, True), ("E", False, False), ("X", True, False)], ids=["X", "E", "hidden"]
)
async def test_a_small_room_tells_the_wider_radius(doombc, kind, npc, told):
    await two(doombc, f"grenade 2d10 {kind} Blast(3)", npc=npc)
    result = await doombc.attack("Bor", attacker="Ada", situation="enclosed", roll=20, rolled="2 2")
    assert ("the blast reaches 5 m" in read(result).replace("\xa0", " ")) == told


async def test_cover_that_is_worn_to_nothing_is_shot_away(doombc):
    await two(doombc, GUN)
    await doombc.do(Give("Bor", TakeCover(amount="1")))
    assert "The cover is shot away" in posted(await doombc.attack("Bor", attacker="Ada", roll=14))


async def test_rapid_reaction_is_named_beside_its_test(doombc):
    await two(doombc, GUN, "Talents: Rapid Reaction")
    assert "Rapid Reaction" in read(await doombc.do(AddEffect("Ada", "surprised"), dice=[5]))


async def test_overwatch_fires_another_gun_when_the_last_one_is_jammed(doombc):
    await two(doombc, GUN)
    await doombc.do(AddGear("weapon", "30m S/-/- 5 I", "Ada", "Pistol"))
    await doombc.new("Ogre", STATS, npc=True)
    await doombc.do(StartFight("Ada"))
    await doombc.do(JoinFight("Ada", 50))
    await doombc.do(JoinFight("Ogre", 1))
    await doombc.attack("Ogre", attacker="Ada", roll=99)
    assert (await doombc.sheet("Ada")).weapons[0].jammed
    await doombc.do(AddEffect("Ada", "overwatch"))
    await doombc.do(NextTurn())
    assert [held.offered.weapon for held in (await doombc.character("Ada")).offers] == [1]


async def test_the_report_does_not_list_what_always_ends_with_a_fight(doombc):
    await two(doombc, GUN)
    await doombc.do(StartFight())
    await doombc.do(Give("Bor", TakeCover(amount="8")))
    await doombc.do(AddEffect("Bor", "stunned", rounds=3))
    report = "\n".join(posted(await doombc.do(EndFight())))
    assert "Stunned" in report
    assert "Cover" not in report


async def test_two_buttons_for_those_near_are_told_apart_by_the_radius(doombc):
    await two(doombc, GUN, "PR 4 Inf 20 Talents: Fearless")
    # The test passes, the Phenomena die brings Perils, and their row 69 reaches 47 m.
    result = await doombc.do(Give("Ada", Manifest(test="W+0", situation="push 1")), dice=[10, 90, 69, 47])
    labels = [button.label for row in message.message(Reader(), result.shown).rows for button in row]
    assert [label.replace("\xa0", " ") for label in labels[:2]] == ["Who is near? (47 m)", "Who is near?"]


async def test_hits_that_all_fall_on_one_of_several_targets_name_it(doombc):
    await two(doombc, GUN)
    await doombc.new("Cyr", STATS, npc=False)
    # Three degrees against 30 are two hits. Both go to the first target, and both targets pass W.
    result = await doombc.attack("Bor, Cyr", attacker="Ada", manoeuvre="suppress", roll=10, dice=[1, 1, 5, 5])
    assert any(line.startswith("• **Bor**, torso") for line in posted(result))


async def test_the_end_of_the_attackers_cover_is_not_told_as_the_targets(doombc):
    await two(doombc, "melee sword 10 R")
    await doombc.do(Give("Ada", TakeCover(amount="8")))
    (line,) = (each for each in posted(await doombc.attack("Bor", attacker="Ada", roll=20)) if "Cover" in each)
    assert line.startswith("• **Ada**")


async def test_the_odds_of_a_wrench_do_not_show_the_damage_of_a_fist(doombc):
    await two(doombc, GUN, "Skills: Athletics+30")
    await doombc.attack("Bor", attacker="Ada", manoeuvre="grab", dice=[20, 20, 90])
    asked = await doombc.ask(odds.ask, "Bor", None, None, "Ada", Situation(manoeuvre="wrench"))
    reply = render_odds.reply(Reader(), asked, registry.odds("doombc", asked.question))
    assert reply.cards[0].text.splitlines()[0] == "Fist · `manoeuvre` Wrench"
