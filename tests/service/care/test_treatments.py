import json

import pytest

from bot.service.care.requests import AddEffect, Heal
from bot.service.fights.requests import NextTurn, StartFight
from bot.service.journal.requests import Undo
from rules.effects import deadlines
from rules.time import DAY, HOUR
from tests.support.files import SAMPLES, exported, import_table
from tests.support.refusals import refused
from tests.support.table import ADA, BOR, PlayTable, read


@pytest.fixture
async def party(service):
    table = await PlayTable(service).setup()
    await table.new("Ada", "T 35 A 90 Wounds 14", ADA, weapon="melee 1d10 R")
    await table.new("Bor", "I 40 A 10 Wounds 14", BOR)
    return table


async def test_bleeding_is_at_minus_thirty_for_one_who_attacked_in_their_last_turn(party):
    await party.do(StartFight(), dice=[5, 5])
    await party.attack("Bor", attacker="Ada", dice=[99])
    await party.do(NextTurn())
    await party.do(AddEffect("Ada", "bleeding"))
    staunch = Heal("Ada", medic="Bor", treat="bleeding", roll=90)
    assert "90 against 10" in read(await party.do(staunch, BOR))
    await party.do(NextTurn())
    await party.do(NextTurn(), dice=[10])
    assert "90 against 30" in read(await party.do(staunch, BOR))


async def test_an_amputation_is_undone_whole(party):
    await party.do(AddEffect("Ada", "useless arm", location="left_arm"))
    before = await party.state()
    await party.do(Heal("Ada", medic="Bor", treat="amputate", location="left_arm", roll=90))
    assert await party.kinds("Ada") == ["lost_arm", "stump", "bleeding"]
    await party.do(Undo())
    assert await party.state() == before


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ({"roll": 5}, "option-needs"),
        ({"treat": "limb", "roll": 5}, "treatment-untested"),
        ({"treat": "limb", "medic": "Bor", "situation": "tourniquet"}, "situation-unusable"),
        ({"treat": "limb", "medic": "Bor", "rolled": "4 11"}, "rolled-impossible"),
        ({"treat": "limb", "medic": "Bor", "location": "head"}, "treatment-not-there"),
        ({"treat": "coma", "medic": "Bor"}, "treatment-needless"),
    ],
)
async def test_what_does_not_apply_is_refused_and_changes_nothing(party, options, code):
    await party.do(AddEffect("Ada", "useless arm", location="left_arm"))
    before = await party.state()
    with refused(code):
        await party.do(Heal("Ada", **options))
    assert await party.state() == before


async def test_an_old_export_starts_its_clocks_and_a_new_one_keeps_them(service):
    old = json.loads((SAMPLES / "table-2-in-play.json").read_text(encoding="utf-8"))
    hurt = next(each for each in old["characters"] if {"kind": "bleeding"} in each.get("effects", ()))
    hurt["effects"] = [
        {"kind": "useless_arm", "part": "left_arm", "until": "treated"},
        {"kind": "lost_leg", "part": "left_leg"},
    ]
    first = await PlayTable(service).setup()
    await import_table(first, old)
    sheet = await first.sheet(hurt["name"])
    bonus = sheet.bonus("T")
    assert [due.seconds for due in deadlines.pending(sheet)] == [2 * bonus * HOUR, bonus * DAY]
    await first.do(Heal(hurt["name"], treat="stump"))
    second = await PlayTable(service).setup()
    await import_table(second, await exported(first))
    assert (await second.sheet(hurt["name"])).effects == (await first.sheet(hurt["name"])).effects
