"""A free attack is taken by tapping, through the real process."""

from tests.support.channel import Room, is_refusal, labels
from tests.support.loopback_discord import WOUNDKEEPER, Discord, User


async def test_a_gm_aims_a_cleave_that_follows_a_hidden_foes_death(tmp_path):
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
        assert is_refusal(await discord.click(ada, felled, "Cleave"))
        cleaved = await discord.pick(room.gm, await discord.click(room.gm, felled, "Cleave"), "Target", "Cultist 2")
        assert "Cultist 2" in cleaved.text
        assert "against 40" in cleaved.text
        assert discord.faults == []

        await room.run(room.gm, "sheet new", name="Boss", stats="WS 50 Wounds 9 Tenacity", npc=True)
        missed = await room.run(room.gm, "attack", target="Ada", attacker="Boss", weapon="Fist", roll=90)
        assert {"Tenacity", "Follow up"}.isdisjoint(labels(missed))
        offer = await discord.click(room.gm, await discord.click(room.gm, missed, "Details"), "Follow up")
        assert "Boss" in (await discord.click(room.gm, offer, "Tenacity")).text
        prompts = [each for each in discord.messages.values() if "Tenacity" in str(each.body.get("components"))]
        assert prompts
        assert not any(each in room.public_messages() for each in prompts)
        assert discord.faults == []
