"""A result says what happened and what changed a figure, briefly and in proper words."""

import pytest

from bot.render.kit.reply import Reader
from bot.render.results import message
from bot.service.attacks.requests import Answer, Roll
from bot.service.care.requests import AddEffect, Heal, Rest
from bot.service.characters.requests import ClearAway, EditSheet, Spawn
from bot.service.corrections.requests import Adjust
from bot.service.fights.requests import EndFight, JoinFight, NextTurn, StartFight
from bot.service.journal.requests import Undo
from bot.service.tables.requests import Setup
from rules.errors import Refusal
from rules.orders import Adjustment
from tests.support.table import ADA, BOR, number, posted, read, text_of


@pytest.fixture
async def table(doombc):
    await doombc.new("Ada", "WS 50 BS 50 S 40 T 40 A 40 Wounds 90", by=ADA, weapon="100m S/3/10 1d10 I")
    await doombc.new("Bor", "WS 40 T 40 A 30 Wounds 90", by=BOR)
    await doombc.new("Boss", "WS 45 S 40 T 30 A 1 Wounds 10", npc=True, weapon="Sword")
    await doombc.do(EditSheet("Boss", react="never"))
    return doombc


def said(result):
    return "\n".join(posted(result)).replace("**", "").replace("\xa0", " ")


def edited(result, earlier):
    (shown,) = [each for each in result.outdated if each.entry.number == number(earlier)]
    return message.message(Reader(), shown)


def labels(reply):
    return [button.label for row in reply.rows if isinstance(row, list) for button in row]


async def test_typed_damage_at_a_hidden_target_is_left_out_and_the_message_says_why(table):
    text = said(await table.attack("Boss", by=ADA, roll=11, rolled="1"))
    assert "damage not shown" in text
    assert "[5]" not in text


async def test_hits_on_a_hidden_character_are_summed_up(table):
    lines = said(await table.damage("Boss", "1 I unsoakable", by=ADA, hits=11)).splitlines()
    assert lines[1] == "• Torso: damage 1 ×11"
    assert lines[2].startswith("• All the hits together")


async def test_the_penalty_for_a_perfect_roll_is_named(table):
    await table.attack("Ada", attacker="Boss", roll=3)
    assert "-30 for an attack roll of 1-5" in said(await table.do(Answer("dodge"), ADA))


async def test_an_attack_says_where_its_landed_hit_was_moved_until_that_is_undone(table):
    attack = await table.attack("Ada", attacker="Boss", roll=20)
    hit = await table.do(Answer("take"), ADA)
    moved = await table.do(Adjust(number(hit), None, Adjustment(target="Bor")))
    assert f"moved to **Bor** by entry {number(moved)}" in text_of(edited(moved, attack))
    assert "moved" not in text_of(edited(await table.do(Undo()), attack))


async def test_a_look_that_has_not_changed_says_still_and_a_plain_figure_stands_once(table):
    assert "still" not in said(await table.damage("Boss", "9 I unsoakable"))
    assert said(await table.damage("Boss", "1 R")).splitlines() == [
        "Boss is hit in the torso: still heavily wounded",
        "Damage 1 R",
    ]


async def test_a_plain_strength_stands_once(klo):
    await klo.new("Ork", "WYT 5", npc=True)
    assert said(await klo.damage("Ork", "L+3")).count("L+3") == 1


async def test_a_space_finds_a_name_with_a_hyphen(table):
    await table.new("Кабалит-Воин", "T 30 Wounds 9", npc=True)
    await table.do(Spawn("Кабалит-Воин", 12))
    assert (await table.character("кабалит воин 1")).name == "Кабалит-Воин 1"
    assert "Кабалит-Воин 1-3" in said(await table.damage("кабалит воин 1-3", "1 R"))
    with pytest.raises(Refusal):
        await table.character("кабалит воин 13")


async def test_a_bare_undo_says_what_it_passed_over(table):
    await table.do(AddEffect("Ada", "fatigue"))
    roll = await table.do(Roll("1d10"))
    assert f"Passed over: {number(roll)}." in said(await table.do(Undo()))


async def test_a_hidden_turn_end_with_nothing_to_see_has_no_heading(table):
    await table.do(AddEffect("Boss", "bleeding"))
    await table.do(StartFight("Ada"))
    await table.do(JoinFight("Boss", 99))
    assert "end of turn" not in said(await table.do(NextTurn(), dice=[9]))


async def test_a_blast_is_titled_by_how_many_it_reached(table):
    await table.do(Spawn("Boss", 3))
    await table.new("Dan", "BS 50 S 40 Wounds 9", npc=False, weapon="Frag Grenade")
    assert "3 of 3 are hit" in posted(await table.attack("Boss 1-3", attacker="Dan", roll=20))[0]


async def test_a_hit_with_many_consequences_has_a_line_for_each(table):
    await table.new("Dan", "T 30 A 30 Wounds 1", npc=False)
    await table.do(StartFight())
    lines = said(await table.damage("Dan", "4 E unsoakable", location="head", hits=2)).splitlines()
    assert sum(line.startswith("> ▸") for line in lines) >= 2
    assert max(map(len, lines)) < 120


async def test_the_report_takes_neither_an_old_wound_nor_an_edit_for_an_injury(table):
    await table.damage("Ada", "5 I unsoakable")
    await table.do(StartFight())
    await table.do(EditSheet("Ada", "WS 1"))
    report = said(await table.do(EndFight()))
    assert "Wounds 85 of 90" in report
    assert "lost: 0" not in report
    assert "→ 1" not in report


async def test_a_ruling_says_what_it_changed(table):
    hit = await table.damage("Ada", "20 I")
    assert "damage 30" in read(await table.do(Adjust(number(hit), None, Adjustment(damage="30"))))
    healed = await table.do(Heal("Ada", "2"))
    assert "amount 3" in read(await table.do(Adjust(number(healed), None, Adjustment(damage="3"))))


async def test_a_name_is_not_followed_by_two_colons(table):
    await table.do(AddEffect("Boss", "bleeding"))
    assert "Boss: Looks:" not in said(await table.do(Rest(8, target="Boss")))


async def test_a_fight_opens_with_no_bare_name_and_a_button_for_fear(table):
    await table.do(EditSheet("Boss", "Fear(2)"))
    started = await table.do(StartFight())
    assert "Boss · 📍 Its foes face: a test against Fear 2" in said(started)
    assert len(labels(message.message(Reader(), started.shown))) == 7


STATS = "WS 40 BS 50 T 40 A 40 Wounds 30"


@pytest.mark.parametrize("roll", [44, 95])
async def test_cover_shows_whether_the_target_is_hidden_or_missed(doombc, roll):
    await doombc.new("Ada", STATS, by=ADA, weapon="Autogun")
    await doombc.new("Ogre", STATS, npc=True)
    text = "\n".join(posted(await doombc.attack("Ogre", by=ADA, cover=8, range="long", roll=roll)))
    assert "Target in cover, AP 8" in text
    assert text.lower().count("range") == 1


async def test_a_hidden_attackers_circumstances_show(doombc):
    await doombc.new("Ada", STATS, by=ADA)
    await doombc.new("Ogre", STATS, npc=True, weapon="Autogun")
    shot = await doombc.attack("Ada", attacker="Ogre", aim="half", situation="smoke", roll=95)
    assert posted(shot)[-1].startswith("-# Aim: half action · Smoke")


async def test_six_who_are_cleared_away_share_a_line(doombc):
    await doombc.do(Spawn("Cultist Rabble", 6, "Cultist"))
    await doombc.do(StartFight())
    ended = await doombc.do(EndFight())
    (line,) = posted(await doombc.do(ClearAway(ended.shown.entry.number)))[1:]
    assert line.startswith("**Cultist 1-6** · ")


async def test_a_long_rests_rolls_are_under_details(doombc):
    await doombc.new("Ada", "T 30 Wounds -5/30", by=ADA)
    await doombc.new("Doc", "I 45 Wounds 9", by=ADA)
    doombc.service.source = lambda sides: 77
    rested = await doombc.do(Rest(24 * 20, medic="Doc"))
    assert "77" not in "\n".join(posted(rested))
    assert "77 against" in read(rested)


async def test_what_recurs_in_a_long_rest_is_told_once(doombc):
    await doombc.new("Ada", "T 69 Wounds 1/99", by=ADA)
    await doombc.new("Doc", "I 45 Wounds 9", by=ADA)
    await doombc.do(AddEffect("Ada", "gangrene"))
    doombc.service.source = lambda sides: 1
    text = "\n".join(posted(await doombc.do(Rest(72, medic="Doc"))))
    assert "Gangrene ×6: T\xa0−6" in text  # 1 for every twelve hours, which is twice T.b
    assert [text.count(word) for word in ("Gangrene", "Medical care", "regained")] == [1, 0, 0]


async def test_the_initiative_sum_holds_its_bonuses(doombc, klo):
    await doombc.new("Ada", f"{STATS} Paranoia", by=ADA)
    assert "[4] + A.b 4 + Paranoia 2 = 10" in read(await doombc.do(StartFight(), dice=[4]))
    await klo.new("Ada", "IN 3 WYT 6 Talents: Szybka [IN+2]", by=ADA)
    assert "IN 3 + Szybka 2 = 5" in read(await klo.do(StartFight()))


async def test_a_daemons_test_at_its_turns_end_names_its_cause(doombc):
    await doombc.new("Imp", "W 30 Wounds 30 Warp Instability", npc=True)
    await doombc.do(StartFight())
    await doombc.damage("Imp", "9")
    assert "Warp Instability" in "\n".join(posted(await doombc.do(NextTurn(), dice=[45, 2])))


@pytest.mark.parametrize(
    ("language", "one", "several"),
    [
        ("ru", "Итог: **Вера** погибает · **Бор** — тяжёлые ранения", "Итог: **Вера, Бор** погибают"),
        ("pl", "Teraz: **Вера** nie żyje · **Бор** — ciężkie rany", "Teraz: **Вера, Бор** nie żyją"),
    ],
)
async def test_where_everyone_stands_is_said_in_whole_phrases(doombc, language, one, several):
    await doombc.do(Setup("doombc", language))
    await doombc.new("Вера", "Wounds 5")
    await doombc.new("Бор", "Wounds 30", npc=True)
    assert posted(await doombc.damage("Вера, Бор", "28 unsoakable"))[-1] == one
    await doombc.do(Undo())
    assert posted(await doombc.damage("Вера, Бор", "99 unsoakable"))[-1] == several
