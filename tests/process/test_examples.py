"""The commands that /help, the refusals and the manual show do work, in each language and rule set."""

import asyncio
import re

import pytest
import pytest_asyncio

from bot import locales
from tests.support.channel import Room, parse_command
from tests.support.loopback_discord import WOUNDKEEPER, Discord

pytestmark = pytest.mark.asyncio(loop_scope="module")
CASES = [(rules, language) for rules in ("doombc", "klo") for language in locales.LANGUAGES]


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def discord(tmp_path_factory):
    async with Discord() as stand_in:
        await stand_in.launch(WOUNDKEEPER, tmp_path_factory.mktemp("bot"))
        yield stand_in
        assert stand_in.faults == []


async def paste(room, line):
    command, options = parse_command(room.discord, line)
    reply = await room.attempt(room.gm, command, **options)
    assert locales.text(room.gm.locale, "error-title") not in reply.text, f"{line}\n{reply.text}"
    return reply


@pytest.mark.parametrize(("rules", "language"), CASES)
async def test_help_leads_from_an_empty_channel_to_a_hit(discord, rules, language):
    room = Room(discord, language)
    welcome = await paste(room, "/help")
    await paste(room, next(line for line in re.findall("`(/.+?)`", welcome.text) if line.endswith(rules)))
    first = await paste(room, "/help")
    later = [
        await discord.click(room.gm, await paste(room, "/help"), each["label"]) for each in first.messages[0].buttons
    ]
    lines = [line for reply in (first, *later) for line in re.findall("`(/[^`]+:[^`]+)`", reply.text)]
    assert any(line.startswith("/damage") for line in lines)
    for line in lines:
        await paste(room, line)
        if line.startswith("/damage"):  # real dice may have stunned the one who attacks next
            await paste(room, "/undo")


# What each example takes for granted, beyond the characters that it names.
NEEDS = {
    "ablative-order": ["ablative-add"],
    "ablative-remove": ["ablative-add"],
    "crit-reset": ["crit-set"],
    **{f"fight-{name}": ["fight-start"] for name in ("add", "remove", "next", "show", "end")},
}
NOT_PASTED = {"table-gm", "table-link", "table-import", "sheet-import"}  # they need a member, a channel or a file


@pytest.mark.parametrize(("rules", "language"), CASES)
async def test_each_refusals_example_works(discord, rules, language):
    def example(name):
        return locales.text(language, f"example-{name}", rules=rules)

    async def attempt(name):
        room, (command, options) = Room(discord, language), parse_command(discord, example(name))
        await paste(room, example("table-setup"))
        if rules == "klo" and command.split()[0] in ("ablative", "characteristic", "crit", "test"):
            return
        hero = parse_command(discord, example("sheet-new"))[1]
        for person in {hero["name"], options.get("target", hero["name"])} if name != "sheet-new" else ():
            await room.attempt(room.gm, "sheet new", **hero | {"name": person})
        for kind in {"weapon", "armour"} & set(options):
            await room.attempt(room.gm, f"{kind} add", character=hero["name"], **{kind: options[kind]})
        if name == "effect-remove":
            await room.attempt(room.gm, "effect add", **options)
        if name == "characteristic-unblock":
            await room.attempt(
                room.gm, "characteristic damage", **options, characteristic="T", amount=1, blocked_until="x"
            )
        for line in map(example, [*NEEDS.get(name, []), name]):
            await paste(room, line)

    names = set(re.findall(r"^example-([\w-]+)", "\n".join(locales.sources(language)), re.MULTILINE))
    await asyncio.gather(*map(attempt, names - NOT_PASTED))


@pytest.mark.parametrize(
    ("rules", "language", "typed", "shown"),
    [
        ("doombc", "en", "1к10+5 Х 4 терзающее", "Reads as: 1d10+5 X Pen 4 Tearing"),
        ("doombc", "ru", "D10 i(cr) tearing", "1d10 I(Cr) Терзающее"),
        ("doombc", "en", "1d10 Taering", "Did you mean tearing?"),
        ("klo", "pl", "sm+( x3) klute", "Ś+(?x3) kłute"),
    ],
)
async def test_autocomplete_shows_how_a_damage_line_is_read_and_keeps_it_as_typed(
    discord, rules, language, typed, shown
):
    room = Room(discord, language)
    await paste(room, f"/table setup rules:{rules}")
    (choice,) = (await discord.complete(room.gm, room.channel, "damage", "damage", typed)).choices
    assert shown in choice["name"]
    assert choice["value"] == typed
