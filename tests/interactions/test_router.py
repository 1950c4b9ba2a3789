import sys
from pathlib import Path

import pytest

from bot.render.kit import component_ids
from tests.interactions.more_cogs import painting
from tests.support import loopback_discord as stand_in
from tests.support.channel import is_refusal

WITH_PAINTING = f"""
import bot.cli, cogs
cogs.__path__.append({str(Path(painting.__file__).parent)!r})
bot.cli.main()
"""


@pytest.mark.parametrize(
    ("custom_id", "action"),
    [
        ("wk:undo:1:5", component_ids.Undo(1, 5)),
        ("wk:undo:1:5:9", component_ids.Undo(1, entry=5, through=9)),
        ("wk:adjust:1:5:", component_ids.Adjust(1, 5, None)),
        ("wk:new:2:1:", component_ids.NewSheet(2, npc=True, owner=None)),
        ("wk:react:1:5:0:dodge", component_ids.React(1, 5, 0, "dodge")),
        *((bad, None) for bad in ("", "wk", "xx:undo:1:5", "wk:fly:1", "wk:undo:1", "wk:undo:1:x", "wk:erase:1:2:3")),
        ("wk:react:1:5:0:pray", None),
    ],
)
async def test_an_id_is_read_as_its_action_or_not_at_all(client, custom_id, action):
    assert client.router.read(custom_id) == action


@pytest.mark.parametrize("chapter", ["a:b", "a" * 100])
def test_a_value_that_an_id_cannot_hold_is_a_fault(chapter):
    with pytest.raises(ValueError, match="does not fit"):
        _ = component_ids.HelpChapter(1, chapter).id


async def test_two_cogs_cannot_take_one_action(client):
    client.router.add(painting.Painting(client.dispatcher))
    with pytest.raises(ValueError, match="paint"):
        client.router.add(painting.Painting(client.dispatcher))


async def test_a_menu_is_sent_picked_from_and_rewritten_in_place(tmp_path):
    user = stand_in.User("ada")
    channel = stand_in.Channel()
    async with stand_in.Discord() as discord:
        await discord.launch([sys.executable, "-c", WITH_PAINTING], tmp_path)
        old = stand_in.Reply({}, channel, messages=[stand_in.Message(channel.id)])
        assert is_refusal(await discord.click(user, old, "", custom_id="wk:paint:1:many"))

        panel = await discord.click(user, old, "", custom_id="wk:paint:1:0")
        await discord.pick(user, panel, "Colour", "Red", "Blue")
        assert panel.text == "1: r b"
        (menu,) = panel.messages[0].menus
        assert [option["label"] for option in menu["options"] if option["default"]] == ["Red", "Blue"]
        with pytest.raises(stand_in.NotOffered):
            await discord.click(user, panel, "Varnish")
        assert discord.faults == []
