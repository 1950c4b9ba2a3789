"""/table"""

from functools import partial

import discord
from discord import Interaction, app_commands

from bot.client import Woundkeeper
from bot.interactions import uploads
from bot.interactions.cog import Cog
from bot.interactions.dispatcher import Answer
from bot.interactions.options import offering
from bot.interactions.responder import Responder, caller_of
from bot.interactions.router import handles
from bot.locales import Language
from bot.render import actions, files, tables
from bot.service import completion, queries, requests
from bot.service.files import export, reading
from bot.service.queries import About
from rules.registry import RulesKey


class Tables(Cog):
    table = app_commands.Group(name="table", description="…")

    @table.command()
    async def setup(
        self,
        interaction: Interaction,
        rules: RulesKey,
        language: Language | None = None,
        gm_role: discord.Role | None = None,
        remove_gm_role: bool = False,
    ) -> None:
        role_id = gm_role.id if gm_role else None
        await self.dispatcher.perform(interaction, requests.Setup(rules, language, role_id, remove_gm_role))

    @table.command()
    async def show(self, interaction: Interaction) -> None:
        await self.dispatcher.show(interaction, tables.settings, queries.table_view, private=False)

    @table.command()
    async def gm(self, interaction: Interaction, user: discord.User, remove: bool = False) -> None:
        await self.dispatcher.perform(interaction, requests.SetGm(user.id, remove))

    @table.command()
    @app_commands.autocomplete(
        name=offering(completion.house_rule_names), value=offering(completion.house_rule_values, given="name")
    )
    async def rule(self, interaction: Interaction, name: str, value: str) -> None:
        await self.dispatcher.perform(interaction, requests.SetHouseRule(name, value))

    @table.command()
    async def link(
        self, interaction: Interaction, channel: app_commands.AppCommandChannel | app_commands.AppCommandThread
    ) -> None:
        await self.dispatcher.perform(interaction, requests.Link(channel.id))

    @table.command()
    async def unlink(self, interaction: Interaction) -> None:
        await self.dispatcher.perform(interaction, requests.Unlink())

    @table.command()
    async def export(self, interaction: Interaction) -> None:
        await self.dispatcher.show(interaction, partial(files.exported, what="table"), export.table_export)

    @table.command(name="import")
    async def restore(self, interaction: Interaction, file: discord.Attachment) -> None:
        async def read(data: bytes, about: About) -> requests.Request:
            languages = [about.language, caller_of(interaction).language or about.language]
            return requests.ImportTable(await self.dispatcher.worker.run(reading.read_table, data, languages))

        await uploads.take(self.dispatcher, interaction, file, export.for_gm, read)

    @table.command()
    async def delete(self, interaction: Interaction) -> None:
        await self.dispatcher.show(interaction, tables.deletion_question, queries.deletion)

    @handles(actions.EraseTable)
    async def on_erase(self, interaction: Interaction, action: actions.EraseTable) -> None:
        async def produce(responder: Responder) -> Answer:
            gone = await self.dispatcher.service.delete_table(responder.caller, action.table)
            return tables.deleted(responder.reader, gone)

        await self.dispatcher.answer(interaction, produce, private=False)


async def setup(client: Woundkeeper) -> None:
    await client.add_cog(Tables(client.dispatcher))
