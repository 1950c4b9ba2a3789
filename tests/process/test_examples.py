"""What the bot and the manual show works as a user would send it. New examples and options are found by themselves."""

import asyncio
import re
from zlib import crc32

import pytest
import pytest_asyncio

from bot.locales import LANGUAGES
from rules.registry import RULE_SETS
from tests.support import examples
from tests.support.channel import Room
from tests.support.loopback_discord import WOUNDKEEPER, Discord, NotOffered, displayed
from tests.support.profiles import is_long_run
from tests.support.stage import Stage, runnable
from tests.support.terms import each_language, each_rule_set

pytestmark = pytest.mark.asyncio(loop_scope="module")
ALWAYS_TRIED = {"damage", "table rule"}


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def discord(tmp_path_factory):
    async with Discord() as stand_in:
        stand_in.deadline = 30  # many tables are laid at once
        await stand_in.launch(WOUNDKEEPER, tmp_path_factory.mktemp("bot"))
        yield stand_in
        assert stand_in.faults == []


def names_a_command(discord, example):
    words = example.line.removeprefix("/").split(" ")
    level = discord.commands
    while words and level and level[0]["type"] <= 2:
        word = words.pop(0)
        node = next((n for n in level if word in (n["name"], displayed(n, example.language))), None)
        if node is None:
            return word == "…"
        level = node.get("options")
    return True


async def fault_of(discord, example):
    """None if it works after the lines before it, or else at a table made for it."""
    line = example.line
    said = []
    if not names_a_command(discord, example):
        return None if re.match(r"/\w+/", line) else "no such command"  # or it is a path
    if re.search(r" [a-z_]+:\S", line) and examples.FACT not in line and "…" not in line:
        discord.read_pasted(line, example.language)
    if not (runnable(discord, line) or (example.source.startswith("example-") and ":" not in line)):
        return None
    for earlier, provided in dict.fromkeys([((), True), (example.earlier, False), (example.earlier, True)]):
        for rules in example.rules:
            stage = Stage(discord, example.language, rules)
            if not line.startswith("/table setup"):
                await stage.paste(stage.example("table setup"))
                await stage.build(earlier)
                if provided:
                    await stage.provide_for(line)
            reply = await stage.paste(line)
            unused_here = example.source.startswith("example-") and reply.text.endswith("`/help`")
            if unused_here or not stage.refused(reply):
                return None
            said.append(reply.text)
    return said[0]


@each_language
@pytest.mark.parametrize("found_in", [examples.in_messages, examples.in_manual])
async def test_every_example_works_as_pasted(discord, found_in, language):
    async def check(example):
        try:
            fault = await fault_of(discord, example)
        except NotOffered as error:
            fault = str(error)
        return fault and f"{example.source}: {example.line}\n    {fault}"

    found = list(found_in(language))
    assert sum(":" in example.line for example in found) > 10
    faults = list(filter(None, await asyncio.gather(*map(check, found))))
    assert not faults, "\n".join(faults)


async def test_a_choice_is_pasted_by_the_name_that_its_reader_sees(discord):
    assert discord.read_pasted("/table setup rules:KLO (klasy ran)", "pl") == ("table setup", {"rules": "klo"})
    for line, locale in (("/table setup rules:klo", "en-US"), ("/table setup rules:KLO (klasy ran)", "en-US")):
        with pytest.raises(NotOffered):
            discord.read_pasted(line, locale)


async def test_a_client_in_another_language_gets_examples_with_the_choices_that_it_sees(discord):
    room = Room(discord, "de")
    await room.run(room.gm, "table setup", rules="doombc", language="pl")
    refusal = await room.attempt(room.gm, "crit set", type="I", location="leg", level=7, character="Nobody")
    assert discord.read_pasted(re.findall("`(/crit.+)`", refusal.text)[0], "de")[1]["location"] == "leg"


def autocompleted(nodes, parent=""):
    for node in nodes:
        if node["type"] <= 2:
            yield from autocompleted(node.get("options") or [], f"{parent} {node['name']}".strip())
        elif node.get("autocomplete"):
            yield parent, node["name"]


def language_for(command, rules):
    """A command's labels are tried in one language under each rule set. The `long` profile tries them in all."""
    return LANGUAGES[(crc32(command.encode()) + list(RULE_SETS).index(rules)) % len(LANGUAGES)]


@each_language
@each_rule_set
async def test_a_label_sent_in_place_of_its_value_is_taken_as_well(discord, language, rules):
    async def laid(line):
        stage = Stage(discord, language, rules)
        await stage.paste(stage.example("table setup"))
        await stage.provide_for(line)
        return stage

    async def check(command, options):
        line = Stage(discord, language, rules).example(command)
        if not runnable(discord, line) or discord.split_pasted(line)[0] != command:
            return []
        stage, (_, given), offers = await laid(line), discord.read_pasted(line, language), {}
        for option in options:
            others = {name: value for name, value in given.items() if name != option}
            for typed in dict.fromkeys(["", given.get(option, "")]):
                offered = await discord.complete(stage.gm, stage.channel, command, option, typed, **others)
                for choice in [each for each in offered.choices if each["name"] != each["value"]][:2]:
                    offers[option, choice["name"]] = choice["value"]

        async def is_taken(option, sent):
            """A refusal changes nothing, so its table serves again."""
            nonlocal stage
            table = stage or await laid(line)
            refused = table.refused(await table.attempt(table.gm, command, **given | {option: sent}))
            stage = table if refused else None
            return not refused

        outcomes = []
        for (option, label), value in offers.items():
            by_label = await is_taken(option, label)
            outcomes.append((command, label, by_label, not by_label and await is_taken(option, value)))
        return outcomes

    found = {}
    for command, option in autocompleted(discord.commands):
        if command in ALWAYS_TRIED or is_long_run() or language == language_for(command, rules):
            found.setdefault(command, []).append(option)
    outcomes = [each for some in await asyncio.gather(*map(check, found, found.values())) for each in some]
    assert {command for command, _, by_label, _ in outcomes if by_label} >= ALWAYS_TRIED
    assert [(command, label) for command, label, _, only_by_value in outcomes if only_by_value] == []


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
    stage = Stage(discord, language, rules)
    await stage.paste(stage.example("table setup"))
    (choice,) = (await discord.complete(stage.gm, stage.channel, "damage", "damage", typed)).choices
    assert shown in choice["name"]
    assert choice["value"] == typed
    sent_back = await stage.attempt(stage.gm, "damage", target=await stage.add_character(), damage=choice["name"])
    assert stage.refused(sent_back) == ("?" in shown and rules == "doombc")


async def test_a_reading_too_long_for_its_label_is_not_cut(discord):
    stage = Stage(discord, "en", next(iter(RULE_SETS)))
    typed = "+".join(["d5"] * 28) + " R Tearing"
    await stage.paste(stage.example("table setup"))
    (choice,) = (await discord.complete(stage.gm, stage.channel, "damage", "damage", typed)).choices
    assert choice["name"] == choice["value"] == typed
