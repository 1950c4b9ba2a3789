"""The habits of the system's own packs are read rightly. The items are invented, and have those habits."""

import pytest

from rules.doombc.foundry import from_item
from rules.doombc.notation import read_weapon
from tests.support.files import import_sheets
from tests.support.library import actor, item, weapon
from tests.support.table import read

LEGION = "Легион-вариант: +1 R, +1 Dmg, +1 Pen, +1 AP."
STAFF = {"label": "Посох", "damage": "1d10-2", "damageType": "impact", "penetration": 0}
GLAIVE = weapon("Reaper", meleeCategory="Глефа", profiles=[STAFF], special="Посох (2–4): 1d10−2 I(Cr), Pen 0.")


def remarks(document):
    return [step.why for step in from_item(document)[2]]


@pytest.mark.parametrize(("rating", "nature"), [(0, None), (6, "bound")])
async def test_foundrys_default_nature_does_not_bind_a_daemon(doombc, rating, nature):
    traits = item("Psyker (PR 6)", "trait"), item("Daemonic (4)", "trait")
    await import_sheets(doombc, actor("Herald", *traits, kind="daemon", psyker={"class": "bound", "rating": rating}))
    sheet = await doombc.sheet("Herald")
    assert (sheet.psy_rating, sheet.nature) == (6, nature)


@pytest.mark.parametrize(("name", "melee_type"), [("Силовой Кулак", "armoured_fist"), ("Шоковая дубинка", "mace")])
def test_a_weapon_of_the_bestiary_has_the_type_of_its_namesake_among_the_weapons(name, melee_type):
    assert read_weapon(from_item(weapon(name))[1])[1].damage.melee_type == melee_type


def test_the_legions_variant_of_a_shield_is_no_further_figure():
    assert remarks(weapon("Lid", meleeCategory="Щит", special=f"AP 2. Защита: Р1. {LEGION}")) == ["shield-from-text"]


def test_a_shield_without_figures_is_reported():
    assert remarks(weapon("Mimic", meleeCategory="Щит", special=f"AP как у образца. {LEGION}")) == ["shield"]


def test_another_head_is_reported_once():
    assert remarks(GLAIVE) == ["other-profiles"]


async def test_a_head_that_became_a_weapon_is_not_left_to_the_gm(doombc):
    said = read(await import_sheets(doombc, actor("Kael", GLAIVE)))
    assert len((await doombc.sheet("Kael")).weapons) == 2
    assert "left to the GM" not in said
    assert "main profile" not in said
