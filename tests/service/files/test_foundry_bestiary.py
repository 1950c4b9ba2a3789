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


@pytest.mark.parametrize(
    ("name", "melee_type"),
    [("Силовой Кулак", "armoured_fist"), ("Шоковая дубинка", "mace"), ("Hell Blade / Адский Клинок", "sword")],
)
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


@pytest.mark.parametrize(
    ("special", "quality"),
    [
        ("Только в борьбе.", "grapple_only"),
        ("Независимая атака, только с Натиска.", "charge_only"),
        ("Только с натиска; −30 на атаки руками.", "charge_only"),
    ],
)
async def test_a_weapon_that_needs_a_charge_or_a_grapple_has_that_quality_and_is_not_first(doombc, special, quality):
    await import_sheets(doombc, actor("Beast", weapon("Horn", "2d10+9", special=special), weapon("Paw"), kind="daemon"))
    paw, horn = (await doombc.sheet("Beast")).weapons
    assert paw.name == "Paw"
    assert read_weapon(horn.line)[1].damage.has(quality)


@pytest.mark.parametrize(("special", "ignores"), [("Игнорирует броню.", True), ("Игнорирует броню техники.", False)])
def test_only_a_whole_clause_gives_a_quality(special, ignores):
    assert ("ignores armour" in from_item(weapon("Shard", special=special))[1]) == ignores


@pytest.mark.parametrize("special", ["+1 к кубам урона.", "½ поглощения от T.b.", "При пробитии урон ×3."])
def test_damage_that_the_text_changes_in_words_is_reported(special):
    assert remarks(weapon("Saw", special=special)) == ["more-in-text"]


@pytest.mark.parametrize(
    "trait", ["Deadly Natural Weapons (2, Когти)", "Deadly Natural Weapon (2, Когти) / Смертельное Природное Оружие"]
)
async def test_the_weapons_that_a_trait_gives_are_not_reported_as_missing(doombc, trait):
    notes = "Атаки. Когти (1d10+5 R, Pen 2). Плевок (1d10+7 C)."  # The trait's 2 and S.b 3 make the claws' 5.
    said = read(await import_sheets(doombc, actor("Spider", item(trait, "trait"), notes=notes)))
    assert "attacks with the natural weapons of its traits" in said
    assert "does not have: Плевок 1d10+7 C" in said
    assert "/weapon add" not in said


async def test_an_attack_that_only_a_traits_text_prints_is_reported(doombc):
    feelers = item("Deadly Natural Weapon (Щупальца)", "trait", benefit="Рукопашная атака 1d10+S.b R, Pen 2.")
    assert "left to the GM: Deadly Natural Weapon" in read(await import_sheets(doombc, actor("Medusa", feelers)))
