"""/fight"""

from discord import Interaction, app_commands

from bot.client import Woundkeeper
from bot.interactions.cog import Cog
from bot.interactions.options import Modifier, anyone
from bot.service import queries, requests


class Fights(Cog):
    fight = app_commands.Group(name="fight", description="…")

    @fight.command()
    @app_commands.autocomplete(characters=anyone)
    async def start(self, interaction: Interaction, characters: str | None = None) -> None:
        await self.dispatcher.perform(interaction, requests.StartFight(characters))

    @fight.command()
    @app_commands.autocomplete(character=anyone)
    async def add(self, interaction: Interaction, character: str, initiative: Modifier | None = None) -> None:
        await self.dispatcher.perform(interaction, requests.JoinFight(character, initiative))

    @fight.command()
    @app_commands.autocomplete(character=anyone)
    async def remove(self, interaction: Interaction, character: str) -> None:
        await self.dispatcher.perform(interaction, requests.LeaveFight(character))

    @fight.command(name="next")
    async def next_turn(self, interaction: Interaction) -> None:
        await self.dispatcher.perform(interaction, requests.NextTurn())

    @fight.command()
    async def show(self, interaction: Interaction) -> None:
        await self.dispatcher.show(interaction, lambda _, shown: shown, queries.tracker, private=False)

    @fight.command()
    async def end(self, interaction: Interaction) -> None:
        await self.dispatcher.perform(interaction, requests.EndFight())


async def setup(client: Woundkeeper) -> None:
    await client.add_cog(Fights(client.dispatcher))
