"""A party written as its players would write it, through the real process, with no `modifier` typed."""

import pytest

from tests.support.channel import Room, is_refusal, labels
from tests.support.loopback_discord import WOUNDKEEPER, Discord, User

PARTY = {
    "Varrak": (
        "WS 52 BS 44 S 45 T 43 Ag 38 Int 32 Per 35 WP 41 Fel 25 Inf 34 Cor 22 Wounds: 21\n"
        "Traits: Astartes, Unnatural Strength (4), Unnatural Toughness (4), Size (1), Amphibious\n"
        "Talents: Crushing blow, Berserk Charge, True Grit, Quick Draw\nSkills: Dodge, Parry +10, Athletics",
        ("astartes chainsword",),
    ),
    "Иша": (
        "WS 28 BS 30 S 30 T 34 A 36 I 44 P 40 W 45 F 33 Раны 11 пси-рейтинг 4 Навыки: Уклонение+10, Психочутьё",
        ("снаряд рока", "force staff"),
    ),
    "Kessel": (
        "ws 31, bs 46, s 35, t 40, int 52, wounds 13, Machine (3). Talenty: Mighty Shot, Master Chirurgeon, "
        "Servo Eye [shot hit+5]. Umiejętności: Medicae+10, Tech-Use +20",
        ("plasma pistol",),
    ),
    "Jax": (
        "WS 44 BS 42 S 36 T 35 A 47 Wounds 12 Talents: Two Weapon Wielder, Ambidextrous, Sideblade, Double Team",
        ("Chain sword", "boltpistol", "knife"),
    ),
}


@pytest.fixture
async def room(tmp_path):
    async with Discord() as discord:
        await discord.launch(WOUNDKEEPER, tmp_path)
        room = Room(discord)
        await room.run(room.gm, "table setup", rules="doombc")
        yield room
        assert discord.faults == []
        assert "ERROR" not in (tmp_path / "bot.log").read_text()


async def test_a_party_fights_daemons_cultists_and_a_horde(room, tmp_path):
    discord = room.discord
    gm = room.gm
    marine, psyker, heretek, renegade = players = [User(name) for name in PARTY]
    for player, (name, (stats, weapons)) in zip(players, PARTY.items(), strict=True):
        await room.run(player, "sheet new", name=name, stats=stats)
        for weapon in weapons:
            await room.run(player, "weapon add", weapon=weapon)
    await room.run(marine, "armour add", armour="mk vii aquila")
    await room.run(gm, "spawn", template="Bloodletter, Daemonette, Cultist Rabble x3")
    await room.run(gm, "spawn", template="cultist rabble", name="Mob", magnitude=40)
    await room.run(gm, "fight start")

    async def working(user, target, **options):
        reply = await room.run(user, "attack", target=target, **options)
        return reply, (await discord.click(gm, reply, "Details")).text

    # WS 52 and a Berserk Charge.
    miss, told = await working(marine, "bloodl", mode="charge", roll=98)
    assert "against 82" in told
    _, told = await working(psyker, "daemonette 1", weapon="Doombolt", situation="push 1", roll=97)
    assert all(part in told for part in ("against 60", "-10 Daemonic Presence", "Phenomena"))
    # BS 46, standard, short range, dim light, and the Servo Eye. A plasma weapon overheats where another would jam.
    _, told = await working(heretek, "Cultist Rabble 1", range="short", situation="dim light", roll=98, rolled="1")
    assert all(part in told for part in ("against 61", "Servo Eye", "Overheats"))
    # With these talents two weapons cost nothing. Outnumbering and Double Team help the knife alone.
    _, told = await working(renegade, "Cultist Rabble 2, 3", weapon="knife, bolt pistol", situation="outnumbering 2:1")
    assert all(part in told for part in ("against 74", "against 52"))
    assert "against 72" in (await room.run(heretek, "test", skill="tech use")).text

    await room.run(renegade, "damage", target="Mob 1", damage="2d10 X Blast(3)", rolled="9 9")
    assert (await room.export())["Mob 1"]["magnitude"] == {"current": 36, "max": 40}
    await room.run(gm, "attack", attacker="Mob 1", target="Иша, Kessel, Jax")

    assert await discord.stop() == 0
    await discord.launch(WOUNDKEEPER, tmp_path)
    assert is_refusal(await discord.click(renegade, miss, "Reroll"))
    assert "Reroll" not in labels(await discord.click(marine, miss, "Reroll"))
    assert (await room.export())["Varrak"]["infamy"] == {"current": 2, "max": 3}

    death = await room.run(gm, "damage", target="Varrak", damage="90 R", location="head")
    assert await discord.stop() == 0
    await discord.launch(WOUNDKEEPER, tmp_path)
    ways = await discord.click(marine, death, "Cheat death")
    assert labels(ways) == ["Miraculous Escape", "Divine Protection"]
    await discord.click(marine, ways, "Miraculous Escape")
    varrak = (await room.export())["Varrak"]
    assert (varrak["dead"], varrak["wounds"]["current"]) == (False, 21)
