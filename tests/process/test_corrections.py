"""Keep the rest, the report and the menu of who fights, by clicks through the real process."""

import asyncio

from tests.support.channel import Room, button_id, is_refusal, labels
from tests.support.loopback_discord import WOUNDKEEPER, Discord, User, until


async def test_a_fight_is_corrected_and_wound_up_across_a_restart(tmp_path):
    async with Discord() as discord:
        await discord.launch(WOUNDKEEPER, tmp_path)
        room = Room(discord)
        player = User("ada")
        gm = room.gm

        async def wounds(name):
            return (await room.export())[name]["wounds"]["current"]

        await room.run(gm, "table setup", rules="doombc")
        await room.run(player, "sheet new", name="Kael", stats="BS 50 T 30 A 90 Unnatural A(9) Wounds 20")
        await room.run(player, "weapon add", weapon="100m S/-/- 1d10+5 R")
        for name in ("Ogre", "Boss"):
            await room.run(gm, "sheet new", name=name, stats="T 30 Wounds 40", npc=True)
        await room.run(gm, "sheet edit", character="ogre", react="never")

        started = await room.run(gm, "fight start")
        assert is_refusal(await discord.click(player, started, "Who fights"))
        lineup = await discord.click(gm, started, "Who fights")
        assert "Out of the fight: Boss" in (await discord.pick(gm, lineup, "Who fights", "Kael", "Ogre")).text

        secret = await room.run(gm, "damage", target="Boss", damage="9", secret=True)
        await room.run(gm, "undo")
        await until(lambda: "Undone" in secret.text)
        assert labels(secret) == ["Details"]

        miss = await room.run(player, "attack", target="ogre", roll=71, rolled="4")
        first = await room.run(gm, "damage", target="kael", damage="8 R")
        second = await room.run(gm, "damage", target="kael", damage="5 R")
        await room.run(player, "fight next")
        form = await discord.click(gm, await discord.click(gm, miss, "Adjust"), "Change the attack roll")
        assert not (await discord.submit(gm, form, {"modifier": " +20 "})).ephemeral
        assert await wounds("Ogre") == 40 - (4 + 5 - 3)

        form = await discord.click(gm, await discord.click(gm, first, "Adjust"), "Change the hit")
        question = await discord.submit(gm, form, {"damage": "4"})
        assert (question.ephemeral, labels(question), await wounds("Kael")) == (True, ["Keep the rest"], 13)
        assert await discord.stop() == 0
        await discord.launch(WOUNDKEEPER, tmp_path)

        pressed = button_id(question, "Keep the rest")
        twice = await asyncio.gather(*(discord.click(gm, question, "", custom_id=pressed) for _ in range(2)))
        assert sorted(map(is_refusal, twice)) == [False, True]
        assert (await wounds("Kael"), labels(question)) == (17, [])
        await until(lambda: "19 → 17" in second.text and "Adjusted" in first.text)
        assert "Round 1 · Ogre" in (await room.run(player, "fight show")).text

        await room.run(gm, "effect add", target="Kael", effect="bleeding")
        report = await room.run(gm, "fight end")
        assert ("Wounds 20 → 17 of 20" in report.text, "34" in report.text) == (True, False)
        assert [data[:4] for data in report.files.values()] == [b"\x89PNG"]
        assert is_refusal(await discord.click(player, report, "End: Bleeding"))
        await discord.click(gm, report, "End: Bleeding")
        aid = await discord.click(player, report, "First aid")
        assert not (await discord.pick(player, aid, "Whom to treat", "Kael · Wounds")).ephemeral
        await until(lambda: "Nobody is left" in aid.text and "attention" not in report.text)
        assert (labels(report), len(report.files)) == (["Infirmary", "Undo", "Details"], 1)
        assert discord.faults == []
        assert "ERROR" not in (tmp_path / "bot.log").read_text()
