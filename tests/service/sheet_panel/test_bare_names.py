"""A name without its rating or grade takes neither from the sheet."""

import pytest

from bot.service.characters.requests import EditSheet
from bot.service.files.requests import ImportSheets
from bot.service.files.updating import sheets_to_update
from bot.service.sheet_panel.requests import LevelUp, TakeGear
from tests.support import files
from tests.support.refusals import refused

ADA_ID = 1


@pytest.fixture
async def table(doombc):
    await doombc.new("Ada", "WS 40 Wounds 12 Unnatural T(3) Fear(2) Gear: Medkit (guided), Good.Q")
    return doombc


async def medkits(table):
    return [(piece.grade, piece.variant) for piece in (await table.sheet("Ada")).equipment]


@pytest.mark.parametrize(
    "asked",
    [
        LevelUp(ADA_ID, "WS+5 Страх Unnatural T", {}),
        LevelUp(ADA_ID, "Unnatural T WS+5", {"talents": "Fear / Страх"}),
        LevelUp(ADA_ID, "WS+5", {"traits": "Страх, Unnatural Toughness"}),
        LevelUp(ADA_ID, "WS+5", {"traits": "Fear\nUnnatural T"}),
        LevelUp(ADA_ID, "WS+5 Gear: Medkit", {}),
        EditSheet("Ada", "Fear, Unnatural T, WS+5 Gear: Apteczka"),
    ],
)
async def test_a_bare_name_changes_nothing(table, asked):
    await table.do(asked)
    sheet = await table.sheet("Ada")
    assert (sheet.maximum("WS"), sheet.traits, sheet.unnatural) == (45, {"fear": 2}, {"T": 3})
    assert sheet.other_traits == sheet.other_talents == ()
    assert await medkits(table) == [("good_quality", "guided")]


@pytest.mark.parametrize("name", ["Unnatural S", "Daemonic"])
async def test_a_new_trait_needs_its_rating(table, name):
    with refused("number-missing"):
        await table.do(LevelUp(ADA_ID, "", {"traits": name}))


@pytest.mark.parametrize(
    ("typed", "grade"), [("Medkit", "good_quality"), ("Medkit (Best.Q)", "best_quality"), ("Medkit (Comm.Q)", "")]
)
@pytest.mark.parametrize("by_file", [False, True])
async def test_equipment_changes_only_in_what_is_said(table, typed, grade, by_file):
    if by_file:
        content = f"Name,Stats,Gear\nAda,Fear,{typed}".encode()
        read = files.read_sheets(content, "doombc", "en", known=await table.ask(sheets_to_update))
        await table.do(ImportSheets(*read, update=True))
    else:
        await table.do(TakeGear(ADA_ID, {"equipment": (typed,)}))
    assert await medkits(table) == [(grade, "guided")]


async def test_equipment_that_is_dropped_first_comes_back_plain(table):
    await table.do(EditSheet("Ada", "no Medkit Gear: Medkit"))
    assert await medkits(table) == [("", "")]
