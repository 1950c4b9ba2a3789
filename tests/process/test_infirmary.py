"""From a severed arm to fighting with a bionic, by taps and `/rest` alone, with a restart on the way."""

import re

from tests.support.loopback_discord import WOUNDKEEPER, Discord, User, until
from tests.support.tapping import Tapping, offered

TRIES = 8
"""The dice are real. Each step fails one time in twenty, and may be tried again."""


async def test_from_a_severed_arm_to_a_bionic(tmp_path):
    async with Discord() as discord:
        await discord.launch(WOUNDKEEPER, tmp_path)
        table = Tapping(discord)
        gm = table.gm
        ada = User("Ada")
        bor = User("Bor")
        await table.run(gm, "table setup", rules="doombc")
        await table.run(ada, "sheet new", name="Ada", stats="WS 50 T 95 A 40 Wounds 90")
        await table.run(ada, "weapon add", weapon="Chainsword")
        await table.run(bor, "sheet new", name="Bor", stats="I 75 Wounds 12 Medicae+30 Gear: Medkit")
        await table.run(gm, "sheet new", name="Brute", stats="T 30 Wounds 900", npc=True)
        await table.run(gm, "fight start")
        for _ in range(TRIES):  # row 8 of Rending to the arm takes the arm, and kills on a failed T test
            await table.run(gm, "damage", target="Ada", damage="98 R unsoakable", location="left_arm")
            if not (await table.export())["Ada"]["dead"]:
                break
            await table.run(gm, "undo")
        report = await table.run(gm, "fight end")
        assert "Undressed stump (Left arm) may turn to Gangrene in **9 days**" in report.text

        screen = await table.tap(bor, report, "Infirmary")

        async def treat(label, ailment, consent=False):
            for _ in range(TRIES):
                assert ailment in screen.text
                assert f"Ada · {label} · Bor\xa095%" in offered(screen, "Treat")
                result = await table.choose(bor, screen, "Treat", f"Ada · {label}")
                if consent:
                    await table.tap(ada, result, "Apply")
                    await table.tap(bor, screen, "Refresh")
                if ailment not in screen.text:
                    return
            raise AssertionError(screen.text)

        await treat("Stop Bleeding (tourniquet)", "Stop Bleeding")
        await discord.stop()
        await discord.launch(WOUNDKEEPER, tmp_path)
        await treat("Dress a stump (left arm)", "Undressed stump")
        await until(lambda: "Dress a stump" in table.public_messages()[-1].text)
        await table.type(gm, "rest", hours=40 * 24, kind="bed")
        await table.choose(gm, await table.tap(gm, report, "Infirmary"), "Operating room", "Apothecarion 2")
        screen = await table.tap(bor, report, "Infirmary")
        assert "90/90" in screen.text
        await treat("Fit a bionic (left arm, Common.Q)", "Lost arm", consent=True)

        days = int(re.search(r"Useless arm \(Left arm\) for (\d+)\sday", screen.text)[1])
        assert 1 <= days <= 4  # 1d10 + 3 - T.b 9
        await table.type(gm, "rest", hours=(days + 10) * 24, kind="bed")
        await table.tap(bor, screen, "Refresh")
        assert "Nobody is hurt" in screen.text
        assert table.commands == {"gm": 2}

        tracker = await table.run(gm, "fight start")
        while not re.search(r"^Round \d+ · Ada$", tracker.text, re.MULTILINE):
            tracker = await table.tap(gm, tracker, "Next turn")
        panel = await table.tap(ada, tracker, "Act")
        assert "Chainsword" in (await table.tap(ada, panel, "Attack")).text
        assert "Bionic left arm" in (await table.run(ada, "sheet show")).text
        await table.run(gm, "damage", target="Ada", damage="14 R", location="left_arm")
        assert (await table.export())["Ada"]["wounds"]["current"] == 90 - (14 - 9 - 2)  # a bionic adds 2 to T.b
    assert "ERROR" not in (tmp_path / "bot.log").read_text()
