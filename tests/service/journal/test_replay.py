"""The mechanism under Adjust and Apply, used as other ways of playing an entry again would use it."""

from msgspec.structs import replace

from bot.service.access import open_table
from bot.service.care.requests import Give
from bot.service.corrections.requests import Apply
from bot.service.draft import Draft
from bot.service.journal import replay
from rules.doombc.orders.checks import RollTest
from tests.support.dice import Script
from tests.support.table import ADA, BOR, GM

STATS = "T 30 Wounds 30"


async def drafting(table, job, by=GM, dice=()):
    """`job` is given a function that makes drafts on one transaction."""
    caller = table.caller(by)
    script = Script(*dice)

    def write(records):
        held = open_table(records, caller)
        return job(lambda: Draft(held, caller, Apply(0), script))

    outcome = await table.service.store.write(write)
    assert not script.left
    return outcome


async def test_only_a_draw_that_is_left_out_is_rolled_again(doombc):
    await doombc.new("Ada", STATS, ADA)
    await doombc.new("Bor", STATS, BOR)
    number = (await doombc.damage("Ada, Bor", "1d10+3 R", dice=[8, 6], secret=True)).shown.entry.number

    def again(new_draft):
        draft = new_draft()
        entry = draft.table.entry(number)
        replay.play_again(draft, replay.amended(entry, draws=entry.body.draws[1:]), "adjusted")
        return draft

    draft = await drafting(doombc, again, by=ADA, dice=[2])  # though only a GM could have asked for a secret hit
    assert [(await doombc.sheet(name)).wounds for name in ("Ada", "Bor")] == [28, 24]
    assert (draft.caller.user_id, draft.is_gm, draft.secret) == (ADA, False, True)


async def test_later_entries_are_played_on_a_corrected_one(doombc):
    await doombc.new("Ada", STATS, ADA)
    first = (await doombc.damage("Ada", "1d10+3 R", dice=[8])).shown.entry.number
    await doombc.damage("Ada", "1d10+3 R", dice=[5])
    await doombc.do(Give(None, RollTest("T")), ADA, dice=[12])

    def correct(new_draft):
        draft = new_draft()
        hit, *later = (draft.table.entry(number) for number in range(first, first + 3))
        replay.restore(draft, [hit, *later])
        replay.play(draft, replay.amended(hit, request=replace(hit.body.request, damage="1d10 R")))
        for entry in later:
            replay.play(again := new_draft(), entry)
        return again.sections, later[-1].body.sections

    tested_again, tested = await drafting(doombc, correct)
    assert (await doombc.sheet("Ada")).wounds == 30 - (8 - 3) - 5
    assert tested_again == tested
