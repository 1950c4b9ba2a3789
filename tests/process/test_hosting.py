"""A host's first start and later chores, on the real process."""

import asyncio
import os
import signal
import stat
import subprocess
import sys
from datetime import date

import pytest

from bot.cli import run
from bot.cli.terminal import NEEDS_MENDING
from db import backups
from tests.support.loopback_discord import APP_ID, GUILD_ID, WOUNDKEEPER, Channel, Discord, User, until
from tests.support.sitting import query

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs terminals and signals")


class Proxy(Discord):
    """Passes on a READY whose address for resuming is not the one from its own /gateway/bot."""

    async def _dispatch(self, name, data):
        elsewhere = {"resume_gateway_url": f"ws://{self.host}/elsewhere"} if name == "READY" else {}
        await super()._dispatch(name, data | elsewhere)


def environment(discord, folder, **more):
    own = {"HOME": str(folder), "LANGUAGE": "en", "WOUNDKEEPER_API_BASE": f"http://{discord.host}/api/v10"}
    return own | {"WOUNDKEEPER_DB": str(folder / "bot.db")} | more


async def finished(folder, env, *arguments):
    process = await asyncio.create_subprocess_exec(
        *WOUNDKEEPER,
        *arguments,
        cwd=folder,
        env=env,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )
    said, _ = await asyncio.wait_for(process.communicate(), 60)
    return process.returncode, said.decode()


async def chore(folder, env, *arguments):
    """As `finished`, but in a fork where there are forks."""
    if not Discord.fork_server:
        return await finished(folder, env, *arguments)
    said = folder / "chore.log"
    said.unlink(missing_ok=True)
    code = f"import sys, bot.cli; sys.argv[1:] = {list(arguments)!r}; bot.cli.main()"
    process = await Discord.fork_server.run(code, folder, env, said)
    return await asyncio.wait_for(process.wait(), 60), said.read_text(encoding="utf-8")


async def test_first_start_on_a_terminal_with_a_wrong_token_and_then_a_right_one(tmp_path):
    keyboard, terminal = os.openpty()
    screen = bytearray()
    asyncio.get_running_loop().add_reader(keyboard, lambda: screen.extend(os.read(keyboard, 4096)))
    async with Proxy() as discord:
        discord.fail_next("/users/@me", 401)
        env, streams = environment(discord, tmp_path), dict.fromkeys(("stdin", "stdout", "stderr"), terminal)
        try:
            discord.process = await asyncio.create_subprocess_exec(
                *WOUNDKEEPER, cwd=tmp_path, env=env, start_new_session=True, **streams
            )
            await until(lambda: screen.count(b"invisible): ") == 1)
            os.write(keyboard, b"wrong.SECRET\n")
            await until(lambda: screen.count(b"invisible): ") == 2)
            os.write(keyboard, b"right.SECRET\n")
            await until(lambda: f"oauth2/authorize?client_id={APP_ID}".encode() in screen)
            await discord.drop_gateway()
            assert not discord.faults
            assert await discord.stop(signal.SIGINT) == 0
        finally:
            asyncio.get_running_loop().remove_reader(keyboard)
            os.close(keyboard)
            os.close(terminal)
        assert b"rejected" in screen
        assert not any(noise in screen for noise in (b"SECRET", b"WARNING", b"Traceback"))
        [saved] = tmp_path.rglob("token")
        assert (saved.read_text(), stat.S_IMODE(saved.stat().st_mode)) == ("right.SECRET", 0o600)

        discord.fail_next("/users/@me", 401)
        code, said = await chore(tmp_path, env)
        assert code == NEEDS_MENDING
        assert f"rejected the token saved in {saved}" in said


async def test_backup_and_forget_beside_a_running_bot_and_then_a_restore(tmp_path):
    gm, player, channel = User("gm"), User("player"), Channel()
    async with Discord() as discord:
        env = environment(discord, tmp_path)
        await discord.launch(WOUNDKEEPER, tmp_path)
        await discord.slash(gm, channel, "table setup", rules="doombc")
        await discord.slash(player, channel, "sheet new", name="Kael", stats="T 30 Wounds 20")
        kept = await discord.slash(gm, channel, "damage", target="Kael", damage="8 I")

        assert (await chore(tmp_path, env, "forget", "--user", str(player.id)))[0] == 0
        log = await discord.slash(gm, channel, "log")
        assert "someone" in log.text
        assert str(player.id) not in log.text

        assert (await chore(tmp_path, env, "backup", "copy.db"))[0] == 0
        lost = await discord.slash(gm, channel, "damage", target="Kael", damage="8 I")
        assert "15 → 10" in lost.text
        await discord.stop(signal.SIGKILL)
        assert (await chore(tmp_path, env, "restore", "copy.db"))[0] == 0

        await discord.launch(WOUNDKEEPER, tmp_path)
        new = await discord.slash(gm, channel, "damage", target="Kael", damage="4 I")
        assert "15 → 14" in new.text
        for label in ("Undo", "Adjust", "Details"):
            assert "restored from a backup" in (await discord.click(gm, lost, label)).text
        assert not any([(await discord.click(gm, each, "Undo")).ephemeral for each in (new, kept)])

        assert "in the server" in (await chore(tmp_path, env, "tables"))[1]
        await discord.remove_bot()
        await until(lambda: query(tmp_path, "SELECT left_at FROM tables")[0][0])
        heading, row = (await chore(tmp_path, env, "tables"))[1].splitlines()
        assert heading.split()[:5] == ["Table", "Server", "Rules", "Characters", "Entries"]
        assert row.split()[:5] == ["1", str(GUILD_ID), "doombc", "1", "6"]
        assert row.endswith(f"left {date.today()}")
        assert not discord.faults


async def test_daily_backups_go_on_after_one_fails(service, monkeypatch, caplog):
    monkeypatch.setattr(run, "BACKUP_CHECK_SECONDS", 0.01)
    database = service.store.path
    backups.folder_of(database).write_text("a file where the folder should be")
    keeping = asyncio.create_task(run.keep_daily_backups(database))
    await until(lambda: "daily backup failed" in caplog.text)
    backups.folder_of(database).unlink()
    [made] = await until(lambda: backups.own_copies(database))
    keeping.cancel()
    assert made.name.startswith("daily-")


async def test_help_is_in_the_systems_language(tmp_path):
    code, said = await finished(tmp_path, {"LANG": "ru_RU.UTF-8", "PYTHONUTF8": "1"}, "--help")
    assert code == 0
    assert said.startswith("Использование: woundkeeper [ПАРАМЕТРЫ] [КОМАНДА]")
    assert not any(english in said for english in ("Options", "Commands", "Show"))
