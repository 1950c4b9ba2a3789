"""The command line in this process. Nothing here gets as far as connecting."""

import asyncio
import socket
import sqlite3
import sys
from contextlib import closing

import pytest
from discord.http import Route

from bot.cli import commands, logs, terminal, usage
from bot.cli.terminal import NEEDS_MENDING, TRY_LATER
from db.store import Store, claim

USER = "123456789012345678"


@pytest.fixture
def database(tmp_path):
    return tmp_path / "data" / "bot.db"


@pytest.fixture
def created(database):
    async def create():
        async with Store(database):
            pass

    asyncio.run(create())
    return database


@pytest.fixture
def woundkeeper(tmp_path, database, monkeypatch, capsys):
    """Returns the exit code and all that was printed. Discord is a port that refuses connections."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(terminal, "language", lambda: "en")
    monkeypatch.setattr(logs, "start", lambda *_, **__: None)
    monkeypatch.setattr(commands.settings, "token_file", lambda: tmp_path / "token")
    monkeypatch.setattr(commands, "_on_terminal", lambda: False)
    monkeypatch.setattr(Route, "BASE", Route.BASE)

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["woundkeeper", *arguments])
        return usage.carry_out(commands.woundkeeper), "".join(capsys.readouterr())

    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        monkeypatch.setenv("WOUNDKEEPER_API_BASE", f"http://127.0.0.1:{silent.getsockname()[1]}/api/v10")
        monkeypatch.setenv("WOUNDKEEPER_DB", str(database))
        monkeypatch.setenv("DISCORD_TOKEN", "a.token")
        yield run


def test_a_missing_token_is_explained(woundkeeper, monkeypatch, database):
    monkeypatch.delenv("DISCORD_TOKEN")
    code, said = woundkeeper()
    assert code == NEEDS_MENDING
    assert all(hint in said for hint in ("discord.com/developers", "DISCORD_TOKEN", "woundkeeper try"))
    assert not database.parent.exists()


def test_an_unreachable_discord_is_worth_a_restart(woundkeeper):
    code, said = woundkeeper()
    assert code == TRY_LATER
    assert "Could not connect to Discord at http://127.0.0.1" in said


def test_an_unwritable_database(woundkeeper, database):
    database.parent.write_text("a file where its folder should be")
    code, said = woundkeeper()
    assert code == NEEDS_MENDING
    assert f"{database} cannot be written" in said


def test_a_newer_database_is_left_alone(woundkeeper, created):
    with closing(sqlite3.connect(created)) as connection:
        connection.execute("PRAGMA user_version = 999")
    before = created.read_bytes()
    code, said = woundkeeper()
    assert (code, created.read_bytes()) == (NEEDS_MENDING, before)
    assert "Upgrade" in said


def test_a_damaged_database_is_restored(woundkeeper, created):
    assert woundkeeper("backup", "copy.db")[0] == 0
    created.write_text("scrambled " * 100)
    code, said = woundkeeper()
    assert code == NEEDS_MENDING
    assert "woundkeeper restore" in said
    code, said = woundkeeper("restore", "copy.db")
    assert code == 0
    assert "is kept as" in said
    assert "Could not connect" in woundkeeper()[1]


@pytest.mark.parametrize("arguments", [(), ("restore", "copy.db")])
def test_a_database_in_use(woundkeeper, created, arguments):
    woundkeeper("backup", "copy.db")
    with claim(created):
        code, said = woundkeeper(*arguments)
    assert code == TRY_LATER
    assert "Another Woundkeeper" in said


@pytest.mark.parametrize("arguments", [("backup", "copy.db"), ("forget", "--user", USER)])
def test_no_database_is_made_by_accident(woundkeeper, database, arguments):
    code, said = woundkeeper(*arguments)
    assert code == NEEDS_MENDING
    assert f"no database file at {database}" in said
    assert not database.parent.exists()


@pytest.mark.parametrize("typed", [USER, f"<@{USER}>", f" {USER} "])
def test_forgetting_a_stranger_says_so(woundkeeper, created, typed):
    assert woundkeeper("forget", "--user", typed) == (0, f"Nothing about {USER} is stored in {created}.\n")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["forget"], "Give one"),
        (["forget", "--user", USER, "--guild", USER], "Give one"),
        (["forget", "--user", USER, "--user", USER], "Give one"),
        (["forget", "--user", "12"], "not a Discord ID"),
        (["forget", "--guild", "9" * 19], "not a Discord ID"),
        (["backup"], "FILE is missing"),
        (["try", "--rules", "dnd"], "doombc, klo"),
        (["--token"], "no option --token"),
        (["start"], "“start” has an unknown command"),
    ],
)
def test_misuse_names_its_cause_and_shows_the_help(woundkeeper, arguments, cause):
    code, said = woundkeeper(*arguments)
    assert code == usage.USAGE_ERROR
    assert cause in said.splitlines()[0]
    assert "Usage: woundkeeper" in said


def test_try_without_its_extra(woundkeeper, monkeypatch):
    monkeypatch.setitem(sys.modules, "simcord", None)
    code, said = woundkeeper("try")
    assert code == NEEDS_MENDING
    assert "--extra try" in said
