"""`/help` takes a newcomer to a first hit, by its buttons or by the commands that it shows."""

import re

import pytest
import pytest_asyncio

from bot import locales
from tests.support.channel import Room, labels
from tests.support.loopback_discord import WOUNDKEEPER, Discord, User
from tests.support.terms import each_language, each_rule_set

pytestmark = pytest.mark.asyncio(loop_scope="module")


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def discord(tmp_path_factory):
    async with Discord() as stand_in:
        await stand_in.launch(WOUNDKEEPER, tmp_path_factory.mktemp("bot"))
        yield stand_in
        assert stand_in.faults == []


class Newcomers(Room):
    def __init__(self, discord, language):
        super().__init__(discord, language)
        self.language, self.player = language, User("player", language)

    def refused(self, reply):
        return locales.text(self.language, "error-title") in reply.text

    async def press(self, user, reply, message):
        answer = await self.discord.click(user, reply, locales.text(self.language, message))
        assert not self.refused(answer), answer.text
        return answer

    async def set_up(self, rules):
        page = await self.run(self.gm, "help")
        await self.press(self.gm, page, f"rules-{rules}")
        return page, await self.press(self.gm, page, "button-help-practise")


@each_language
@each_rule_set
async def test_every_command_shown_works_for_its_reader_at_a_table_in_use(discord, language, rules):
    room = Newcomers(discord, language)
    await room.set_up(rules)
    for user in (room.gm, room.player):
        page = await room.run(user, "help")
        assert (locales.text(language, "help-gm.title") in labels(page)) == (user is room.gm)
        assert ("/spawn" in page.text) == (user is room.gm)
        for chapter in ("sheets", "fight", None):
            for line in re.findall("`(/[^`]+:[^`]+)`", page.text):
                reply = await discord.paste(user, room.channel, line)
                assert not room.refused(reply), f"{line}\n{reply.text}"
                if line.startswith("/damage"):  # real dice may have stunned the hero
                    await room.run(room.gm, "undo")
            if chapter:
                await room.press(user, page, f"help-{chapter}.title")
        assert ("/fight start" in page.text) == (user is room.gm)


async def test_a_second_click_makes_no_second_character_or_table(discord):
    room = Newcomers(discord, "en")
    late = await room.run(room.gm, "help")
    await room.set_up("doombc")
    assert room.refused(await discord.click(room.gm, late, "KLO"))
    first, second = [await room.run(room.player, "help") for _ in range(2)]
    await room.press(room.player, first, "button-help-ready_made")
    assert room.refused(await discord.click(room.player, second, "Ready-made"))
    assert list(await room.export()) == ["Kael", "Cultist 1", "Cultist 2", "Ada"]


@each_language
@each_rule_set
async def test_four_clicks_lead_from_an_empty_channel_to_an_attack(discord, language, rules):
    room = Newcomers(discord, language)
    _, tracker = await room.set_up(rules)
    attack = await room.press(room.gm, await room.press(room.gm, tracker, "button-act"), "button-attack")
    assert not attack.ephemeral
    assert locales.text(language, "button-undo") in labels(attack)
