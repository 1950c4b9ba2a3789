"""A result as it is posted: short, and with nothing lost that Details alone should hold."""

import pytest

from bot.render.kit.reply import Reader
from bot.render.kit.styles import writer_for
from bot.render.kit.text import Words
from bot.render.results import message
from bot.render.results.digest import digest_of
from bot.service.attacks.requests import Answer
from bot.service.attacks.steps import NoTargetLeft
from bot.service.care.requests import AddEffect
from bot.service.characters.requests import EditSheet, Spawn
from bot.service.fights.queries import tracker
from bot.service.fights.requests import StartFight
from bot.service.gear.requests import AddGear
from bot.service.journal import queries as journal_queries
from bot.service.journal.requests import Undo
from bot.service.tables.requests import SetHouseRule
from tests.support import duel
from tests.support.table import ADA, BOR, posted, read, text_of, told

SOLDIER = "WS 40 BS 50 S 40 T 35 A 35 Wounds 14 AP 4"
"""Soak 7 without Pen."""


@pytest.fixture
async def table(doombc):
    await doombc.do(SetHouseRule("swap_die", "off"))
    await doombc.new("Ada", SOLDIER, by=ADA, weapon="Bolter")
    await doombc.new("Bor", SOLDIER, by=BOR, weapon="Bolter")
    await doombc.do(EditSheet("Ada", react="auto"))
    return doombc


async def gunmen(table, count):
    await table.new("Thug", "BS 40 T 30 Wounds 8", npc=True, weapon="100m S/3/- 1d10+3 I")
    await table.do(Spawn("Thug", count))


def plain(lines):
    return [line.replace("**", "").replace("\xa0", " ") for line in lines]


async def test_an_ordinary_hit(table):
    hit = await table.attack("Ada", attacker="Bor", aim="half", dice=[35, 90, 8, 3])
    assert plain(posted(hit)) == [
        "Bor hits Ada in the torso: 11 Wounds lost",
        "Bolter · Attack 35 against 70 · Dodge 90 against 35: failed",
        "Damage 14 X ([8, ~~3~~] + 6) − soak 3 (AP 4, Pen 4, T.b 3)",
        "Wounds 14 → 3 of 14 ▰▰▰▱▱▱▱▱▱▱",
        "-# Attack: +10 aim",
    ]


async def test_a_volley_is_a_line_for_each_hit_and_one_for_all_misses(table):
    await gunmen(table, 6)
    dice = [23, 90, 6, 24, 80, 85, 95, 25]  # Ada's Dodge fails, and Bor's two hits wait
    volley = await table.attack("Ada, Bor", attacker="Thug 1-6", dice=dice)
    assert plain(posted(volley)) == [
        "Thug 1-6 attack: 3 of 6 hit",
        "• Thug 1 → Ada, torso: Dodge failed · 2 Wounds lost (9 − soak 7)",
        "• Thug 2 → Bor: ⏳ awaits a reaction",
        "• Thug 6 → Bor: ⏳ awaits a reaction",
        "Missed: Thug 3-5",
        "Now: Ada 12/14",
    ]


async def test_answered_hits_stand_apart_each_with_its_attacker(table):
    await gunmen(table, 2)
    await table.do(StartFight())
    await table.attack("Bor", attacker="Thug 1-2", dice=[23, 24])
    answered = await table.do(Answer(None), by=BOR, dice=[10, 6])
    assert plain(posted(answered))[1:3] == [
        "• Thug 1 → Bor: Dodge passed · Evaded",
        "• Thug 2 → Bor, torso: 2 Wounds lost (9 − soak 7)",
    ]


async def test_a_resisted_quality_is_small_print_and_details_has_its_roll(table):
    resisted = await table.damage("Ada", "9 Concussive(0)", dice=[20])
    assert any("Concussive(0): T passed" in line for line in posted(resisted))
    assert not any("▸" in line for line in posted(resisted))
    details = await table.ask(journal_queries.details, resisted.shown.entry.number)
    assert "rolled 20 against 35" in text_of(message.message(Reader(), details, copy=True))
    stunned = await table.damage("Ada", "9 Concussive(0)", dice=[40])
    assert "▸ Concussive(0), T failed: Stunned for 1 round" in posted(stunned)


async def test_damage_that_follows_a_hit_is_added_to_its_wounds(table):
    hit = plain(posted(await table.damage("Ada", "9 Toxic(0)", dice=[40, 6])))
    assert hit[0].endswith("8 Wounds lost")
    assert hit[3].startswith("Wounds 14 → 6 of 14")
    assert hit[4] == "▸ Toxic(0), T failed: 6 more damage · Poisoned for 1 round"


@pytest.mark.parametrize("damage_type", "IRXEC")
@pytest.mark.parametrize("targets", ["Ada", "Ada, Bor"])
async def test_no_consequence_or_reminder_of_any_row_is_lost(table, damage_type, targets):
    for location in ("head", "torso", "left_arm", "left_leg"):
        for level in range(1, 11):
            hit = await table.damage(targets, f"{14 + 7 + level} {damage_type}", location=location)
            short = " ".join(plain(posted(hit)))
            whole = plain(text_of(message.message(Reader(), hit.shown, full=True)).splitlines())
            assert [line for line in whole if line.startswith(("▸", "📍", "☠️")) and line[2:] not in short] == []
            await table.do(Undo())


def test_a_step_that_has_no_short_form_is_shown_whole():
    writer = writer_for(Words("en"), "doombc")
    assert digest_of(writer, [NoTargetLeft()], alone=True).notes == ["No target is left standing"]


async def test_a_klo_hit_says_what_was_assumed(klo):
    await klo.new("Kael", "WYT 6")
    await klo.do(AddGear("armour", "mail", "Kael"))
    title, *lines = plain(posted(await klo.damage("Kael", "S+(?x3)", dice=[6])))
    assert title == "Kael is hit: light wound, now L1"
    assert len(lines) <= 5
    assert "1 KLO: S → L" in lines[1]
    assert "assumed" in lines[-1]


@pytest.mark.parametrize(
    ("names", "written"),
    [
        (["Thug 1", "Thug 2", "Thug 3", "Thug 5", "Ada"], "Thug 1-3, 5, Ada"),
        (["Thug 1", "Ogre 2", "Thug 3"], "Thug 1, Ogre 2, Thug 3"),
        (["Agent 007", "Agent 8"], "Agent 007, Agent 8"),
    ],
)
def test_numbered_names_are_written_as_they_can_be_typed(names, written):
    assert Words("en").numbered(names) == written


async def test_the_tracker_groups_copies_of_which_the_same_is_to_be_said(table):
    await gunmen(table, 5)
    await table.damage("Thug 4", "4")
    await table.do(StartFight("Thug 1-5"))
    shown = await table.ask(tracker)
    assert plain(message.message(Reader(), shown).cards[0].text.splitlines()) == [
        "▶ Thug 1-3, 5 · unhurt",
        "▶ Thug 4 · lightly wounded",
    ]


@pytest.mark.parametrize(
    ("line", "soak"),
    [
        ("9 I ignores armour", "**3** (T.b 3, armour ignored)"),
        ("9 I Warp Weapon", "**4** (W.b 4 alone, against a Warp Weapon)"),
    ],
)
async def test_a_soak_without_armour_says_what_soaked(doombc, line, soak):
    await duel.start(doombc, duel.GUN)
    assert soak in "\n".join(posted(await doombc.damage("Bor", line))).replace("\xa0", " ")


async def test_rapid_reaction_is_named_beside_its_test(doombc):
    await duel.start(doombc, duel.GUN, "Talents: Rapid Reaction")
    assert "Rapid Reaction" in read(await doombc.do(AddEffect("Ada", "surprised"), dice=[5]))


async def test_a_quality_that_was_resisted_is_told(doombc):
    await duel.start(doombc, duel.GUN)
    assert "Toxic" in told(await doombc.damage("Bor", "9 I Toxic(1)", dice=[1])).splitlines()[-1]
