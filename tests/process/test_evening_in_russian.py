"""An ambush, and then daemons, in Russian: between `/fight start` and `/fight end` nobody types."""

import re

import pytest

from tests.support.channel import labels
from tests.support.loopback_discord import WOUNDKEEPER, Discord, User
from tests.support.tapping import Tapping, offered

# The dice are real, so the party is built to stay on its feet, and what can fail is tried again.
BODY = "A 40 T 45 I 40 Wounds 900 AP 6 immune: stunned"
PARTY = {
    "Каэль": (f"BS 60 W 30 {BODY}", "Автоган (Best.Q)"),
    "Борг": (f"WS 90 S 90 {BODY} Talents: Fearless", "Нож"),
    "Сайра": (f"W 70 PR 3 {BODY} Talents: Fearless Traits: Железная Рука (power W+0, sustained)", "Нож"),
}
TRIES = 30


class Evening(Tapping):
    def __init__(self, discord):
        super().__init__(discord, "ru")
        self.players = {name: User(name, "ru") for name in PARTY}
        self.tracker = None

    @staticmethod
    def accepted(reply):
        assert "Ничего не изменилось" not in reply.text, reply.text
        return reply

    async def attempt(self, user, command, /, **options):
        return self.accepted(await super().attempt(user, command, **options))

    async def tap(self, user, reply, label):
        return self.accepted(await super().tap(user, reply, label))

    async def choose(self, user, panel, placeholder, *labels):
        return self.accepted(await super().choose(user, panel, placeholder, *labels))

    async def turn_of(self, name):
        """Pass at least one turn, and go on until it is this one's. The tracker is then up to date."""
        for _ in range(TRIES):
            self.tracker = await self.tap(self.gm, self.tracker, "Следующий ход")
            if re.search(rf"^Раунд \d+ · {name}", self.tracker.text, re.MULTILINE):
                return
        pytest.fail(self.tracker.text)

    async def act(self, name):
        if not re.search(rf"^Раунд \d+ · {name}", self.tracker.text, re.MULTILINE):
            await self.turn_of(name)
        return await self.tap(self.players.get(name, self.gm), self.tracker, "Действие")

    def states(self, name):
        return " ".join(re.findall(rf"\*\*{name}.*\n> (.*)", self.tracker.text))

    async def lineup(self):
        return await self.tap(self.gm, await self.tap(self.gm, self.tracker, "Для ГМа"), "Кто в бою")


@pytest.fixture
async def evening(tmp_path):
    async with Discord() as discord:
        await discord.launch(WOUNDKEEPER, tmp_path)
        evening = Evening(discord)
        gm = evening.gm
        await evening.type(gm, "table setup", rules="doombc", language="ru")
        await evening.type(gm, "table rule", name="extreme_damage", value="off")
        for name, (stats, weapon) in PARTY.items():
            await evening.type(evening.players[name], "sheet new", name=name, stats=stats)
            await evening.type(evening.players[name], "weapon add", weapon=weapon)
        await evening.type(gm, "spawn", template="Cultist Rabble", count=4, name="Культист")
        await evening.type(gm, "spawn", template="Bloodletter", count=2)
        await evening.type(gm, "sheet edit", character="Кровопускатель 1", stats="Wounds 900")
        yield evening
        assert discord.faults == []
    assert "ERROR" not in (tmp_path / "bot.log").read_text()


def starting(reply, placeholder, start):
    return [label for label in offered(reply, placeholder) if label.startswith(start)]


async def ambush(evening, lineup):
    gm = evening.gm
    kael = evening.players["Каэль"]
    cover = await evening.tap(gm, lineup, "Укрытие")
    await evening.choose(gm, cover, "Материал", starting(cover, "Материал", "Мешки")[0])
    await evening.choose(gm, cover, "Кто за ним", *PARTY)
    cultists = starting(lineup, "Кто в бою", "Культист")
    await evening.choose(gm, lineup, "Врасплох", *cultists)
    evening.tracker = await evening.choose(gm, lineup, "Кто в бою", *PARTY, *cultists)
    assert "Врасплох" in evening.states("Культист")
    assert all("Укрытие 8" in evening.states(name) for name in PARTY)

    panel = await evening.act("Каэль")
    await evening.choose(kael, panel, "Что сделать", "Стрельба на Подавление · Длинная Очередь")
    await evening.choose(kael, panel, "Цель", *starting(panel, "Цель", "Культист"))
    assert labels(panel)[0] == "Стрельба на Подавление: Культист 1-4"
    assert "Подавлен" in (await evening.tap(kael, panel, "Стрельба на Подавление")).text
    await evening.turn_of("Каэль")
    assert "Врасплох" not in evening.states("Культист")


async def daemons_arrive(evening):
    gm = evening.gm
    lineup = await evening.lineup()
    arrival = await evening.choose(gm, lineup, "Кто в бою", *offered(lineup, "Кто в бою"))
    fear = await evening.tap(gm, arrival, "Тест на Страх")
    assert all(name in fear.text for name in PARTY)
    evening.tracker = arrival


async def grapple(evening):
    gm = evening.gm
    borg = evening.players["Борг"]
    for _ in range(TRIES):
        panel = await evening.act("Борг")
        await evening.choose(borg, panel, "Цель", "Кровопускатель 1")
        await evening.choose(borg, panel, "Оружие", "Кулак")
        await evening.choose(borg, panel, "Что сделать", "Захват")
        grab = await evening.tap(borg, panel, "Захват: Кровопускатель 1")
        if "Принять попадание" in labels(grab):
            await evening.tap(gm, grab, "Принять попадание")
        await evening.turn_of("Борг")
        if "Держит в Захвате" in evening.states("Борг"):
            break
    assert "В Захвате" in evening.states("Кровопускатель 1")
    assert "Укрытие" not in evening.states("Борг")
    wrench = await evening.tap(borg, await evening.act("Борг"), "Заломить: Кровопускатель 1")
    assert "Атлетика" in wrench.text
    await evening.turn_of("Борг")
    assert "Атлетика" in (await evening.tap(borg, evening.tracker, "Повтор")).text

    panel = await evening.act("Кровопускатель")
    await evening.choose(gm, panel, "Что сделать", starting(panel, "Что сделать", "Кровопускатель 1 → Борг")[0])
    assert "вырывается" in (await evening.tap(gm, panel, "Вырваться")).text


async def pushed_power(evening):
    saira = evening.players["Сайра"]
    panel = await evening.act("Сайра")
    await evening.tap(saira, panel, "Усиленный режим")
    power = await evening.choose(saira, panel, "Усиленный режим", "Железная Рука · PR +2")
    assert "Феномен" in power.text


async def test_an_ambush_and_then_daemons(evening):
    lineup = await evening.type(evening.gm, "fight start", pick=True)
    typed = dict(evening.commands)
    await ambush(evening, lineup)
    await daemons_arrive(evening)
    await grapple(evening)
    await pushed_power(evening)
    assert evening.commands == typed
    await evening.type(evening.gm, "fight end")
    sheets = (await evening.export()).values()
    left = {effect["kind"] for sheet in sheets if not sheet.get("dead") for effect in sheet["effects"]}
    assert not left & {"cover", "surprised", "pinned", "grappled", "grappling", "daemon_near"}
