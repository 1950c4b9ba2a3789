"""Results say what changed a figure, and say it briefly and in proper words."""

import pytest

from bot.service.care.requests import AddEffect, Rest
from bot.service.characters.requests import ClearAway, Spawn
from bot.service.fights.requests import EndFight, NextTurn, StartFight
from bot.service.journal.requests import Undo
from bot.service.tables.requests import Setup
from tests.support.table import ADA, posted, read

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
