"""/undo and /log"""

from discord import Interaction, app_commands

from bot.client import Woundkeeper
from bot.interactions.cog import Cog
from bot.interactions.options import anyone
from bot.render import tables
from bot.service import queries, requests

EntryNumber = app_commands.Range[int, 1, 2_000_000_000]


class Journal(Cog):
    @app_commands.command()
    async def undo(self, interaction: Interaction, entry: EntryNumber | None = None) -> None:
        await self.dispatcher.perform(interaction, requests.Undo(entry))

    @app_commands.command()
    @app_commands.autocomplete(character=anyone)
    async def log(self, interaction: Interaction, character: str | None = None) -> None:
        await self.dispatcher.show(interaction, tables.log, queries.log, character, 0)


async def setup(client: Woundkeeper) -> None:
    await client.add_cog(Journal(client.dispatcher))
