"""Spreadsheets whose gear, figures and headers are laid out as people lay them out."""

import pytest

from rules.doombc.notation import read_armour
from tests.support.files import read, sheets
from tests.support.library import entries_in, haul_of, lines_of
from tests.support.refusals import refused


def lines(carried):
    return [gear.line for gear in carried]


@pytest.mark.parametrize(
    "content",
    [
        "Name,Tou,Agi,Wounds,Weapons,Talents\nKael,42,31,12,Lasgun,Hardy\n,,,,Knife,Fearless\nWill,46,38,21,Frag",
        "Name,T,A,Wounds,Weapons,Talents\nKael,42,31,12,Lasgun\nKael,,,,Knife,Hardy\n,,,,,Fearless\nWill,46,38,21,Frag",
        "Name,T,A,Wounds,Weapons,,Talents,Talents\nKael,42,31,12,Lasgun,Knife,Hardy,Fearless\nWill,46,38,21,Frag",
        ",Kael,Will\nPlayer,Ada,Bor\nT,42,46\nA,31,38\nWounds,12,21\nWeapons,Lasgun,Frag\n,Knife\nTalents,Hardy\n,Fearless",
        'Name,Kael,Will\nPlayer,Ada,Bor\nT,42,46\nA,31,38\nWounds,12,21\nWeapons,"Lasgun, Knife",Frag\n'
        "Talents,Hardy; Fearless",
    ],
    ids=["rows below", "the name repeated", "a header over two columns", "players under the names", "a Will"],
)
def test_lists_that_go_on(content):
    plain = "Name,T,A,Wounds,Weapons,Talents\nKael,42,31,12,Lasgun; Knife,Hardy; Fearless\nWill,46,38,21,Frag"
    assert sheets(content) == sheets(plain)


def test_players_under_the_names_without_a_label():
    assert list(sheets(",Kael,Orm\n,Ada,Bor\nWS,35,40\nT,33,31\nWounds,12,9")) == ["Kael", "Orm"]


def test_a_nameless_row_with_figures_continues_nobody():
    with refused("name-empty", file_row=3):
        read("Name,Wounds,Weapons\nKael,12,Lasgun\n,9,Knife")


def test_each_rows_training_is_for_its_own_weapon():
    sheet = sheets("Imię;WYT;Broń;Wyszkolenie\nA;5;Sztylet\n;;Łuk długi;specjalista", "klo")["A"]
    assert [gear.training for gear in sheet.weapons] == ["untrained", "specialist"]


@pytest.mark.parametrize(
    ("headers", "cells", "weapons"),
    [
        ("Damage,Pen", "Shiv,1d5+1 R,2", ["melee 1d5+1 R Pen 2"]),
        ("Damage,Pen", "Lasgun,1d10+4,1", ["100m S/3/- 1d10+4 E(Ls) Pen 1 Reliable"]),
        ("Damage,Pen", "Shiv,1d5 R,brak\n,,Hook,1d10 R,3", ["melee 1d5 R", "melee 1d10 R Pen 3"]),
        ("Damage,Pen", '"Shiv, Hook","1d5 R, 1d10 R","0, 3"', ["melee 1d5 R", "melee 1d10 R Pen 3"]),
        ("Damage,Sidearm,Damage", "Shiv,1d5 R,Hook,1d10 R", ["melee 1d5 R", "melee 1d10 R"]),
        (
            "Class,Range (m),RoF,Damage,Type,Pen,Clip,Special",
            "Zip,Pistol,30,S/2/-,1d10+1,X,2,6,Tearing",
            ["30m S/2/- 1d10+1 X Pen 2 Tearing, pistol"],
        ),
    ],
)
def test_a_weapons_figures_beside_it(headers, cells, weapons):
    assert lines(sheets(f"Name,Wounds,Weapon,{headers}\nK,9,{cells}")["K"].weapons) == weapons


@pytest.mark.parametrize(
    "text",
    [
        "Name,Wounds,Pen,Damage,Weapon,Talents\nK,9,1,1d5 R,Shiv,Hardy",
        "Name,Wounds,Weapon 1,Damage 1,Weapon 1 Pen,Talent 1\nK,9,Shiv,1d5 R,1,Hardy",
        "Name,Wounds,Weapon,Damage,Talents\nK,9,Shiv (1d5 R Pen 1),3,Hardy",
        "Name,K\nPlayer,Ada\nWounds,9\nWeapon,Shiv\nDamage,1d5 R\nPen,1\nTalents,Hardy",
    ],
    ids=["before it", "numbered", "damage taken", "a player under the name"],
)
def test_other_places_for_a_weapons_figures(text):
    assert sheets(text) == sheets("Name,Wounds,Weapon,Talents\nK,9,Shiv (1d5 R Pen 1),Hardy")


def test_a_table_within_a_cell_is_not_the_files():
    block = "| WS | BS | S | T | A |\n|---|---|---|---|---|\n| 31 | 32 | 33 | 34 | 35 |\n**Wounds:** 9"
    assert sheets(f'Name,Stats\nK,"{block}"')["K"].value("T") == 34


def test_figures_that_cannot_be_shared_out_are_refused():
    with refused("file-figures-uneven", file_row=2):
        read('Name,Wounds,Weapon,Damage\nK,9,"Shiv, Hook",1d5 R')


def test_armour_points_beside_a_name_are_that_pieces():
    found = sheets("Name,Wounds,Armour,AP\nK,9,Flak Vest,3\n,,Old Helmet,2\nL,9,,4")
    assert [read_armour(line).points for line in lines(found["K"].armour)] == [(0, 3, 0, 0, 0, 0), (2, 0, 0, 0, 0, 0)]
    assert lines(found["L"].armour) == ["4/4/4/4"]


@pytest.mark.parametrize(
    ("text", "box"),
    [
        ("Imię;WYT;Broń;Rany;Typ;Zbroja;Rany ogólne;Sieczne\nA;5;Tasak;S+(?x2);sieczne;Kaftan;4;2", 0),
        ("Imię;WYT;Rany;Broń;Rany;Zbroja\nA;5;S1;Tasak;S+(?x2) sieczne;Kaftan: +4 sieczne+2", 4),
        ("Imię;WYT;Broń;Rany;Zbroja\nA;5;Tasak: S+(?x2) sieczne;S1;Kaftan: +4 sieczne+2", 4),
    ],
)
def test_klo_tells_a_weapons_wounds_from_its_bearers(text, box):
    sheet = sheets(text, "klo")["A"]
    plain = sheets("Imię;WYT;Broń;Zbroja\nA;5;Tasak: S+(?x2) sieczne;Kaftan: +4 sieczne+2", "klo")["A"]
    assert (sheet.box, sheet.weapons, sheet.armour) == (box, plain.weapons, plain.armour)


async def test_an_npc_with_a_weapons_figures_is_no_weapon():
    (thug,) = entries_in(await haul_of("Name,Wounds,Weapon,Damage,Pen\nThug,9,Shiv,1d5 R,1")).values()
    assert (thug.kind, lines(thug.sheet.weapons)) == ("npc", ["melee 1d5 R Pen 1"])


async def test_a_list_of_gear_with_nothing_in_a_cell_and_qualities_below():
    text = "Nazwa;Obrażenia;Przebicie;Cechy\nHak;1d5 R;brak;brak\nPiła;1d10 R;2;Tearing\n;;;Reliable"
    assert await lines_of(text) == {
        "Hak": ("weapon", "melee 1d5 R"),
        "Piła": ("weapon", "melee 1d10 R Pen 2 Tearing, Reliable"),
    }


async def test_a_known_gun_without_a_range_stays_a_gun():
    assert await lines_of("Name,Damage,Pen\nAutogun,1d10+4 I,1\nKnife,1d5+1 R,0") == {
        "Autogun": ("weapon", "100m S/3/10 1d10+4 I Pen 1"),
        "Knife": ("weapon", "melee 1d5+1 R"),
    }


def test_thousands_apart():
    assert sheets("Name;Wounds\nTitan;1\xa0200")["Titan"].max_wounds == 1200


@pytest.mark.parametrize("encoding", ["cp866", "koi8-r"])
@pytest.mark.parametrize("text", ["Имя;Раны\nКаэль;12", "Имя;Раны\nШут;12", "Name;WS;Раны\nKael;35;12"])
def test_a_file_in_another_code_page_is_to_be_saved_as_utf_8(text, encoding):
    with refused("file-encoding"):
        read(text.encode(encoding), language="ru")


async def test_a_library_in_another_code_page_is_too():
    with refused("file-encoding"):
        await haul_of("Название;Урон\nТесак;1d10 R".encode("cp866"))
