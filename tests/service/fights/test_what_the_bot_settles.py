"""The bot carries out what a GM would otherwise have to undo, type in or look up."""

from fractions import Fraction

import pytest

from bot.render import attacks as render_attacks
from bot.render.corrections.adjust import hit_form
from bot.render.kit.reply import Reader
from bot.service.attacks import queries as attack_queries
from bot.service.attacks.requests import Answer, Attack
from bot.service.care.requests import AddEffect, Give
from bot.service.characters.requests import EditSheet
from bot.service.corrections.queries import adjust_panel
from bot.service.corrections.requests import Adjust
from bot.service.journal.requests import Undo
from bot.service.nearby.requests import PickNearby
from rules.doombc.attack.plan import AttackPlan
from rules.doombc.checks import circumstances
from rules.doombc.odds.attack import odds
from rules.doombc.orders.cover import TakeCover
from rules.errors import Refusal
from rules.odds.question import Question
from rules.orders import Adjustment, Situation
from rules.sheet import Gear
from tests.service.attacks.test_follow_ups import HIT, fight, number, offered, take
from tests.service.fights.test_what_is_told import GUN, STATS, two
from tests.support.fighter import Fighter
from tests.support.refusals import refused
from tests.support.table import ADA, BOR, GM, posted, read

SWORD = "melee sword 10 R"
POOR_LEG = "Gear: Bionic left leg (Poor.Q)"


def told(result):
    return "\n".join(posted(result)).replace("\xa0", " ")


@pytest.mark.parametrize(
    ("situation", "highest"),
    [("difficult ground", 40), ("very difficult ground", 20), ("difficult ground, footing -10", 30)],
)
def test_a_charger_who_fails_the_ground_falls_and_strikes_no_blow(situation, highest):
    fallen = Fighter("A 40")
    assert fallen.attack("melee 1d10", highest + 1, mode="charge", situation=situation, rolled="7") == []
    assert fallen.kinds == {"prone"}
    assert Fighter("A 40").attack("melee 5", highest, 10, mode="charge", situation=situation)


def test_only_a_charge_takes_footing():
    with refused("situation-unusable"):
        Fighter().attack("melee 5", situation="footing -10")


@pytest.mark.parametrize("options", [{}, {"weapon": "Sword, Fist"}, {"weapon": "Fist", "manoeuvre": "knock_down"}])
async def test_a_fall_leaves_the_target_unattacked(doombc, options):
    await two(doombc, f"Sword: {SWORD}")
    await doombc.do(AddEffect("Bor", "pinned"))
    before = await doombc.sheet("Bor")
    fell = await doombc.attack("Bor", attacker="Ada", mode="charge", situation="difficult ground", dice=[90], **options)
    assert "Falls in the charge" in told(fell)
    assert (await doombc.kinds("Ada"), await doombc.sheet("Bor")) == (["prone"], before)


def test_odds_count_every_fall_as_a_miss():
    charger = Fighter(f"WS 50 A 40 {POOR_LEG}").sheet
    situation = Situation(mode="charge", situation="difficult ground")
    found = odds(
        Question(target=Fighter().sheet, blow=Gear("melee 5"), attacker=charger, situation=situation, reacts=False)
    )
    hits = Fraction(40, 100) ** 2 * Fraction(50 + 20 - 10, 100)
    assert (found.chances["hit"], found.mean_damage, found.spread[0].chance) == (hits, 5 * hits, 1 - hits)


@pytest.mark.parametrize(("target", "percent"), [("W 35", 85), ("W 35 Fearless", 0), ("W 35 AP 6", 0)])
def test_odds_of_suppressing_fire_give_the_chance_to_pin(target, percent):
    situation = Situation(mode="full", manoeuvre="suppress")
    question = Question(target=Fighter(target).sheet, blow=Gear(GUN), attacker=Fighter().sheet, situation=situation)
    assert odds(question).chances["pin"] == Fraction(percent, 100)


async def test_suppressing_fire_names_one_who_is_pinned_already(doombc):
    await two(doombc, GUN)
    await doombc.do(AddEffect("Bor", "pinned"))
    assert "Pinned already" in told(await doombc.attack("Bor", attacker="Ada", manoeuvre="suppress", roll=80))


async def test_bystanders_of_a_dropped_grenade_share_its_roll_and_have_cover_and_a_dodge(doombc):
    await two(doombc, "grenade 2d10 X Blast(3)")
    await doombc.new("Cyr", STATS, npc=False)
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
    await two(doombc, GUN, ada="AP 2")
    await doombc.do(EditSheet("Bor", react="auto"))
    burst = await doombc.damage("Ada", "1d10 Deflagrate(4)", rolled="7")
    await doombc.do(PickNearby(number(burst), 0, ((await doombc.character("Bor")).id,)), dice=[1])
    assert (await doombc.sheet("Bor")).wounds == 90


async def test_a_small_room_widens_a_radius_that_is_rolled(doombc):
    await two(doombc, "grenade 12 X Blast(1d5)")
    result = await doombc.attack("Bor", attacker="Ada", situation="enclosed", roll=20, rolled="2", dice=[3])
    assert "the blast reaches 5 m" in read(result).replace("\xa0", " ")


async def test_a_quality_that_was_resisted_is_told(doombc):
    await two(doombc, GUN)
    assert "Toxic" in told(await doombc.damage("Bor", "9 I Toxic(1)", dice=[1])).splitlines()[-1]


@pytest.mark.parametrize("manoeuvre", ["stun", "saw", "disarm"])
async def test_override_waives_what_a_manoeuvre_needs(doombc, manoeuvre):
    await two(doombc, f"Sword: {SWORD}", ada="Talents: Jaded")
    attack = {"target": "Bor", "weapon": "Sword", "attacker": "Ada", "situation": Situation(manoeuvre=manoeuvre)}
    with pytest.raises(Refusal, match="manoeuvre-"):
        await doombc.do(Attack(**attack))
    assert manoeuvre in told(await doombc.do(Attack(**attack, override=True))).lower()


async def test_override_lets_a_holder_use_a_long_weapon(doombc):
    await two(doombc, "Spear: melee spear 10 R")
    await doombc.attack("Bor", attacker="Ada", weapon="Fist", manoeuvre="grab", dice=[10, 1, 99])
    attack = {"target": "Bor", "weapon": "Spear", "attacker": "Ada", "situation": Situation(roll=44)}
    with refused("grapple-too-close"):
        await doombc.do(Attack(**attack))
    await doombc.do(Attack(**attack, override=True))
    assert (await doombc.sheet("Bor")).wounds == 90 - (10 + 5 - 3)


def test_a_power_may_be_called_normal():
    assert circumstances.read("обычный") == {}
    with refused("words-clash"):
        circumstances.read("обычный, усиленный")


@pytest.mark.parametrize("wound_first", [True, False])
async def test_degrees_of_a_parry_buy_a_wound_or_cancel_a_hit_but_not_both(doombc, wound_first):
    await fight(doombc)
    await doombc.attack("Ada", attacker="Ork", weapon="Fist", dice=[HIT])
    parried = await doombc.do(Answer("parry"), ADA, [45])  # 3 DoS against 70
    if wound_first:
        await take(doombc, parried, "parry_wound")
    await doombc.attack("Ada", attacker="Ork", roll=HIT)
    assert (await doombc.sheet("Ada")).wounds == (15 if wound_first else 20)
    assert await offered(doombc, parried) == []


async def test_under_approval_a_gm_lets_a_bodyguard_step_in(doombc):
    await doombc.setup(approval="on")
    await fight(doombc, bor="Bodyguard")
    waits = await doombc.attack("Ada", attacker="Ork", dice=[HIT])
    with refused("follow-up-needs-gm"):
        await take(doombc, waits, "bodyguard", by=BOR)
    await take(doombc, waits, "bodyguard", by=GM, dice=[25])
    assert (await doombc.character("Ada")).waiting == ()


@pytest.mark.parametrize(("cover", "hint"), [(None, "the target's own, if any"), (4, "4")])
async def test_adjust_says_which_cover_a_shot_met(doombc, cover, hint):
    await two(doombc, GUN)
    shot = await doombc.attack("Bor", attacker="Ada", roll=14, cover=cover)
    form = hit_form(Reader(), await doombc.ask(adjust_panel, number(shot), 0))
    assert [field.hint for field in form.fields if field.key == "cover"] == [hint]


@pytest.mark.parametrize(
    ("trait", "line", "quality"),
    [("Toxic(2)", "Natural", {"toxic": "2"}), ("Warp Weapon", "Natural", {"warp_weapon": ""}), ("Toxic(2)", "", {})],
)
def test_a_bodys_quality_goes_only_to_its_natural_weapons(trait, line, quality):
    plan = AttackPlan(Fighter(trait).sheet, Gear(f"melee 5 {line}"), Fighter().sheet, Situation())
    assert {key: rating for key, rating in plan.line.qualities.items() if key != "natural"} == quality


async def test_a_typed_hit_from_the_flank_passes_a_shield(doombc):
    await doombc.new("Ada", STATS, npc=False, weapon="Heater Shield")
    await doombc.damage("Ada", "12 R")
    assert (await doombc.sheet("Ada")).wounds == 90 - (12 - 4 - 3)
    await doombc.damage("Ada", "12 R", flank=True)
    assert (await doombc.sheet("Ada")).wounds == 90 - (12 - 4 - 3) - (12 - 3)


async def test_a_dropped_grenade_says_whose_hit_waits(doombc):
    await two(doombc, "grenade 2d10 X Blast(3)")
    assert "**Ada**: ⏳" in told(await doombc.attack("Bor", attacker="Ada", dice=[96, 8, 7]))


@pytest.mark.parametrize(("strength", "value"), [(6, 50), (7, 30)])
def test_a_dead_zone_stops_power_armour(strength, value):
    assert Fighter("S 30", "AP 8 S+20").gain("haywire", level=strength).sheet.effective("S") == value


def test_russian_words_for_a_field_and_a_push():
    assert Fighter("поле 35/10").sheet.field == Fighter("Field 35/10").sheet.field
    assert circumstances.read("пуш 2") == {"push": 2}


async def test_the_list_of_waiting_hits_offers_a_dive(doombc):
    await two(doombc, GUN)
    await doombc.do(EditSheet("Bor", react="ask"))
    await doombc.attack("Bor", attacker="Ada", roll=14)
    listed = render_attacks.reactions(Reader(), await doombc.ask(attack_queries.reactions, None))
    assert "Dive" in [button.label for row in listed.rows for button in row]
