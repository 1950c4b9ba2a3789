"""A free attack is taken by tapping, through the real process."""

from tests.support.channel import Room, is_refusal, labels
from tests.support.loopback_discord import WOUNDKEEPER, Discord, User


async def test_a_cleave_is_aimed_from_a_menu_by_its_player_alone(tmp_path):
    async with Discord() as discord:
        await discord.launch(WOUNDKEEPER, tmp_path)
        room = Room(discord)
        ada = User("Ada")
        await room.run(room.gm, "table setup", rules="doombc")
        await room.run(ada, "sheet new", name="Ada", stats="WS 50 Wounds 12 Cleave")
        await room.run(ada, "weapon add", weapon="Axe: melee 60 R")
        await room.run(room.gm, "spawn", template="Cultist Rabble", count=2, name="Cultist")
        felled = await room.run(ada, "attack", target="Cultist 1", roll=25, situation="surprise")
        assert "Cleave" in labels(felled)
        assert is_refusal(await discord.click(User("Bor"), felled, "Cleave"))
        cleaved = await discord.pick(ada, await discord.click(ada, felled, "Cleave"), "Target", "Cultist 2")
        assert "Cultist 2" in cleaved.text
        assert "against 40" in cleaved.text
        assert discord.faults == []
