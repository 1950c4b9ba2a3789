"""The evening of docs/evening.md, and one in `klo`: between `/fight start` and `/fight end` nobody types."""

import re

import pytest

from tests.support.channel import labels
from tests.support.loopback_discord import WOUNDKEEPER, Discord, User
from tests.support.tapping import Tapping

PARTY = ("Ada", "Bor", "Cyr", "Dana")


class Evening(Tapping):
    def __init__(self, discord):
        super().__init__(discord)
        self.players = {name: User(name) for name in PARTY}
        self.attacks = []
        self.rerolled = None
        self.rescued = None

    async def answer(self, result):
        """Whoever is pinged takes their hits with one tap, and the GM gives any verdict."""
        for player in self.players.values():
            if f"<@{player.id}>" in (result.messages[0].body.get("content") or ""):
                await self.cheat_death(await self.tap(player, result, "Take the hit"))
        await self.cheat_death(result)
        if "Unconscious" in labels(result):
            await self.tap(self.gm, result, "Dead")

    async def cheat_death(self, result):
        """Only Dana can die, and she is rescued once."""
        if "Cheat death" in labels(result) and not self.rescued:
            dana = self.players["Dana"]
            self.rescued = await self.tap(dana, await self.tap(dana, result, "Cheat death"), "Divine Protection")

    async def attack(self, user, tracker, picks):
        """With Again, or else from the panel. None for one who cannot attack."""
        reply = await self.tap(user, tracker, "Act" if picks else "Again")
        if not reply.ephemeral:
            return reply
        for menu, choices in picks.items():
            await self.choose(user, reply, menu, *choices)
        if reply.messages[0].buttons[0].get("disabled"):
            assert "Cannot attack" in reply.text
            return None
        return await self.tap(user, reply, "Attack")

    async def fight(self, plans, rounds=4):
        """`plans` holds the picks of a round and a name."""
        tracker = await self.type(self.gm, "fight start")
        typed = dict(self.commands)
        while int((turn := re.search(r"^Round (\d) · ([^×\n]+?)(?: ×\d+)?$", tracker.text, re.MULTILINE))[1]) <= rounds:
            user = self.players.get(turn[2], self.gm)
            before = sum(self.taps.values())
            picks = plans.get((int(turn[1]), turn[2]), {})
            helpless = re.search(r"^▶.*\n> .*(Stunned|Unconscious|Turn lost|Helpless)", tracker.text, re.MULTILINE)
            assert not helpless or turn[2] == "Dana" or turn[2].startswith("Cultist"), tracker.text
            result = None if helpless else await self.attack(user, tracker, picks)
            self.attacks.append((turn[2], picks, sum(self.taps.values()) - before + 1, result))
            if result:
                await self.answer(result)
            if result and turn.groups() == ("2", "Bor") and "Reroll" in labels(result):
                self.rerolled = await self.tap(user, result, "Reroll")
            tracker = await self.tap(user, tracker, "Next turn")
            await self.cheat_death(tracker)
        assert self.commands == typed
        assert all(taps <= 6 for _, picks, taps, _ in self.attacks if len(picks) <= 1)
        assert self.discord.faults == []

    def taps_of(self, name):
        return [taps for each, _, taps, _ in self.attacks if each == name]


@pytest.fixture
async def evening(tmp_path):
    async with Discord() as discord:
        await discord.launch(WOUNDKEEPER, tmp_path)
        yield Evening(discord)
    assert "ERROR" not in (tmp_path / "bot.log").read_text()


async def test_doombc(evening):
    gm = evening.gm
    ada = evening.players["Ada"]
    await evening.type(gm, "table setup", rules="doombc")
    # The dice are real, so Dana is built to fall, and her friends and the daemon to stay on their feet.
    await evening.run(gm, "table rule", name="extreme_damage", value="off")
    for name, player in evening.players.items():
        body = "T 5 Wounds 1" if name == "Dana" else "T 45 Wounds 900 AP 6 immune: stunned"
        await evening.type(player, "sheet new", name=name, stats=f"WS 40 BS 60 A 40 Inf 45 {body}")
        await evening.type(player, "weapon add", weapon="Bolter (Best.Q)")  # it never jams
    await evening.type(ada, "weapon add", weapon="Frag")
    await evening.type(gm, "spawn", template="Cultist Rabble", count=6, name="Cultist")
    await evening.type(gm, "spawn", template="Bloodletter")
    await evening.type(gm, "spawn", template="Cultist Devotee", name="Mob", magnitude=40)
    await evening.run(gm, "sheet edit", character="Bloodletter 1", stats="Wounds 900")

    plans = {(1, name): {"Target": ["Bloodletter 1"]} for name in PARTY[1:]}
    plans[1, "Ada"] = {"Weapon": ["Frag"], "Target": ["Cultist 1", "Cultist 2", "Cultist 3"]}
    plans[2, "Ada"] = {"Weapon": ["Bolter"], "Target": ["Bloodletter 1"]}
    plans |= {(number, "Dana"): {"Target": ["Bloodletter 1"]} for number in range(1, 5)}  # she may have lost an arm
    await evening.fight(plans)

    assert evening.taps_of("Bor") == [5, 2, 2, 2]
    assert evening.taps_of("Bloodletter 1") == [3, 2, 2, 2]
    assert "Reroll" in evening.rerolled.text
    assert "Divine Protection" in evening.rescued.text
    assert "Attack rolls passed" in next(result for name, _, _, result in evening.attacks if name == "Mob 1").text
    grenade = next(result for name, _, _, result in evening.attacks if name == "Ada")
    assert grenade.text.count("Ada attacks Cultist 1-3 with Frag") == 1
    await evening.tap(gm, await evening.type(gm, "fight end"), "Clear away")
    await evening.type(gm, "rest", hours=24, kind="bed")
    assert list(await evening.export()) == list(PARTY)
    assert evening.commands["gm"] <= 7


async def test_klo(evening):
    gm = evening.gm
    await evening.type(gm, "table setup", rules="klo")
    for place, (name, player) in enumerate(evening.players.items()):
        await evening.type(player, "sheet new", name=name, stats=f"Atak 5 Obrona 4 IN {9 - place} WYT 6")
        await evening.type(player, "weapon add", weapon="L+2 kłute", name="Nóż")
        await evening.type(player, "armour add", armour="kolczuga")
    await evening.type(gm, "sheet new", name="Herszt", stats="Atak 6 Obrona 5 IN 4 WYT 6", npc=True)
    await evening.type(gm, "weapon add", weapon="Long Sword", character="Herszt")
    await evening.type(gm, "spawn", template="Herszt", count=3, name="Zbój")

    await evening.fight({(1, "Dana"): {"Target": ["Zbój 2"]}, (1, "Herszt"): {"Target": ["Dana"]}})

    assert evening.taps_of("Ada") == [3, 2, 2, 2]
    boxes = {name: sheet["life"]["box"] for name, sheet in (await evening.export()).items()}
    # L+2 on no armour and WYT 6 leaves 6 points, and on a hurt man at most 9: one box each time.
    assert (boxes["Herszt"], boxes["Zbój 2"], boxes["Zbój 1"]) == (12, 4, 0)
    # Whatever a proficient long sword rolls, mail makes it one box.
    assert [boxes[name] for name in PARTY] == [4, 4, 4, 4]
