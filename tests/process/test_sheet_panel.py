"""A player changes a sheet by taps alone, with a restart on the way."""

from tests.support.loopback_discord import WOUNDKEEPER, Discord, RateLimit, User, until
from tests.support.tapping import Tapping


async def test_a_sheet_is_changed_by_taps_and_redrawn(tmp_path):
    async with Discord() as discord:
        await discord.launch(WOUNDKEEPER, tmp_path)
        table = Tapping(discord)
        table.channel.rate_limit = RateLimit(100, 1.0)  # or the sixth redraw would wait five seconds
        ada = User("Ada")
        bor = User("Bor")
        await table.run(table.gm, "table setup", rules="doombc")
        await table.run(ada, "sheet new", name="Ada", stats="WS 40 Wounds 12")
        sheet = await table.run(ada, "sheet show")
        await discord.stop()
        await discord.launch(WOUNDKEEPER, tmp_path)
        assert "Ada" in (refused := await discord.click(bor, sheet, "Gear")).text
        assert not refused.messages[0].buttons

        await table.run(table.gm, "sheet edit", character="Ada", stats="S 47")
        level_up = await discord.click(ada, sheet, "Level up")
        await until(lambda: "S\xa0**47**" in sheet.text)
        await discord.submit(ada, level_up, {"figures": "WS+5"})
        await until(lambda: "WS\xa0**45**" in sheet.text)
        typed = {"name": "Bor", "stats": "WS 45 Woundz 12\nBS T 40"}
        await table.run(bor, "sheet new", name="Bor", stats="Wounds 9")
        refused = await discord.submit(ada, await discord.click(ada, sheet, "Edit"), typed)
        assert [each for each in ("Bor", "Woundz", "**BS**") if each not in refused.text] == [], refused.text
        again = await discord.click(ada, refused, "Fix")
        assert {
            part["component"]["custom_id"]: part["component"]["value"] for part in again.modal["components"]
        } == typed
        await discord.submit(ada, again, {"name": "Ada", "stats": "WS 45 BS 41 Wounds 12"})
        await until(lambda: "BS\xa0**41**" in sheet.text)

        panel = await table.tap(ada, sheet, "Gear")
        await discord.submit(ada, await discord.click(ada, panel, "Add gear"), {"search": "chainsw"})
        await table.choose(ada, panel, "Found", "Chainsword · weapon")
        await until(lambda: "• Chainsword" in sheet.text and "• Chainsword" in panel.text)

        refused = await discord.submit(ada, await discord.click(ada, panel, "Add gear"), {"weapon": "Lasgn"})
        await discord.submit(ada, await discord.click(ada, refused, "Fix"), {"weapon": "Lasgun"})
        await until(lambda: "• Lasgun" in sheet.text and "• Lasgun" in panel.text)
        assert "• Lasgun" not in refused.text
        await table.run(table.gm, "undo")
        await until(lambda: "• Lasgun" not in sheet.text)

        seen = await discord.on_member(bor, sheet.channel, "Sheet", ada)
        assert "• Chainsword" in seen.text
        assert not seen.messages[0].buttons
