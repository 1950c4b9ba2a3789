"""Weapon types, unarmed blows, natural weapons, stances and the ground. Everyone has 30 in everything."""

import pytest
from msgspec.structs import replace

from rules.doombc.attack import reactions
from rules.doombc.attack.plan import AttackPlan
from rules.doombc.files.gear_columns import gear_line
from rules.doombc.foundry import from_item, weapons
from rules.doombc.foundry.notes import Notes
from rules.doombc.foundry.schema import Item
from rules.doombc.notation import read_damage, read_weapon
from rules.errors import Refusal
from rules.figures import total
from rules.follow_ups import Offered
from rules.orders import Situation
from rules.sheet import Gear
from rules.time.turns import Key, Moment
from tests.support.fighter import DOOMBC, Fighter

NOW = Moment(1, Key(0, 0, 0))
SWORD = "melee sword 5 R"
GUN = "100m S/-/- 5"
FIST = "melee fist 1 I(Cr) Bl -1"


def plan(line, attacker=None, target=None, **situation):
    gear = line if isinstance(line, Gear) else Gear(line)
    return AttackPlan((attacker or Fighter()).sheet, gear, (target or Fighter()).sheet, Situation(**situation))


def to_hit(*arguments, **situation):
    return plan(*arguments, **situation).judge(50).target


def obstacle(fighter, line, **situation):
    return DOOMBC.obstacle(fighter.sheet, Gear(line), Situation(**situation))


def innate(fighter):
    return {gear.key: gear.line for gear in fighter.sheet.innate}


@pytest.mark.parametrize(
    "text", ["melee mace 1d10 I", "melee 1d10 I Mace", "melee 1d10 I, buława", "Дубина рукопашное Булава 1d10 I"]
)
def test_a_type_is_read_before_or_after_the_dice(text):
    assert str(read_weapon(text)[1]) == "melee mace 1d10 I"


@pytest.mark.parametrize("text", ["melee 1d10 R Shield Breaker", "30m S/-/- 1d10 I Bayonet"])
def test_a_word_that_only_looks_like_a_type_stays_a_remark(text):
    weapon = read_weapon(text)[1]
    assert (str(weapon), weapon.damage.melee_type) == (text, "")


@pytest.mark.parametrize("column", ["class", "type", "melee_type"])
def test_a_spreadsheet_gives_the_type(column):
    assert gear_line("weapon", {"damage": "1d10 R", column: "Топор"}).line == "melee axe 1d10 R"


def test_foundry_gives_the_subtype_and_an_actors_other_heads():
    hook = {"label": "Крюк", "damage": "1d10", "damageType": "rending", "penetration": 4}
    system = {"weaponClass": "melee", "damage": "1d10+2", "damageType": "rending", "meleeCategory": "Меч"}
    document = {"name": "Икс", "type": "weapon", "system": system | {"profileLabel": "Сабля", "profiles": [hook]}}
    assert from_item(document)[1] == "melee sabre 1d10+2 R"
    (head,) = weapons.other_heads(Item(name="Икс", type="weapon", system=document["system"]))
    assert weapons.read(head, Notes()) == Gear("melee hook 1d10 R Pen 4", name="Икс (Крюк)")


def test_stored_catalogue_weapons_gain_their_type():
    mace = Gear("melee 1d10+1 I(Cr) Imprecise, Primitive, Bl -1", "mace")
    claws = Gear("melee 1d10+9 R Pen 2 Reinforced, printed", "claws")
    for gear in (mace, claws):
        assert read_weapon(DOOMBC.catalogue.current("weapon", gear).line)[1].damage.melee_type == gear.key


@pytest.mark.parametrize(
    ("kind", "situation", "modifier"),
    [
        ("mace", {}, 10),
        ("mace", {"called": "head"}, -20),
        ("hook", {}, -10),
        ("hook", {"called": "head"}, -35),
        ("rapier", {"manoeuvre": "thrust"}, 10),
        ("rapier", {"manoeuvre": "swing"}, -10),
        ("sabre", {"manoeuvre": "thrust"}, -10),
        ("sabre", {"manoeuvre": "swing"}, 10),
        ("sword", {"situation": "положение выше"}, 10),
        ("sword", {"situation": "difficult ground"}, -10),
        ("sword", {"situation": "very difficult ground"}, -20),
        ("sword", {"situation": "covered by ally"}, -20),
    ],
)
def test_types_and_the_ground_change_the_attack(kind, situation, modifier):
    assert to_hit(f"melee {kind} 5", **situation) == 30 + 10 + modifier


def test_steady_footwork_lifts_only_the_penalties():
    steady = Fighter("Steady Footwork")
    assert to_hit(SWORD, steady, situation="very difficult ground, high ground") == 50


@pytest.mark.parametrize(
    ("line", "becomes"),
    [
        ("melee axe 1d10 R", "1d10+1d10 R Axe, Felling(2)"),
        ("melee axe 1d10 R Felling(4)", "1d10+1d10 R Axe, Felling(5)"),
        ("melee hammer 1d10 I", "1d10+1d10 I Hammer, Concussive(-1)"),
        ("melee hammer 1d10 I Concussive(3)", "1d10+1d10 I Hammer, Concussive(4)"),
    ],
)
def test_an_axe_or_a_hammer_finishes_one_who_cannot_give_way(line, becomes):
    assert str(plan(line, target=Fighter().gain("prone")).line) == becomes
    assert str(plan(line, situation="against a wall").line) == becomes
    assert str(plan(line).line.dice) == "1d10"


@pytest.mark.parametrize(("degrees", "more"), [(1, 0), (2, 0), (3, 1), (4, 1), (5, 2), (7, 3)])
def test_hand_claws_add_for_odd_degrees(degrees, more):
    assert total(plan("melee hand claws 5").strike(50, degrees).bonuses, "damage") == more


def test_a_flail_and_a_whip_hit_their_wielder_from_96():
    flail = Fighter()
    whip = Fighter()
    lucky = Fighter()
    flail.attack("melee flail 6", 96, 50)
    whip.attack("melee whip 6", 96, 50, 99)
    lucky.attack("melee flail 6", 95)
    assert (flail.lost, whip.lost, whip.kinds, lucky.lost) == (6 + 3 - 3, 6 - 3, {"helpless"}, 0)


def test_a_whip_entangles_only_a_limb():
    line = str(plan("melee whip 1", situation="entangle").line)
    assert Fighter().hit(line, 51, at="left_leg").kinds == {"helpless"}
    assert Fighter().hit(line, 50, at="left_leg").kinds == set()
    assert Fighter().hit(line, at="torso").kinds == set()


def test_unarmed_blows_are_harder_for_an_unarmed_warrior():
    def dice(fighter):
        return [str(plan(gear, fighter).line.dice) for gear in fighter.sheet.innate]

    warrior = Fighter("Unarmed Warrior")
    assert dice(Fighter()) == ["1d5-2", "1d5-1", "1d5-4"]
    assert dice(warrior) == ["1d10", "1d10+2", "1d10-1"]
    assert str(plan("melee armoured fist 1d5+1", warrior).line.dice) == "1d10+1"
    assert str(plan(DOOMBC.catalogue.gear("weapon", "fist"), warrior).line.dice) == "1d10"


def test_a_headbutt_costs_a_reaction():
    fighter = Fighter(now=NOW)
    line = innate(fighter)["headbutt"]
    assert obstacle(fighter, line) is None
    fighter.attack(line, 90)
    assert (reactions.left(fighter.sheet), obstacle(fighter, line)) == (0, "no_reaction")


@pytest.mark.parametrize(
    ("stats", "held", "attacker", "blow", "modifier"),
    [
        ("", [], "", SWORD, -30),
        ("", [], "", FIST, -10),
        ("Unarmed Warrior", [], "", SWORD, -10),
        ("", [SWORD], "", FIST, 20),
        ("", [SWORD], "Unarmed Warrior", FIST, 0),
        ("", [SWORD], "", "melee fist 1 Natural", 0),
        ("", [GUN], "", SWORD, -10),
        ("", [GUN], "", FIST, -10),
        ("", ["melee armoured fist 1"], "", SWORD, 0),
        ("", ["melee armoured fist 1"], "", "melee 5 E", -20),
        ("", ["melee armoured fist 1 Power Field"], "", "melee 5 E", 0),
        ("Natural Weapons (0, Scythes)", [], "", SWORD, 10),
    ],
)
def test_a_parry_counts_who_is_armed(stats, held, attacker, blow, modifier):
    strike = plan(blow, Fighter(attacker)).strike(50, 1)
    assert reactions.judge(Fighter(stats).arm(*held).sheet, strike, "parry", 50).target == 30 + modifier


def test_a_heavy_weapon_cannot_parry():
    gunner = replace(Fighter().sheet, weapons=(DOOMBC.catalogue.gear("weapon", "heavy_bolter"),))
    assert reactions.available(gunner, plan(SWORD).strike(50, 1)) == ["dodge"]


@pytest.mark.parametrize(
    ("blow", "roll", "limbs"),
    [(FIST, 40, ["right_arm"]), (FIST, 41, []), ("melee kick 1", 40, ["right_leg"]), ("melee armoured fist 1", 9, [])],
)
def test_two_degrees_of_a_parry_offer_to_wound_the_limb(blow, roll, limbs):
    target = Fighter().arm(SWORD).take(plan(blow).strike(50, 1), roll, reaction="parry")
    assert [each.situation.location for each in target.all(Offered)] == limbs


def test_power_field_hits_a_limb_that_it_would_break():
    armed = Fighter().arm("melee 5 E Power Field")
    claws = plan("melee claws 1 Natural").strike(50, 1)
    assert armed.take(claws, 30, 75, reaction="parry", in_fight=False).step(Offered).key == "field_wound"
    assert armed.take(claws, 30, 76, reaction="parry").all(Offered) == []
    bare = Fighter().take(plan("melee 5 E Power Field").strike(50, 1), 1, 75, reaction="parry")
    assert bare.step(Offered).key == "power_field_hit"


@pytest.mark.parametrize(
    ("stats", "key", "line"),
    [
        ("Natural Weapons (2, Claws)", "claws", "melee claws 1d10+2 R Natural, Primitive, Bl 0"),
        ("Natural Weapons 2", "scythes", "melee sword 1d10+2 R Natural, Primitive, Bl 1"),
        ("Естественное Оружие (0, копыта)", "hooves", "melee kick 1d10 I(Cr) Natural, Primitive, Imprecise, Bl -2"),
        ("Deadly Natural Weapons (3, Horns)", "horns", "melee 2d10+3 R Pen 3 Natural, Reinforced, Charge Only, Bl -2"),
        ("Bite(2)", "bite", "melee bite 1d5+2 R Natural, Reinforced, Tearing, Grapple Only, Bl -2"),
        ("Bite(2), Natural Weapons (1, Bite)", "second_bite", "melee bite 1d5+2 R Natural, Reinforced, Tearing, Bl -2"),
    ],
)
def test_traits_give_natural_weapons(stats, key, line):
    fighter = Fighter(stats)
    assert innate(fighter)[key] == line
    assert innate(Fighter(DOOMBC.stat_line(fighter.sheet))) == innate(fighter)


def test_a_natural_weapon_adds_nothing_to_a_line_and_takes_a_new_rating():
    fighter = Fighter("Natural Weapons (2, Claws, Bite)")
    fighter.sheet = replace(fighter.sheet, weapons=(Gear("melee 1d10+9 R printed", name="Claws / Когти"),))
    assert "claws" not in innate(fighter)
    assert innate(fighter.edit("Natural Weapons (4, Bite)"))["bite"].startswith("melee bite 1d10+4 R")


def test_horns_need_a_charge_and_a_bite_needs_a_grapple():
    beast = Fighter("Bite(1), Natural Weapons (1, Horns)")
    assert plan(innate(beast)["horns"], beast).mode == "charge"
    assert obstacle(beast, innate(beast)["bite"]) == "no_grapple"


@pytest.mark.parametrize(
    ("npc", "key", "released"),
    [
        ("bloodletter", "horns", "melee 2d10+12 R Pen 1 Challenge(0), Reinforced, printed"),
        ("plaguebearer", "rotting_horn", "melee 2d10+6 R Pen 1 Piercing, Reinforced, printed, Bane(2)"),
    ],
)
def test_the_horns_of_the_catalogues_daemons_need_a_charge(npc, key, released):
    horns = Gear(DOOMBC.catalogue.npc[npc].own_weapons[key], key)
    assert plan(horns).mode == "charge"
    assert DOOMBC.catalogue.current("weapon", Gear(released, key)) == horns


def test_daemonic_armament_improves_one_primitive_weapon():
    daemon = Fighter("Daemonic(2), Daemonic Armament (3/4, Мечи)")
    axe, sword = (DOOMBC.catalogue.gear("weapon", key) for key in ("axe", "sword"))
    daemon.sheet = replace(daemon.sheet, weapons=(axe, sword))
    strike = plan(sword, daemon).strike(50, 1)
    assert (read_damage(strike.line), strike.bypass) == (read_damage("1d10+3 R 4 Sword, Reinforced, Summoned"), True)
    assert plan(axe, daemon).line == read_weapon(axe.line)[1].damage


@pytest.mark.parametrize("situation", [{"mode": "charge"}, {"situation": "reckless"}])
@pytest.mark.parametrize("effect", ["prone", "hedge_stance"])
def test_a_charge_is_barred(effect, situation):
    assert obstacle(Fighter().gain(effect), SWORD, **situation) == effect


def test_the_aggressive_stance_costs_a_reaction_or_opens_the_guard():
    fighter = Fighter(now=NOW).gain("aggressive_stance")
    assert (to_hit(SWORD, fighter), plan(SWORD, fighter).strike(50, 1).evade_modifier) == (50, -10)
    assert (reactions.left(fighter.end_turn().sheet), to_hit(SWORD, target=fighter)) == (0, 40)
    fighter.end_turn()
    assert (to_hit(SWORD, target=fighter), to_hit(GUN, target=fighter)) == (60, 40)
    assert fighter.start_turn().kinds == {"aggressive_stance"}


def test_the_defensive_stance_attacks_only_past_a_shield():
    fighter = Fighter().gain("defensive_stance")
    assert (to_hit(SWORD, target=fighter), obstacle(fighter, SWORD)) == (20, "defensive_stance")
    assert [reactions.extra(fighter.sheet, plan(line).strike(50, 1)) for line in (SWORD, GUN)] == [1, 0]
    fighter.arm("melee shield 1")
    assert obstacle(fighter, SWORD) is None
    assert obstacle(fighter, SWORD, mode="charge") == obstacle(fighter, "melee shield 1") == "defensive_stance"


def test_the_springing_stance_favours_the_dodge():
    sheet = Fighter().arm(SWORD).gain("springing_stance").sheet
    strike = plan(SWORD).strike(50, 1)
    assert [reactions.judge(sheet, strike, each, 50).target for each in ("dodge", "parry")] == [40, 20]


def test_a_stance_replaces_another_and_ends_with_a_fall_or_the_fight():
    assert Fighter().gain("aggressive_stance", "covering_stance").kinds == {"covering_stance"}
    assert Fighter().gain("covering_stance", "prone").kinds == {"prone"}
    assert Fighter().gain("covering_stance").do(DOOMBC.leave_fight).kinds == set()


@pytest.mark.parametrize(
    ("held", "effects", "code"),
    [
        (SWORD, ["hedge_stance"], "stance-needs-weapon"),
        ("melee axe 5 Bl -1", ["springing_stance"], "stance-needs-weapon"),
        (SWORD, ["prone", "defensive_stance"], "stance-on-foot"),
    ],
)
def test_a_stance_that_cannot_be_taken_is_refused(held, effects, code):
    with pytest.raises(Refusal) as refusal:
        Fighter().arm(held).gain(*effects)
    assert refusal.value.code == code


@pytest.mark.parametrize(("stats", "place"), [("", None), ("Unarmed Warrior", None), ("Natural Weapons (1, Fists)", 0)])
def test_only_a_natural_weapon_attacks_unasked(stats, place):
    assert Fighter(stats).sheet.usual_weapon == place


@pytest.mark.parametrize(
    ("trait", "line", "quality"),
    [("Toxic(2)", "Natural", {"toxic": "2"}), ("Warp Weapon", "Natural", {"warp_weapon": ""}), ("Toxic(2)", "", {})],
)
def test_a_bodys_quality_goes_only_to_its_natural_weapons(trait, line, quality):
    plan = AttackPlan(Fighter(trait).sheet, Gear(f"melee 5 {line}"), Fighter().sheet, Situation())
    assert {key: rating for key, rating in plan.line.qualities.items() if key != "natural"} == quality
