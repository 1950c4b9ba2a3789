"""The worker reads files by a `klo` table's own names, and Miss is a GM's button."""

from tests.support.channel import Room, is_refusal
from tests.support.loopback_discord import WOUNDKEEPER, Discord, User


async def test_files_use_the_tables_names_and_a_gm_calls_a_miss(tmp_path):
    async with Discord() as discord:
        await discord.launch(WOUNDKEEPER, tmp_path)
        room = Room(discord)
        gm = room.gm
        await room.run(gm, "table setup", rules="klo")
        await room.run(gm, "table rule", name="types", value="ogień")
        await room.run(gm, "table rule", name="attributes", value="Siła")
        await room.run(gm, "library import", file=("a.csv", "Pancerz;Ogólne;Ogień;Stacks\nTarcza;+2;+4;tak".encode()))
        party = "Imię;WYT;Siła;Broń;Pancerz;BN\nMag;6;5;Kula: S+21 ogień;;0\nOrk;6;;;Tarcza;1"
        imported = await room.run(gm, "sheet import", file=("b.csv", party.encode()))
        assert "Siła 5" in imported.text
        assert "+2 ogień+4 stacks" in imported.text

        attack = await room.run(gm, "attack", attacker="Mag", target="Ork")
        assert (await room.export())["Ork"]["life"] == {"box": 7}  # 21 + 10 - 2 - 4 - 6 raises S by one class
        assert is_refusal(await discord.click(User("ada", "en-US"), attack, "Miss"))
        assert "Mag attacks Ork with Kula: a miss" in (await discord.click(gm, attack, "Miss")).text
        assert (await room.export())["Ork"]["life"] == {"box": 0}
        assert discord.faults == []
