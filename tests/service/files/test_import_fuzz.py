"""Only a Refusal comes out of a bad file, and a file that is let in breaks no later command."""

import asyncio
import json
import tempfile
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.render import files, results, sheets
from bot.render.reply import Reader
from bot.service import queries, requests
from bot.service.files import export, reading
from bot.service.queries import About
from bot.service.service import Service
from db.store import Store
from rules.effects import EFFECT_WORDS
from rules.errors import Refusal
from rules.orders import Situation
from tests.support.files import SAMPLES, as_bytes, exported, import_sheets, import_table, sample
from tests.support.table import PlayTable

WORDS = ["", "-", "T", "head", "left_arm", "all", "restored", "R arm 5", "worn", "melee 1d5", "4/4/3/3", "S+3", "5/12"]
FIELDS = ["level", "part", "scope", "cause", "rounds", "turns", "minutes", "until", "progress", "ends", "own_words"]
FIELDS += ["rested", "immune", "unnatural", "field", "rulings", "last_weapon", "treated", "figures", "dice", "effects"]
numbers = st.integers(-2, 12) | st.sampled_from([9_999, 10_000, 10**9, -(10**9), 2**64]) | st.floats()
words = st.sampled_from(WORDS) | st.sampled_from(EFFECT_WORDS.keys) | st.text(max_size=70)
values = st.recursive(
    st.none() | st.booleans() | numbers | words,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from([*FIELDS, *WORDS]), inner, max_size=2),
    max_leaves=3,
)
effects = st.fixed_dictionaries(
    {"kind": st.sampled_from(EFFECT_WORDS.keys)},
    optional={
        **dict.fromkeys(["level", "rounds", "turns", "minutes", "progress"], st.sampled_from([0, 1, 7, 10**9])),
        "part": st.sampled_from(["head", "left_arm"]),
        "scope": st.lists(st.sampled_from(["T", "all", "this_arm"]), max_size=2, unique=True),
        "cause": st.sampled_from(["fatigue", "zero T", "treatment", "R arm 5", "mortal"]),
        "until": st.sampled_from(["restored", "treated", "first_aid"]),
    },
)


def places(node):
    for key, child in node.items() if isinstance(node, dict) else enumerate(node) if isinstance(node, list) else ():
        yield node, key
        yield from places(child)


@st.composite
def edited(draw, name):
    document = json.loads(sample(name))
    if "characters" in document:
        document["characters"][0]["effects"] += draw(st.lists(effects, max_size=3))
    for _ in range(draw(st.integers(0, 2))):
        found = list(places(document))
        node, key = found[draw(st.integers(0, len(found) - 1))]
        action = draw(st.sampled_from(["alike", "alike", "any", "remove", "add"]))
        if action == "remove":
            del node[key]
        elif action == "add" and isinstance(node, dict):
            node[draw(st.sampled_from(FIELDS))] = draw(values)
        else:
            node[key] = draw({int: numbers, str: words}.get(type(node[key]), values) if action == "alike" else values)
    return as_bytes(document)


@st.composite
def spliced(draw, data):
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(data)))
        piece = draw(st.binary(max_size=3) | (st.text('",;:\n/()[]-+.09|', max_size=3) | words).map(str.encode))
        data = data[:at] + piece + data[at + draw(st.integers(0, 6)) :]
    return data


def read_or_refuse(data, rules):
    for read in (reading.read_table, lambda data: reading.read_sheets(data, rules, "en")):
        try:
            read(data)
        except Refusal as refusal:
            # `wording_is_sound` fails the test if the refusal has no message, or lacks a fact.
            files.refused(Reader(), About(1, rules, "en"), refusal, "sheet import")


@pytest.mark.parametrize("name", sorted(path.name for path in SAMPLES.iterdir()))
@settings(max_examples=settings.default.max_examples // 2)
@given(data=st.data())
def test_a_damaged_file_is_read_or_refused(name, data):
    damaged = spliced(sample(name)) | st.binary(max_size=40)
    content = data.draw(edited(name) | damaged if name.endswith(".json") else damaged)
    read_or_refuse(content, "klo" if "klo" in name else "doombc")


async def play_on(table, rules):
    first = (await table.state())[2][0].name
    for request in (
        requests.Answer(None),
        *[requests.NextTurn()] * 2,
        requests.Attack(first, attacker=first, override=True),
        requests.Damage(first, "S+9" if rules == "klo" else "14 E Corrosive(2)", Situation()),
        requests.Heal(first, medic=first),
        requests.EndFight(),
        requests.Rest(30),
        requests.Spawn(first),
    ):
        with suppress(Refusal):
            results.message(Reader(), (await table.do(request)).shown)
        if isinstance(request, requests.Answer | requests.Rest):
            sheets.sheet(Reader(), await table.ask(queries.sheet_view, first))
    assert (await table.ask(export.sheet_export, "csv")).unreadable == []


async def import_and_play(name, content):
    rules = "klo" if "klo" in name else "doombc"
    with tempfile.TemporaryDirectory() as folder:
        async with Store(Path(folder, "fuzz.db")) as store:
            table = await PlayTable(Service(store)).setup(rules)
            try:
                result = await (import_table if name.startswith("table") else import_sheets)(table, content)
            except Refusal:
                return
            results.message(Reader(), result.shown)
            saved = await exported(table)
            assert len(reading.read_table(as_bytes(saved)).characters) == len(saved["characters"])
            if saved["characters"]:
                await play_on(table, rules)


@pytest.mark.parametrize("name", ["table-1-doombc.json", "table-1-klo.json", "foundry-actor.json"])
@settings(max_examples=settings.default.max_examples // 10)
@given(data=st.data())
def test_an_accepted_file_can_be_played_on(name, data):
    asyncio.run(import_and_play(name, data.draw(edited(name))))
