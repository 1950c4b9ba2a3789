"""What would hold the writer for long is refused, with the way to do it in parts."""

import pytest

from bot.render.corrections.keep_the_rest import question
from bot.render.kit.reply import Reader
from bot.service.care.requests import AddEffect, Rest
from bot.service.characters.requests import Spawn
from bot.service.corrections import revision
from bot.service.journal.requests import Undo
from rules import limits
from rules.errors import Refusal


@pytest.fixture
async def crowd(doombc):
    await doombc.new("Model", "T 30 Wounds 999")
    await doombc.do(Spawn("Model", 50, "Mook"))
    return doombc


async def test_a_rest_is_limited_by_its_days_summed_over_the_hurt(crowd):
    await crowd.do(Rest(9999, target="Mook 1-50"))
    await crowd.damage("Mook 1-50", "5 unsoakable")
    with pytest.raises(Refusal, match="rest-too-long") as refused:
        await crowd.do(Rest(1201, target="Mook 1-50"))
    assert refused.value.facts["hours"] == 2_500 // 50 * 24
    await crowd.do(Rest(1200, target="Mook 1-50"))
    assert (await crowd.sheet("Mook 50")).wounds == 999


async def test_a_rest_is_limited_by_the_effects_that_run_out_in_it(crowd):
    for hours in range(1, 12):
        await crowd.do(AddEffect("Mook 1-50", f"Charm {hours}", hours=hours))
    with pytest.raises(Refusal) as refused:
        await crowd.do(Rest(11, target="Mook 1-50"))
    assert refused.value.facts["what"] == ("limit", "endings")
    assert refused.value.facts["limit"] == 500
    await crowd.do(Rest(10, target="Mook 1-50"))
    assert len((await crowd.sheet("Mook 50")).effects) == 1


def labels(offer):
    return [button.label for row in question(Reader(), offer).rows for button in row]


async def chain(table, length):
    """The numbers of so many entries, each of which stands on the one before."""
    return [(await table.damage("Mook 1-50", "1 unsoakable")).shown.entry.number for _ in range(length)]


async def test_a_chain_too_large_to_undo_at_once_is_undone_in_the_parts_that_the_refusal_names(crowd, monkeypatch):
    first, *_, last = await chain(crowd, 5)
    size = await crowd.ask(lambda access: access.table.records.stored_size(access.table.id, last))
    monkeypatch.setattr(limits, "UNDO_BYTES", size * 5 // 2)
    with pytest.raises(Refusal, match="undo-too-much") as refused:
        await crowd.do(Undo(first, last))
    assert refused.value.facts["first"] == first + 2
    await crowd.do(Undo(first + 2, last))
    await crowd.do(Undo(first, first + 1))
    assert (await crowd.sheet("Mook 50")).wounds == 999


async def test_past_so_many_steps_only_the_plain_undo_is_offered(crowd, monkeypatch):
    monkeypatch.setattr(revision, "STEPS", 100)
    first, *_ = await chain(crowd, 3)
    assert "Keep the rest" not in labels(await crowd.do(Undo(first)))
    monkeypatch.undo()
    assert "Keep the rest" in labels(await crowd.do(Undo(first)))


async def test_too_many_dice_in_one_command_change_nothing(crowd):
    before = await crowd.state()
    with pytest.raises(Refusal, match="limit") as refused:
        await crowd.damage("Mook 1-50", "99d2 X", hits=10)
    assert refused.value.facts["limit"] == 10_000
    assert await crowd.state() == before
