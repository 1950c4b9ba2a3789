"""Everyone has 30 in what is not given, and rolls Athletics at +0."""

from fractions import Fraction

import pytest

from bot.render import odds as render_odds
from bot.render.kit.reply import Reader
from bot.service import odds
from bot.service.act_panel.other_actions import other_actions
from bot.service.attacks.requests import Answer, Attack
from bot.service.care.requests import AddEffect, Give, RemoveEffect
from bot.service.fights.requests import EndFight, NextTurn, StartFight
from bot.service.follow_ups.requests import TakeFollowUp
from bot.service.journal.requests import Undo
from rules import registry
from rules.doombc.checks.steps import Tested as Rolled
from rules.doombc.orders.checks import RollTest
from rules.errors import Refusal
from rules.orders import Situation
from tests.support import duel
from tests.support.fighter import Fighter
from tests.support.refusals import refused
from tests.support.table import ADA, posted, read, told

STATS = "WS 50 S 50 Wounds 20 Skills: Athletics+0"
SWORD = "melee sword 10 R Tearing"


async def two(table, ada="", bor="", weapon=SWORD):
    await table.new("Ada", f"{ada} {STATS}", npc=False, weapon=weapon)
    await table.new("Bor", f"{bor} {STATS}", npc=False, weapon="Knife")


async def move(table, manoeuvre, *dice, by="Ada", at="Bor", **more):
    return await table.attack(at, attacker=by, manoeuvre=manoeuvre, dice=dice, **more)


async def grab(table, **more):
    await move(table, "grab", 30, 30, **more)
    await table.do(Answer("take"), dice=[60])


async def take(table, result, key):
    ada = await table.character("Ada")
    held = next(each for each in ada.offers if each.offered.key == key)
    return TakeFollowUp(result.shown.entry.number, ada.id, held.number)


async def chances(table, manoeuvre, **more):
    asked = await table.ask(odds.ask, "Bor", None, None, "Ada", Situation(manoeuvre=manoeuvre, **more))
    return registry.odds("doombc", asked.question).chances


# Opposed tests


async def test_an_opposed_test_names_the_winner_and_the_margin(doombc):
    await two(doombc)
    result = await doombc.do(Give("Ada", RollTest("S"), other="Bor"), dice=[60, 30])  # 2 DoF against 3 DoS
    assert posted(result)[0] == "Opposed test: Bor wins"
    assert "Wins the opposed test by 5." in read(result)


@pytest.mark.parametrize(("against", "target"), [("Acrobatics", 10), ("A", 30), ("WS+10", 60), ("-10", 40)])
async def test_the_other_side_may_test_something_else(doombc, against, target):
    await two(doombc)
    result = await doombc.do(Give("Ada", RollTest("S", against=against), other="Bor"), dice=[30, 77])
    assert f"rolled 77 against {target}" in read(result)


async def test_the_margin_against_a_hidden_character_is_kept_from_players(doombc):
    await doombc.new("Ada", STATS, by=ADA)
    await doombc.new("Thug", STATS, npc=True)
    told = read(await doombc.do(Give("Ada", RollTest("S"), other="Thug"), ADA, dice=[30, 61]))
    assert "Ada wins" in told
    assert " by " not in told
    assert "61" not in told


# Blows


@pytest.mark.parametrize(("manoeuvre", "dodge", "parry"), [("swing", 20, 40), ("thrust", 40, 20)])
def test_a_swing_and_a_thrust_shift_the_reactions(manoeuvre, dodge, parry):
    (strike,) = Fighter().attack("melee sword 1", 30, manoeuvre=manoeuvre)
    for reaction, target in (("dodge", dodge), ("parry", parry)):
        assert Fighter().arm(SWORD).take(strike, 99, reaction=reaction).step(Rolled).target == target


def test_a_saw_halves_strength_and_passes_a_field():
    attacker = Fighter("WS 50 S 50")
    (strike,) = attacker.attack(SWORD, 35, manoeuvre="saw")
    assert attacker.step(Rolled).target == 50 + 10 - 10
    assert Fighter("Field 99/1").take(strike).lost == 10 + 3 - 3


def test_five_unsoaked_stun_for_three_rounds():
    attacker = Fighter("WS 50")
    (strike,) = attacker.attack("melee staff 9 I Primitive", 30, manoeuvre="stun", situation="two hands")
    assert attacker.step(Rolled).target == 50 + 10 - 20 + 10
    target = Fighter("AP 7").take(strike)  # 9 + S.b 3 + 3 for two hands, less AP 7 and T.b 3
    assert (target.lost, target.effect("stunned").rounds) == (0, 3)


@pytest.mark.parametrize(
    ("weapon", "options", "code"),
    [
        ("melee spear 5", {"manoeuvre": "swing"}, "manoeuvre-weapon-type"),
        (SWORD, {"manoeuvre": "swing", "called": "head"}, "manoeuvre-option"),
        ("melee sword 5", {"manoeuvre": "saw"}, "manoeuvre-saw-quality"),
        (SWORD, {"manoeuvre": "saw", "mode": "all_out"}, "manoeuvre-mode"),
        (SWORD, {"manoeuvre": "stun"}, "manoeuvre-weapon-type"),
        (SWORD, {"manoeuvre": "disarm"}, "manoeuvre-talent"),
        ("melee axe 5", {"manoeuvre": "knock_down", "mode": "standard"}, "manoeuvre-mode"),
        ("melee fist 5", {"manoeuvre": "grab", "targets": [Fighter("Size(2)")]}, "manoeuvre-too-large"),
        ("melee fist 5", {"manoeuvre": "grab", "targets": [Fighter("Magnitude 30")]}, "manoeuvre-horde"),
        ("50m S/-/- 5", {"manoeuvre": "feint"}, "manoeuvre-melee-only"),
        (SWORD, {"manoeuvre": "wrench"}, "grapple-not-grappling"),
        (SWORD, {"manoeuvre": "slip"}, "grapple-not-grappled"),
    ],
)
def test_a_manoeuvre_is_refused_without_its_needs(weapon, options, code):
    with refused(code):
        Fighter().attack(weapon, **options)


async def test_takedown_stuns_with_any_weapon_uncalled_and_offers_prone(doombc):
    await two(doombc, "Takedown")
    await move(doombc, "stun", 60)
    result = await doombc.do(Answer("take"), dice=[])
    await doombc.do(await take(doombc, result, "takedown"))
    assert await doombc.kinds("Bor") == ["stunned", "prone"]


# Contests


async def test_a_feint_denies_evasion_to_its_maker_for_one_turn(doombc):
    await two(doombc, "A 99", "A 1")
    await doombc.new("Cid", f"A 1 {STATS}", npc=False, weapon=SWORD)
    await doombc.do(StartFight(), dice=[10, 1, 1])
    await move(doombc, "feint", 30, 60)
    await doombc.attack("Bor", attacker="Ada", dice=[35])
    assert not (await doombc.character("Bor")).waiting
    await doombc.attack("Bor", attacker="Cid", dice=[35])
    assert (await doombc.character("Bor")).waiting
    await doombc.do(Answer("take"))
    await doombc.do(NextTurn())
    assert "feinted" not in await doombc.kinds("Bor")


async def test_a_knock_down_by_five_offers_damage_and_fatigue(doombc):
    await two(doombc)
    result = await move(doombc, "knock_down", 30, 60)
    assert posted(result)[0] == "Ada → Bor · Knock down (Fist): succeeds by 5"
    await doombc.do(await take(doombc, result, "slam"), dice=[3])
    assert (await doombc.sheet("Bor")).wounds == 20 - (3 + 5 - 3)
    assert await doombc.kinds("Bor") == ["prone", "fatigue"]


async def test_a_knock_down_by_four_offers_nothing(doombc):
    await two(doombc)
    await move(doombc, "knock_down", 31, 60)
    assert not (await doombc.character("Ada")).offers


@pytest.mark.parametrize(
    ("bor", "manoeuvre", "own", "theirs"),
    [
        ("Size(1)", "knock_down", 40, 50),
        ("Size(-2)", "knock_down", 50, 30),
        ("Sturdy", "knock_down", 50, 80),
        ("A 90", "knock_down", 50, 70),
    ],
)
async def test_what_bears_on_a_knock_down(doombc, bor, manoeuvre, own, theirs):
    await two(doombc, bor=bor)
    told = read(await move(doombc, manoeuvre, 99, 2))
    assert f"rolled 99 against {own}" in told
    assert f"rolled 2 against {theirs}" in told


@pytest.mark.parametrize(("roll", "kinds"), [(10, []), (11, ["prone"])])
async def test_flip_undoes_a_knock_down(doombc, roll, kinds):
    await two(doombc, bor="Flip")
    await move(doombc, "knock_down", 40, 60, roll)
    assert await doombc.kinds("Bor") == kinds


async def test_a_dropped_weapon_is_useless_until_picked_up(doombc):
    await two(doombc, "Disarm", weapon="melee whip 5")
    assert "rolled 55 against 60" in read(await move(doombc, "disarm", 55, 60))
    with refused("cannot-attack"):
        await doombc.attack("Ada", attacker="Bor")
    await doombc.do(RemoveEffect("Bor", "disarmed"))
    await doombc.attack("Ada", attacker="Bor", dice=[99])


async def test_a_great_disarm_takes_the_weapon_or_drops_a_second_but_not_both(doombc):
    await two(doombc, "Disarm")
    await doombc.new("Cid", f"{STATS}\nWeapons: Knife, Lasgun", npc=False)
    await doombc.do(StartFight())
    result = await move(doombc, "disarm", 30, 60, at="Cid")
    second = await take(doombc, result, "disarm_second")
    await doombc.do(await take(doombc, result, "take_weapon"))
    assert [gear.key for gear in (await doombc.sheet("Ada")).weapons] == ["", "knife"]
    assert ([gear.key for gear in (await doombc.sheet("Cid")).weapons], await doombc.kinds("Cid")) == (["lasgun"], [])
    with refused("follow-up-gone"):
        await doombc.do(second)


def test_a_dropped_weapon_does_not_parry():
    (strike,) = Fighter().attack("melee sword 1", 30)
    target = Fighter().arm("melee sword 1 Bl 1").gain("disarmed")
    assert target.take(strike, 99, reaction="parry").step(Rolled).target == 30 - 10 - 20  # a fist, against a weapon


# The grapple


async def test_a_grapple_is_undone_on_both_sides_and_ends_with_the_fight(doombc):
    await two(doombc)
    await doombc.do(StartFight())
    await grab(doombc, situation="two hands")
    await move(doombc, "squeeze")
    before = await doombc.state()
    await move(doombc, "take_over", 1, 90, 91, by="Bor", at="Ada")
    await doombc.do(Undo())
    assert await doombc.state() == before
    await doombc.do(AddEffect("Ada", "disarmed"))
    await doombc.do(EndFight())
    assert (await doombc.kinds("Ada"), await doombc.kinds("Bor")) == ([], [])


async def test_a_grab_is_parried_at_minus_30_and_resisted_by_sturdy_at_plus_20(doombc):
    await two(doombc, bor="Sturdy")
    await move(doombc, "grab", 30, 30)
    told = read(await doombc.do(Answer("parry"), dice=[99, 90]))
    assert "-30 grab" in told
    assert "rolled 90 against 70" in told
    assert (await doombc.kinds("Ada"), await doombc.kinds("Bor")) == (["grappling"], ["grappled"])
    assert (await doombc.sheet("Bor")).wounds == 20


async def test_only_others_hit_a_grapple_at_plus_20(doombc):
    await two(doombc)
    await doombc.new("Cid", STATS, npc=False, weapon=SWORD)
    await grab(doombc)
    for attacker, target, number in (("Cid", "Ada", 80), ("Cid", "Bor", 80), ("Ada", "Bor", 60)):
        assert f"rolled 99 against {number}" in read(await doombc.attack(target, attacker=attacker, dice=[99]))
    with refused("grapple-too-close"):
        await doombc.attack("Bor", attacker="Ada", mode="all_out")
    with refused("grapple-other-side"):
        await move(doombc, "wrench", at="Cid")
    with refused("grapple-already"):
        await move(doombc, "grab", by="Cid")
    with refused("cannot-attack"):
        await doombc.attack("Ada", attacker="Bor")


@pytest.mark.parametrize(
    ("words", "dice", "wounds", "fatigue"),
    [(None, [3], 15, 1), ("damage only", [3], 15, 0), ("fatigue only", [], 20, 1)],
)
async def test_a_wrench_ignores_armour(doombc, words, dice, wounds, fatigue):
    await two(doombc, bor="AP 9")
    await grab(doombc)
    await move(doombc, "wrench", 30, 60, *dice, situation=words)
    sheet = await doombc.sheet("Bor")
    assert (sheet.wounds, sheet.under.level("fatigue")) == (wounds, fatigue)


async def test_claws_wound_on_a_grab_and_a_bite_needs_no_roll(doombc):
    await two(doombc, weapon="melee claws 2 R")
    await grab(doombc)
    assert (await doombc.sheet("Bor")).wounds == 20 - (2 + 5 - 3)
    await doombc.new("Cid", STATS, npc=False, weapon="melee bite 4 R")
    await doombc.do(RemoveEffect("Ada", "grappling"))
    await grab(doombc, by="Cid")
    await move(doombc, "bite", by="Cid")
    assert (await doombc.sheet("Bor")).wounds == 16 - (4 + 5 - 3)


async def test_force_fells_or_drags_and_a_throw_is_a_reminder(doombc):
    await two(doombc)
    await grab(doombc)
    assert "up to 3 m" in read(await move(doombc, "force", 30, 60, situation="drag"))  # won by 5, with SPD 3
    assert "15 m, 7 I(Cr).\nUp to ½: 15 m, 14 I(Cr)." in read(await move(doombc, "throw", 30, 2, 4, 6))
    await move(doombc, "force", 30, 60)
    assert await doombc.kinds("Bor") == ["grappled", "prone"]


@pytest.mark.parametrize(
    ("manoeuvre", "target", "ada", "bor"),
    [("break_free", 30, [], []), ("slip", -10, [], []), ("take_over", 10, ["grappled"], ["grappling"])],
)
async def test_the_held_gets_out_despite_two_squeezes(doombc, manoeuvre, target, ada, bor):
    await two(doombc)
    await grab(doombc)
    await move(doombc, "squeeze")
    await move(doombc, "squeeze")
    assert f"rolled 1 against {target}" in read(await move(doombc, manoeuvre, 1, 90, by="Bor", at="Ada"))
    assert (await doombc.kinds("Ada"), await doombc.kinds("Bor")) == (ada, bor)


@pytest.mark.parametrize("effect", ["stunned", "stupor", "unconscious"])
async def test_a_holder_who_cannot_act_lets_go(doombc, effect):
    await two(doombc, bor="Size(1)")
    await grab(doombc)
    assert await doombc.kinds("Ada") == ["grappling", "weighed_down"]
    await doombc.do(AddEffect("Ada", effect))
    assert (await doombc.kinds("Ada"), await doombc.kinds("Bor")) == ([effect], [])


async def test_a_second_hand_keeps_the_better_of_two_rolls(doombc):
    await two(doombc)
    await grab(doombc, situation="two hands")
    assert "succeeds by 5" in read(await move(doombc, "force", 99, 30, 60))


async def test_each_side_has_its_moves_on_the_panel(doombc):
    await two(doombc)
    await doombc.do(StartFight())
    await grab(doombc)

    def choices(access, name):
        return [each.offer.choice for each in other_actions(access, [access.one(name)], "grapple")]

    assert await doombc.ask(choices, "Bor") == ["break_free", "slip", "take_over"]
    assert {"wrench", "squeeze", "force", "throw", "let_go"} <= set(await doombc.ask(choices, "Ada"))


# Odds


def score(roll, target):
    degrees = 1 + abs(roll - target) // 10
    return degrees if roll <= target else -degrees


async def test_the_odds_of_contests_and_of_a_stun(doombc):
    await two(doombc, weapon="melee staff 1 I")
    margins = [score(own, 50) - score(theirs, 50) for own in range(1, 101) for theirs in range(1, 101)]
    wins = Fraction(sum(margin > 0 for margin in margins), len(margins))  # the defender has the ties
    great = Fraction(sum(margin >= 5 for margin in margins), len(margins))
    assert await chances(doombc, "knock_down") == {"succeed": wins, "succeed_greatly": great}
    grabbing = await chances(doombc, "grab")
    assert (grabbing["hit"], grabbing["succeed"]) == (Fraction(60, 100), grabbing["land"] * wins)
    stunning = await chances(doombc, "stun")
    assert (stunning["hit"], stunning["stun"]) == (Fraction(40, 100), stunning["land"])
    await grab(doombc)
    assert (await chances(doombc, "wrench"))["wound"] == wins  # 1d5+5 always beats T.b 3


@pytest.mark.parametrize(
    ("weapon", "manoeuvre", "named"),
    [
        ("melee sword 10 R", "swing", "Wide swing"),
        (duel.GUN, "wide_burst", "Wide burst · Semi-auto burst"),
        ("melee axe 10 R", "knock_down", "Charge"),
    ],
)
async def test_a_result_names_the_manoeuvre_and_the_mode_that_was_chosen_for_it(doombc, weapon, manoeuvre, named):
    await duel.start(doombc, weapon)
    assert named in posted(await doombc.attack("Bor", attacker="Ada", manoeuvre=manoeuvre, roll=20))[1]


async def test_the_odds_of_a_wrench_do_not_show_the_damage_of_a_fist(doombc):
    await duel.start(doombc, duel.GUN, "Skills: Athletics+30")
    await doombc.attack("Bor", attacker="Ada", manoeuvre="grab", dice=[20, 20, 90])
    asked = await doombc.ask(odds.ask, "Bor", None, None, "Ada", Situation(manoeuvre="wrench"))
    reply = render_odds.reply(Reader(), asked, registry.odds("doombc", asked.question))
    assert reply.cards[0].text.splitlines()[0] == "Fist · `manoeuvre` Wrench"


@pytest.mark.parametrize("manoeuvre", ["stun", "saw", "disarm"])
async def test_override_waives_what_a_manoeuvre_needs(doombc, manoeuvre):
    await duel.start(doombc, f"Sword: {duel.SWORD}", ada="Talents: Jaded")
    attack = {"target": "Bor", "weapon": "Sword", "attacker": "Ada", "situation": Situation(manoeuvre=manoeuvre)}
    with pytest.raises(Refusal, match="manoeuvre-"):
        await doombc.do(Attack(**attack))
    assert manoeuvre in told(await doombc.do(Attack(**attack, override=True))).lower()


async def test_override_lets_a_holder_use_a_long_weapon(doombc):
    await duel.start(doombc, "Spear: melee spear 10 R")
    await doombc.attack("Bor", attacker="Ada", weapon="Fist", manoeuvre="grab", dice=[10, 1, 99])
    attack = {"target": "Bor", "weapon": "Spear", "attacker": "Ada", "situation": Situation(roll=44)}
    with refused("grapple-too-close"):
        await doombc.do(Attack(**attack))
    await doombc.do(Attack(**attack, override=True))
    assert (await doombc.sheet("Bor")).wounds == 90 - (10 + 5 - 3)


@pytest.mark.parametrize("name", ["standard stance", "Стандартная"])
async def test_the_standard_stance_ends_another(doombc, name):
    await two(doombc)
    await doombc.do(AddEffect("Ada", "defensive stance"))
    await doombc.do(AddEffect("Ada", name))
    assert await doombc.kinds("Ada") == []
