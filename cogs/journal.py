"""/undo and /log"""

from discord import Interaction, app_commands

from bot.render import tables
from bot.service import queries, requests
from cogs.base import DeskCog, anyone

EntryNumber = app_commands.Range[int, 1, 2_000_000_000]


class Journal(DeskCog):
    @app_commands.command()
    async def undo(self, interaction: Interaction, entry: EntryNumber | None = None) -> None:
        await self.desk.perform(interaction, requests.Undo(entry))

    @app_commands.command()
    @app_commands.autocomplete(character=anyone)
    async def log(self, interaction: Interaction, character: str | None = None) -> None:
        await self.desk.show(interaction, tables.log, queries.log, character, 0)
