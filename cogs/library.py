"""This cog takes `/library`."""

from collections.abc import Callable
from functools import partial

import discord
from discord import Interaction, app_commands

from bot.client import Woundkeeper
from bot.interactions import uploads
from bot.interactions.cog import Cog
from bot.interactions.options import anyone, offering
from bot.interactions.responder import caller_of
from bot.interactions.router import handles
from bot.render import files, library, own_effects
from bot.render.kit.reply import Attachment
from bot.service import completion
from bot.service.access import About
from bot.service.files import export, packs
from bot.service.files.pack_model import Portion
from bot.service.library.entries import Kind
from bot.service.library.queries import index_for_a_file, listing
from bot.service.library.requests import AddToLibrary, ClearLibrary, RemoveFromLibrary, SaveToLibrary, TakeHeldBack
from bot.service.model import Request
from bot.service.own_effects.queries import draft_of
from bot.service.tables.queries import house_as_set
from rules import limits, own_names

Search = app_commands.Range[str, 1, 60]
"""A search is short enough for the id of the button that turns its pages."""


class Library(Cog):
    group = app_commands.Group(name="library", description="…")

    @group.command()
    @app_commands.autocomplete(
        line=offering(completion.library_line, given="kind"),
        weapons=offering(completion.gear_list, "weapon"),
        armour=offering(completion.gear_list, "armour"),
    )
    async def add(
        self,
        interaction: Interaction,
        kind: Kind,
        name: str,
        line: str | None = None,
        weapons: str | None = None,
        armour: str | None = None,
    ) -> None:
        if kind == "effect" and line is None and not (weapons or armour):
            await self.dispatcher.show(interaction, own_effects.editor, draft_of, name)
        else:
            await self.dispatcher.perform(interaction, AddToLibrary(kind, name, line or "", weapons, armour))

    @group.command()
    @app_commands.autocomplete(character=anyone)
    async def save(self, interaction: Interaction, character: str, name: str | None = None) -> None:
        await self.dispatcher.perform(interaction, SaveToLibrary(character, name))

    @group.command(name="import")
    async def import_entries(self, interaction: Interaction, file: discord.Attachment) -> None:
        dispatcher = self.dispatcher
        caller = caller_of(interaction)
        enclosed: list[Attachment] = []

        async def read(data: bytes, about: About) -> Request:
            language = caller.language or about.language
            library_index = await dispatcher.service.ask(caller, about.table, index_for_a_file)
            house = await dispatcher.service.ask(caller, about.table, house_as_set)

            async def run(function: Callable[..., Portion], *arguments: object) -> Portion:
                return await dispatcher.worker.run(partial(own_names.call_under, house, function, *arguments))

            haul = await packs.read(run, data, about.rules, (about.language, language), library_index)
            if haul.skipped or haul.remarks:
                enclosed.append(
                    await dispatcher.worker.run(library.report, language, about.rules, haul.skipped, haul.remarks)
                )
            return haul.request()

        await uploads.take(dispatcher, interaction, file, export.for_gm, read, limits.LIBRARY_FILE_BYTES, enclosed)

    @group.command()
    async def export(self, interaction: Interaction) -> None:
        await self.dispatcher.show(interaction, partial(files.exported, what="library"), export.library_export)

    @group.command(name="list")
    async def show(self, interaction: Interaction, kind: Kind | None = None, search: Search | None = None) -> None:
        await self.dispatcher.show(interaction, library.listing, listing, kind, search or "", 0)

    @group.command()
    @app_commands.autocomplete(name=offering(completion.library_names, given="kind"))
    async def remove(self, interaction: Interaction, name: str, kind: Kind | None = None) -> None:
        await self.dispatcher.perform(interaction, RemoveFromLibrary(name, kind))

    @group.command()
    async def clear(self, interaction: Interaction, kind: Kind) -> None:
        await self.dispatcher.perform(interaction, ClearLibrary(kind))

    @handles(files.TakeHeldBack)
    async def on_take_held_back(self, interaction: Interaction, action: files.TakeHeldBack) -> None:
        await self.dispatcher.perform(interaction, TakeHeldBack(action.entry), action.table)

    @handles(library.LibraryPage)
    async def on_page(self, interaction: Interaction, action: library.LibraryPage) -> None:
        arguments = action.kind, action.search or "", action.page
        await self.dispatcher.turn_page(interaction, library.listing, listing, *arguments, table=action.table)


async def setup(client: Woundkeeper) -> None:
    await client.add_cog(Library(client.dispatcher))
