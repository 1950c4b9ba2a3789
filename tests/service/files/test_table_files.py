"""/table export and /table import."""

import itertools
import json
import random
from typing import get_args

import pytest
from msgspec import to_builtins

from bot.render import files
from bot.render.journal import log
from bot.render.kit.reply import Reader
from bot.render.results import message
from bot.service.access import about
from bot.service.attacks.requests import Answer
from bot.service.characters.requests import Spawn
from bot.service.corrections.requests import Apply, Reject
from bot.service.fights.requests import NextTurn, StartFight
from bot.service.files import export, reading
from bot.service.files.columns import NO_DICE
from bot.service.journal import queries as journal_queries
from bot.service.journal.queries import details
from bot.service.journal.requests import Undo
from bot.service.tables.requests import SetGm, SetHouseRule
from rules import limits
from rules.dice import Dice
from rules.doombc.character.sheet import EDITION
from rules.doombc.damage import criticals
from rules.files.formats import FORMATS
from rules.orders import BodyPart, DamageType
from rules.registry import RULE_SETS
from rules.work import Scene, Work
from tests.support.dice import seeded
from tests.support.files import as_bytes, exported, import_table, sample
from tests.support.refusals import refused
from tests.support.table import ADA, BOR, GM, PlayTable, read, text_of

ONE_GM = {"server": "1", "gms": ["101"], "gm_role": None, "default_characters": {}}

MINIMAL = {
    "name": "Kael",
    "dead": False,
    "wounds": {"current": -2, "max": 12},
    "ablative": [{"source": "Mutation", "amount": 3}],
    "characteristics": {"T": {"current": 35, "max": 42}},
    "effects": [{"kind": "stunned"}],
}


def edited(changes, rules="doombc"):
    """The sample, with values put at paths such as `0.wounds.current`. A path from a digit is a character's."""
    document = json.loads(sample(f"table-1-{rules}.json"))
    for path, value in changes.items():
        *parents, last = (int(part) if part.isdecimal() else part for part in path.split("."))
        node = document["characters"] if path[0].isdecimal() else document
        for part in parents:
            node = node[part]
        node[last] = value
    return document


def first_sheet(changes, rules="doombc"):
    return reading.read_table(as_bytes(edited(changes, rules))).characters[0].sheet


@pytest.mark.parametrize("rules", RULE_SETS)
async def test_format_1_opens_whole_and_exports_the_same(doombc, rules):
    await import_table(doombc, sample(f"table-1-{rules}.json"))
    expected = json.loads(sample(f"table-1-{rules}.json")) | {"format": 2, "library": [], "people": ONE_GM}
    if rules == "doombc":
        expected["house"]["swap_die"] = "on"
    for character in expected["characters"]:
        for weapon in character["sheet"].get("weapons", ()):
            if weapon.get("key") == "knife":  # the catalogue has since given it a Balance and a type
                weapon["line"] = weapon["line"].replace("melee", "melee knife") + ", Bl 0"
        if character["sheet"].get("traits") == {"dodge": 10}:  # which is now among the skills
            del character["sheet"]["traits"]
            character["sheet"]["skills"] = [{"name": "dodge", "rank": 10}]
        if rules == "doombc" and character["name"].startswith("Cultist"):  # the rank and file are now minor
            character["sheet"]["traits"] = {"minor": 1}
        if rules == "doombc":
            character["sheet"]["edition"] = EDITION
    assert await exported(doombc) == expected


@pytest.mark.parametrize("rules", ["doombc", "klo"])
async def test_format_2_opens_whole_and_exports_the_same(doombc, rules):
    await import_table(doombc, sample(f"table-2-{rules}.json"))
    expected = json.loads(sample(f"table-2-{rules}.json")) | {"people": ONE_GM}
    for holder in (*expected["characters"], *expected["library"]):
        if rules == "doombc" and "sheet" in holder:
            holder["sheet"]["edition"] = EDITION
    for character in expected["characters"]:
        for bonuses in character["sheet"].get("gives", {}).values():
            for bonus in bonuses:
                bonus.append([])  # a bonus has since gained a last field, which is empty here
    assert await exported(doombc) == expected


async def test_play_goes_on_from_an_import(doombc):
    await doombc.do(SetGm(BOR))
    result = await import_table(doombc, sample("table-1-doombc.json"))
    settings, _, (kael, first, second) = await doombc.state()
    assert (settings.gms, settings.language, settings.house) == (
        (GM, BOR),
        "pl",
        {"breach": "pen_first", "swap_die": "on"},
    )
    assert (kael.owner, kael.sheet.value("T"), first.visibility) == (ADA, 35, "hidden")
    assert first.group == second.group
    # 1d10+3 with a 6, against AP 3 and T.b 3: the 3 ablative Wounds take the rest.
    await doombc.do(Answer("take", result.shown.entry.number), ADA, dice=[6])
    assert ((await doombc.sheet("Kael")).ablative, (await doombc.sheet("Kael")).wounds) == (0, 5)
    for kinds in (["stunned"], ["stunned"], []):  # to the end of Kael's turn in the next round
        await doombc.do(NextTurn())
        assert await doombc.kinds("Cultist 2") == kinds
    await doombc.do(Spawn("Cultist 1"))
    third = await doombc.character("Cultist 3")
    assert third.id > second.id
    assert third.group != second.group


async def test_an_import_over_characters_asks_acts_once_and_can_be_undone(klo):
    await klo.new("Ada", "WYT 6", by=ADA)
    before = await klo.state()
    asked = (await import_table(klo, sample("table-1-doombc.json"))).shown
    assert asked.private
    assert await klo.state() == before
    with refused("gm-only"):
        await klo.do(Apply(asked.entry.number), ADA)
    applied = await klo.do(Apply(asked.entry.number))
    assert not applied.shown.private
    assert [each.name for each in (await klo.state())[2]] == ["Kael", "Cultist 1", "Cultist 2"]
    with refused("entry-closed"):
        await klo.do(Apply(asked.entry.number))
    for entry in (asked.entry, applied.shown.entry):
        row = await klo.ask(lambda access, number: access.table.records.entry(access.table.id, number), entry.number)
        assert "Mutation" not in row.body
    await klo.do(Undo())
    assert await klo.state() == before
    await klo.do(Reject(asked.entry.number))
    with refused("entry-closed"):
        await klo.do(Apply(asked.entry.number))


async def test_what_awaited_approval_cannot_land_on_an_imported_character(doombc):
    await doombc.do(SetHouseRule("approval", "on"))
    await doombc.new("Ada", "Wounds 9", by=ADA)
    await doombc.new("Bor", "Wounds 9", by=BOR)
    hit = await doombc.damage("Bor", "20 R", by=ADA)
    asked = await import_table(doombc, sample("table-1-doombc.json"))
    await doombc.do(Apply(asked.shown.entry.number))
    with refused("entry-closed", status="rejected"):
        await doombc.do(Apply(hit.shown.entry.number))


async def test_only_a_gm_exports_or_imports(doombc):
    await doombc.new("Kael", "Wounds 12", by=ADA)
    with refused("gm-only"):
        await doombc.ask(export.table_export, by=ADA)
    with refused("gm-only"):
        await import_table(doombc, sample("table-1-klo.json"), ADA)


async def test_an_import_tells_the_channel_no_secret(doombc):
    text = read(await import_table(doombc, edited({"fight": None, "2.visibility": "offstage", "1.note": 1})))
    assert "Cultist 1" in text
    assert "Cultist 2" not in text
    assert "note" not in text


async def test_the_log_is_still_read_after_the_rule_set_changes(klo):
    await klo.new("Ada", "WYT 6", weapon="S+3")
    await klo.new("Bor", "WYT 6")
    attack = await klo.attack("Ada, Bor", attacker="Ada")
    asked = await import_table(klo, sample("table-1-doombc.json"))
    await klo.do(Apply(asked.shown.entry.number))
    assert "S+3" in text_of(log(Reader(), await klo.ask(journal_queries.log, None, 0)))
    assert "S+3" in text_of(message.message(Reader(), await klo.ask(details, attack.shown.entry.number)))


async def test_a_file_with_only_the_documented_fields_imports(doombc):
    result = await import_table(doombc, {"format": 1, "rules": "doombc", "characters": [MINIMAL]})
    (kael,) = (await exported(doombc))["characters"]
    assert kael["characteristics"]["T"] == {"current": 35, "max": 42}
    assert {field: kael[field] for field in MINIMAL} == MINIMAL | {"characteristics": kael["characteristics"]}
    assert "taken as 30: WS, BS, S, A, I, P, W, F" in read(result)


def test_public_fields_changed_by_hand_are_honoured():
    assert first_sheet({"0.wounds.current": 1}).untreated == 11
    assert [(each.amount, each.size) for each in first_sheet({"0.ablative.0.amount": 1}).pools] == [(1, 3)]
    assert first_sheet({"0.ablative": []}).pools == ()
    for value in (42, 38, 20):
        assert first_sheet({"0.characteristics.T.current": value}).value("T") == value
    assert first_sheet({"0.characteristics.T.max": 50}).value("T") == 35
    assert first_sheet({"0.characteristics.WS.current": 0}).has("no_melee")
    assert first_sheet({"0.dead": True}).dead
    assert first_sheet({"0.effects": [{"kind": "Ogłuszenie"}]}).has("stunned")
    assert first_sheet({"0.life.box": 1}, "klo").value("Atak") == 5
    with refused("file-derived", field="characteristics.Atak.current", value=3):  # C1 is -2
        first_sheet({"0.characteristics.Atak.current": 4}, "klo")


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ({"format": 3, "characters": "as a later release has them"}, "file-newer"),
        ({"rules": "chess"}, "file-rules-unknown"),
        ({"language": "de"}, "file-field"),
        ({"house.breach": "never"}, "house-rule-value"),
        ({"house.class_step": 5}, "house-rule-unknown"),
        ({"rulings.0.use_level": 11}, "file-range"),
        ({"rulings.0.without": ["gravity"]}, "file-value"),
        ({"fight.slots.0.members": [9]}, "file-fighter-unknown"),
        ({"fight.slots.0.members": [1, 2]}, "file-repeated"),
        ({"1.id": 1}, "file-repeated"),
        ({"1.name": "KAEL"}, "file-name-twice"),
        ({"0.name": "Kael, Lord"}, "name-comma"),
        ({"0.name": "\ud800"}, "file-damaged"),
        ({"0.owner": 2**63}, "file-value"),
        ({"0.wounds": {"current": 3}}, "file-field-missing"),
        ({"0.wounds.current": 13}, "file-range"),
        ({"0.wounds.max": 10_000}, "file-range"),
        ({"0.characteristics.T.current": 43}, "file-range"),
        ({"0.sheet.wounds": 1}, "file-value"),
        ({"0.sheet.traits": {"wings": 1}}, "file-value"),
        ({"0.sheet.rested": {"bed": 1440}}, "file-range"),
        ({"0.sheet.drains.0.hours_per_point": 0}, "file-range"),
        ({"0.sheet.drains.0.minutes": float("nan")}, "file-value"),
        ({"0.sheet.weapons.0.line": "1d10 R"}, "weapon-reach-missing"),
        ({"0.sheet.weapons.0.key": "banana"}, "file-value"),
        ({"0.sheet.weapons": [{"line": "melee 1d5"}] * 51}, "limit"),
        ({"0.effects": [{"kind": f"mark {n}"} for n in range(101)]}, "limit"),
        ({"0.effects": [{"kind": "lingering", "cause": "I head 1", "part": "head"}]}, "file-value"),
        ({"0.effects": [{"kind": "coma", "until": "restored"}]}, "file-value"),
        ({"0.effects": [{"kind": "penalty", "scope": ["luck"]}]}, "file-value"),
        ({"0.effects": [{"kind": "scar", "part": "tail"}]}, "file-value"),
        ({"0.waiting.0.strike.locations": ["tail"]}, "file-value"),
        ({"0.waiting.0.strike.line": "1d5+S.b R"}, "file-value"),
        ({"0.waiting.0.strike.dice": [["", 10, 11]]}, "file-range"),
        ({"characters": [MINIMAL | {"name": f"K{n}"} for n in range(201)]}, "limit"),
    ],
    ids=lambda each: each if isinstance(each, str) else next(iter(each)),
)
def test_what_the_rules_could_not_work_with_is_refused(changes, code):
    with refused(code):
        reading.read_table(as_bytes(edited(changes)))


def test_whatever_a_critical_row_leaves_comes_back():
    rules = RULE_SETS["doombc"]
    layout = FORMATS["doombc"]
    places = dict(zip(get_args(BodyPart), ("head", "torso", "left_arm", "right_leg"), strict=True))
    for number, (kind, part, level, stats) in enumerate(
        itertools.product(get_args(DamageType), places, range(1, 11), ("T 9 A 9 W 9", "T 70 AP 5 Sealed"))
    ):
        work = Work(rules.new_sheet(f"Wounds -1/9 {stats}", NO_DICE).sheet, Scene(Dice(seeded(number))))
        criticals.apply(work, kind, places[part], level)
        summary, rest = to_builtins((rules.summary(work.sheet), layout.detail(work.sheet)))
        assert layout.from_record(summary, rest, NO_DICE).sheet == work.sheet


async def test_an_unreadable_sheet_is_reported_and_does_not_stop_the_export(doombc):
    for name in ("Kael", "Bor"):
        await doombc.new(name, "Wounds 12")
    await doombc.do(StartFight())
    table_id = (await doombc.ask(about)).table
    await doombc.service.store.write(lambda records: records.update_sheet(table_id, 2, "{broken"))
    saved = await doombc.ask(export.table_export)
    assert "Bor" in text_of(files.exported(Reader(), saved, "table"))
    assert json.loads(saved.data)["unreadable"] == [{"id": 2, "name": "Bor", "stored": "{broken"}]
    other = await PlayTable(doombc.service).setup()
    assert "unreadable when exported: 1" in read(await import_table(other, saved.data))
    assert (await other.state())[1].members == [1]


async def test_a_table_too_big_for_plain_json_comes_back_zipped(doombc, monkeypatch):
    words = random.Random(1)
    party = [MINIMAL | {"name": f"K{words.random()}"} for _ in range(limits.CHARACTERS)]
    await import_table(doombc, {"format": 1, "rules": "doombc", "characters": party})
    whole = await exported(doombc)
    monkeypatch.setattr(limits, "IMPORT_BYTES", 50_000)
    saved = await doombc.ask(export.table_export)
    assert (saved.extension, len(saved.data) < 50_000) == ("zip", True)
    other = await PlayTable(doombc.service).setup()
    await import_table(other, saved.data)
    monkeypatch.undo()
    assert await exported(other) == whole
