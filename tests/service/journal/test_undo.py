import asyncio
import tempfile
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.service.attacks.requests import Answer, Attack, Damage, Roll
from bot.service.care.requests import AddEffect, Give, Heal, RemoveEffect, Rest
from bot.service.characters.requests import ClearAway, DeleteSheet, EditSheet, NewSheet, Spawn
from bot.service.corrections.preview import Preview, UndoOffer
from bot.service.corrections.queries import adjust_panel
from bot.service.corrections.requests import Adjust, Apply, KeepTheRest, Reject
from bot.service.crits.requests import SetRow
from bot.service.fights.requests import EndFight, JoinFight, LeaveFight, NextTurn, StartFight
from bot.service.gear.requests import AddGear
from bot.service.journal.queries import log
from bot.service.journal.requests import Undo
from bot.service.service import Service
from bot.service.tables.requests import SetHouseRule
from db.records import UNDO_DEPTH
from db.store import Store
from rules import orders
from rules.doombc.orders.ablative import AddPool
from rules.doombc.orders.characteristics import DamageCharacteristic
from rules.errors import Refusal
from tests.support.dice import seeded
from tests.support.profiles import examples
from tests.support.refusals import refused
from tests.support.table import ADA, BOR, GM, PlayTable, number, read


@pytest.fixture
async def table(doombc):
    await doombc.new("Ada", "T 35 Wounds 2/10", by=ADA)
    await doombc.new("Bor", "Wounds 8/10", by=BOR)
    return doombc


async def test_undo_takes_back_side_effects_and_marks_the_original(table):
    before = await table.state()
    await table.damage("Ada", "5 X unsoakable", dice=[90])
    assert await table.kinds("Ada") == ["stunned", "bleeding"]
    result = await table.do(Undo())
    assert await table.state() == before
    (original,) = result.outdated
    assert (original.entry.mark.status, original.entry.mark.user) == ("undone", GM)


async def test_undo_leaves_earlier_state_alone(table):
    await table.do(Give("Bor", DamageCharacteristic("T", "7")))
    await table.damage("Bor", "5")
    await table.do(Undo())
    sheet = await table.sheet("Bor")
    assert (sheet.wounds, sheet.value("T")) == (8, 23)


async def test_undo_does_not_overshoot_a_cap(table):
    await table.do(Heal("Bor", "5"))
    assert (await table.sheet("Bor")).wounds == 10
    await table.do(Undo())
    assert (await table.sheet("Bor")).wounds == 8


async def test_undo_after_a_soaked_hit_takes_that_hit_and_nothing_older(table):
    await table.damage("Bor", "5")
    soaked = await table.damage("Bor", "1")
    await table.do(Roll("1d10"))
    assert f"Entry {number(soaked)} is undone" in read(await table.do(Undo()))
    assert (await table.sheet("Bor")).wounds == 6


async def test_an_older_entry_is_undone_when_nothing_later_touched_the_same_things(table):
    hit = await table.damage("Bor", "5")
    await table.do(Heal("Ada", "1"))
    await table.do(Undo(number(hit)))
    assert [(await table.sheet(name)).wounds for name in ("Ada", "Bor")] == [3, 8]


async def test_later_entries_in_the_way_are_listed_even_if_the_state_looks_the_same(table):
    first = number(await table.damage("Bor", "3 unsoakable"))
    healed = number(await table.do(Heal("Bor, Ada", "3")))
    await table.do(Roll("1d10"))
    again = number(await table.damage("Bor", "3 unsoakable"))
    through_ada = number(await table.do(AddEffect("Ada", "prone")))
    offer = await table.do(Undo(first))
    assert [entry.number for entry in offer.later] == [healed, again, through_ada]
    assert (await table.sheet("Bor")).wounds == 5
    newer = number(await table.do(AddEffect("Bor", "prone")))
    assert isinstance(await table.do(Undo(first, through_ada)), UndoOffer)  # the offer was stale
    await table.do(Undo(first, newer))
    assert [((await table.sheet(name)).wounds, await table.kinds(name)) for name in ("Ada", "Bor")] == [
        (2, []),
        (8, []),
    ]


async def test_an_undo_can_be_undone_and_acts_once(table):
    hit = number(await table.damage("Bor", "5"))
    undone = number(await table.do(Undo(hit)))
    with refused("entry-closed"):
        await table.do(Undo(hit))
    redone = await table.do(Undo(undone))
    assert (await table.sheet("Bor")).wounds == 6
    assert {old.entry.number: old.entry.mark is None for old in redone.outdated} == {hit: True, undone: False}
    await table.do(Undo(hit))
    assert (await table.sheet("Bor")).wounds == 8


async def test_undoing_a_turn_brings_back_what_it_expired(table):
    await table.do(StartFight("Ada"))
    await table.do(AddEffect("Bor", "stunned", 1))
    await table.do(NextTurn())
    before = await table.state()
    await table.do(NextTurn())
    assert await table.kinds("Bor") == []
    await table.do(Undo())
    assert await table.state() == before


async def test_a_player_undoes_only_their_own_entries_without_dice(table):
    rolled = number(await table.damage("Bor", "1d5", by=ADA))
    with refused("undo-rolled"):
        await table.do(Undo(rolled), ADA)
    healed = number(await table.do(Heal("Ada", "1"), ADA))
    with refused("undo-not-yours"):
        await table.do(Undo(healed), BOR)
    later = number(await table.damage("Ada", "1 unsoakable"))
    with refused("undo-needs-gm"):
        await table.do(Undo(healed, later), ADA)
    await table.do(Undo(later))
    await table.do(Undo(), ADA)
    assert (await table.sheet("Ada")).wounds == 2


async def test_undoing_the_making_of_a_fighter_takes_them_out_of_the_fight(table):
    made = number(await table.do(NewSheet("Cyr", "Wounds 5")))
    await table.do(StartFight(), dice=[5, 1, 9])
    before = await table.state()
    undone = await table.do(Undo(made))
    _, fight, (ada, bor) = await table.state()
    assert (fight.members, fight.acting) == ([ada.id, bor.id], (ada.id,))
    await table.do(Undo(number(undone)))
    assert await table.state() == before


async def test_undo_never_makes_two_of_a_name(table):
    deleted = number(await table.do(DeleteSheet("Bor")))
    await table.new("BOR", "Wounds 1")
    with refused("name-taken"):
        await table.do(Undo(deleted))


async def test_past_the_depth_undo_says_so_and_the_log_still_has_the_line(table):
    hit = number(await table.damage("Bor", "5"))
    await asyncio.gather(*(table.do(Roll("1")) for _ in range(UNDO_DEPTH - 1)))
    await table.ask(adjust_panel, hit, None)
    await table.do(Roll("1"))
    with refused("undo-too-old"):
        await table.do(Undo(hit))
    assert (await table.ask(log, "Bor", 0)).entries[0].number == hit


names = st.sampled_from(["Ada", "Bor", "Foe 1", "Foe 1-2", "Ada, Bor"])
one_name = st.sampled_from(["Ada", "Bor", "Foe 1"])
entries = st.integers(2, 20)
common = [
    st.builds(Attack, one_name, attacker=names),
    st.builds(Heal, names, st.sampled_from([None, "2", "1d5"])),
    st.builds(
        AddEffect, names, st.sampled_from(["stunned", "bleeding", "burning", "Omen"]), st.sampled_from([None, 1, 2])
    ),
    st.builds(RemoveEffect, names, st.sampled_from(["stunned", "bleeding"])),
    st.builds(Spawn, one_name, st.integers(1, 2), st.just("Foe"), st.booleans()),
    st.builds(DeleteSheet, one_name),
    st.builds(EditSheet, one_name, status=st.sampled_from(["alive", "dead", "unconscious"])),
    st.builds(EditSheet, one_name, name=st.sampled_from(["Ada", "Bor", "Cyr"])),
    st.builds(JoinFight, names, st.integers(1, 12)),
    st.builds(LeaveFight, one_name),
    st.builds(SetHouseRule, st.just("approval"), st.sampled_from(["on", "off"])),
    st.builds(Undo, entries),
    st.builds(Apply, entries),
    st.builds(Reject, entries),
    st.builds(ClearAway, entries),
    st.builds(Adjust, entries, st.none(), st.builds(orders.Adjustment, target=one_name)),
    st.sampled_from([StartFight(), NextTurn(), NextTurn(), EndFight(), Rest(30), Undo()]),
    st.just(NextTurn()),
]
GAMES = {
    "doombc": (
        "WS 60 Wounds 6 AP 2",
        "Shock Maul",
        st.builds(Damage, names, st.sampled_from(["2d10 X Flame", "1d10+3 C Toxic(1), Corrosive(2)", "9 R Rad(1d5)"])),
        st.builds(Give, names, st.sampled_from([AddPool("3"), DamageCharacteristic("S", "2d10")])),
        st.builds(Answer, st.sampled_from([None, "take"])),
        st.builds(
            SetRow, st.just("R"), st.just("torso"), st.integers(1, 3), st.none() | one_name, use_level=st.just(9)
        ),
    ),
    "klo": (
        "IN 3 WYT 6",
        "Long Sword",
        st.builds(Damage, names, st.sampled_from(["S+k6x3", "K+20 blunt"])),
        st.builds(AddGear, st.just("armour"), st.sampled_from(["Mail", "+8"]), one_name),
    ),
}


def answer_to(offer, keeping):
    if isinstance(offer.keep, Preview) and (keeping or offer.adjusting):
        return KeepTheRest(offer.keep.question)
    return Undo(offer.entry.number, offer.through)


async def play_and_undo(rules, commands, seed):
    with tempfile.TemporaryDirectory() as folder:
        async with Store(Path(folder) / "test.db") as store:
            table = await PlayTable(Service(store)).setup(rules)
            table.service.source = seeded(seed)
            for name, owner in (("Ada", ADA), ("Bor", BOR)):
                await table.new(name, GAMES[rules][0], by=owner, weapon=GAMES[rules][1])
            await table.do(StartFight())
            done = []
            for request, user in commands:
                before = await table.state()
                with suppress(Refusal):
                    result = await table.do(request, user)
                    if isinstance(result, UndoOffer):
                        assert await table.state() == before
                        result = await table.do(answer_to(result, keeping=seed % 2), user)
                    read(result)
                    done.append((number(result), before))
                    continue
                assert await table.state() == before
            for entry, before in reversed(done):
                read(await table.do(Undo(entry)))
                assert await table.state() == before


@pytest.mark.parametrize("rules", GAMES)
@examples(quick=20, long=5_000)
@given(data=st.data(), seed=st.integers(0, 1000))
def test_any_commands_undone_in_reverse_give_back_the_same_table(rules, data, seed):
    requests = st.one_of(*GAMES[rules][2:], *common) | st.one_of(*GAMES[rules][2:])
    commands = data.draw(st.lists(st.tuples(requests, st.sampled_from([GM, GM, ADA])), min_size=8, max_size=25))
    asyncio.run(play_and_undo(rules, commands, seed))
