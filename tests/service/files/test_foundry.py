"""Actors and items from Foundry's warhammer-dbc system. All are invented."""

import json

import pytest
from msgspec.structs import replace

from bot.service.care.requests import AddEffect
from bot.service.tables.requests import SetHouseRule
from rules.doombc.character import skills
from rules.doombc.notation import read_weapon
from rules.files.importing import FileNote, sound_effect
from rules.registry import RULE_SETS
from tests.support.files import import_sheets, read, sample, sheets
from tests.support.library import actor, armour, item, lines_of, weapon
from tests.support.refusals import refused


def hound(**changes):
    return json.loads(sample("foundry-actor.json")) | changes


def one(*items, **more):
    return read(actor("X", *items, **more))["X"]


def lines(carried):
    return [(gear.name, gear.line) for gear in carried]


def flagged(entry, **flags):
    return entry | {"flags": {"warhammer-dbc": flags}}


def test_totals_are_worked_out_from_their_parts():
    sheet = sheets(hound())["Ash Hound"]
    assert (sheet.value("WS"), sheet.value("T"), sheet.maximum("A"), sheet.value("A")) == (35 + 2 + 10, 38 + 5, 47, 40)
    # The migrated trait counts once, and neither its disabled effect nor Daemonic Presence adds to Daemonic.
    assert (sheet.unnatural, sheet.bonus("T")) == ({"S": 1, "T": 2, "A": 2}, 4 + 2 + 3)
    assert sheet.traits == {"daemonic": 3, "daemonic_presence": 1, "natural_armour": 2, "true_grit": 1}
    assert [skills.rank(sheet, key) for key in ("dodge", "parry", "medicae")] == [10, 0, -20]
    assert (sheet.wounds, sheet.max_wounds, sheet.under.level("fatigue")) == (-2, 17, 1)
    assert (sheet.field.rating, sheet.field.overload) == (25, 5)


def test_gear():
    found = read(hound())["Ash Hound"]
    assert lines(found.sheet.armour) == [
        ("Brass Barding", "0/4/2/2 Hard, Conductive, Best.Q"),
        ("Collar", "0/1/0/0 stacks"),
    ]
    assert lines(found.sheet.weapons) == [
        ("Fangs", "melee 1d10+7 R Razor Sharp, Felling(2), printed"),
        ("Cinder Spit", "20m S/2/- 1d10+2 E Pen 1 Howling"),
    ]
    assert found.npc
    assert {
        FileNote("strength-included", ("Fangs",)),
        FileNote("not-worn", ("Spare Plate",)),
        FileNote("rating-from-name", ("Unnatural Agility (2)",)),
    } <= set(found.steps)


def test_a_psyker_brings_its_nature_and_the_tests_of_its_powers():
    dominate = item("Dominate", "psychicPower", testMod=-10, resistChar="wp", sustainable=True, isSustained=True)
    sheet = one(dominate, psyker={"rating": 3, "class": "bound"}).sheet
    assert (sheet.nature, [effect.kind for effect in sheet.under.having("sustained")]) == ("bound", ["Dominate"])
    assert sheet.other_traits == ("Dominate (power W-10 vs W+0 sustained)",)
    assert one(psyker={"rating": 0, "class": "bound"}).sheet.nature is None


def test_what_a_sustained_power_gives_ends_with_it():
    gives = {"charBonuses": [{"stat": "s", "value": 4}], "charValueBonuses": [{"stat": "t", "value": 10}], "initMod": 2}

    def psyker(sustained):
        power = item("Iron Arm", "psychicPower", sustainable=True, isSustained=sustained, effects=gives)
        return one(power, psyker={"rating": 3}).sheet

    plain = psyker(False)
    strong = psyker(True)
    assert (strong.bonus("S") - plain.bonus("S"), strong.effective("T") - plain.effective("T")) == (4, 10)
    assert [figure.value for figure in strong.given("initiative")] == [2]
    assert replace(strong, effects=()) == plain
    assert [sound_effect(RULE_SETS["doombc"], strong, each) for each in strong.effects] == list(strong.effects)


def test_talents_traits_skills_and_powers():
    sheet = one(
        item("Mighty Shot / Могучий Выстрел", "talent"),
        item("Шаг в Сторону", "talent"),
        item("Two Weapon Wielder / Два Оружия", "talent", specialization="Melee"),
        item("Resistance", "talent", specialization="Poison, Fear"),
        item("Step Asides", "talent", effects={"initMod": 2}),
        item("Command", "talent"),
        item("Nimble / Проворный", "trait", rating=0),
        item("Regeneration", "trait", rating=3),
        item("Psyker (PR 4)", "trait"),
        item(
            "Mind Spike",
            "psychicPower",
            damage="1d10+2×PR",
            damageType="energy",
            penetration=2,
            testMod=-10,
            shootSubtype="storm",
        ),
        item("Smite / Сокрушение", "psychicPower", damage="2d10+PR", damageType="energy", penetration=0),
        item("Far Sight", "psychicPower", effects={"charBonusStat": "t", "charBonusValue": 3}),
        skills={"sleightOfHand": {"rank": "untrained", "grantedRank": "veteran"}, "dodge": {"rank": "untrained"}},
        groupSkills={"trade": [{"specialty": "Armourer", "rank": "trained"}]},
        patronGod="tzeentch",
    ).sheet
    known = {"mighty_shot": 1, "step_aside": 1, "two_weapon_wielder": 1, "resistance_poison": 1}
    assert sheet.traits == known | {"resistance_fear": 1, "nimble": 10, "regeneration": 3}
    assert (sheet.other_talents, sheet.other_traits) == (
        ("Step Asides", "Command"),
        ("Far Sight (power W+0)",),
    )
    assert [(each.name, each.speciality, each.rank) for each in sheet.skills] == [
        ("sleight_of_hand", "", 20),
        ("trade", "Armourer", 10),
    ]
    assert (sheet.psy_rating, sheet.patron, sheet.unnatural) == (4, "tzeentch", {})
    assert [figure.value for figure in sheet.given("initiative")] == [2]
    assert {gear.line for gear in sheet.weapons} == {
        "power W-10 storm 1d10+2*PR E Pen 2",
        "power W+20 bolt 2d10+PR E Pen PR",
    }


def test_armours_bonuses_stay_on_its_line():
    plate = armour(
        "Plate",
        8,
        equipped=True,
        strengthBonus=20,
        wpBonus=5,
        maxAgility=30,
        properties=["gorget"],
        special="Gorget (8).",
    )
    sheet = one(plate, weapon("Axe", balance=-1)).sheet
    assert lines(sheet.armour) == [("Plate", "8/8/8/8 Gorget(8), S+20, W+5, Max.A 30")]
    assert (sheet.maximum("S"), sheet.bonus("S"), sheet.effective("W"), sheet.effective("A")) == (35, 5, 40, 30)
    assert lines(sheet.weapons) == [("Axe", "melee axe 1d10+3 R Bl -1")]


def test_blank_tags_are_noted():
    found = one(armour("Coat", equipped=True, properties=[{}, {}]))
    assert (lines(found.sheet.armour), FileNote("blank-tags", ("Coat",)) in found.steps) == (
        [("Coat", "4/4/4/4")],
        True,
    )


def test_a_modification_counts_once_and_only_where_it_is_in_use():
    again = [{"system": {"changes": [{"key": "system.absorption.vsType.energy", "value": 3}]}}]
    found = one(
        flagged(item("Tiles", "armorMod", installedOn="Coat", effects={"apVsEnergy": 3}), migratedEffect=True)
        | {"effects": again},
        item("Lining", "armorMod", installedOn="Coat", effects={"apAll": 1, "apHead": 2}),
        item("Loose", "armorMod", installedOn="", effects={"apAll": 5}),
        item("Stowed", "armorMod", installedOn="Spare", effects={"apAll": 5}),
        item("Off", "armorMod", installedOn="Coat", activatable=True, active=False, effects={"apAll": 5}),
        armour("Coat", equipped=True),
        armour("Spare", 9),
        item(
            "Edge",
            "weaponMod",
            installedOn="Axe",
            effects={"penMod": 2, "damageMod": 1, "balanceMod": 1, "removeProps": ["primitive"]},
        ),
        weapon("Axe", weaponProps=[{"key": "primitive"}], balance=0),
    )
    assert lines(found.sheet.armour) == [("Coat", "7/5/5/5 E+3")]
    assert lines(found.sheet.weapons) == [("Axe", "melee axe 1d10+4 R Pen 2 Bl 1")]
    assert FileNote("not-installed", ("Loose", "Stowed", "Off")) in found.steps


def test_a_loaded_round():
    gun = {"weaponClass": "basic", "range": 90, "rof_single": 1, "damageType": "blast", "penetration": 4}
    found = one(
        weapon("A", loadedAmmoId="Кракен", **gun),
        weapon("B", loadedAmmoId="Slag", **gun),
        item("Кракен", "ammo", penetrationMod=4),
        item("Slag", "ammo", damageMod=-1, damageDiceMod=1, damageTypeOverride="energy", properties=[{"key": "flame"}]),
        item("Spare", "ammo", damageMod=9),
    )
    assert {(gear.name, gear.line, gear.round) for gear in found.sheet.weapons} == {
        ("A", "90m S/-/- 1d10+3 X Pen 4", "kraken"),
        ("B", "90m S/-/- 2d10+2 E Pen 4 Flame", ""),
    }
    assert FileNote("items", ("Spare",)) in found.steps


def test_implants_count_as_they_are_marked():
    plates = item("Plates", "implant", effects={"apBody": 2})
    limb = item("Bionic Leg", "implant", category="bionic")
    unmarked = one(plates)
    assert lines(unmarked.sheet.armour) == [("Plates", "0/2/0/0 stacks")]
    assert FileNote("implants-assumed", ("Plates",)) in unmarked.steps
    marked = one(plates, flagged(limb, installed=True, bodySide="left"), flagged(plates, installed=True, disabled=True))
    assert not marked.sheet.armour
    assert [piece.key for piece in marked.sheet.equipment] == ["bionic_left_leg"]
    assert FileNote("not-installed", ("Plates",)) in marked.steps


def test_conditions_are_kept_or_listed():
    found = one(
        conditions={
            "bleeding": True,
            "stunned": True,
            "stunnedRounds": 2,
            "pinned": True,
            "prone": False,
            "hallucinogenic": True,
        },
        helmetOff=True,
    )
    assert {(each.kind, each.rounds) for each in found.sheet.effects} == {
        ("bleeding", None),
        ("stunned", 2),
        ("pinned", None),
        ("lost_helmet", None),
    }
    assert FileNote("state-unread", ("hallucinogenic",)) in found.steps


async def test_a_daemon_attacks_with_its_best_weapon_as_printed(doombc):
    claws = weapon("Claws", "1d10+12", equipped=True)
    spit = weapon("Bite", "3d10+1")
    sword = weapon("Sword / Желчный Меч", "2d10+20", penetration=5)
    blow = item("Crushing Blow", "talent")
    await import_sheets(doombc, actor("Great One", claws, spit, sword, blow, kind="daemon"))
    await doombc.new("Dummy", "T 5 Wounds 99")
    await doombc.do(AddEffect("Dummy", "Stunned"))
    await doombc.do(SetHouseRule("swap_die", "off"))
    await doombc.attack("Dummy", attacker="Great One", roll=30, rolled="5 5")
    await doombc.attack("Dummy", attacker="Great One", weapon="желчный-меч", roll=30, rolled="1 2")
    assert (await doombc.sheet("Dummy")).wounds == 99 - 30 - 23


@pytest.mark.parametrize(
    ("qualities", "more", "spelt"),
    [
        ([{"key": "stepByStep"}, {"key": "aspect", "rating": "Seers"}], {}, "Step By Step, Aspect(Seers)"),
        ([{"key": "eldarRazorSharp"}], {}, "Eldar Razor Sharp"),
        ([{"key": "toxic", "rating": 0}], {}, "Toxic"),
        ([{"key": "felling"}], {"special": "Felling (4)."}, "Felling(4)"),
        ([{"key": "felling"}], {}, '"Felling"'),
        ([{"key": "precise"}, {"key": "imprecise"}], {}, 'Precise, "Imprecise"'),
        ([{"key": "tearin"}, {"key": "melee"}, {}], {}, '"Tearin", "Melee"'),
        ([{"key": "arc", "rating": 7, "rating2": "2d10"}], {}, "Arc(7/2d10)"),
    ],
)
async def test_no_quality_refuses_a_weapon(qualities, more, spelt):
    ((_, line),) = (await lines_of(weapon("Hewer", weaponProps=qualities, **more))).values()
    assert line == f"melee 1d10+3 R {spelt}" == str(read_weapon(line)[1])


@pytest.mark.parametrize(
    ("fields", "line"),
    [
        ({"damage": "1d5 + WP.b", "damageType": "impact", "damageSubtype": "crushing"}, "melee 1d5+W.b I(Cr)"),
        (
            {"damage": "2d10", "weaponClass": "thrown", "weaponProps": [{"key": "blast", "rating": 3}]},
            "grenade 2d10 R Blast(3)",
        ),
        (
            {"damage": "", "weaponClass": "basic", "range": "30м", "weaponProps": [{"key": "snare", "rating": 1}]},
            "30m S/-/- 0 R Snare(1)",
        ),
    ],
)
async def test_a_weapons_fields(fields, line):
    assert await lines_of(weapon("W", **fields)) == {"W": ("weapon", line)}


def test_what_has_no_sheet_here_is_refused():
    with refused("file-actor-type", type="vehicle"):
        read(hound(type="vehicle"))
    with refused("file-other-rules"):
        read(hound(), "klo")
    with refused("file-field-missing", field="system.characteristics"):
        read(hound(system={"wounds": {"max": 3}}))


def test_medical_gear_bionics_and_drugs_are_listed_as_gear():
    arm = item("Bionic Arm / Бионическая Рука", "implant", category="bionic", quality="good")
    eye = item("Bionic Eye / Бионический Глаз", "implant", category="bionic")
    found = one(
        item("Medkit / Аптечка", "tool", quality="best"),
        item("Stimm", "drug"),
        flagged(arm, installed=True, bodySide="right"),
        flagged(eye, installed=True),
        item("Bionic Heart", "implant", category="bionic"),
    )
    listed = [(piece.key, piece.grade) for piece in found.sheet.equipment]
    assert listed == [
        ("medkit", "best_quality"),
        ("Stimm", ""),
        ("bionic_right_arm", "good_quality"),
        ("bionic_eye", ""),
    ]
    assert FileNote("not-installed", ("Bionic Heart",)) in found.steps


@pytest.mark.parametrize(
    ("name", "category", "key", "variant", "has_more"),
    [
        ("Bionic Arm (Standard) / Бионическая Рука (Стандарт)", "bionic-arm", "bionic_left_arm", "", False),
        ("Bionic Leg (Tracked)", "bionic", "bionic_left_leg", "", True),
        ("Old Legion Claw", "bionic-arm", "bionic_left_arm", "legion", False),
    ],
)
def test_every_model_of_a_limb_is_that_bionic(name, category, key, variant, has_more):
    found = one(flagged(item(name, "implant", category=category, quality="best"), installed=True, bodySide="left"))
    assert [(each.key, each.grade, each.variant) for each in found.sheet.equipment] == [(key, "best_quality", variant)]
    assert not found.sheet.armour
    assert (FileNote("more-in-text", (name,)) in found.steps) == has_more


def test_a_limb_without_a_side_gives_nothing_and_is_listed():
    strength = {"charBonusStat": "s", "charBonusValue": 4}
    found = one(item("Bionic Arm (Legion)", "implant", category="bionic", effects=strength))
    assert (found.sheet.bonus("S"), found.sheet.equipment) == (3, ())
    assert FileNote("no-side", ("Bionic Arm (Legion)",)) in found.steps


def test_an_implants_field_counts_and_its_other_figures_are_listed():
    field = {"enabled": True, "ratingMax": 10, "overloadThreshold": 0, "status": "damaged"}
    found = one(
        item("Plate", "implant", shield=field, quality="poor"),
        item("Dome", "implant", effect="Щит-купол 1-35/10.", shield={"enabled": False, "ratingMax": 90}),
        item("Spike", "implant", effect="Удар 1d5+2 R."),
    )
    assert (found.sheet.field.rating, found.sheet.has("field_down")) == (10, True)
    assert {FileNote("craft", ("Plate",)), FileNote("more-in-text", ("Dome", "Spike"))} <= set(found.steps)


def test_the_keys_of_older_effects():
    keys = ("characteristics.t.bonus", "characteristics.s.total", "armour.body")
    changes = [{"key": f"system.{key}", "type": "add", "value": 2} for key in keys]
    sheet = one(item("Core", "implant") | {"effects": [{"system": {"changes": changes}}]}).sheet
    assert (sheet.bonus("T"), sheet.value("S"), lines(sheet.armour)) == (3 + 2, 35 + 2, [("Core", "0/2/0/0 stacks")])


def test_a_round_with_figures_in_its_text():
    text = {"description": "Меняет вид урона на X(Fr).", "special": "Blast (3); −1 кубик урона; убирает Accurate; шум"}
    shell = item("Shell", "ammo", damageMod=-6, damageTypeOverride="blast", rangeMultiplier=0.5, **text)
    shot = {"weaponClass": "basic", "range": 300, "weaponProps": [{"key": "accurate"}]}
    found = one(weapon("Gun", "3d10+8", loadedAmmoId="Shell", **shot), shell)
    assert lines(found.sheet.weapons) == [("Gun", "150m S/-/- 2d10+2 X(Fr) Blast(3)")]
    assert FileNote("left-out", ("Shell: шум",)) in found.steps


def test_the_state_of_any_item_is_listed():
    found = one(
        item("Slaught", "drug", activeEffect={"isActive": True}),
        item("Stimm", "drug", activeEffect={"isActive": False}),
        weapon("Axe", daemonWeapon={"bound": True}),
    )
    assert FileNote("state-unread", ("activeEffect.isActive (Slaught)", "daemonWeapon.bound (Axe)")) in found.steps
