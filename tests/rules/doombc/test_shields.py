"""Hand shields: their line, what they cover, and what gets past them."""

import pytest

from rules.doombc.attack import bars, reactions
from rules.doombc.cover.steps import ShieldBlinds
from rules.doombc.damage.steps import Soaked
from rules.doombc.feature import Example
from rules.doombc.foundry import weapons
from rules.doombc.foundry.notes import Notes
from rules.doombc.foundry.schema import SYSTEM_ID, Item
from rules.doombc.notation import read_weapon
from rules.errors import Refusal
from rules.orders import Situation
from tests.support.doombc_odds import assert_exact
from tests.support.feature_examples import question_of
from tests.support.fighter import DOOMBC, Fighter

CATALOGUE = DOOMBC.catalogue.weapon
EVERYWHERE = ("head", "torso", "right_arm", "left_arm", "right_leg", "left_leg")


def bearer(*shields, stats="AP 4"):
    return Fighter(stats).arm(*(CATALOGUE.get(each, each) for each in shields))


def points(fighter, line="0", **strike):
    return [fighter.hit(line, at=place, **strike).step(Soaked).armour for place in EVERYWHERE]


def test_the_worked_case_of_a_heater():
    assert bearer("heater_shield").hit("12").lost == 1
    assert bearer("heater_shield").hit("12", at="head").lost == 5
    assert bearer("heater_shield").gain("defensive_stance").hit("12", at="head").lost == 1


@pytest.mark.parametrize(
    ("key", "usual", "in_stance"),
    [
        ("buckler", [0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0]),
        ("targe", [0, 0, 0, 2, 0, 0], [0, 0, 0, 2, 0, 0]),
        ("heater_shield", [0, 4, 0, 4, 0, 0], [4, 4, 0, 4, 0, 0]),
        ("round_shield", [0, 2, 2, 2, 0, 0], [2, 2, 2, 2, 0, 0]),
        ("kite_shield", [0, 2, 0, 2, 0, 0], [2, 2, 0, 2, 0, 0]),
        ("light_tower_shield", [0, 3, 0, 3, 3, 3], [3, 3, 3, 3, 3, 3]),
        ("tower_shield", [0, 4, 4, 4, 4, 4], [4, 4, 4, 4, 4, 4]),
        ("assault_shield", [0, 4, 4, 4, 4, 4], [4, 4, 4, 4, 4, 4]),
    ],
)
def test_the_eight_shields(key, usual, in_stance):
    fighter = bearer(key, stats="")
    assert points(fighter) == usual
    assert points(fighter.gain("defensive_stance")) == in_stance


@pytest.mark.parametrize(
    ("key", "target"), [("buckler", 40), ("targe", 30), ("tower_shield", 20), ("assault_shield", 20)]
)
def test_the_penalty_to_attack_with_a_shield(key, target):
    fighter = bearer(key)
    parts = DOOMBC.tactics.target_number(fighter.sheet, fighter.sheet.weapons[0], Fighter().sheet, Situation())
    assert sum(part.value for part in parts) == target


def test_a_kite_shield_held_low_covers_the_legs_and_not_the_head():
    assert points(bearer("kite_shield", stats="").gain("defensive_stance", "shield_low")) == [0, 2, 0, 2, 2, 2]


def test_two_shields_count_at_most_and_are_in_different_hands():
    assert points(bearer("targe", "heater_shield", "kite_shield", stats="")) == [0, 4, 2, 4, 0, 0]
    assert points(bearer("heater_shield", "kite_shield", stats="")) == [0, 6, 2, 4, 0, 0]


def parry_bonus(fighter):
    return sum(each.value for each in reactions.figures(fighter.sheet, "parry") if each.reason == "defensive")


@pytest.mark.parametrize(("key", "armour"), [("heater_shield", 4), ("buckler", 0)])
@pytest.mark.parametrize(
    ("injury", "part", "usable"),
    [
        ("lost_arm", "left_arm", False),
        ("useless_arm", "left_arm", False),
        ("lost_hand", "left_arm", True),
        ("useless_arm", "right_arm", True),
    ],
)
def test_a_shield_needs_its_arm(key, armour, injury, part, usable):
    fighter = bearer(key, stats="").gain(injury, part=part)
    assert parry_bonus(fighter) == (15 if usable else 0)
    assert fighter.hit("0").step(Soaked).armour == (armour if usable else 0)
    assert bars.obstacle(fighter.sheet, fighter.sheet.weapons[0], Situation()) == (None if usable else injury)


@pytest.mark.parametrize(
    "held", [("heater_shield", "targe"), ("targe", "targe"), ("melee shield 1d5 Defensive, AP 0 right arm",)]
)
def test_a_shield_on_the_sound_arm_still_parries(held):
    assert parry_bonus(bearer(*held).gain("lost_arm", part="left_arm")) == 15


@pytest.mark.parametrize(("lost", "armour"), [("right_arm", 4), ("left_arm", 2)])
def test_of_two_shields_that_cover_both_arms_only_that_on_the_sound_arm_counts(lost, armour):
    fighter = bearer("tower_shield", "round_shield", stats="").gain("lost_arm", part=lost)
    assert fighter.hit("0").step(Soaked).armour == armour


def test_odds_know_of_a_shield_on_a_useless_arm():
    shield = "melee shield 1 Defensive, AP 4 torso+left arm"
    example = Example(target="WS 50 A 1", target_effects=("useless_arm left_arm",), weapon_in_hand=shield, reacts=True)
    assert_exact(question_of(example))


def test_what_gets_past_a_shield():
    fighter = bearer("tower_shield", stats="")
    assert points(fighter, "0 Flush") == points(fighter, "0 Spray") == points(fighter, source="burning") == [0] * 6
    (strike,) = Fighter().attack("melee 1", 10, targets=[fighter], situation="flank", called="torso")
    assert fighter.take(strike).step(Soaked).armour == 0
    assert points(fighter.gain("unconscious")) == [0] * 6


@pytest.mark.parametrize(
    ("shield", "worn", "weapon", "armour"),
    [
        ("heater_shield", "AP 2", "melee 0 Primitive", 2 * 2 + 4),
        ("heater_shield", "AP 2", "30m S/-/- 0 Primitive", 2 * 6),
        ("assault_shield", "AP 4", "melee 0 Primitive", 8 + 6),
        ("heater_shield", "AP 2 Primitive", "melee 0 Primitive", 2 + 4),
        ("assault_shield", "AP 2 Primitive", "melee 0 Primitive", 2 + 2 * 4),
    ],
)
def test_a_primitive_shield_is_primitive_armour_except_to_shots(shield, worn, weapon, armour):
    fighter = bearer(shield, stats=worn)
    (strike,) = Fighter().attack(weapon, 10, targets=[fighter], called="torso")
    assert fighter.take(strike).step(Soaked).armour == armour


@pytest.mark.parametrize(
    "typed",
    ["AP 4 Р1+Т+(Г)", "AP 4. Защита: Т + Р1 (Г)", "ap4 torso, left arm, (head)", "AP 4 korpus+lewa ręka+(głowa)"],
)
def test_a_shield_as_people_type_it(typed):
    line = DOOMBC.read_gear("weapon", f"melee 1d5 I(Cr), {typed}, Defensive").line
    assert line == "melee 1d5 I(Cr) Defensive, AP 4 torso+left arm+(head)"
    assert str(read_weapon(line)[1]) == line


@pytest.mark.parametrize("typed", ["AP 4 torso+tail", "AP 4 (torso, left arm)", "AP 4 torso+(head"])
def test_places_that_cannot_be_read_are_refused(typed):
    with pytest.raises(Refusal) as refused:
        DOOMBC.read_gear("weapon", f"melee 1d5 I(Cr), {typed}")
    assert refused.value.code == "shield-places"


def test_only_a_shield_without_a_window_blinds():
    assert bearer("tower_shield").gain("defensive_stance").all(ShieldBlinds)
    assert not bearer("assault_shield").gain("defensive_stance").all(ShieldBlinds)


def from_foundry(name, flags=None, others=(), **system):
    system = {"weaponClass": "melee", "damage": "1d5", "damageType": "impact", **system}
    item = Item(name=name, type="weapon", system=system, flags={SYSTEM_ID: flags or {}})
    notes = Notes()
    line = weapons.read(item, notes, others=others).line
    return read_weapon(line)[1], [note.why for note in notes.steps]


def test_foundrys_fields_give_the_hand_and_the_variant():
    flags = {"shieldHand": "right", "shieldVariant": 1}
    weapon, _ = from_foundry("Мой", flags, shieldAP=3, shieldZones="Т+Р1+(Г)/(Н1+Н2)", shieldForm="Башенный")
    assert weapon.shield.spelt(str) == "AP 3 torso+right arm+(legs)/(head)"
    assert weapon.damage.rating("attack_bonus") == -10


@pytest.mark.parametrize(
    ("name", "places", "shield", "why"),
    [
        ("Круглый Щит", "Т+Р1+Р2+(Г)", "AP 2 torso+arms+(head)", "shield-from-book"),
        ("Дверца", "Т+Р1", "AP 4 torso+left arm", "shield-from-text"),
        ("Дверца", "Т+Р1+П2", None, "shield"),
    ],
)
def test_an_older_item_has_only_text(name, places, shield, why):
    weapon, notes = from_foundry(name, special=f"Круглый; Хват 1р+П. AP 4. Защита: {places}. Легион-вариант: +1 R")
    assert (weapon.shield and weapon.shield.spelt(str)) == shield
    assert why in notes


def test_an_actors_shield_that_is_not_equipped_gives_nothing():
    weapon, notes = from_foundry("Тарг", others=[Item()], shieldAP=2, shieldZones="Р1")
    assert (weapon.shield, notes) == (None, ["shield-stowed"])
