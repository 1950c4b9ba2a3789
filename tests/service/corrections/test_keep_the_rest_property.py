"""Keep the rest gives the history in which the entry was right from the start, given the same dice."""

import asyncio
import tempfile
from pathlib import Path

import pytest
from hypothesis import event, given
from hypothesis import strategies as st
from msgspec.structs import replace

from bot.render.corrections.keep_the_rest import question
from bot.render.kit.reply import Reader
from bot.service.attacks.requests import Attack, Damage, Roll
from bot.service.care.requests import AddEffect, Give, Heal, RemoveEffect, Rest
from bot.service.characters.requests import EditSheet, Spawn
from bot.service.corrections.preview import UndoOffer
from bot.service.corrections.requests import Adjust, KeepTheRest
from bot.service.fights.requests import EndFight, NextTurn, StartFight
from bot.service.gear.requests import AddGear
from bot.service.journal.requests import Undo
from bot.service.service import Service
from db.store import Store
from rules import orders
from rules.doombc.orders.ablative import AddPool
from rules.doombc.orders.characteristics import DamageCharacteristic
from rules.errors import Refusal
from tests.support.dice import Script, seeded
from tests.support.profiles import examples
from tests.support.table import PlayTable, read

NOTHING = Roll("1")
"""Stands in for a command that did not happen, so that both histories number their entries alike."""
one = st.sampled_from(["Ada", "Bor", "Foe 1", "Foe 2"])
some = one | st.sampled_from(["Ada, Bor", "Foe 1-2"])
COMMON = [
    st.builds(Attack, one, attacker=some),
    st.builds(Attack, one, attacker=one),
    st.builds(Heal, some, st.sampled_from(["2", "1d5"])),
    st.builds(AddEffect, some, st.sampled_from(["stunned", "bleeding", "burning"]), st.sampled_from([None, 1, 2])),
    st.builds(RemoveEffect, some, st.sampled_from(["stunned", "bleeding"])),
    st.builds(EditSheet, one, status=st.sampled_from(["alive", "unconscious", "dead"])),
    st.builds(Spawn, one, st.just(1), st.just("Foe")),
    st.just(NextTurn()),
    st.sampled_from([NextTurn(), NextTurn(), NextTurn(), EndFight(), Rest(30)]),
]
GAMES = {
    "doombc": (
        "WS 60 Wounds 12 AP 2",
        "Shock Maul",
        ["2d10 X Flame", "1d10+3 C Toxic(1)", "9 R", "1d10+12 E"],
        st.builds(Give, some, st.sampled_from([AddPool("3"), DamageCharacteristic("T", "2d10")])),
        st.builds(Heal, one, medic=one),
    ),
    "klo": (
        "IN 3 WYT 6",
        "Long Sword",
        ["L+k6 blunt", "S+k6x3 blunt", "K+20 blunt"],
        st.builds(AddGear, st.just("armour"), st.sampled_from(["Mail", "+8"]), one),
    ),
}


async def lay(service, rules):
    table = await PlayTable(service).setup(rules)
    for name in ("Ada", "Bor"):
        await table.new(name, GAMES[rules][0], npc=True, weapon=GAMES[rules][1])
    await table.do(Spawn("Ada", 2, "Foe"))
    await table.do(StartFight())
    return table


async def attempt(table, request):
    try:
        return request, await table.do(request)
    except Refusal:
        return NOTHING, await table.do(NOTHING)


async def turn_of(table):
    fight = (await table.state())[1]
    return fight and fight.now


async def entries_from(table, first, count):
    return await table.ask(lambda access: [access.table.entry(first + place) for place in range(count)])


def scripted(draws):
    """A die that several targets share is drawn once, and recorded again for each of them."""
    shared = [draw for draw in draws if draw.purpose.endswith("shared damage")]
    return Script(*(draw.value for draw in draws if not (shared and draw.purpose.endswith("hit 1 damage"))))


async def compare(service, rules, earlier, wrong, right, later, seed):
    table = await lay(service, rules)
    service.source = seeded(seed)
    played = []
    turns = []
    for request in (*earlier, wrong, *later):
        request, result = await attempt(table, request)
        played.append(request)
        turns.append(await turn_of(table))
    first = result.shown.entry.number - len(played) + 1
    number = first + len(earlier)
    recorded = await entries_from(table, first, len(played))
    if played[len(earlier)] is NOTHING or (right and not recorded[len(earlier)].body.landed):
        return event("nothing to correct")

    before = await table.state()
    answer = await table.do(Adjust(number, None, orders.Adjustment(damage=right)) if right else Undo(number))
    if isinstance(answer, UndoOffer):
        assert await table.state() == before
        assert question(Reader(), answer).rows[0][0].label == "Keep the rest"
        service.source = Script()
        answer = await table.do(KeepTheRest(answer.keep.question))
    read(answer)
    assert answer.shown.entry.number == first + len(played)
    assert await turn_of(table) == turns[-1]
    after = await table.state()
    revised = await entries_from(table, first, len(played))
    if right and revised[len(earlier)].mark:  # a plain Adjust, which stands in the entry's place
        revised[len(earlier)] = (await entries_from(table, answer.shown.entry.number, 1))[0]
    for old, new in zip(recorded, revised, strict=True):
        known = [draw.value for draw in old.body.draws]
        assert sorted(known) == sorted(d.value for d in old.body.draws if d in (*new.body.draws, *new.body.spare_draws))
    await table.do(Undo(answer.shown.entry.number))
    assert await table.state() == before

    played[len(earlier)] = replace(wrong, damage=right) if right else NOTHING
    other = await lay(service, rules)
    for request, entry, turn in zip(played, revised, turns, strict=True):
        service.source = seeded(seed) if entry.mark else scripted(entry.body.draws)
        if isinstance(request, NextTurn) and not await passes_to(other, turn):
            return event("a death moved the turn in the other history")
        request, _ = await attempt(other, request)
        assert (request is NOTHING) if entry.mark else not service.source.left
        if await turn_of(other) != turn:
            return event("a death moved the turn in the other history")
    assert await other.state() == after
    return event("compared")


async def passes_to(table, turn):
    """Whether the next living slot is the one that was played."""
    _, fight, everyone = await table.state()
    living = {each.id for each in everyone if not each.sheet.dead}
    keys = [slot.key for slot in fight.slots if living.intersection(slot.members)]
    return bool(keys) and next((key for key in keys if key.rank > fight.turn.rank), keys[0]) == turn.key


async def on_a_new_database(*arguments):
    with tempfile.TemporaryDirectory() as folder:
        async with Store(Path(folder) / "test.db") as store:
            await compare(Service(store), *arguments)


@pytest.mark.parametrize("rules", GAMES)
@examples(quick=12, long=6_000)
@given(data=st.data(), seed=st.integers(0, 1000))
def test_it_equals_the_history_in_which_the_entry_was_right(rules, data, seed):
    lines = st.sampled_from(GAMES[rules][2])
    hits = st.builds(Damage, some, lines)
    anything = st.one_of(hits, *COMMON, *GAMES[rules][3:])
    if data.draw(st.booleans()):
        wrong = data.draw(hits)
        right = data.draw(lines.filter(lambda line: line != wrong.damage))
    else:
        wrong = data.draw(hits | anything.filter(lambda each: each not in (NextTurn(), EndFight())))
        right = None
    earlier = data.draw(st.lists(anything, max_size=3))
    later = data.draw(st.lists(anything, min_size=5, max_size=14))
    if isinstance(wrong, Spawn):  # an id is never used again, so a later copy would have another
        later = [each for each in later if not isinstance(each, Spawn)]
    asyncio.run(on_a_new_database(rules, earlier, wrong, right, later, seed))
