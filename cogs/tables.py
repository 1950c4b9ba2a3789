"""This cog takes `/table`."""

from contextlib import suppress
from functools import partial

import discord
from discord import ChannelType, Interaction, app_commands

from bot.client import Woundkeeper
from bot.interactions import uploads
from bot.interactions.channels import deleted_among, names_of
from bot.interactions.cog import Cog, dispatcher_of
from bot.interactions.dispatcher import Answer, choices
from bot.interactions.options import Choices, offering
from bot.interactions.responder import Responder, caller_of
from bot.interactions.router import handles
from bot.locales import Language
from bot.render import files, tables
from bot.render.kit.text import Words
from bot.service import completion
from bot.service.access import About
from bot.service.files import export, reading
from bot.service.files.requests import ImportTable
from bot.service.model import Request
from bot.service.tables import reattaching
from bot.service.tables.queries import deletion, table_view
from bot.service.tables.requests import Link, Recover, SetGm, SetHouseRule, Setup, Unlink
from rules.errors import Refusal
from rules.parsing.text import fold
from rules.registry import RulesKey


class _ChatChannel(app_commands.Transformer):
    """This option takes a channel in which commands can be typed, and which may therefore have a table."""

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[ChannelType]:
        threads = [ChannelType.news_thread, ChannelType.public_thread, ChannelType.private_thread]
        return [ChannelType.text, ChannelType.voice, ChannelType.news, ChannelType.stage_voice, *threads]

    async def transform(self, interaction: Interaction, value: discord.abc.Snowflake, /) -> int:
        return value.id


async def _recoverable(interaction: Interaction, typed: str) -> Choices:
    caller = caller_of(interaction)
    offers = []
    words = Words(caller.language or "en", markdown=False)
    with suppress(Refusal):
        for each in await dispatcher_of(interaction).service.recoverable(caller):
            names = names_of(interaction.client, each.channels)
            offers.append((tables.recovery_label(words, each, names), str(each.table)))
    return choices([(label, value) for label, value in offers if fold(typed) in fold(label)])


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
        await self.dispatcher.perform(interaction, Setup(rules, language, role_id, remove_gm_role))

    @table.command()
    async def show(self, interaction: Interaction) -> None:
        await self.dispatcher.show(interaction, tables.settings, table_view, private=False)

    @table.command()
    async def gm(self, interaction: Interaction, user: discord.User, remove: bool = False) -> None:
        await self.dispatcher.perform(interaction, SetGm(user.id, remove))

    @table.command()
    @app_commands.autocomplete(
        name=offering(completion.house_rule_names), value=offering(completion.house_rule_values, given="name")
    )
    async def rule(self, interaction: Interaction, name: str, value: str) -> None:
        await self.dispatcher.perform(interaction, SetHouseRule(name, value))

    @table.command()
    async def link(self, interaction: Interaction, channel: app_commands.Transform[int, _ChatChannel]) -> None:
        await self.dispatcher.perform(interaction, Link(channel))

    @table.command()
    async def unlink(self, interaction: Interaction) -> None:
        async def produce(responder: Responder) -> Answer:
            service = self.dispatcher.service
            caller = responder.caller
            view = await service.ask(caller, None, table_view)
            gone = await deleted_among(interaction.client, set(view.channels) - {caller.channel_id})
            return await service.perform(caller, Unlink(gone))

        await self.dispatcher.answer(interaction, produce, private=False)

    @table.command()
    @app_commands.autocomplete(table=_recoverable)
    async def recover(self, interaction: Interaction, table: str | None = None) -> None:
        async def produce(responder: Responder) -> Answer:
            found = await self.dispatcher.service.recoverable(responder.caller)
            if not found:
                raise Refusal("recover-nothing")
            found = found if table is None else [reattaching.chosen(found, table)]
            gone = {each.table: await deleted_among(interaction.client, each.channels) for each in found}
            meant = [each.table for each in found if table or len(gone[each.table]) == len(each.channels)]
            if len(meant) != 1:
                raise Refusal("recover-which", count=len(meant))
            return await self.dispatcher.service.perform(responder.caller, Recover(meant[0], gone[meant[0]]))

        await self.dispatcher.answer(interaction, produce, private=False)

    @table.command()
    async def export(self, interaction: Interaction) -> None:
        await self.dispatcher.show(interaction, partial(files.exported, what="table"), export.table_export)

    @table.command(name="import")
    async def restore(self, interaction: Interaction, file: discord.Attachment) -> None:
        async def read(data: bytes, about: About) -> Request:
            languages = [about.language, caller_of(interaction).language or about.language]
            return ImportTable(await self.dispatcher.worker.run(reading.read_table, data, languages))

        await uploads.take(self.dispatcher, interaction, file, export.for_gm, read)

    @table.command()
    async def delete(self, interaction: Interaction) -> None:
        await self.dispatcher.show(interaction, tables.deletion_question, deletion)

    @handles(tables.EraseTable)
    async def on_erase(self, interaction: Interaction, action: tables.EraseTable) -> None:
        async def produce(responder: Responder) -> Answer:
            now = await self.dispatcher.service.ask(responder.caller, action.table, deletion)
            if action.entries not in (None, now.entries):  # the copy that came with the question is out of date
                return tables.deletion_question(responder.reader, now, again=True)
            gone = await self.dispatcher.service.delete_table(responder.caller, action.table)
            return tables.deleted(responder.reader, gone)

        await self.dispatcher.answer(interaction, produce, private=False)


async def setup(client: Woundkeeper) -> None:
    await client.add_cog(Tables(client.dispatcher))
