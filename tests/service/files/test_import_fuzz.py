"""Only a Refusal comes out of a bad file, and a file that is let in breaks no later command."""

import asyncio
import json
import tempfile
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.render import characters, files, library
from bot.render.kit.reply import Reader
from bot.render.results import message
from bot.service.access import About
from bot.service.attacks.requests import Answer, Attack, Damage
from bot.service.care.requests import Heal, Rest
from bot.service.characters.queries import sheet_view
from bot.service.characters.requests import NewSheet, Spawn
from bot.service.fights.requests import EndFight, NextTurn
from bot.service.files import export, reading
from bot.service.gear.requests import AddGear
from bot.service.library.queries import listing
from bot.service.service import Service
from db.store import Store
from rules.effects import EFFECT_WORDS
from rules.errors import Refusal
from rules.orders import Situation
from tests.support.files import SAMPLES, as_bytes, exported, import_sheets, import_table, read_sheets, sample
from tests.support.library import actor, armour, haul_of, import_library, item, pack, report_of, weapon
from tests.support.profiles import ANY_CHARACTER, examples
from tests.support.table import PlayTable

WORDS = ["", "-", "T", "head", "left_arm", "all", "restored", "R arm 5", "worn", "melee 1d5", "4/4/3/3", "S+3", "5/12"]
UPLOADED = ("foundry", "library", "party", "table")
FIELDS = ["level", "part", "scope", "cause", "rounds", "turns", "minutes", "until", "progress", "ends", "own_words"]
FIELDS += ["rested", "immune", "unnatural", "field", "rulings", "last_weapon", "treated", "figures", "dice", "effects"]
numbers = st.integers(-2, 12) | st.sampled_from([9_999, 10_000, 10**9, -(10**9), 2**64]) | st.floats()
words = st.sampled_from(WORDS) | st.sampled_from(EFFECT_WORDS.keys) | st.text(ANY_CHARACTER, max_size=70)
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
    document = json.loads(sample(name) if isinstance(name, str) else as_bytes(name))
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
    def for_the_library(data):
        report_of(asyncio.run(haul_of(data, rules)), rules)

    for read in (reading.read_table, lambda data: read_sheets(data, rules, "en"), for_the_library):
        try:
            read(data)
        except Refusal as refusal:
            # `wording_is_sound` fails the test if the refusal has no message, or lacks a fact.
            files.refused(Reader(), About(1, rules, "en"), refusal, "sheet import")


@pytest.mark.parametrize("name", sorted(path.name for path in SAMPLES.iterdir() if path.name.startswith(UPLOADED)))
@examples(quick=12, long=10_000)
@given(data=st.data())
def test_a_damaged_file_is_read_or_refused(name, data):
    damaged = spliced(sample(name)) | st.binary(max_size=40)
    content = data.draw(edited(name) | damaged if name.endswith(".json") else damaged)
    read_or_refuse(content, "klo" if "klo" in name else "doombc")


async def play_on(table, rules):
    first = (await table.state())[2][0].name
    for request in (
        Answer(None),
        *[NextTurn()] * 2,
        Attack(first, attacker=first, override=True),
        Damage(first, "S+9" if rules == "klo" else "14 E Corrosive(2)", Situation()),
        Heal(first, medic=first),
        EndFight(),
        Rest(30),
        Spawn(first),
    ):
        with suppress(Refusal):
            message.message(Reader(), (await table.do(request)).shown)
        if isinstance(request, Answer | Rest):
            characters.sheet(Reader(), await table.ask(sheet_view, first))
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
            message.message(Reader(), result.shown)
            saved = await exported(table)
            assert len(reading.read_table(as_bytes(saved)).characters) == len(saved["characters"])
            if saved["characters"]:
                await play_on(table, rules)


@pytest.mark.parametrize("name", ["table-1-doombc.json", "table-1-klo.json", "foundry-actor.json"])
@examples(quick=5, long=2_000)
@given(data=st.data())
def test_an_accepted_file_can_be_played_on(name, data):
    asyncio.run(import_and_play(name, data.draw(edited(name))))


GUN = {"weaponClass": "basic", "range": 30, "rof_semi": 2, "balance": 0, "attackBonus": 5, "damageSubtype": "laser"}
RATED = [{"key": "toxic", "rating": 2, "rating2": 1}, {"key": "odd"}]
MOD = {"damageMod": 1, "penMod": 1, "rangeMult": 1.5, "rofSemiMod": 1, "reliabilityMod": 1, "addProps": RATED}
ITEMS = [
    weapon("Gun / Ружьё", loadedAmmoId="Slag", weaponProps=RATED, special="Toxic (1)", **GUN),
    armour("Coat", equipped=True, properties=["gorget"], propRatings={"gorget": 8}, strengthBonus=10, maxAgility=40),
    item("Spike", "psychicPower", damage="1d10+PR", penetration=0, testChar="wp", testMod=0, shootSubtype="blast"),
    item("Slag", "ammo", damageMod=1, damageDiceMod=1, properties=RATED, removeProps=["odd"]),
    item("Sight", "weaponMod", installedOn="Gun / Ружьё", effects=MOD),
    item("Tiles", "armorMod", installedOn="Coat", effects={"apAll": 1, "apVsEnergy": 3, "maxAgilityMod": 5}),
    item("Fear (2)", "trait", rating=2, effects={"fearRating": 2, "sizeMod": 1}),
    item("Hatred", "talent", specialization="Psykers", effects={"initMod": 1}),
    item("Quick", "talent", specialization="Very", effects={"initMod": 1}),
    item("Arm", "implant", category="bionic", effects={"apArms": 1}),
]
STATE = {"conditions": {"stunned": True, "stunnedRounds": 1}, "psyker": {"rating": 3}, "fate": {"value": 1, "max": 2}}
SKILLS = {"groupSkills": {"trade": [{"specialty": "Smith", "rank": "knows"}]}}
BLOCK = """WS BS S T Ag Int Per WP Fel Inf
(8)
41 20 46 45 30 20 25 27 18 -
Wounds: 24 Movement: 4/8/12/24
Traits: Size (5), Unnatural Toughness (x2), Natural Armour (3)
Armour: Flak Vest (Body 3), Helm (2 Head), Robes
Weapons: Gun (Basic; 90m; S/2/-; 1d10+5 X; Pen 4; Clip 24; Reload 2 Full; Tearing) or Knife (1d5 R), Lasgun"""
CELL = 'Lasgun + 2 knives, "A: b": melee 1d10 R, Tearing [kraken]; Frag x2 | Miecz długi S+(?x3) (specjalista), Flak 4'


async def stock_and_use(rules, content):
    with tempfile.TemporaryDirectory() as folder:
        async with Store(Path(folder, "fuzz.db")) as store:
            table = await PlayTable(Service(store)).setup(rules)
            try:
                await import_library(table, content)
            except Refusal:
                return
            shown = await table.ask(listing, None, "", 0)
            library.listing(Reader(), shown)
            await table.do(Spawn("Cultist Rabble") if rules == "doombc" else NewSheet("C", "WYT 1"))
            for entry in shown.entries:
                with suppress(Refusal):
                    asked = AddGear(entry.kind, entry.name, "C") if entry.line else Spawn(entry.name)
                    await table.do(Spawn(entry.name) if entry.kind == "encounter" else asked)
                    await table.attack("C", attacker=f"{entry.name} 1")
            assert len(reading.read_table(as_bytes(await exported(table))).library) == sum(shown.counts.values())


@examples(quick=10, long=5_000)
@given(data=st.data())
def test_whatever_a_library_takes_from_a_pack_can_be_used_and_exported(data):
    whole = data.draw(edited(actor("Foe / Враг", *ITEMS, **STATE, **SKILLS)))
    members = {"actor.json": whole, "item.json": data.draw(edited(data.draw(st.sampled_from(ITEMS[:3]))))}
    asyncio.run(
        stock_and_use("doombc", pack(members | {"list.csv": data.draw(spliced(sample("library-weapons.csv")))}))
    )


@pytest.mark.parametrize(("column", "text"), [("Stats", BLOCK), ("Weapons", CELL), ("Armour", CELL)])
@examples(quick=12, long=10_000)
@given(data=st.data(), rules=st.sampled_from(["doombc", "klo"]))
def test_a_damaged_cell_is_read_or_refused(column, text, data, rules):
    cell = data.draw(spliced(text.encode())).replace(b'"', b'""')
    read_or_refuse(f'Name,{"WYT" if rules == "klo" else "Wounds"},{column}\nK,24,"'.encode() + cell + b'"', rules)
