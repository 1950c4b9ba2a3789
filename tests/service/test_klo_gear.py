"""Gear in `klo` loses nothing unsaid, however it is given."""

import pytest

from bot.render.kit import errors
from bot.render.kit.reply import Reader
from bot.service.characters.requests import EditSheet, NewSheet
from bot.service.gear.requests import AddGear, RemoveGear
from bot.service.sheet_panel.requests import LevelUp
from rules.errors import Refusal
from tests.support import files
from tests.support.refusals import refused
from tests.support.table import read, text_of


async def armour_of(table, name="Ola"):
    sheet = await table.sheet(name)
    return [[gear.key or gear.name for gear in pieces] for pieces in (sheet.armour, sheet.spare_armour)]


async def in_polish(action):
    with pytest.raises(Refusal) as refusal:
        await action
    return text_of(errors.refused(Reader("pl"), refusal.value, "armour add"))


async def test_new_armour_keeps_the_old_as_not_worn(klo):
    await klo.new("Ola", "WYT 6")
    await klo.do(AddGear("armour", "Mail", "Ola"))
    assert "Taken off: **Mail**" in read(await klo.do(AddGear("armour", "Tarcza +3", "Ola")))
    assert await armour_of(klo) == [["Tarcza"], ["mail"]]
    await klo.do(AddGear("armour", "Mail", "Ola"))
    await klo.do(AddGear("armour", "Mail WYT 50", "Ola"))
    assert await armour_of(klo) == [["Mail"], ["Tarcza"]]
    await klo.do(RemoveGear("armour", "tarcza", "Ola"))
    assert await armour_of(klo) == [["Mail"], []]


async def test_a_list_of_two_armours_is_refused_with_the_remedy(klo):
    pieces = "kolczuga, tarcza +3, hełm +2"
    assert "`Tarcza +3 sumuje się`" in await in_polish(klo.do(NewSheet("Ola", "WYT 6", weapons="", armour=pieces)))
    with refused("klo-armours-several"):
        await files.import_sheets(klo, f'Name,WYT,Armour\nOla,6,"{pieces}"')
    await klo.do(NewSheet("Ola", "WYT 6", weapons="", armour="kolczuga, tarcza +3 sumuje się, hełm +2 sumuje się"))
    assert await armour_of(klo) == [["mail", "tarcza", "hełm"], []]


@pytest.mark.parametrize(
    ("figures", "line"),
    [
        ("1KLO+4", "1KLO+4 slashing+5 blunt-5 WYT 65"),
        ("WYT: 30", "1KLO+3 slashing+5 blunt-5 WYT 30"),
        ("+1", "1KLO+1 slashing+5 blunt-5 WYT 65"),
        ("2KLO", "2KLO+3 slashing+5 blunt-5 WYT 65"),
        ("0KLO+1 obuchowe 0", "+1 slashing+5 WYT 65"),
        ("1KLO+4 | - | +1 | - | 30", "1KLO+4 piercing+1 WYT 30"),
    ],
)
async def test_the_entry_gives_the_figures_that_are_left_out(klo, figures, line):
    await klo.new("Ola", "WYT 6")
    await klo.do(AddGear("armour", f"Kolczuga {figures}", "Ola"))
    assert [gear.line for gear in (await klo.sheet("Ola")).armour] == [line]


def test_a_column_of_figures_can_take_one_away():
    sheet = files.sheets("Name,WYT,Armour,KLO,General,Blunt\nOla,6,Mail,0,4,0", "klo")["Ola"]
    assert [gear.line for gear in sheet.armour] == ["+4 slashing+5 WYT 65"]


@pytest.mark.parametrize("line", ["Płyta: 2KLO +5 sieczne -5 obuchowe", "Płyta: +5 obuchowe+1 obuchowe+2"])
async def test_a_refusal_names_a_type_as_it_was_typed(klo, line):
    await klo.new("Ola", "WYT 6")
    assert "**obuchowe**" in await in_polish(klo.do(AddGear("armour", line, "Ola")))


@pytest.mark.parametrize(
    "line",
    [
        "Atak 5 WYT 6 Broń: Sztylet, Longbow Pancerz: Kolczuga Talenty: Pływak",
        "Weapons: Dagger, Longbow, WYT 6 Armour: Mail Atak 5 Talents: Pływak",
        "Talenty: Pływak, Broń: Sztylet + Longbow Zbroja: Kolczuga\nWYT 6 Atak 5",
    ],
)
async def test_a_stat_line_takes_gear(klo, line):
    await klo.new("Ola", line)
    await files.import_sheets(klo, f'Name,Stats\nJan,"{line}"')
    for name in ("Ola", "Jan"):
        sheet = await klo.sheet(name)
        assert [gear.key for gear in (*sheet.weapons, *sheet.armour)] == ["dagger", "longbow", "mail"]
        assert (sheet.stats["Atak"], sheet.stats["WYT"], sheet.talents) == (5, 6, ("Pływak",))


async def test_an_edit_adds_the_gear_of_its_line(klo):
    await klo.new("Ola", "WYT 6 Broń: Sztylet (mistrz) Pancerz: Kolczuga Talenty: Ulubiona broń: nóż")
    await klo.do(EditSheet("Ola", "Broń: Sztylet, Pika: S+5 kłute Pancerz: Kubrak +2 WYT 30"))
    sheet = await klo.sheet("Ola")
    assert [(gear.key or gear.name, gear.training) for gear in sheet.weapons] == [("dagger", "master"), ("Pika", None)]
    assert (sheet.stats["WYT"], sheet.talents) == (6, ("Ulubiona broń: nóż",))
    assert await armour_of(klo) == [["Kubrak"], ["mail"]]
    with refused("catalogue-unknown"):
        await klo.do(EditSheet("Ola", "Broń: Zzzz"))


async def test_a_wyt_that_went_to_the_armour_is_explained(klo):
    assert "dotyczy pancerza" in await in_polish(klo.new("Ola", "Atak 3 Pancerz: Kubrak +2 WYT 6"))


@pytest.mark.parametrize(
    "figures", [" WYT +5", " WYT-5", ", WYT+5", " (WYT +5)", " +4 WYT+5", ": WYT +5", " WYT: +5", " WYT+5 IN-1"]
)
async def test_a_signed_wyt_does_not_replace_a_known_armours(klo, figures):
    await klo.new("Ola", "WYT 6")
    assert "`WYT 65`" in await in_polish(klo.do(AddGear("armour", f"Kolczuga{figures}", "Ola")))


@pytest.mark.parametrize(
    ("listed", "figure"),
    [
        ("Kolczuga, WYT+1", "WYT+1"),
        ("Kolczuga WYT 6", "WYT 6"),
        ("Kolczuga, IN 3", "IN 3"),
        ("Kolczuga; inicjatywa: 3", "inicjatywa: 3"),
        ("Kubrak +2, WYT 7", "WYT 7"),
        ("Kubrak +2 WYT+1", "WYT+1"),
        ("Kubrak +2 WYT 30 IN 3", "IN 3"),
        ("Kolczuga WYT 6 Talenty: Twardy [WYT+1]", "WYT 6"),
    ],
)
async def test_a_figure_that_may_be_the_characters_is_refused(klo, listed, figure):
    await klo.new("Ola", "WYT 6 Pancerz: Kolczuga")
    for request in (EditSheet("Ola", f"Pancerz: {listed}"), LevelUp(1, f"Atak+1 Pancerz: {listed}", {})):
        said = await in_polish(klo.do(request))
        assert f"`{figure} Pancerz: Kolczuga`" in said
        assert "`Pancerz: Kolczuga (" in said


@pytest.mark.parametrize(
    ("line", "ends"),
    [
        ("WYT 6 Pancerz: Kolczuga WYT 30", ["WYT 30"]),
        ("Pancerz: Kolczuga (WYT 30)", ["WYT 30"]),
        ("Броня: Кольчуга (IN-1)", ["WYT 65 IN-1"]),
        ("Pancerz: Płyta 2KLO+5 WYT 80 IN-2", ["WYT 80 IN-2"]),
        ("Pancerz: brak, WYT 6", []),
    ],
)
async def test_a_figure_that_is_surely_the_armours_is_taken(klo, line, ends):
    await klo.new("Ola", "WYT 6")
    await klo.do(EditSheet("Ola", line))
    sheet = await klo.sheet("Ola")
    assert [gear.line[gear.line.index("WYT") :] for gear in sheet.armour] == ends
    assert (sheet.stats["WYT"], sheet.stats["IN"]) == (6, 0)


def test_a_column_gives_the_characters_wyt():
    sheet = files.sheets("Name,WYT,Stats\nOla,6,Pancerz: Kolczuga WYT 30", "klo")["Ola"]
    assert sheet.armour[0].line.endswith("WYT 30")


@pytest.mark.parametrize("heading", ["Broń", "broń", "Pancerz"])
async def test_a_heading_that_may_be_part_of_a_talent_is_refused(klo, heading):
    said = await in_polish(klo.new("Ola", f"WYT 6 Talenty: Kowal, Pływak {heading}: Sztylet"))
    assert f"`Pływak, {heading}: …`" in said
    assert f"`Pływak {heading} (…)`" in said


async def test_the_sheets_talents_tell_a_talent_from_gear(klo):
    talents = ("Pływak", "Egzotyczna broń: bicz", "Broń: topór")
    await files.import_sheets(klo, f'Name,WYT,Talents\nOla,6,"{", ".join(talents)}"')
    await klo.do(EditSheet("Ola", f"Talenty: {', '.join(talents)}"))
    await klo.do(EditSheet("Ola", "Talenty: Pływak Broń: Sztylet"))
    sheet = await klo.sheet("Ola")
    assert (sheet.talents, [gear.key for gear in sheet.weapons]) == (talents, ["dagger"])
    await klo.do(EditSheet("Ola", "bez Egzotyczna broń: bicz"))
    assert (await klo.sheet("Ola")).talents == ("Pływak", "Broń: topór")
