"""Whatever the size of a table, every message fits Discord's limits, which the stand-in checks.

It sends every command that Discord is told of, and then follows every kind of button, menu and form that comes back.
"""

import pytest
import pytest_asyncio
from hypothesis import Phase, example, given, settings
from hypothesis import strategies as st

from bot import locales
from rules import limits
from rules.registry import RULE_SETS
from tests.support.loopback_discord import EMBED_LINKS, WOUNDKEEPER, Discord, Reply, User
from tests.support.profiles import is_long_run
from tests.support.stage import PEOPLE, Stage, runnable

pytestmark = pytest.mark.asyncio(loop_scope="module")
LONGEST_OPTION = 6000
ENDINGS = ("fight remove", "rest", "fight end", "sheet delete", "undo", "table delete", "privacy")
"""They take away what the others need, so they come last, in this order."""
CLICKS_OF_A_KIND = 2


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def running(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bot")
    async with Discord() as discord:
        discord.deadline = 30
        await discord.launch(WOUNDKEEPER, folder)
        yield discord, folder / "bot.log"


def commands_in(nodes, parent=""):
    for node in (each for each in nodes if parent or each["type"] == 1):  # slash commands alone
        below = [each for each in node.get("options") or [] if each["type"] <= 2]
        yield from commands_in(below, f"{parent}{node['name']} ") if below else [parent + node["name"]]


class Crowd(Stage):
    """Each name is as long as asked, and made of a letter that may grow when it is escaped."""

    def __init__(self, discord, language, rules, letter, length):
        super().__init__(discord, language, rules)
        self.letter, self.length = letter, length
        self.player, self.clicked = User("player", language), {}

    def name(self, kind, number=""):
        return f"{kind}{self.letter * self.length}"[: max(1, self.length - 4)] + f" {number}".rstrip()

    def options(self, command):
        return self.discord.read_pasted(self.example(command), self.language)[1]

    async def fill(self, copies, items):
        await self.paste(self.example("table setup"))
        self.heroes = [self.name("H", number) for number in range(1, min(8, 2 + copies // 8))]
        for hero in self.heroes:
            await self.run(self.gm, "sheet new", name=hero, stats=self.options("sheet new")["stats"], owner=self.player)
        for number in range(items):
            for kind in ("weapon", "armour"):
                gear = self.options(f"{kind} add") | {"character": self.heroes[0], "name": self.name("G", number)}
                await self.attempt(self.gm, f"{kind} add", **gear)
            await self.attempt(self.gm, "effect add", target=", ".join(self.heroes), effect=self.name("E", number))
        copies = min(copies, limits.CHARACTERS - len(self.heroes) - 10)
        await self.run(self.gm, "spawn", template=self.heroes[0], count=copies, name=self.name("N"))
        self.targets = ", ".join([*self.heroes[1:], f"{self.name('N')} 1-{min(copies, limits.TARGETS - 8)}"])
        for number in range(items):
            line = self.options("sheet new")["stats"]
            await self.attempt(self.gm, "library add", kind="npc", name=self.name("L", number), line=line)
        await self.follow(await self.run(self.gm, "fight start"))
        self.volley = await self.attempt(
            self.gm, "attack", attacker=f"{self.name('N')} 1-{min(copies, 20)}", target=", ".join(self.heroes)
        )
        await self.follow(self.volley)
        await self.run(self.gm, "table rule", name="approval", value="on")
        hit = self.options("damage") | {"target": self.targets, "attacker": self.heroes[0]}
        await self.follow(await self.attempt(self.player, "damage", **hit))

    def versions(self, command):
        """Its example, but about this table's people; the least that it takes; and far too much in each option."""
        specs, line = self.discord.options_of(command), self.example(command)
        own = runnable(self.discord, line) and self.discord.split_pasted(line)[0] == command
        options = self.options(command) if own else {}
        options |= {name: self.heroes[0] for name in PEOPLE if name in options}
        options |= {"target": self.targets} if "target" in options else {}
        options |= {"weapon": self.name("G", 0)} if "weapon" in options and "target" in options else {}
        if any(spec.get("required") and name not in options for name, spec in specs.items()):
            return
        yield options
        least = {name: value for name, value in options.items() if specs[name].get("required") or name == "character"}
        if least != options:
            yield least | ({"name": self.name("F")} if command == "sheet new" else {})
        for name, spec in specs.items():
            if spec["type"] == 3 and not spec.get("choices"):
                yield options | {name: (self.letter * LONGEST_OPTION)[: spec.get("max_length") or LONGEST_OPTION]}

    async def try_out(self, command):
        for place, options in enumerate(self.versions(command)):
            reply = await self.attempt(self.gm, command, **options)
            await self.follow(reply)
            if not place:
                for name, spec in self.discord.options_of(command).items():
                    if spec.get("autocomplete") and spec["type"] == 3:
                        await self.discord.complete(self.gm, self.channel, command, name, "", **options)

    def entry_of(self, reply):
        ids = [each["custom_id"] for each in reply.original.buttons]
        return next(each for each in ids if ":details:" in each).split(":")[3]

    def is_new(self, part):
        kind = part["custom_id"].split(":")[1]
        self.clicked[kind] = self.clicked.get(kind, 0) + 1
        return self.clicked[kind] <= CLICKS_OF_A_KIND and not part.get("disabled")

    async def follow(self, reply):
        discord = self.discord
        if reply.modal:
            await self.follow(await discord.submit(self.gm, reply, {}))
        for message in list(reply.messages):
            shown = Reply(reply.event, reply.channel, messages=[message])
            for menu in message.menus:
                if menu in message.menus and self.is_new(menu):
                    labels = [each["label"] for each in menu["options"]][-menu.get("max_values", 1) :]
                    await self.follow(await discord.pick(self.gm, shown, menu["placeholder"], *labels))
            for button in message.buttons:
                takes_back = ":undo:" in button["custom_id"] and not message.ephemeral  # and the table would be empty
                if not takes_back and self.is_new(button):
                    await self.follow(await discord.click(self.gm, shown, "", button["custom_id"]))


@settings(max_examples=100, phases=list(Phase) if is_long_run() else [Phase.explicit])
@given(
    rules=st.sampled_from(list(RULE_SETS)),
    language=st.sampled_from(locales.LANGUAGES),
    letter=st.sampled_from("*_@Щ😀x"),
    length=st.integers(8, limits.NAME),
    copies=st.integers(1, limits.CHARACTERS),
    items=st.integers(1, limits.GEAR),
    embeds=st.booleans(),
)
@example(rules="doombc", language="ru", letter="*", length=limits.NAME, copies=limits.CHARACTERS, items=8, embeds=True)
@example(rules="klo", language="pl", letter="_", length=limits.NAME, copies=20, items=limits.GEAR, embeds=False)
async def test_every_message_fits(running, rules, language, letter, length, copies, items, embeds):
    discord, log = running
    crowd = Crowd(discord, language, rules, letter, length)
    crowd.channel.bot_rights &= ~(0 if embeds else EMBED_LINKS)
    await crowd.fill(copies, items)
    last = {command: place for place, command in enumerate(ENDINGS, 1)}
    for command in sorted(commands_in(discord.commands), key=lambda command: last.get(command, 0)):
        if command == "undo" and not crowd.volley.ephemeral:
            await crowd.follow(await crowd.attempt(crowd.gm, "undo", entry=crowd.entry_of(crowd.volley)))
        await crowd.try_out(command)
    assert len(crowd.clicked) > 10
    assert discord.faults == []
    assert "Traceback" not in (logged := log.read_text(encoding="utf-8")), logged[-3000:]
