"""An abbreviated grade is read, and so is an export whose attribute is 0."""

import pytest

from bot.service.files import export
from rules import own_names
from rules.steps import Assumed
from tests.support.files import read_sheets
from tests.support.table import PlayTable


@pytest.mark.parametrize(("grade", "spelt"), [("хор.", "Good.Q"), ("Высш.", "Best.Q"), ("низк", "Poor.Q")])
async def test_an_abbreviated_grade(doombc, grade, spelt):
    await doombc.new("Ada", "Wounds 9", weapon=f"Лазган ({grade})")
    (lasgun,) = (await doombc.sheet("Ada")).weapons
    assert (lasgun.key, spelt in lasgun.line) == ("lasgun", True)


@pytest.mark.parametrize("kind", ["json", "csv"])
async def test_an_exported_attribute_of_zero_is_not_assumed(service, kind):
    house = {"attributes": "Siła, Wola"}
    table = await PlayTable(service).setup("klo", **house)
    await table.new("Jan", "WYT 5 Siła 3")
    data = (await table.ask(export.sheet_export, kind)).data
    with own_names.under(house):
        (jan,), _ = read_sheets(data, "klo", "en")
    assert jan.sheet == await table.sheet("Jan")
    assert not [step for step in jan.steps if isinstance(step, Assumed)]
