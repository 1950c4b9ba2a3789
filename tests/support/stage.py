"""A table on the stand-in Discord that is laid from the bot's own examples."""

import re

from bot import locales
from tests.support import examples
from tests.support.channel import Room

NOT_TEXT = (6, 7, 8, 11)
"""Options for a member, a channel, a role or a file, which a user has to pick."""
BUILDING = re.compile(r"/(sheet new|spawn|table rule|fight start|\w+ (add|set|save))\b")
PEOPLE = ("character", "characters", "target", "attacker", "medic", "turn_of")


class Stage(Room):
    """A fresh table, on which whatever an example takes for granted can be made."""

    def __init__(self, discord, language, rules):
        super().__init__(discord, language)
        self.language = language
        self.rules = rules

    def example(self, command):
        message = f"example-{command.replace(' ', '-')}"
        return locales.text(self.language, message, rules=self.rules) if locales.has(self.language, message) else ""

    def refused(self, reply):
        return any(locales.text(self.language, title) in reply.text for title in ("error-title", "fault-title"))

    async def paste(self, line):
        return await self.discord.paste(self.gm, self.channel, line)

    async def add_character(self, name=None):
        _, hero = self.discord.split_pasted(self.example("sheet new"))
        await self.attempt(self.gm, "sheet new", name=name or hero["name"], stats=hero["stats"], owner=self.gm)
        return name or hero["name"]

    async def build(self, lines):
        for line in filter(BUILDING.match, lines):
            if runnable(self.discord, line):
                await self.paste(line)

    async def provide_for(self, line):
        """The characters and gear that it names, and whatever the examples of its fellow commands make."""
        command, options = self.discord.read_pasted(line, self.language)
        if command == "sheet new":
            return
        named = [name.strip() for option in PEOPLE if option in options for name in options[option].split(",")]
        people = [await self.add_character(name) for name in named or [None]]
        bearer = options.get("attacker") or options.get("character") or await self.add_character()
        await self.attempt(self.gm, "sheet use", character=bearer)
        for kind in ("weapon", "armour"):
            if command != f"{kind} add" and (kind in options or (kind == "weapon" and "target" in options)):
                usual = self.discord.split_pasted(self.example(f"{kind} remove"))[1][kind]
                for item in options.get(kind, usual).split(", "):
                    await self.attempt(self.gm, f"{kind} add", character=bearer, **{kind: item})
        if command == "weapon clear":
            await self.attempt(self.gm, "weapon add", character=bearer, weapon="Autogun")
            await self.attempt(self.gm, "attack", attacker=bearer, target=bearer, weapon="Autogun", roll=100)
        if command == "power":
            await self.attempt(self.gm, "sheet edit", character=bearer, stats="PR 4")
        if command == "effect remove":
            await self.attempt(self.gm, "effect add", **options)
        if command == "characteristic unblock":
            blocked = {"characteristic": "T", "amount": 1, "blocked_until": "x"}
            await self.attempt(self.gm, "characteristic damage", **options, **blocked)
        if command.startswith("infamy"):
            await self.attempt(self.gm, "sheet edit", character=bearer, stats="Inf 40 Cor 30")
        if command in ("heal", "infamy spend"):
            await self.paste(self.example("damage").replace(await self.add_character(), people[0]))
        if options.get("treat") in ("bleeding", "burning"):
            await self.attempt(self.gm, "effect add", target=options["target"], effect=options["treat"])
        if "turn_of" in options:
            await self.paste("/fight start")
        group, _, own = command.partition(" ")
        if own and group not in ("sheet", "table", "weapon", "armour"):
            await self.build(self.example(f"{group} {each}") for each in self.discord.options_of(group) if each != own)


def runnable(discord, line):
    """Not a mere mention of a command, nor one with a blank or a thing to pick."""
    if not re.search(r" [a-z_]+:\S", line) or examples.FACT in line or "…" in line:
        return line == "/fight start"
    command, texts = discord.split_pasted(line)
    specs = discord.options_of(command)
    whole = all(name in texts for name, spec in specs.items() if spec.get("required"))
    return whole and not any(specs[name]["type"] in NOT_TEXT for name in texts)
