"""The four file commands through the real process."""

import json
import subprocess
import sys

from tests.support.channel import Room, is_refusal, labels
from tests.support.files import sample
from tests.support.loopback_discord import WOUNDKEEPER, Discord, User


async def test_a_party_comes_in_and_a_table_moves_across_a_restart(tmp_path):
    async with Discord() as discord:
        await discord.launch(WOUNDKEEPER, tmp_path)
        old = Room(discord)
        new = Room(discord)
        ada = User("ada", "pl")
        await old.run(old.gm, "table setup", rules="doombc")
        await new.run(new.gm, "table setup", rules="klo")

        bad = await old.attempt(ada, "sheet import", file=("a.csv", b"Name;T;Wounds\nKael;42;12\nBor;4x;9"))
        assert bad.ephemeral
        assert "Wiersz 3 · **Bor** · kolumna **T**" in bad.text
        big = await old.attempt(old.gm, "sheet import", file=("a.csv", b" " * (2 * 1024 * 1024 + 1)))
        assert is_refusal(big)
        assert "2 MB" in big.text
        party = await old.run(ada, "sheet import", file=("party.csv", sample("party-doombc.csv")))
        assert not party.ephemeral
        (spreadsheet,) = (await old.run(ada, "sheet export")).files.values()
        assert spreadsheet.decode("utf-8-sig").startswith("Imię;WS;")

        saved = await old.run(old.gm, "table export")
        ((name, data),) = saved.files.items()
        assert (saved.ephemeral, name) == (True, "woundkeeper-table.json")
        await new.run(new.gm, "sheet import", file=("party.csv", sample("party-klo.csv")))
        question = await new.run(new.gm, "table import", file=(name, data))
        assert (question.ephemeral, labels(question)) == (True, ["Replace the table", "Cancel"])
        assert list(await new.export()) == ["Ярослава", "Фёдор"]

        await discord.stop()
        await discord.launch(WOUNDKEEPER, tmp_path)
        assert not (await discord.click(new.gm, question, "Replace the table")).ephemeral
        assert is_refusal(await discord.click(new.gm, question, "Replace the table"))
        assert list((await new.export()).values()) == json.loads(data)["characters"]
        assert discord.faults == []


def test_each_process_imports_only_what_it_needs():
    check = """
import sys, bot.service.files.reading
assert "discord" not in sys.modules
from rules.packaged import import_all
import_all("cogs")
assert not {"openpyxl", "bot.service.files.opening"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", check], check=True)
