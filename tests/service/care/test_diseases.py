"""A disease and the source of damage are stored, exported and undone."""

from bot.service.care.requests import AddEffect, Heal, Rest
from bot.service.files import reading
from bot.service.journal.requests import Undo
from tests.support.files import as_bytes, exported


async def test_a_disease_is_exported_whole_and_its_treatment_undone(doombc):
    await doombc.new("Ada", "T 40 Wounds 10")
    await doombc.do(AddEffect("Ada", "Śmiertelna choroba", terms="T-10, 2 weeks, 12 DoS"))
    await doombc.do(AddEffect("Ada", "лучевая болезнь"))
    await doombc.do(Rest(8, "bed"))
    before = await doombc.sheet("Ada")
    await doombc.do(Heal("Ada", medic="Ada", treat="disease", roll=1))
    treated = await doombc.sheet("Ada")
    assert treated.of_kind("radiation_sickness")[0].count("cure") == 1
    assert [(drain.amount, drain.source) for drain in treated.drains] == [(1, "radiation")]

    read_back = reading.read_table(as_bytes(await exported(doombc))).characters[0].sheet
    assert (read_back.effects, read_back.drains) == (treated.effects, treated.drains)
    await doombc.do(Undo())
    assert await doombc.sheet("Ada") == before
