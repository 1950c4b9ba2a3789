"""What older and newer Foundry actors state twice, in their notes or in new fields. All are invented."""

import pytest

from bot.service.files import export
from rules.doombc.character import skills
from rules.doombc.character.sheet import Ablative, ForceField, Skill
from rules.doombc.damage import soak
from rules.figures import total
from rules.files.importing import FileNote
from tests.support.files import import_sheets, read
from tests.support.library import actor, armour, item, weapon

NEWER = {"inRage": False}


def one(*items, **more):
    return read(actor("X", *items, **more))["X"]


def changing(entry, key, value, kind="add"):
    return entry | {"effects": [{"system": {"changes": [{"key": f"system.{key}", "value": value, "type": kind}]}}]}


@pytest.mark.parametrize(("own", "stored"), [(1, 1), (1, 0), (0, 1), (0, 0)])
def test_size_counts_once(own, stored):
    assert one(item("Size (1) / Размер", "trait", effects={"sizeMod": stored}), size=own).sheet.trait("size") == 1


def test_a_mutation_adds_to_size():
    assert one(changing(item("Swollen", "mutation"), "sizeMod", 1), size=1).sheet.trait("size") == 2


@pytest.mark.parametrize("name", ["Sorcerous Barrier", "Чародейский Барьер"])
def test_a_sorcerous_barrier_is_a_field(name):
    assert one(item(name, "trait")).sheet.field == ForceField(35, 0)


def test_the_strongest_field_counts():
    halo = item("Halo", "forcefield", ratingMax=50, overloadThreshold=5, equipped=True, status="overloaded")
    found = one(item("Sorcerous Barrier", "trait"), halo)
    assert (found.sheet.field, found.sheet.has("field_down")) == (ForceField(50, 5), True)
    assert FileNote("weaker-field", ("Sorcerous Barrier",)) in found.steps


@pytest.mark.parametrize(
    ("kind", "more", "claws", "line"),
    [
        ("character", {}, {"damage": "1d10+5", "weaponType": "Естественное"}, "melee 1d10+5 R printed"),
        ("character", {}, {"damage": "1d10+2", "weaponType": "Естественное"}, "melee 1d10+2 R"),
        ("character", {}, {"damage": "1d10+5", "weaponType": "power"}, "melee 1d10+5 R"),
        ("daemon", {}, {"damage": "1d10+1"}, "melee 1d10+1 R printed"),
        ("daemon", NEWER, {"damage": "1d10+1"}, "melee 1d10+1+S.b R printed"),
        ("daemon", NEWER, {"damage": "1d10+3"}, "melee 1d10+3 R printed"),
        ("daemon", {}, {"damage": "1d10+1", "damageSubtype": ""}, "melee 1d10+1+S.b R printed"),
        ("daemon", {}, {"damage": "1d10+6", "notes": "Урон без S.b (3)."}, "melee 1d10+6+S.b R printed"),
    ],
)
def test_strength_counts_once(kind, more, claws, line):
    assert one(weapon("Claws", **claws), kind=kind, **more).sheet.weapons[0].line == line.replace(
        "melee", "melee claws"
    )


def test_the_reply_names_what_only_the_notes_have():
    notes = (
        "<p><b>Броня:</b> тряпки (−/3/2/2). Колдовской щит 1–25/5.</p>"
        "<p><b>Атаки.</b> Укус (0 м, 1d10+7 R, Toxic (2)). Хвост (2 м, 2d10 I(Cr), Pen 1).</p>"
    )
    assert {
        FileNote("text-armour", ("-/3/2/2",)),
        FileNote("text-field", ("25",)),
        FileNote("text-attacks", ("Хвост 2d10 I(Cr)",)),
    } <= set(one(weapon("Bite / Укус"), armour("Coat", equipped=True), notes=notes).steps)
    agreeing = one(weapon("Bite"), armour("Coat", equipped=True), notes="Броня: плащ 4/4/4/4. SPD 3/6/9/18.")
    assert [step.why for step in agreeing.steps if isinstance(step, FileNote)] == ["strength-added"]
    assert FileNote("no-weapon") in one().steps


@pytest.mark.parametrize(
    ("more", "modifier", "value", "maximum", "why"),
    [({}, 5, 30, 35, "modifier-harms"), (NEWER, 5, 40, 40, "modifier-raises"), (NEWER, -5, 30, 35, None)],
)
def test_the_sign_of_a_characteristics_modifier(more, modifier, value, maximum, why):
    found = one(charDamage={"s": modifier}, **more)
    assert (found.sheet.value("S"), found.sheet.maximum("S")) == (value, maximum)
    assert why is None or FileNote(why, ("S 5",)) in found.steps


def test_a_newer_actors_state():
    sheet = one(
        armour("Coat", equipped=True),
        wounds={"value": 8, "max": 10, "ablative": 4, "ablativeMax": 6},
        armorCorrosion={"body": 3},
        lostLimbs={"leftArm": {"lost": True}, "rightEye": {"lost": True}, "rightLeg": {"lost": False}},
        inRage=True,
        incomingDamageReduction=2,
        skills={"dodge": {"rank": "trained", "mod": 5}, "stealth": {"rank": "untrained", "mod": 10}},
        charLoss={"t": 6},
        charLossPortions=[{"key": "wp", "amount": 4, "hours": 0}, {"key": "ag", "amount": 3, "hours": 8}],
    ).sheet
    assert sheet.pools == (Ablative("", 4, 6),)
    assert (soak.armour_points(sheet, "torso"), total(sheet.given("soak"))) == (4 - 3, 2)
    held = {(each.kind, each.part) for each in sheet.effects}
    assert held == {("lost_arm", "left_arm"), ("lost_eye", ""), ("frenzy", ""), ("corroded", "torso")}
    assert [total(skills.figures(sheet, Skill(key))) for key in ("dodge", "stealth")] == [10 + 5, -20 + 10]
    assert [(sheet.value(key), sheet.maximum(key)) for key in "TWA"] == [(29, 35), (31, 31), (32, 35)]


def test_limbs_that_were_only_counted_and_the_dead():
    sheet = one(conditions={"lostLegs": True, "lostLegsCount": 2}).sheet
    assert [each.part for each in sheet.of_kind("lost_leg")] == ["right_leg", "left_leg"]
    assert read(actor("X") | {"flags": {"warhammer-dbc": {"deceased": True}}})["X"].sheet.dead


def test_effects_count_by_their_kind_of_change():
    hide = changing(item("Plates", "mutation"), "armorBonus.body", 2)
    curse = changing(item("Curse", "trait"), "characteristics.s.totalFx", 10, "subtract")
    twice = changing(item("Twice", "trait"), "characteristics.t.totalFx", 2, "multiply")
    found = read(changing(actor("X", hide, curse, twice), "characteristics.ag.totalFx", 5))["X"]
    assert [found.sheet.value(key) for key in "STA"] == [25, 35, 40]
    assert soak.armour_points(found.sheet, "torso") == 2
    assert FileNote("left-out", ("characteristics.t.totalFx (Twice)",)) in found.steps


def test_state_that_is_not_read_is_listed():
    state = {"cover": {"ap": 4}, "hexed": True, "calm": False, "meleeStance": "defensive", "bio": {"age": 30}}
    found = one(weapon("Gun", destroyed=True), conditions={"radiation": True}, **state)
    assert (
        FileNote("state-unread", ("destroyed (Gun)", "radiation", "cover", "hexed", "meleeStance defensive"))
        in found.steps
    )


async def test_all_that_a_newer_actor_brings_survives_a_spreadsheet(doombc):
    lance = item("Lance", "psychicPower", damage="PRd10", testChar="psyniscience")
    state = {"incomingDamageReduction": 2, "lostLimbs": {"leftArm": {"lost": True}}, "armorCorrosion": {"head": 1}}
    ranks = {"dodge": {"rank": "trained", "mod": 5}, "stealth": {"mod": 10}}
    state["groupSkills"] = {"trade": [{"specialty": each, "rank": "knows", "mod": 5} for each in ("Cook", "Smith")]}
    gear = [lance, weapon("Claws", "1d10", attackBonus=5), item("Sorcerous Barrier", "trait")]
    await import_sheets(doombc, actor("X", *gear, kind="daemon", skills=ranks, **state))
    exported = await doombc.ask(export.sheet_export, "csv")
    assert read(exported.data)["X"].sheet == await doombc.sheet("X")
