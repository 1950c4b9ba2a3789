"""Actor files from Foundry's warhammer-dbc system. The sample is invented."""

import json

from rules.importing import FileNote
from tests.support.files import read, sample, sheets
from tests.support.refusals import refused


def actor(**changes):
    return json.loads(sample("foundry-actor.json")) | changes


def test_totals_are_worked_out_from_their_parts():
    sheet = sheets(actor())["Ash Hound"]
    assert (sheet.value("WS"), sheet.value("T"), sheet.maximum("A"), sheet.value("A")) == (35 + 2 + 10, 38 + 5, 47, 40)
    # The migrated trait counts once, and neither its disabled effect nor Daemonic Presence counts at all.
    assert (sheet.unnatural, sheet.bonus("T")) == ({"S": 1, "T": 2, "A": 2}, 4 + 2 + 3)
    assert sheet.traits == {"daemonic": 3, "natural_armour": 2, "true_grit": 1}
    assert [(skill.name, skill.rank) for skill in sheet.skills if skill.rank] == [("dodge", 10)]
    assert (sheet.wounds, sheet.max_wounds, sheet.fatigue) == (-2, 17, 1)
    assert (sheet.field.rating, sheet.field.overload) == (25, 5)


def test_gear():
    hound = read(actor())["Ash Hound"]
    assert [gear.line for gear in hound.sheet.armour] == ["0/6/3/3 Hard, Conductive"]  # Best +1, and the collar
    assert [(gear.name, gear.line) for gear in hound.sheet.weapons] == [
        ("Fangs", "melee 1d10+7 R Razor Sharp, Felling(2), printed"),
        ("Cinder Spit", "20m S/2/- 1d10+2 E Pen 1"),
    ]
    assert hound.npc
    assert {
        FileNote("strength-included", ("Fangs",)),
        FileNote("left-out", ("howling (Cinder Spit)",)),
        FileNote("not-worn", ("Spare Plate",)),
        FileNote("stacked", ("Collar",)),
        FileNote("rating-from-name", ("Unnatural Agility (2)",)),
    } <= set(hound.steps)


def test_a_character_adds_strength_to_melee_damage_and_gets_it_from_armour():
    plate = {"name": "Plate", "type": "armor", "system": {"equipped": True, "body": 8, "strengthBonus": 20}}
    orm = read(actor(type="character", name="Orm, the Elder", items=[plate, actor()["items"][-1]]))["Orm the Elder"]
    assert (orm.npc, orm.sheet.value("S")) == (None, 61)
    assert "printed" not in orm.sheet.weapons[0].line


def test_what_has_no_sheet_here_is_refused():
    with refused("file-actor-type", type="vehicle"):
        read(actor(type="vehicle"))
    with refused("file-other-rules"):
        read(actor(), "klo")
    with refused("file-field-missing", field="system.characteristics"):
        read(actor(system={"wounds": {"max": 3}}))
