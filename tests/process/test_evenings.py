"""An evening in each rule set through the real process, which is then restarted."""

import asyncio
import re

import pytest

from tests.support.channel import Room, button_id, is_refusal, labels
from tests.support.loopback_discord import WOUNDKEEPER, Discord, RateLimit, User

PARTY = ("Ada", "Bor", "Cyr", "Dana")
EVERYONE = ", ".join(PARTY)


class Evening(Room):
    """Counts what the GM has to do."""

    def __init__(self, discord):
        super().__init__(discord)
        self.players = {name: User(name) for name in PARTY}
        self.commands = self.clicks = 0

    async def gm_runs(self, command, **options):
        self.commands += 1
        return await self.run(self.gm, command, **options)

    async def click(self, user, reply, label):
        self.clicks += 1 if user is self.gm else 0
        answer = await self.discord.click(user, reply, label)
        assert not is_refusal(answer), answer.text
        return answer

    async def four_rounds(self, take_turn):
        tracker = await self.gm_runs("fight start")
        order = []
        while (turn := re.search(r"^Round (\d) · (.+)$", tracker.text, re.MULTILINE))[1] != "5":
            player = self.players.get(turn[2])
            pinged = re.findall(r"<@(\d+)> \w", tracker.messages[0].body.get("content") or "")
            assert pinged == ([str(player.id)] if player else [])
            order.append((int(turn[1]), turn[2]))
            await take_turn(*order[-1])
            tracker = await self.click(player or self.gm, tracker, "Next turn")
        assert all((number, name) in order for number in range(1, 5) for name in PARTY)

    async def survives_a_restart(self, folder):
        before = await self.export()
        assert await self.discord.stop() == 0
        await self.discord.launch(WOUNDKEEPER, folder)
        assert await self.export() == before
        assert self.discord.faults == []
        assert "ERROR" not in (folder / "bot.log").read_text()


@pytest.fixture
async def evening(tmp_path):
    async with Discord() as discord:
        await discord.launch(WOUNDKEEPER, tmp_path)
        yield Evening(discord)


def kinds(character):
    return [effect["kind"] for effect in character["effects"]]


async def test_doombc(evening, tmp_path):
    await evening.gm_runs("table setup", rules="doombc")
    for name, player in evening.players.items():
        # The dice are real, so the party is built to stay on its feet, and Ada to act first.
        stats = "WS 40 BS 60 T 45 Wounds 200 AP 6 immune: stunned, blinded, bleeding, unconscious, useless arm"
        await evening.run(
            player, "sheet new", name=name, stats=f"{stats} A 60 Unnatural A(9)" if name == "Ada" else stats
        )
        await evening.run(player, "weapon add", weapon="Bolter (Best.Q)")  # it never jams
    ada = evening.players["Ada"]
    await evening.run(ada, "weapon add", weapon="Frag")
    await evening.gm_runs("spawn", template="Cultist Rabble", count=6, name="Cultist")
    await evening.gm_runs("spawn", template="Bloodletter")
    stunned = []

    async def take_turn(number, name):
        if (number, name) == (1, "Ada"):
            grenade = await evening.run(ada, "attack", target="Cultist 1-3", weapon="Frag", roll=63, rolled="7 6 1")
            assert "Stunned until round 2" in grenade.text
            sheets = await evening.export()
            stunned.extend(each for each in sheets if "stunned" in kinds(sheets[each]))
            # 13 less T.b 3 on 6 Wounds is explosive row 4, for each who did not dodge.
            assert len(stunned) == 3 - grenade.text.count("Evaded")
            assert {sheets[each]["wounds"]["current"] for each in stunned} == {-4}
        elif (number, name) == (2, "Ada"):
            shot = await evening.run(ada, "attack", target=stunned[0], weapon="Bolter", roll=14, rolled="9 1")
            assert "Dead" in shot.text
        elif name in PARTY:
            await evening.run(evening.players[name], "attack", target="Bloodletter", weapon="Bolter", rolled="4 2")
        else:
            evening.commands += 1
            attack = await evening.attempt(evening.gm, "attack", target=EVERYONE if "×" in name else "Bor")
            assert not is_refusal(attack) or "cannot make this attack" in attack.text
            for player in evening.players.values():
                if f"<@{player.id}>" in (attack.messages[0].body.get("content") or ""):
                    answer = await evening.click(player, attack, "Take the hit")
                    if answer.ephemeral:
                        await evening.click(player, answer, "All react")

    await evening.four_rounds(take_turn)
    await evening.run(evening.players["Bor"], "damage", target="Bor", damage="9 unsoakable")
    after_fight = await evening.export()
    assert after_fight[stunned[0]]["dead"]
    assert not any("stunned" in kinds(after_fight[each]) for each in stunned[1:])
    await evening.click(evening.gm, await evening.gm_runs("fight end"), "Clear away")
    await evening.gm_runs("rest", hours=24, kind="bed")
    rested = await evening.export()
    assert list(rested) == list(PARTY)
    assert rested["Bor"]["wounds"]["current"] > after_fight["Bor"]["wounds"]["current"]
    assert evening.commands <= 14
    assert evening.clicks <= 9
    await evening.survives_a_restart(tmp_path)


async def test_klo(evening, tmp_path):
    await evening.gm_runs("table setup", rules="klo")
    for place, (name, player) in enumerate(evening.players.items()):
        await evening.run(player, "sheet new", name=name, stats=f"Atak 5 Obrona 4 IN {9 - place} WYT 6")
        await evening.run(player, "weapon add", weapon="Miecz długi", training="specialist")
        await evening.run(player, "armour add", armour="kolczuga")
    await evening.gm_runs("sheet new", name="Herszt", stats="Atak 6 Obrona 5 IN 4 WYT 6", npc=True)
    await evening.gm_runs("weapon add", weapon="Long Sword", character="Herszt")
    await evening.gm_runs("spawn", template="Herszt", count=3, name="Zbój")
    ada = evening.players["Ada"]
    bor = evening.players["Bor"]

    async def take_turn(number, name):
        if (number, name) == (1, "Ada"):  # L+2 against no armour and WYT 6 leaves 6 points: L1
            await evening.run(ada, "damage", target="Zbój 1-3", damage="L+k6 obuchowe", rolled="2 2 2")
            await evening.gm_runs("effect add", target="Zbój 1", effect="stunned", rounds=1)
        elif name == "Bor" and number <= 2:  # S+21 is K1, and a second one reaches Ś3
            blow = await evening.run(bor, "attack", target="Herszt", rolled="7")
            if number == 2:
                await evening.click(evening.gm, blow, "Dead")
        elif name == "Herszt":  # S+18 on mail is a light wound
            await evening.gm_runs("attack", target="Dana", rolled="6")
        elif name.startswith("Zbój"):
            attack = await evening.gm_runs("attack", target="Ada, Bor, Cyr")
            assert ("Cannot attack: Stunned" in attack.text) == (number == 1)

    await evening.four_rounds(take_turn)
    await evening.gm_runs("fight end")
    await evening.gm_runs("rest", hours=8)
    await evening.run(ada, "heal", target="Ada", amount="2")
    sheets = await evening.export()
    assert sheets["Herszt"]["dead"]
    # Whatever a proficient long sword rolls, mail makes it one box. There were 11 such blows.
    assert sum(sheets[name]["life"]["box"] for name in PARTY[:3]) == 11 - 2
    assert [sheets[name]["life"]["box"] for name in ("Dana", "Zbój 1", "Zbój 3", "Herszt")] == [1, 1, 1, 15]
    assert evening.commands <= 15
    await evening.survives_a_restart(tmp_path)


async def test_buttons_and_forms_work_after_a_restart_and_act_once_when_doubled(evening, tmp_path):
    discord = evening.discord
    gm = evening.gm
    ada = evening.players["Ada"]
    evening.channel.rate_limit = RateLimit(5, 0.1)  # after the restart every edit goes through the channel
    await evening.run(gm, "table setup", rules="doombc")
    await evening.run(gm, "table rule", name="approval", value="on")
    await evening.run(ada, "sheet new", name="Ada", stats="T 5 Wounds 50")
    for name in ("Undone", "Adjusted", "Approved", "Gunner"):
        await evening.run(gm, "sheet new", name=name, stats="BS 50 T 5 Wounds 50")
    await evening.run(gm, "weapon add", weapon="Autogun", character="Gunner")
    tracker = await evening.run(gm, "fight start", characters="Gunner")
    hit = await evening.run(gm, "damage", target="Undone", damage="5")
    panel = await discord.click(gm, await evening.run(gm, "damage", target="Adjusted", damage="5"), "Adjust")
    form = await discord.click(gm, panel, "Change the hit")
    pending = await evening.run(ada, "damage", target="Approved", damage="5")
    waiting = await evening.run(gm, "attack", target="Ada", roll=44, rolled="2")
    await evening.survives_a_restart(tmp_path)

    for user, reply, label in (
        (gm, hit, "Undo"),
        (gm, pending, "Apply"),
        (ada, waiting, "Take the hit"),
        (gm, tracker, "Next turn"),
    ):
        pressed = button_id(reply, label)
        twice = await asyncio.gather(*(discord.click(user, reply, label, custom_id=pressed) for _ in range(2)))
        assert sorted(map(is_refusal, twice)) == [False, True]
        assert is_refusal(await discord.click(user, reply, label, custom_id=pressed))
    twice = await asyncio.gather(*(discord.submit(gm, form, {"damage": "7"}) for _ in range(2)))
    assert sorted(map(is_refusal, twice)) == [False, True]

    sheets = await evening.export()
    assert [sheets[name]["wounds"]["current"] for name in ("Undone", "Adjusted", "Approved", "Ada")] == [50, 43, 45, 45]
    assert f"**Undone** by <@{gm.id}>" in hit.text
    assert "Take the hit" not in labels(waiting)
    assert "Round 2" in (await evening.run(ada, "fight show")).text
    assert await discord.stop() == 0  # which also waits a moment for the edits of earlier messages
    live = [each for each in evening.public_messages() if any(b["label"] == "Next turn" for b in each.buttons)]
    assert len(live) == 1
    assert discord.faults == []
