"""/undo and /log"""

from functools import partial

from discord import Interaction, app_commands

from bot.client import Woundkeeper
from bot.interactions.cog import Cog
from bot.interactions.options import anyone
from bot.interactions.router import handles
from bot.render import actions, question, results, tables
from bot.service import queries, requests
from bot.service.requests.corrections import KeepTheRest

EntryNumber = app_commands.Range[int, 1, 2_000_000_000]


class Journal(Cog):
    @app_commands.command()
    async def undo(self, interaction: Interaction, entry: EntryNumber | None = None) -> None:
        await self.dispatcher.perform(interaction, requests.Undo(entry))

    @app_commands.command()
    @app_commands.autocomplete(character=anyone)
    async def log(self, interaction: Interaction, character: str | None = None) -> None:
        await self.dispatcher.show(interaction, tables.log, queries.log, character, 0)

    @handles(actions.Undo)
    async def on_undo(self, interaction: Interaction, action: actions.Undo) -> None:
        redraw = self.dispatcher.redrawn(question.closed, queries.about, table=action.table) if action.through else None
        await self.dispatcher.perform(interaction, requests.Undo(action.entry, action.through), action.table, redraw)

    @handles(question.KeepTheRest)
    async def on_keep_the_rest(self, interaction: Interaction, action: question.KeepTheRest) -> None:
        redraw = self.dispatcher.redrawn(question.closed, queries.about, table=action.table)
        await self.dispatcher.perform(interaction, KeepTheRest(action.question), action.table, redraw)

    @handles(actions.Details)
    async def on_details(self, interaction: Interaction, action: actions.Details) -> None:
        await self.dispatcher.show(
            interaction, partial(results.message, copy=True), queries.details, action.entry, table=action.table
        )

    @handles(actions.DetailsPage)
    async def on_details_page(self, interaction: Interaction, action: actions.DetailsPage) -> None:
        render = partial(results.message, page=action.page, copy=True)
        await self.dispatcher.show(interaction, render, queries.details, action.entry, table=action.table)

    @handles(actions.ResultPage)
    async def on_result_page(self, interaction: Interaction, action: actions.ResultPage) -> None:
        render = partial(results.message, page=action.page, copy=True, full=False)
        await self.dispatcher.turn_page(interaction, render, queries.details, action.entry, table=action.table)

    @handles(actions.LogPage)
    async def on_log_page(self, interaction: Interaction, action: actions.LogPage) -> None:
        await self.dispatcher.turn_page(
            interaction, tables.log, queries.log, action.character, action.page, table=action.table
        )


async def setup(client: Woundkeeper) -> None:
    await client.add_cog(Journal(client.dispatcher))
