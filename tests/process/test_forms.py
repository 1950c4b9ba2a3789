"""A newcomer makes a whole character in one form, and a refused form comes back with Fix."""

import pytest
import pytest_asyncio

from tests.support.channel import is_refusal
from tests.support.loopback_discord import WOUNDKEEPER, Discord, User
from tests.support.tapping import Tapping

pytestmark = pytest.mark.asyncio(loop_scope="module")
PARTY = ("party.csv", b"Name,Wounds,Weapons\nIda,9,Bolter\nOla,11,Lasgun\n")


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def discord(tmp_path_factory):
    async with Discord() as stand_in:
        stand_in.folder = tmp_path_factory.mktemp("bot")
        await stand_in.launch(WOUNDKEEPER, stand_in.folder)
        yield stand_in
        assert stand_in.faults == []


async def table_of(discord, rules="doombc", locale="en-US"):
    table = Tapping(discord, locale)
    await table.run(table.gm, "table setup", rules=rules)
    return table


def boxes(form):
    parts = (each["component"] for each in form.modal["components"])
    return {part["custom_id"]: part.get("value") or "" for part in parts if part["type"] == 4}


@pytest.mark.parametrize(
    ("rules", "stats", "weapons", "armour", "shown"),
    [
        (
            "doombc",
            "WS 35 BS 40 S 33 T 42 A 31 I 30 P 30 W 35 F 28 Wounds 12, Dodge+10, True Grit, Die Hard",
            "Bolter, Chainsword\nSaw: melee 1d10+2 R Pen 2 Tearing",
            "Mesh Armour",
            ["True Grit", "Die Hard", "• Bolter", "• Chainsword", "• Saw", "• Mesh Armour"],
        ),
        (
            "klo",
            "Atak 5 Obrona 4 IN 3 WYT 6",
            "Long Sword [specialist], Longbow [proficient], Dagger",
            "Mail",
            ["• Long Sword", "Specialist", "• Longbow", "• Dagger", "• Mail"],
        ),
    ],
)
async def test_from_help_to_a_whole_character_in_one_form(discord, rules, stats, weapons, armour, shown):
    table = await table_of(discord, rules)
    ada = User("Ada")
    form = await table.tap(ada, await table.type(ada, "help"), "New character")
    made = await discord.submit(ada, form, {"name": "Ada", "stats": stats, "weapons": weapons, "armour": armour})
    assert not is_refusal(made), made.text
    assert (table.commands["Ada"], table.taps["Ada"]) == (1, 1)
    sheet = await table.run(ada, "sheet show")
    assert [each for each in shown if each not in sheet.text.replace("\xa0", " ")] == []


async def test_a_refused_form_names_every_fault_and_comes_back_until_it_is_accepted(discord):
    table = await table_of(discord)
    ada = User("Ada")
    await table.run(table.gm, "sheet new", name="Kael", stats="Wounds 9")
    form = await table.run(ada, "sheet new", name="Ada")
    typed = {"name": "Kael", "stats": "WS 35 Woundz 12\nBS T 40", "weapons": "Bolterr, Lasgun, Qqq", "armour": "Zzz"}
    refused = await discord.submit(ada, form, typed)
    assert refused.ephemeral
    assert [each for each in ("Kael", "Woundz", "**BS**", "Bolterr", "Qqq", "Zzz") if each not in refused.text] == []

    again = await discord.click(ada, refused, "Fix")
    assert boxes(again) == typed
    mended = {"name": "Ada", "stats": "Wounds 12", "weapons": "Bolter"}
    refused = await discord.submit(ada, again, mended)
    again = await discord.click(ada, refused, "Fix")
    assert boxes(again) == typed | mended
    assert not is_refusal(await discord.submit(ada, again, {"armour": ""}))
    assert "no longer have that form" in (await discord.click(ada, refused, "Fix")).text


async def test_a_file_in_the_form(discord):
    table = await table_of(discord)
    ada = User("Ada")
    form = await table.run(ada, "sheet new", name="Ada")
    refused = await discord.submit(ada, form, {"file": PARTY, "weapons": "Knife"})
    assert "either a file" in refused.text
    refused = await discord.submit(ada, await discord.click(ada, refused, "Fix"), {"file": PARTY, "weapons": ""})
    assert "Ida, Ola" in refused.text
    await discord.submit(ada, await discord.click(ada, refused, "Fix"), {"file": PARTY, "name": "ola"})
    assert "Lasgun" in (await table.run(ada, "sheet show")).text
    assert "Ida" not in (await table.run(ada, "sheet list")).text


async def test_rules_shows_gear_of_the_catalogue_and_the_library_but_no_npc(discord):
    table = await table_of(discord)
    ada = User("Ada")
    await table.run(table.gm, "library add", kind="weapon", name="Gutter", line="melee 1d10+7 R Toxic(2)")
    await table.run(table.gm, "library add", kind="npc", name="Vorgath", line="Wounds 77")
    for typed in ("Bolter", "болтер"):
        bolter = (await table.run(ada, "rules", topic=typed)).text
        assert "1d10+6 X Pen 4" in bolter
        assert "**Tearing** · " in bolter
    assert "**Toxic** · " in (await table.run(ada, "rules", topic="gutt")).text
    for typed in ("Vorgath", "Vorga"):
        refused = await table.attempt(ada, "rules", topic=typed)
        assert is_refusal(refused)
        assert "Vorgath" not in refused.text.replace(f"**{typed}**", "", 1)
    offered = await discord.complete(ada, table.channel, "rules", "topic", "gut")
    assert "Gutter" in str(offered.choices)


async def test_a_form_that_was_open_during_a_restart_still_comes_back(discord):
    table = await table_of(discord)
    ada = User("Ada")
    form = await table.run(ada, "sheet new", name="Ada")
    await discord.stop()
    await discord.launch(WOUNDKEEPER, discord.folder)
    refused = await discord.submit(ada, form, {"stats": "Woundz 12"})
    again = await discord.click(ada, refused, "Fix")
    assert boxes(again)["stats"] == "Woundz 12"
    assert not is_refusal(await discord.submit(ada, again, {"stats": "Wounds 12"}))
