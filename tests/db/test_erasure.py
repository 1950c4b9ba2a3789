"""Erasure is judged by the bytes of every file, while the store is still open."""

import sqlite3
from contextlib import closing
from datetime import date

import pytest

from bot.service.attacks.requests import Roll
from bot.service.care.requests import AddEffect
from bot.service.characters.requests import EditSheet, NewSheet
from bot.service.corrections.requests import Adjust
from bot.service.journal.requests import Undo
from bot.service.library.requests import AddToLibrary, SaveToLibrary
from bot.service.tables.requests import SetGm, Setup
from db import backups, erasure
from rules.errors import Refusal
from rules.orders import Adjustment
from tests.support.files import sample
from tests.support.table import GM, PlayTable, read

LEAVER = 412_345_678_901_234_567
GUILD = 512_345_678_901_234_567
ROLE = 612_345_678_901_234_567
STATS = "T 30 Wounds 40"


def holders(folder, *needles):
    files = [path for path in folder.rglob("*") if path.is_file() and not path.name.endswith((".lock", "-shm"))]
    return [path.name for path in files if any(map(path.read_bytes().__contains__, needles))]


def traces(discord_id):
    return str(discord_id).encode(), discord_id.to_bytes(8)


@pytest.fixture
async def played(doombc, service):
    """The leaver is a GM, an owner, an actor, an author, an undoer and a typed mention, in every kind of copy."""
    await doombc.do(SetGm(LEAVER))
    await doombc.new("Kael", STATS, by=LEAVER)
    await service.use_character(doombc.caller(LEAVER), "Kael")
    await doombc.do(AddEffect("Kael", f"owes <@{LEAVER}>"))
    await doombc.do(AddToLibrary("weapon", f"Axe of <@{LEAVER}> 2", "melee 1d10 R"))
    await doombc.do(SaveToLibrary("Kael", "Veteran"))
    await doombc.damage("Kael", "13 I", by=LEAVER)
    await doombc.do(Undo(), by=LEAVER)
    hit = await doombc.damage("Kael", "8 I", by=LEAVER)
    await doombc.do(Adjust(hit.shown.entry.number, None, Adjustment(cover=1)))
    database = service.store.path
    backups.back_up_daily(database, date(2026, 1, 1))
    backups.back_up(database, database.with_name(f"{database.name}.before-v2"))
    return doombc


async def test_a_forgotten_user_leaves_no_bytes(played, service, tmp_path):
    assert len(holders(tmp_path, *traces(LEAVER))) >= 3
    assert erasure.forget_user(service.store.path, LEAVER) == (1, 2, [])
    assert holders(tmp_path, *traces(LEAVER)) == []


async def test_the_table_plays_on_and_undo_does_not_bring_the_user_back(played, service, tmp_path):
    erasure.forget_user(service.store.path, LEAVER)
    kael = await played.character("Kael")
    assert (kael.owner, kael.sheet.wounds) == (0, 40 - (8 - 3 - 1))
    with pytest.raises(Refusal):
        await played.damage("Kael", "5 I", by=LEAVER)
    await played.do(Undo())
    assert "someone" in read(await played.do(Undo()))
    assert (await played.sheet("Kael")).wounds == 40
    await played.do(EditSheet("Kael", owner=GM))
    assert (await played.character("Kael")).owner == GM
    assert holders(tmp_path, *traces(LEAVER)) == []


async def test_a_longer_id_with_the_same_digits_is_someone_else(doombc, service):
    other = LEAVER * 10 + 1
    await doombc.new("Mira", STATS, by=other)
    erasure.forget_user(service.store.path, LEAVER)
    assert (await doombc.character("Mira")).owner == other


async def test_a_forgotten_server_leaves_no_bytes_and_others_stay(doombc, service, tmp_path):
    await doombc.new("Stays", STATS)
    leaving = PlayTable(service)
    await leaving.do(Setup("doombc"), by=LEAVER, guild_id=GUILD)
    await leaving.do(NewSheet("Zyxwar", STATS), by=LEAVER, guild_id=GUILD)
    backups.back_up_daily(service.store.path, date(2026, 1, 1))
    needles = (*traces(GUILD), *traces(LEAVER), b"Zyxwar", b"zyxwar")
    assert holders(tmp_path, *needles)
    assert erasure.forget_guild(service.store.path, GUILD) == (1, 1, [])
    assert holders(tmp_path, *needles) == []
    await doombc.damage("Stays", "5 I")
    assert (await doombc.sheet("Stays")).wounds == 38


@pytest.mark.parametrize("mistaken", [GUILD, ROLE, GUILD + 1])
async def test_a_server_role_or_channel_is_not_erased_as_a_user(service, mistaken):
    await PlayTable(service).do(Setup("klo", gm_role=ROLE), guild_id=GUILD, channel_id=GUILD + 1)
    with pytest.raises(erasure.NotAUser):
        erasure.forget_user(service.store.path, mistaken)


async def test_a_copy_that_cannot_be_rewritten_is_named(played, service):
    broken = backups.folder_of(service.store.path) / "replaced-1.db"
    broken.write_text(f"scrambled {LEAVER}" * 50)
    assert erasure.forget_user(service.store.path, LEAVER) == (1, 2, [broken])


async def test_a_members_own_erasure_leaves_no_bytes(played, service, tmp_path):
    for _ in range(30):  # more than one slice
        await played.do(Roll("1d10"), by=LEAVER)
    assert await service.privacy.erase(played.caller(LEAVER))
    assert holders(tmp_path, *traces(LEAVER)) == []


async def test_a_members_own_erasure_keeps_to_that_server(played, service):
    before = await service.privacy.holdings(played.caller(LEAVER))
    assert before == (1, 1, 4)
    await service.privacy.erase(played.caller(LEAVER, guild_id=GUILD))
    assert await service.privacy.holdings(played.caller(LEAVER)) == before


async def test_a_deleted_table_leaves_nothing_of_its_library(doombc, service, tmp_path):
    await doombc.do(AddToLibrary("npc", "Unheardof / Небывалый", STATS))
    needles = b"Unheardof", b"unheardof", "Небывалый".encode()
    assert holders(tmp_path, *needles)
    await service.delete_table(doombc.caller(), await doombc.ask(lambda access: access.table.id))
    assert holders(tmp_path, *needles) == []


def test_a_user_is_forgotten_in_a_copy_that_has_no_library(tmp_path):
    with closing(sqlite3.connect(path := tmp_path / "old.db")) as connection:
        connection.executescript(sample("database-1.sql").decode())
        connection.execute("UPDATE characters SET owner_id = ? WHERE owner_id IS NOT NULL", (LEAVER,))
        connection.commit()
    assert erasure.forget_user(path, LEAVER).tables
    assert holders(tmp_path, *traces(LEAVER)) == []
