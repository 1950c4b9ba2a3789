"""Talents, traits, qualities, rounds and situations, each against the figure that the rules give."""

import pytest
from msgspec.structs import replace

from rules.doombc.attack import jams, reactions
from rules.doombc.attack.plan import AttackPlan
from rules.doombc.attack.steps import Jammed, TalentLacking, WeaponClash
from rules.doombc.attack.strike import Strike
from rules.doombc.attack.strikes import plan_pair
from rules.doombc.character.steps import TraitsMissing
from rules.doombc.checks import steps as check_steps
from rules.doombc.damage.steps import Critical, DamageRolled, Hurt, Soaked
from rules.doombc.effects.steps import Reminder
from rules.doombc.orders.checks import RollTest
from rules.doombc.psykers.steps import PhenomenaRolled, WarpStirs
from rules.effects import Effect
from rules.orders import Situation
from rules.steps import InitiativeRolled
from rules.time.turns import Key, Moment
from rules.work import Work
from tests.support.fighter import DOOMBC, FAIL, PASS, Fighter
from tests.support.refusals import refused

SWORD = "melee 10 R"
GUN = "50m S/3/5 10 I"
STANDARD = 30 + 10
NOW = Moment(1, Key(0, 0, 0))


def weapon(line, loaded=""):
    return replace(DOOMBC.read_gear("weapon", line), round=loaded)


def planned(stats, line, foe=None, loaded="", **situation):
    attacker = stats if isinstance(stats, Fighter) else Fighter(stats)
    return AttackPlan(attacker.sheet, weapon(line, loaded), (foe or Fighter()).sheet, Situation(**situation))


def landed(attack, *dice, foe=None):
    """A roll of 4, which is a bare hit on the torso."""
    return (foe or Fighter("Wounds 99")).take(replace(attack.strike(4, 1), evade_modifier=0), *dice)


def skill_test(fighter, characteristic=None, skill=None, situation=None, roll=50):
    return fighter.carry_out_order(RollTest(characteristic, 0, roll, skill, situation)).step(check_steps.Tested)


@pytest.mark.parametrize(
    ("stats", "line", "situation", "target"),
    [
        ("", SWORD, {"situation": "surprise"}, STANDARD + 30),
        ("", SWORD, {"situation": "unseen"}, STANDARD),
        ("", SWORD, {"situation": "off hand"}, STANDARD - 20),
        ("Ambidextrous", SWORD, {"situation": "off hand"}, STANDARD),
        ("", SWORD, {"situation": "outnumber 2"}, STANDARD + 10),
        ("", SWORD, {"situation": "outnumber 3"}, STANDARD + 20),
        ("Double Team", SWORD, {"situation": "outnumber 2"}, STANDARD + 20),
        ("Double Team", SWORD, {}, STANDARD),
        ("Hatred (Psykers)", SWORD, {"situation": "hated"}, STANDARD + 10),
        ("", SWORD, {"situation": "hated"}, STANDARD),
        ("", GUN, {"situation": "into melee"}, STANDARD - 20),
        ("", GUN, {"situation": "unbraced"}, STANDARD - 30),
        ("Bulging Biceps", GUN, {"situation": "unbraced"}, STANDARD),
        *(("", SWORD, {"situation": word}, STANDARD + n) for word, n in [("dim", 0), ("smoke", -10), ("dark", -20)]),
        *(("", GUN, {"situation": word}, STANDARD + n) for word, n in [("dim", -10), ("smoke", -20), ("dark", -30)]),
        ("Dark Sight", GUN, {"situation": "dark, smoke"}, STANDARD - 20),
        ("Blind Fighting", SWORD, {"situation": "dark"}, STANDARD - 10),
        ("", SWORD, {"situation": "running"}, STANDARD + 20),
        ("", GUN, {"situation": "running"}, STANDARD - 20),
        ("Sure Strike", SWORD, {"called": "head"}, STANDARD - 10),
        ("Sure Strike, Precise Blow", SWORD, {"called": "torso"}, STANDARD),
        ("Sure Strike", GUN, {"called": "head"}, STANDARD - 20),
        ("Deadeye Shot, Sharpshooter", GUN, {"weak_spot": "eye"}, STANDARD - 30),
        ("Marksman", GUN, {"range": "extreme"}, STANDARD),
        ("Marksman", GUN, {"range": "short"}, STANDARD + 10),
        ("Berserk Charge", SWORD, {"mode": "charge"}, 30 + 30),
        ("Reckless Charge", SWORD, {"situation": "reckless"}, 30 + 30),
        ("Reckless Charge, Berserk Charge", SWORD, {"situation": "reckless"}, 30 + 40),
        ("", f"{SWORD} Defensive", {}, STANDARD - 10),
        ("", f"{GUN} Inaccurate", {"aim": "full"}, STANDARD),
        ("Talents: Keen Eye [shot hit+5]", GUN, {}, STANDARD + 5),
        ("Talents: Keen Eye [shot hit+5]", SWORD, {}, STANDARD),
        ("W 45 PR 4", "power W+0 barrage 1d10+PR E Pen 8", {}, 65),
        ("W 45 PR 5", "power W+20 bolt 2d10+PR E Pen PR", {"situation": "safe"}, 45 + 20 + 15),
        ("W 45 PR 4", "power W-10 storm 1d10 I", {"situation": "push 2"}, 45 - 10 + 30),
    ],
)
def test_the_target_number(stats, line, situation, target):
    assert planned(stats, line, **situation).judge(50).target == target


@pytest.mark.parametrize(
    ("stats", "foe", "effects", "line", "target"),
    [
        ("", "Nimble", (), GUN, STANDARD - 10),
        ("", "Nimble(20)", (), SWORD, STANDARD - 20),
        ("", "Nimble", ("stunned",), GUN, STANDARD + 20),
        ("", "Astartes Size 1", (), GUN, STANDARD),
        ("PR 1", "Nimble Size 2", (), "power W+0 bolt 5 E", 35),
        ("Deadeye Shot", "Size -2", (), GUN, STANDARD - 10),
    ],
)
def test_what_the_target_brings(stats, foe, effects, line, target):
    assert planned(stats, line, Fighter(foe).gain(*effects)).judge(50).target == target


def test_a_hard_target_is_harder_to_shoot_from_its_charge_until_its_next_turn():
    foe = Fighter("Hard Target")
    foe.attack(SWORD, 90, mode="charge")
    assert [planned("", line, foe).judge(50).target for line in (GUN, SWORD)] == [STANDARD - 10, STANDARD]
    assert planned("", GUN, foe.start_turn()).judge(50).target == STANDARD


@pytest.mark.parametrize(
    ("stats", "lines", "penalties"),
    [
        ("", (SWORD, GUN), [-20, -40]),
        ("Ambidextrous", (SWORD, GUN), [-10, -10]),
        ("Gunslinger", (SWORD, GUN), [-20, -40]),
        ("Ambidextrous, Blade Dancer, Sideblade", ("melee sword 1d10 R", "melee sabre 1d10 R"), [0, 0]),
    ],
)
def test_two_weapons(stats, lines, penalties):
    pair = plan_pair(Fighter(stats).sheet, tuple(map(weapon, lines)), [Fighter().sheet], Situation())
    assert [each.judge(50).target - STANDARD for each in pair] == penalties


@pytest.mark.parametrize(("stats", "said"), [("", 0), ("Talents: Hardy", 1), ("Talents: Swift Attack", 0)])
def test_a_swift_attack_is_allowed_and_a_list_without_its_talent_is_said(stats, said):
    fighter = Fighter(stats)
    assert fighter.attack(SWORD, 20, mode="swift")
    assert len(fighter.all(TalentLacking)) == said


@pytest.mark.parametrize(("balance", "mode"), [(-2, "swift"), (-1, "lightning")])
def test_swift_and_lightning_need_balance(balance, mode):
    with refused("mode-balance"):
        planned("", f"{SWORD} Bl {balance}", mode=mode)


@pytest.mark.parametrize(
    ("stats", "line", "situation", "dice", "damage", "pen"),
    [
        ("", SWORD, {"situation": "two hands"}, [], 10 + 3 + 3, 0),
        ("WS 50 Crushing Blow", SWORD, {}, [], 10 + 3 + 3, 0),
        ("WS 50 Crushing Blow", f"{SWORD} printed", {}, [], 10, 0),
        ("BS 50 Mighty Shot", GUN, {}, [], 10 + 3, 0),
        ("BS 50 Mighty Shot", f"{GUN} printed", {}, [], 10, 0),
        ("BS 50 Mighty Shot PR 1", "power W+0 bolt 10 E", {}, [], 10, 0),
        ("Brutal Charge(3)", f"{SWORD} printed", {"mode": "charge"}, [], 10 + 3, 0),
        ("Brutal Charge(3)", SWORD, {}, [], 10 + 3, 0),
        ("WS 50 Hammer Blow", SWORD, {"mode": "all_out"}, [PASS], 10 + 3, 3),
        ("Flesh Render", "melee 1d10 R Tearing", {}, [2, 9, 4], 9 + 3, 0),
        ("Cor 45", f"{SWORD} Tainted", {}, [], 10 + 3 + 4, 0),
        ("PR 4", "melee 1d10+1 I Force", {}, [5], 13, 4),
        ("PR 12", "melee 1d10+1 I Force", {}, [5], 19, 10),
        ("", "50m S/-/- 1d10 E Pen 6 Maximal", {"situation": "maximal"}, [3, 4], 7, 8),
        ("Talents: Iron Arm [melee damage+2, Pen+1]", SWORD, {}, [], 10 + 3 + 2, 1),
        ("PR 4", "power W+20 bolt 2d10+PR E Pen PR", {"situation": "push 1"}, [1, 2], 3 + 5, 5),
    ],
)
def test_damage_and_pen(stats, line, situation, dice, damage, pen):
    foe = landed(planned(stats, line, **situation), *dice)
    assert (foe.step(DamageRolled).total, foe.step(Soaked).pen) == (damage, pen)


def test_mighty_shot_under_a_blast_is_for_the_first_target():
    strikes = Fighter("BS 50 Mighty Shot").attack("50m S/-/- 10 X Blast(2)", 20, targets=[Fighter(), Fighter()])
    assert [Fighter().take(strike).lost for strike in strikes] == [10 + 3 - 3, 10 - 3]


@pytest.mark.parametrize(
    ("stats", "line", "foe", "wounds"),
    [
        ("Crippling Strike", SWORD, "Wounds 10/20", 0),
        ("Crippling Strike", SWORD, "Wounds 9/20", -3),
        ("Crack Shot", GUN, "Wounds 6/20", -3),
        ("Crack Shot", GUN, "Wounds 3/20 True Grit", -3),
        ("Crack Shot", SWORD, "Wounds 9/20", -1),
    ],
)
def test_two_more_on_a_hit_that_goes_below_zero(stats, line, foe, wounds):
    foe = Fighter(foe).do(DOOMBC.land, planned(stats, line).strike(4, 1), "take", True, dice=lambda sides: 1)
    assert foe.sheet.wounds == wounds


def test_blood_for_the_blood_god_counts_kills_up_to_four():
    killer = Fighter("Blood for the Blood God", now=NOW)
    foe = Fighter().sheet
    damages = []
    for _ in range(6):
        damages.append(landed(planned(killer, SWORD)).step(DamageRolled).total - 13)
        killer.do(DOOMBC.tactics.after_strike, Strike(line="1", melee=True), foe, replace(foe, dead=True), False)
    assert damages == [0, 2, 4, 6, 8, 8]
    assert landed(planned(killer.do(DOOMBC.leave_fight), SWORD)).step(DamageRolled).total == 13


@pytest.mark.parametrize(
    ("loaded", "more", "pen", "line"),
    [
        ("barb", 0, 2, "10 I Pen 2 Scatter, Crippling(1)"),
        ("tox", 0, 2, "10 I Pen 2 Scatter, Toxic(2)"),
        ("manstopper", 0, 5, "10 I Pen 2 Scatter"),
        ("dumdum", 2, 2, "10 I Pen 2 Scatter, Crippling(1), Primitive, Tearing"),
        ("inferno", 0, 2, "10 E(Fl) Pen 2 Flame"),
        ("dragonfire", 0, 2, "10 E(Fl) Pen 2 Scatter, Flame, Flush"),
        ("slug", 2, 2, "10 I Pen 2"),
        ("flechettes", 0, 4, "10 R Pen 2 Scatter"),
        ("amputator", 3, 4, "10 X Pen 2 Tearing"),
        ("kraken", 0, 6, "10 I Pen 2 Scatter"),
        ("vengeance", 0, 10, "10 E Pen 2 Scatter, Felling(2), Overheats"),
        ("metal_storm", -2, 0, "10 X(Fr) Pen 2 Scatter, Blast(2)"),
        ("hellfire", 0, 2, "10 C Pen 2 Scatter, Extreme(9), Toxic(3), ignores natural armour"),
    ],
)
def test_rounds(loaded, more, pen, line):
    attack = planned("", "50m S/-/- 10 I Pen 2 Scatter", loaded=loaded)
    expected = planned("", f"50m S/-/- {line}").line
    foe = Fighter("Wounds 99").do(DOOMBC.land, attack.strike(4, 1), "take", True, dice=lambda sides: 1)
    assert (attack.line.full_type, attack.line.qualities) == (expected.full_type, expected.qualities)
    assert (foe.step(DamageRolled).total, foe.step(Soaked).pen) == (10 + more, pen)


def test_hellfire_is_plain_chemical_damage_to_the_unliving():
    line = planned("", GUN, Fighter("not living"), "hellfire").line
    assert (line.type, line.qualities) == ("C", {})


@pytest.mark.parametrize(
    ("qualities", "loaded", "first"),
    [
        ("Very Unreliable", "", 81),
        ("Unreliable", "", 91),
        ("", "", 96),
        ("Reliable", "", 100),
        ("Very Reliable", "", None),
        ("Reliable, Overheats", "", 96),
        ("Very Unreliable, Overheats", "", 81),
        ("", "flechettes", 91),
    ],
)
def test_reliability(qualities, loaded, first):
    attack = planned("", f"{GUN} {qualities}", loaded=loaded)
    assert next((roll for roll in range(1, 101) if jams.on_roll(attack, roll)), None) == first


@pytest.mark.parametrize(("qualities", "faces"), [("", (9,)), ("Unreliable", (8, 9)), ("Reliable", ())])
def test_a_spray_jams_on_its_first_damage_die(qualities, faces):
    (strike,) = Fighter().attack(f"20m S/-/- 1d10 E Spray {qualities}")
    assert tuple(face for face in range(1, 10) if Fighter().take(strike, FAIL, face).all(Jammed)) == faces


@pytest.mark.parametrize(("face", "burn"), [(7, 0), (8, 6 - 3), (9, 6 - 3)])
def test_a_spray_that_overheats_burns_its_firer_at_a_single_target(face, burn):
    firer = Fighter()
    (strike,) = firer.attack("20m S/-/- 1d10 E Spray, Overheats", face, *([6] if burn else []))
    target = Fighter().take(strike, FAIL)
    assert (firer.lost, target.lost) == (burn, face - 3)
    assert firer.all(Jammed) + target.all(Jammed) == []


def test_a_dodge_may_follow_the_free_test_against_a_spray():
    (strike,) = Fighter().attack("20m S/-/- 9 E Spray")
    assert Fighter().take(strike, FAIL, PASS, reaction="dodge").lost == 0


def test_overheats_burns_the_firers_arm_in_place_of_a_jam():
    firer = Fighter("AP 2")
    assert firer.attack("50m S/-/- 9 E Overheats", 91) == []
    assert (firer.lost, firer.step(Hurt).location[-3:], firer.all(Jammed)) == (9 - 2 - 3, "arm", [])


@pytest.mark.parametrize(("rolls", "hits"), [((90, 20), [1]), ((30, 20), [2]), ((90, 91), [])])
def test_twin_linked(rolls, hits):
    assert [len(strike.locations) for strike in Fighter().attack(f"{GUN} Twin-Linked", *rolls)] == hits


@pytest.mark.parametrize(("roll", "lost"), [(10, 0), (29, 6), (30, 12)])
def test_a_twin_linked_spray(roll, lost):
    (strike,) = Fighter().attack("20m S/-/- 9 E Spray, Twin-Linked")
    assert Fighter().take(strike, roll).lost == lost


# Evading


@pytest.mark.parametrize(
    ("stats", "held", "target"),
    [
        ("", ["melee 1"], 30),
        ("Skills: Dodge", ["melee 1"], 10),
        ("Parry+20", ["melee 1 Bl -1"], 40),
        ("", ["melee 1 Bl 1", "melee 1"], 40),
        ("", ["melee 1 Bl 2"], 45),
        ("", ["melee 1 Defensive"], 45),
    ],
)
def test_parry(stats, held, target):
    assert reactions.judge(Fighter(stats).arm(*held).sheet, Strike(line="1"), "parry", 50).target == target


@pytest.mark.parametrize(
    ("attacker", "line", "situation", "foe", "options"),
    [
        ("", SWORD, None, Fighter().arm("melee 1 Bl -2"), {"dodge"}),
        ("", f"{SWORD} Flexible", None, Fighter(), {"dodge"}),
        ("Size 1", SWORD, None, Fighter(), {"dodge"}),
        ("Size 2", SWORD, None, Fighter("Parry+20"), {"dodge", "parry"}),
        ("Size 4", SWORD, None, Fighter("Parry+30"), {"dodge"}),
        *(("", SWORD, word, Fighter(), set()) for word in ("surprise", "unseen", "running")),
        ("", SWORD, "unseen", Fighter("Blind Fighting"), {"dodge", "parry"}),
        ("", GUN, "unseen", Fighter("Blind Fighting"), set()),
        ("", SWORD, None, Fighter().gain("frenzy"), set()),
        ("", SWORD, None, Fighter("Battle Rage").gain("frenzy"), {"parry"}),
    ],
)
def test_how_a_hit_may_be_evaded(attacker, line, situation, foe, options):
    assert (
        set(DOOMBC.reactions.available(foe.sheet, planned(attacker, line, situation=situation).strike(20, 1)))
        == options
    )


def test_blind_fighting_halves_blindness_and_evades_the_unseen_at_minus_20():
    assert planned(Fighter("Blind Fighting").gain("blinded"), SWORD).judge(50).target == STANDARD - 15
    assert (
        reactions.judge(Fighter("Blind Fighting").sheet, Strike(line="1", melee=True, unseen=True), "dodge", 9).target
        == 10
    )


def test_all_out_bars_evading_and_guarded_helps_it_until_the_next_turn():
    fighter = Fighter()
    strike = planned("", SWORD).strike(20, 1)
    fighter.attack(SWORD, 90, mode="all_out")
    assert DOOMBC.reactions.available(fighter.sheet, strike) == []
    fighter.start_turn().attack(SWORD, 90, mode="guarded")
    assert reactions.judge(fighter.sheet, strike, "dodge", 50).target == 40
    assert reactions.judge(fighter.start_turn().sheet, strike, "dodge", 50).target == 30


@pytest.mark.parametrize(
    ("stats", "count"), [("", 1), ("Step Aside", 2), ("Step Aside, Druchiiten", 3), ("Quick [reactions+1]", 2)]
)
def test_reactions_in_a_round(stats, count):
    fighter = Fighter(stats)
    strike = planned("", SWORD).strike(20, 1)
    for _ in range(count):
        assert DOOMBC.reactions.available(fighter.sheet, strike)
        fighter.take(strike, PASS, reaction="dodge")
    assert DOOMBC.reactions.available(fighter.sheet, strike) == []


@pytest.mark.parametrize(
    ("line", "dice", "breaks"), [(SWORD, [75], [True]), (SWORD, [76], [False]), (f"{SWORD} Reinforced", [], [])]
)
def test_a_power_field_may_break_what_it_parries(line, dice, breaks):
    fighter = Fighter().arm("melee 1 Power Field").take(planned("", line).strike(20, 1), PASS, *dice, reaction="parry")
    assert [clash.breaks for clash in fighter.all(WeaponClash)] == breaks


# Being hit


@pytest.mark.parametrize(
    ("stats", "armour", "line", "strike", "lost"),
    [
        ("", ["4", "2 stacks"], "15", {}, 6),
        ("Natural Armour(2) Machine(3)", [], "15", {}, 9),
        ("", [], "15 Flush", {"cover": 8}, 12),
        ("Swarm", [], "15", {}, 8 - 3),
        ("Swarm", [], "15 Blast(1)", {}, 12),
        ("Tough Hide [soak+2]", [], "15", {}, 10),
    ],
)
def test_soak(stats, armour, line, strike, lost):
    assert Fighter(stats, *armour).hit(line, **strike).lost == lost


@pytest.mark.parametrize(
    ("attacker", "line", "bypassed"),
    [
        ("PR 1", "power W+0 bolt 10 E", True),
        ("Daemonic(1)", f"{SWORD} printed", True),
        ("", f"{SWORD} printed", False),
        ("PR 1", f"{SWORD} Force", True),
        ("", f"{SWORD} Force", False),
    ],
)
def test_what_bypasses_a_daemon(attacker, line, bypassed):
    assert landed(planned(attacker, line), foe=Fighter("Daemonic(4)")).step(Soaked).bonus == (3 if bypassed else 7)


def test_armour_raises_and_caps_characteristics():
    sheet = Fighter("S 45 A 55 Unnatural S(4)", "8 S+20, Max.A 40").sheet
    assert (sheet.bonus("S"), sheet.effective("A"), sheet.value("A")) == (10, 40, 55)


@pytest.mark.parametrize(
    ("dice", "called", "location"), [([6], False, "torso"), ([5], False, "head"), ([], True, "head")]
)
def test_a_gorget(dice, called, location):
    assert Fighter("", "4 Gorget(6)").hit("1", *dice, at="head", called=called).step(Hurt).location == location


def test_piercing_hampers_the_part_until_it_is_pulled_out():
    assert Fighter().hit("3 R Piercing", at="left_leg").kinds == set()
    fighter = Fighter().hit("4 R Piercing", at="left_leg")
    assert skill_test(fighter, "A").target == 20
    assert fighter.lose("pierced").all(Reminder)


def test_flame_burns_for_its_own_dice_and_a_machines_ap_counts_against_it():
    assert Fighter().hit("4 E Flame(2d10)", FAIL).end_turn(4, 5).lost == 1 + 9 - 3
    assert Fighter("Machine(2)").gain("burning").end_turn(9).lost == 9 - 3 - 2


def test_iron_jaw_cancels_a_stun():
    assert Fighter("Iron Jaw").hit("4 Concussive(0)", 35, 30).kinds == set()
    assert Fighter("Iron Jaw").hit("4 Concussive(0)", 35, 31).kinds == {"stunned"}


@pytest.mark.parametrize(
    ("stats", "situation", "target"),
    [
        ("Sturdy", "stun", 50),
        ("Sturdy", "knockdown", 60),
        ("Sturdy", None, 30),
        *((f"Resistance ({word})", word, 40) for word in ("poison", "heat", "stun", "blindness")),
        ("Resistance (Heat)", "poison", 30),
    ],
)
def test_against(stats, situation, target):
    assert skill_test(Fighter(stats), "T", situation=situation).target == target


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("Talents: resistance poison (gas only)", "Talents: Resistance (Poison) (gas only)"),
        ("Skills: Voidship Class A", 'Skills: "Voidship Class A"+0'),
        ('Skills: "Voidship Class A" +10, Juggling +20', 'Skills: "Voidship Class A"+10, Juggling+20'),
    ],
)
def test_a_list_is_written_so_that_it_reads_back(typed, written):
    sheet = Fighter(typed).sheet
    assert DOOMBC.stat_line(sheet).endswith(written)
    assert Fighter(written).sheet == sheet


def test_resistance_counts_in_a_hit_and_a_marine_rerolls_toxic():
    marine = Fighter("Astartes").hit("4 Toxic(1)", FAIL, 30)
    assert ([test.target for test in marine.all(check_steps.Tested)], marine.kinds) == ([30, 30], set())


def test_tireless():
    fighter = Fighter("Tireless").gain("fatigue")
    assert [skill_test(fighter, name).target for name in ("A", "W")] == [30, 20]
    assert [planned(fighter, SWORD, called=place).judge(50).target for place in (None, "torso")] == [
        STANDARD,
        STANDARD - 20,
    ]


def test_frenzy():
    fighter = Fighter("PR 2").gain("frenzy")
    assert [fighter.sheet.bonus(name) for name in ("WS", "S", "W")] == [4, 4, 4]
    assert landed(planned(fighter, f"{SWORD} printed")).step(DamageRolled).total == 11
    assert fighter.hit("4 Concussive(0)").gain("burning").start_turn().kinds == {"frenzy", "burning"}
    for line, situation in (
        (SWORD, Situation(aim="half")),
        (SWORD, Situation(called="head")),
        ("power W+0 bolt 1", Situation()),
    ):
        assert DOOMBC.obstacle(fighter.sheet, weapon(line), situation) == "frenzy"
    assert "frenzy" not in fighter.gain("unconscious").kinds


@pytest.mark.parametrize("stats", ["Fearless", "From Beyond"])
def test_the_fearless_keep_their_heads_in_fire(stats):
    assert Fighter(stats).gain("burning").start_turn().kinds == {"burning"}


def test_die_hard_rerolls_a_bleeding_die_that_would_harm():
    assert Fighter("Die Hard").gain("bleeding").end_turn(5, 6).kinds == {"bleeding"}


@pytest.mark.parametrize(("stats", "borne"), [("", 5), ("Astartes", 10)])
def test_too_much_blood_loss_calls_for_a_test(stats, borne):
    fighter = Fighter(stats).gain("blood_loss", level=borne)
    fighter.do(DOOMBC.add_effect, Effect(kind="blood_loss", level=1), dice=[FAIL])
    assert "unconscious" in fighter.kinds
    assert "unconscious" not in fighter.hit("4").kinds


def test_a_marine_clots_bleeds_on_d20_and_sleeps_three_hours():
    marine = Fighter("Astartes").gain("bleeding").end_turn(20)
    assert marine.start_turn(30).kinds == set()
    assert marine.gain("fatigue", level=5).rest(3).kinds == set()
    assert Fighter().edit("Astartes").all(TraitsMissing)
    assert not Fighter().edit("Astartes Unnatural S(4) Unnatural T(4) Size 1").all(TraitsMissing)


def test_regeneration():
    assert Fighter("Regeneration(3)").start_turn().hit("8").start_turn(30).lost == 2


def test_a_swarm_and_an_unstable_daemon_fall_below_zero_with_no_row():
    for stats in ("Swarm", "Warp Instability"):
        fighter = Fighter(f"Wounds 1 {stats}").hit("20")
        assert (fighter.sheet.dead, fighter.all(Critical)) == (True, [])


def test_warp_instability_wavers_if_hurt_and_harmless():
    assert Fighter("Warp Instability", now=NOW).hit("4").end_turn(55, 2).lost == 1 + 2 + 3
    daemon = Fighter("Warp Instability", now=NOW).hit("4")
    foe = Fighter()
    daemon.do(DOOMBC.tactics.after_strike, Strike(line="4"), foe.sheet, foe.hit("4").sheet, False)
    assert daemon.end_turn().lost == 1


def test_mockery_of_life_holds_at_zero_once_a_round():
    daemon = Fighter("Wounds 1/9 Mockery of Life Warp Instability", now=NOW).hit("9", 40)
    assert (daemon.sheet.wounds, daemon.sheet.dead) == (0, False)
    assert daemon.hit("9").sheet.dead
    assert Fighter("Wounds 1/9 Mockery of Life Warp Instability").hit("9 Sanctified").sheet.dead


def test_the_undying_linger_and_mend_from_minus_7():
    fighter = Fighter("Wounds 1 Undying").do(
        DOOMBC.land, Strike(line="14 I", locations=("torso",)), "take", True, dice=lambda sides: 3
    )
    assert (fighter.sheet.dead, [each.rounds for each in fighter.sheet.effects if each.fatal]) == (False, [3])
    assert any(each.fatal for each in fighter.do(DOOMBC.heal, 2, "wounds").sheet.effects)
    assert not any(each.fatal for each in fighter.do(DOOMBC.heal, 1, "wounds").sheet.effects)


@pytest.mark.parametrize("stats", ["Machine(1)", "Undying", "Mockery of Life"])
def test_immune_to_poison(stats):
    assert Fighter(stats).hit("9 Toxic(3)").kinds == set()


# Care, initiative, powers and skills


def treated(medic, patient, *dice):
    return patient.do(lambda work: DOOMBC.care.treat(Work(Fighter(medic).sheet, work.scene), work, "wounds"), dice=dice)


def test_first_aid_with_talents():
    assert treated("Master Chirurgeon", Fighter().hit("13"), 40).lost == 10 - 2 - 2
    assert treated("Master Chirurgeon", Fighter().hit("5"), 50).lost == 0
    assert treated("But a Scratch", Fighter().hit("8")).lost == 5 - 3
    assert treated("", Fighter("Hardy").hit("13"), 40).lost == 10 - 3
    assert treated("", Fighter("Machine(1)").hit("9")).rest(48).lost == 5


@pytest.mark.parametrize(
    ("wounds", "roll", "after"), [(1, 30, 1 + 3 * 2), (1, 31, 1 + 2), (-5, 20, -5 + 2), (-5, 21, -5 + 1)]
)
def test_medical_care(wounds, roll, after):
    patient = Fighter(f"Wounds {wounds}/20").do(DOOMBC.care.rest, 24 * 60, "bed", 1, Fighter().sheet, dice=[roll])
    assert patient.sheet.wounds == after


@pytest.mark.parametrize(
    ("stats", "dice", "total"),
    [
        ("Paranoia, The Quick and the Dead", [4], 4 + 3 + 4),
        ("Lightning Reflexes", [4, 9], 9 + 3),
        ("P 50 Combat Sense", [4], 4 + 5),
        ("Druchiiten", [4, 9, 2], 9 + 3 + 4),
        ("Alert [initiative+1]", [4], 8),
    ],
)
def test_initiative(stats, dice, total):
    assert Fighter(stats).do(DOOMBC.initiative, None, dice=dice).step(InitiativeRolled).total == total


def test_doombolt():
    psyker = Fighter("W 45 PR 4")
    (strike,) = psyker.attack(DOOMBC.catalogue.weapon["doombolt"], 22, 80, 91, 1)
    foe = Fighter("T 80 AP 8").take(strike, 7, 3, 9)
    assert [hit.wounds for hit in foe.all(Hurt)] == [3, 0, 5]
    assert (psyker.step(PhenomenaRolled).roll, psyker.step(WarpStirs).perils) == (80, True)


@pytest.mark.parametrize(
    ("situation", "roll", "called"), [("safe", 22, 0), (None, 21, 0), (None, 88, 0), (None, 99, 1), ("push 1", 21, 1)]
)
def test_phenomena(situation, roll, called):
    psyker = Fighter("W 45 PR 4")
    psyker.attack("power W+0 bolt 5 E", roll, *[1] * called, situation=situation)
    assert len(psyker.all(PhenomenaRolled)) == called


@pytest.mark.parametrize(
    ("stats", "characteristic", "skill", "target"),
    [
        ("", None, "Dodge", 30),
        ("Skills: Awareness+10", None, "Dodge", 10),
        ("P 40 Skills: Awareness+10", None, "бдительность", 50),
        ("", None, "Stealth", 10),
        ("S 50 Skills: Intimidate+20", "S", "Intimidate", 70),
        ("Skills: Trade (Armourer)+10", None, "Trade (Armourer)", 40),
        ("Skills: Trade (Armourer)+10", None, "Trade (Cook)", 10),
    ],
)
def test_skills(stats, characteristic, skill, target):
    assert skill_test(Fighter(stats), characteristic, skill).target == target


def test_forbidden_lore_needs_training():
    with refused("skill-needs-training"):
        skill_test(Fighter(), skill="Forbidden Lore (Warp)")
