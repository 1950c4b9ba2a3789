"""The names that the book and Foundry's packs give the rules that the bot carries out."""

import pytest
from msgspec.structs import replace

from rules.doombc.character import listing
from rules.doombc.character.sheet import Sheet
from rules.doombc.notation import read_sheet_text, read_weapon
from rules.sheet import Gear

TRAITS = {
    "Космодесантник": ("astartes", 1),
    "Настоящая Выдержка": ("true_grit", 1),
    "Существо из Кошмаров": ("stuff_of_nightmares", 1),
    "Плоть Кошмаров": ("stuff_of_nightmares", 1),
    "Извне": ("from_beyond", 1),
    "Бугрящиеся Бицепсы": ("bulging_biceps", 1),
    "Свирепый Натиск (2)": ("brutal_charge", 2),
    "Жестокий Натиск (6)": ("brutal_charge", 6),
    "Кряжистый": ("sturdy", 1),
    "Touched by the Fate (2)": ("touched_by_the_fates", 2),
    "Size (Hulking)": ("size", 1),
    "Size (Scrawny)": ("size", -1),
    "Size: Enormous": ("size", 2),
    "Size (7, Massive)": ("size", 3),
    "Size (Hulking) (5)": ("size", 1),
    "Size (5) (Hulking)": ("size", 1),
}
STORED = Sheet(wounds=9, max_wounds=9, maxima={"T": 40}, edition=1)


@pytest.mark.parametrize("name", TRAITS)
def test_a_trait_is_carried_out_when_typed_and_when_it_was_stored_as_text(name):
    meant = dict([TRAITS[name]])
    assert read_sheet_text(f"Traits: {name}, Flyer (4)").traits == meant
    sheet = listing.upgraded(replace(STORED, other_traits=(name, "Flyer (4)")))
    assert (sheet.traits, sheet.other_traits) == (meant, ("Flyer (4)",))


def test_a_stored_unnatural_characteristic_gains_its_meaning_unless_the_sheet_has_a_rating():
    names = ("Сверхъест. Стойкость (4)", "Сверхъест. Владение Оружием (2)")
    sheet = listing.upgraded(replace(STORED, other_traits=names, unnatural={"WS": 3}))
    assert (sheet.bonus("T"), sheet.unnatural["WS"], sheet.other_traits) == (8, 3, ())


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("Сдержанное", "Contained"),
        ("Разъедающее (2)", "Corrosive(2)"),
        ("Пика", "Lance"),
        ("Спрей", "Spray"),
        ("Связывающее (1)", "Snare(1)"),
        ("Силок (1)", "Snare(1)"),
        ("Шторм (2)", "Storm(2)"),
        ("Рассеивание", "Scatter"),
        ("X Взрывное (3)", "X Blast(3)"),
        ("взрывное 3", "X Pen 3"),
    ],
)
def test_a_quality(written, meant):
    assert read_weapon(f"30m S/-/- 1d10 {written}") == read_weapon(f"30m S/-/- 1d10 {meant}")


@pytest.mark.parametrize("word", ["Разъедающее", "Пила", "Шторм (X)", "Шторм (0)"])
def test_a_stored_weapon_stays_readable_when_a_kept_word_meets_a_new_name(word):
    (weapon,) = listing.upgraded(replace(STORED, weapons=(Gear(f"melee 1d10 R Tearing, {word}, Bl 1"),))).weapons
    assert read_weapon(weapon.line)[1].others == (f'"{word}"',)
