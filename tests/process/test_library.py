"""A campaign comes in through the real process."""

import json

from tests.support.channel import Room, is_refusal, labels
from tests.support.library import actor, generated_pack, pack, weapon
from tests.support.loopback_discord import WOUNDKEEPER, Discord, User


async def test_a_gm_brings_a_campaign(tmp_path):
    async with Discord() as discord:
        await discord.launch(WOUNDKEEPER, tmp_path)
        await a_pack_an_encounter_and_its_fight_take_four_commands(discord, Room(discord))
        await a_klo_table_fights_with_its_own(discord, Room(discord, "pl"))
        assert discord.faults == []


async def a_pack_an_encounter_and_its_fight_take_four_commands(discord, room):
    gm = room.gm
    ada = User("ada")
    await room.run(gm, "table setup", rules="doombc")
    brought = await room.run(gm, "library import", file=("packs.zip", generated_pack(1000)))
    await room.run(gm, "library add", kind="encounter", name="Ambush", line="налётчик 3 мк x6, Bloodletter")
    await room.run(gm, "spawn", template="ambush")
    fight = await room.run(gm, "fight start")
    assert brought.ephemeral
    assert all(count in brought.text for count in ("Weapons: 891", "Armour: 99", "NPCs: 10"))
    assert all(name in fight.text for name in ("Налётчик 3 Мк", "Bloodletter 1"))
    assert len(await room.export()) == 7

    await room.run(ada, "sheet new", name="Ada", stats="WS 40 Wounds 12")
    offered = await discord.complete(ada, room.channel, "weapon add", "weapon", "образца 98")
    assert "Клинок Образца 98" in [choice["value"] for choice in offered.choices]
    assert "1d10+10 R" in (await room.run(ada, "weapon add", weapon="Pattern 98 Blade")).text
    listed = await room.run(ada, "library list", search="образца 1")
    assert "page 2" in (await discord.click(ada, listed, "More")).text.lower()
    assert is_refusal(await room.attempt(ada, "library import", file=("a.json", b"{}")))
    assert not any("Raider" in each.text or "Ambush" in each.text for each in room.public_messages())

    mixed = await room.run(gm, "library import", file=("a.zip", pack({"1.json": weapon("Axe"), "2.json": "{"})))
    assert "Skipped: 1" in mixed.text
    assert "2.json" in mixed.files["library-import.txt"].decode()
    assert "8 MB" in (await room.attempt(gm, "library import", file=("a.zip", b" " * (8 * 2**20 + 1)))).text

    enemy = await room.run(gm, "sheet import", file=("a.json", json.dumps(actor("Magus")).encode()))
    assert enemy.ephemeral
    assert "Make it a player's" in labels(enemy)
    assert (await room.export())["Magus"]["visibility"] == "hidden"
    await discord.click(gm, enemy, "Make it a player's")
    assert (await room.export())["Magus"]["visibility"] == "open"

    levelled = await room.run(ada, "sheet import", file=("a.csv", b"Name,WS\nAda,45"), update=True)
    assert "WS 40 → **45**" in levelled.text
    assert "－ Pattern 98 Blade" in (await discord.click(ada, levelled, "Remove these")).text
    again = await room.run(ada, "sheet import", file=("a.csv", b"Name,WS\nAda,45"), update=True)
    assert "Nothing has changed" in again.text

    twin = await room.run(gm, "library import", file=("a.json", json.dumps(weapon("Sword", "3d10")).encode()))
    assert "melee sword 3d10 R" in twin.files["library-import.txt"].decode()
    assert "Weapons: 1" in (await discord.click(gm, twin, "Take the file's")).text


async def a_klo_table_fights_with_its_own(discord, room):
    gm = room.gm
    await room.run(gm, "table setup", rules="klo")
    await room.run(gm, "library add", kind="weapon", name="Tasak", line="S+( x2+2) sieczne")
    await room.run(gm, "library add", kind="armour", name="Brygantyna", line="1KLO + 3 | +5 | - | -5 | 65")
    gear = {"weapons": "tasak (fechmistrz)", "armour": "brygantyna"}
    await room.run(gm, "library add", kind="npc", name="Bandyta", line="Atak 3, Obrona 2, IN 2, WYT 4", **gear)
    await room.run(gm, "spawn", template="2 x bandyta")
    await room.run(gm, "fight start")
    await room.run(gm, "attack", attacker="Bandyta 1", target="Bandyta 2", rolled="10")
    # S+22 is L+22 through the KLO, and 22 - 3 - 5 - 4 leaves ten points, which make it a medium wound again.
    assert (await room.export())["Bandyta 2"]["life"] == {"box": 4}
