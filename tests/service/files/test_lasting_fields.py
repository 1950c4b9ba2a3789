"""Whatever outlasts a fight on a sheet survives a spreadsheet."""

import pytest
from msgspec import to_builtins
from msgspec.structs import replace

from bot.locales import LANGUAGES
from bot.service.care.requests import AddEffect, Give, Heal, RemoveEffect, Rest
from bot.service.files.columns import NO_DICE, write_rows
from bot.service.model import Character
from rules.dice import Dice
from rules.doombc.character.sheet import Drain
from rules.doombc.character.sources import SOURCES
from rules.effects import Effect
from rules.files.formats import FORMATS
from rules.registry import RULE_SETS, order_of
from rules.work import Scene, Work
from tests.support.files import sheets

_COMMON = {"dead", "weapons", "armour", "gives"}
IN_COLUMNS = {
    "doombc": {
        *(*_COMMON, "wounds", "max_wounds", "maxima", "unnatural", "traits", "other_talents", "remarks", "skills"),
        *("equipment", "lists", "edition", "psy_rating", "nature", "patron", "field", "immune"),
    },
    "klo": {*_COMMON, "stats", "box", "talents", "attributes"},
}
OF_ONE_FIGHT = {"doombc": {"reaction_spent", "reactions_used", "acted", "stance", "counts"}, "klo": set()}


def blank(rules):
    return RULE_SETS[rules].new_sheet(FORMATS[rules].least_stats, NO_DICE).sheet


def fields_in_use(records):
    return {name for each in to_builtins(records) for name in each}


def assert_survives(rules, character):
    for language in LANGUAGES:
        found = sheets(write_rows(RULE_SETS[rules], [character], language), rules)
        assert to_builtins(found[character.name]) == to_builtins(character.sheet)


@pytest.mark.parametrize("rules", list(RULE_SETS))
def test_every_lasting_field_has_a_column_or_is_saved_state(rules):
    """A new field belongs in `state_fields`, unless a column holds it or it ends with the fight."""
    assert set(blank(rules).__struct_fields__) == {
        *IN_COLUMNS[rules],
        *OF_ONE_FIGHT[rules],
        *FORMATS[rules].state_fields,
    }


@pytest.mark.parametrize("rules", list(RULE_SETS))
def test_armour_that_is_not_worn(rules):
    catalogue = RULE_SETS[rules].catalogue
    listed = catalogue.gear("armour", next(iter(catalogue.armour)))
    sheet = replace(blank(rules), spare_armour=(listed, replace(listed, key="", name='Old; "Plate"')))
    assert_survives(rules, Character(id=0, name="Ada", sheet=sheet))


async def test_a_patient_with_injuries_diseases_hazards_drugs_and_bionics(doombc):
    gear = "Gear: Bionic right leg (Good.Q, Legion), Medkit (Good.Q, synthflesh), Stimm"
    await doombc.new("Ada", f"T 70 Wounds 3/30 {gear}")
    await doombc.new("Bor", "I 90 Wounds 9 Medicae+20")
    for request in (
        AddEffect("Ada", "useless arm", location="left_arm"),
        AddEffect("Ada", "lost foot", location="left_leg"),
        RemoveEffect("Ada", "bleeding"),
        AddEffect("Ada", "deadly disease", terms="T-10, 3 days, 12 DoS, Medicae-20"),
        AddEffect("Ada", "radiation sickness"),
        Give("Ada", order_of("hazard", kind="radiation", level=4)),
        Give("Ada", order_of("hazard", kind="cold")),
        Rest(9.5, "bed", target="Ada", medic="Bor"),
        Heal("Ada", treat="bionic", situation="heart"),
        AddEffect("Ada", "slaught"),
    ):
        await doombc.do(request)
    ada = await doombc.character("Ada")
    assert {"level", "part", "cause", "minutes", "counts", "terms"} <= fields_in_use(ada.sheet.effects)
    assert {"source"} <= fields_in_use(ada.sheet.drains)
    assert {"grade", "side", "variant"} <= fields_in_use(ada.sheet.equipment)
    assert_survives("doombc", ada)


@pytest.mark.parametrize("source", SOURCES)
def test_damage_from_each_source(source):
    drain = Drain("T", 3, hours_per_point=SOURCES[source].hours, minutes=20, source=source)
    assert_survives("doombc", Character(id=0, name="Ada", sheet=replace(blank("doombc"), drains=(drain,))))


async def test_each_dose_and_disease_as_it_is_given(doombc):
    await doombc.new("Ada", "T 70 Wounds 30")
    sheet = await doombc.sheet("Ada")
    rules = RULE_SETS["doombc"]
    party = []
    for kind, declared in sheet.declarations.by_kind.items():
        if "dose" in declared.tags and not declared.needs:
            work = Work(sheet, Scene(Dice(lambda sides: sides)))
            rules.effects.afflict(work, Effect(kind=kind))
            party.append(Character(id=0, name=kind, sheet=work.sheet))
    assert len(party) > 30
    found = sheets(write_rows(rules, party, "ru"))
    assert {name: to_builtins(each) for name, each in found.items()} == {
        each.name: to_builtins(each.sheet) for each in party
    }
