"""This cog takes `/sheet` and `/spawn`, with their forms and buttons."""

from collections.abc import Callable
from functools import partial

import discord
from discord import Interaction, app_commands
from msgspec.structs import replace

from bot.client import Woundkeeper
from bot.interactions import uploads
from bot.interactions.cog import Cog
from bot.interactions.forms import form_file
from bot.interactions.options import Count, anyone, offering, own
from bot.interactions.responder import Responder, caller_of
from bot.interactions.router import form_values, handles
from bot.render import characters, files
from bot.render.kit import component_ids
from bot.render.kit.reply import Reply
from bot.service import access, completion
from bot.service.access import About
from bot.service.characters import queries
from bot.service.characters.requests import (
    ClearAway,
    DeleteSheet,
    EditSheet,
    NewSheet,
    RemoveBeyondFile,
    Spawn,
    Verdict,
)
from bot.service.files import export, from_form, reading
from bot.service.files.export import FileFormat
from bot.service.files.known_sheets import NO_SHEETS
from bot.service.files.requests import ImportSheets, MakeNpcs, MakePlayers
from bot.service.files.updating import sheets_to_update
from bot.service.library.queries import index_for_a_file
from bot.service.model import React, Request, Visibility
from bot.service.tables.queries import house_as_set
from rules import own_names
from rules.errors import Refusal
from rules.sheet import Status


class Characters(Cog):
    sheet = app_commands.Group(name="sheet", description="…")

    @sheet.command()
    async def new(
        self,
        interaction: Interaction,
        name: str,
        stats: str | None = None,
        npc: bool | None = None,
        owner: discord.User | None = None,
    ) -> None:
        owner_id = owner.id if owner else None
        if stats is None:
            form = partial(characters.new_sheet_form, npc=npc, owner=owner_id)
            await self.dispatcher.show(interaction, form, queries.new_sheet_form, name, npc, owner_id, private=None)
        else:
            await self.dispatcher.perform(interaction, NewSheet(name, stats, npc, owner_id))

    @sheet.command()
    @app_commands.autocomplete(character=own)
    async def edit(
        self,
        interaction: Interaction,
        character: str | None = None,
        stats: str | None = None,
        name: str | None = None,
        owner: discord.User | None = None,
        npc: bool | None = None,
        visibility: Visibility | None = None,
        react: React | None = None,
        status: Status | None = None,
    ) -> None:
        request = EditSheet(character, stats, name, owner.id if owner else None, npc, visibility, react, status)
        if request == EditSheet(character):
            await self.dispatcher.show(interaction, characters.form, queries.edit_sheet_form, character, private=None)
        else:
            await self.dispatcher.perform(interaction, request)

    @sheet.command()
    @app_commands.autocomplete(character=anyone)
    async def show(self, interaction: Interaction, character: str | None = None) -> None:
        async def produce(responder: Responder) -> Reply:
            view = await self.dispatcher.service.ask(responder.caller, None, queries.sheet_view, character)
            return await characters.illustrated(responder.reader, view, self.dispatcher.worker)

        await self.dispatcher.answer(interaction, produce, private=False)

    @sheet.command(name="list")
    async def roster(self, interaction: Interaction) -> None:
        await self.dispatcher.show(interaction, characters.roster, queries.roster, private=False)

    @sheet.command()
    @app_commands.autocomplete(character=own)
    async def use(self, interaction: Interaction, character: str) -> None:
        async def produce(responder: Responder) -> Reply:
            return characters.now_using(
                responder.reader, *await self.dispatcher.service.use_character(responder.caller, character)
            )

        await self.dispatcher.answer(interaction, produce)

    @sheet.command()
    @app_commands.autocomplete(character=own)
    async def delete(self, interaction: Interaction, character: str) -> None:
        await self.dispatcher.perform(interaction, DeleteSheet(character))

    @sheet.command(name="import")
    async def import_sheets(
        self,
        interaction: Interaction,
        file: discord.Attachment,
        npc: bool | None = None,
        owner: discord.User | None = None,
        update: bool = False,
    ) -> None:
        await self._import(interaction, file, ImportSheets(npc=npc, owner=owner.id if owner else None, update=update))

    async def _import(
        self, interaction: Interaction, file: discord.Attachment, request: ImportSheets, name: str = ""
    ) -> None:
        async def read(data: bytes, about: About) -> Request:
            caller = caller_of(interaction)
            service = self.dispatcher.service
            library_index = await service.ask(caller, about.table, index_for_a_file)
            known = await service.ask(caller, about.table, sheets_to_update) if request.update else NO_SHEETS
            house = await service.ask(caller, about.table, house_as_set)

            async def run(function: Callable[..., object], *arguments: object) -> object:
                return await self.dispatcher.worker.run(partial(own_names.call_under, house, function, *arguments))

            setting = reading.Setting(about.rules, about.language, caller.language, library_index, known)
            newcomers, notes = await reading.read_sheets(run, data, setting)
            return replace(request, newcomers=from_form.called(name, newcomers), notes=notes)

        await uploads.take(self.dispatcher, interaction, file, access.about, read)

    @sheet.command()
    async def export(self, interaction: Interaction, format: FileFormat = "csv") -> None:
        await self.dispatcher.show(interaction, partial(files.exported, what="sheets"), export.sheet_export, format)

    @app_commands.command()
    @app_commands.autocomplete(template=offering(completion.templates))
    async def spawn(
        self,
        interaction: Interaction,
        template: str,
        count: Count = 1,
        name: str | None = None,
        offstage: bool = False,
        magnitude: Count | None = None,
    ) -> None:
        await self.dispatcher.perform(interaction, Spawn(template, count, name, offstage, magnitude))

    @handles(component_ids.NewSheet)
    async def on_new_form(self, interaction: Interaction, action: component_ids.NewSheet) -> None:
        values = form_values(interaction)
        weapons = values.get("weapons", "")
        armour = values.get("armour", "")
        file = form_file(interaction)
        if file is None:
            request = NewSheet(values["name"], values["stats"], action.npc, action.owner, weapons, armour)
            await self.dispatcher.perform(interaction, request, action.table)
        elif f"{values['stats']}{weapons}{armour}".strip():
            await self.dispatcher.report(Responder(interaction), Refusal("form-file-or-text"))
        else:
            await self._import(interaction, file, ImportSheets(npc=action.npc, owner=action.owner), values["name"])

    @handles(component_ids.EditSheet)
    async def on_edit_form(self, interaction: Interaction, action: component_ids.EditSheet) -> None:
        values = form_values(interaction)
        request = EditSheet(
            action.character, values["stats"], values["name"], whole=True, form_opened=action.last_entry
        )
        await self.dispatcher.perform(interaction, request, action.table)

    @handles(files.MakeNpcs)
    async def on_make_npcs(self, interaction: Interaction, action: files.MakeNpcs) -> None:
        await self.dispatcher.perform(interaction, MakeNpcs(action.entry), action.table)

    @handles(files.MakePlayers)
    async def on_make_players(self, interaction: Interaction, action: files.MakePlayers) -> None:
        await self.dispatcher.perform(interaction, MakePlayers(action.entry), action.table)

    @handles(files.RemoveBeyondFile)
    async def on_remove_beyond_file(self, interaction: Interaction, action: files.RemoveBeyondFile) -> None:
        await self.dispatcher.perform(interaction, RemoveBeyondFile(action.entry), action.table)

    @handles(component_ids.SheetPage)
    async def on_sheet_page(self, interaction: Interaction, action: component_ids.SheetPage) -> None:
        render = partial(characters.sheet, page=action.page, turned=True)
        await self.dispatcher.turn_page(interaction, render, queries.sheet_view, action.character, table=action.table)

    @handles(component_ids.RosterPage)
    async def on_roster_page(self, interaction: Interaction, action: component_ids.RosterPage) -> None:
        render = partial(characters.roster, page=action.page, turned=True)
        await self.dispatcher.turn_page(interaction, render, queries.roster, table=action.table)

    @handles(component_ids.Verdict)
    async def on_verdict(self, interaction: Interaction, action: component_ids.Verdict) -> None:
        await self.dispatcher.perform(interaction, Verdict(action.entry, action.character, action.status), action.table)

    @handles(component_ids.ClearAway)
    async def on_clear_away(self, interaction: Interaction, action: component_ids.ClearAway) -> None:
        await self.dispatcher.perform(interaction, ClearAway(action.entry), action.table)


async def setup(client: Woundkeeper) -> None:
    await client.add_cog(Characters(client.dispatcher))
