"""This cog takes the buttons under a sheet, and Sheet in a member's context menu."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

import discord
from discord import Interaction, app_commands
from msgspec.structs import replace

from bot.client import Woundkeeper
from bot.interactions.cog import Cog
from bot.interactions.dispatcher import Answer
from bot.interactions.responder import Responder
from bot.interactions.router import form_values, handles, picked
from bot.render.kit.menus import MORE, real_picks
from bot.render.kit.reply import Form, Reply
from bot.render.sheet_panel import actions, forms, panels
from bot.render.sheet_panel.actions import OnSheet
from bot.service.characters.requests import EditSheet
from bot.service.model import Request
from bot.service.sheet_panel import queries
from bot.service.sheet_panel.requests import DropGear, EndEffects, EquipGear, LevelUp, TakeEffect, TakeGear

_PANELS: dict[str, tuple[Callable[..., Reply], Callable[..., Any]]] = {
    "sheet": (panels.sheet, queries.panel),
    "gear": (panels.gear, queries.gear_panel),
    "effects": (panels.effects, queries.effects_panel),
}


def _from_here(interaction: Interaction, action: OnSheet) -> OnSheet:
    """A tap on a public sheet makes that the one to be redrawn."""
    message = interaction.message
    return replace(action, posted=message.id) if message and not message.flags.ephemeral else action


def _by_first_word(values: Iterable[str]) -> dict[str, tuple[str, ...]]:
    grouped: dict[str, tuple[str, ...]] = {}
    for value in values:
        first, _, rest = value.partition(" ")
        grouped[first] = (*grouped.get(first, ()), rest)
    return grouped


class SheetPanel(Cog):
    async def _open(self, interaction: Interaction, on: OnSheet, panel: str, *asked: str, **paging: int) -> None:
        render, query = _PANELS[panel]
        on = _from_here(interaction, on)
        render = partial(render, on=on, **paging)
        await self.dispatcher.turn_page(interaction, render, query, on.character, *asked, table=on.table)
        await self.dispatcher.posted_sheets.opened(interaction, on)

    async def _open_form(
        self,
        interaction: Interaction,
        on: OnSheet,
        form: Callable[..., Form],
        query: Callable[..., Any] = queries.panel,
    ) -> None:
        on = _from_here(interaction, on)
        await self.dispatcher.show(interaction, partial(form, on=on), query, on.character, table=on.table, private=None)
        await self.dispatcher.posted_sheets.opened(interaction, on)

    async def _change(self, interaction: Interaction, on: OnSheet, request: Request, panel: str, *asked: str) -> None:
        """Make a change, and redraw the panel and the public sheet that it was opened from."""

        async def produce(responder: Responder) -> Answer:
            result = await self.dispatcher.service.perform(responder.caller, request, on.table)
            self.dispatcher.posted_sheets.follow(interaction, on)
            return result

        render, query = _PANELS[panel]
        redraw = self.dispatcher.redrawn(partial(render, on=on), query, on.character, *asked, table=on.table)
        await self.dispatcher.answer(interaction, produce, private=False, redraw=redraw)

    @handles(actions.OpenSheet)
    async def on_back(self, interaction: Interaction, action: actions.OpenSheet) -> None:
        await self._open(interaction, action, "sheet")

    @handles(actions.OpenEdit)
    async def on_edit(self, interaction: Interaction, action: actions.OpenEdit) -> None:
        await self._open_form(interaction, action, forms.edit, queries.edit_form)

    @handles(actions.SaveEdit)
    async def on_edit_form(self, interaction: Interaction, action: actions.SaveEdit) -> None:
        values = form_values(interaction)
        request = EditSheet(
            action.character, values["stats"], values["name"], whole=True, form_opened=action.last_entry
        )
        await self._change(interaction, action, request, "sheet")

    @handles(actions.OpenLevelUp)
    async def on_level_up(self, interaction: Interaction, action: actions.OpenLevelUp) -> None:
        await self._open_form(interaction, action, forms.level_up)

    @handles(actions.LevelUp)
    async def on_level_up_form(self, interaction: Interaction, action: actions.LevelUp) -> None:
        lists = form_values(interaction)
        figures = lists.pop(forms.FIGURES)
        await self._change(interaction, action, LevelUp(action.character, figures, lists), "sheet")

    @handles(actions.OpenGear)
    async def on_gear(self, interaction: Interaction, action: actions.OpenGear) -> None:
        await self._open(interaction, action, "gear")

    @handles(actions.OpenGearForm)
    async def on_add_gear(self, interaction: Interaction, action: actions.OpenGearForm) -> None:
        await self._open_form(interaction, action, forms.gear)

    @handles(actions.SendGearForm)
    async def on_gear_form(self, interaction: Interaction, action: actions.SendGearForm) -> None:
        values = form_values(interaction)
        sought = values.pop(forms.SEARCH).strip()
        texts: dict[str, tuple[str, ...]] = {kind: (text,) for kind, text in values.items() if text.strip()}
        if sought and not texts:
            await self._open(interaction, action, "gear", sought)
        else:
            await self._change(interaction, action, TakeGear(action.character, texts), "gear", sought)

    @handles(actions.TakeFound)
    async def on_found(self, interaction: Interaction, action: actions.TakeFound) -> None:
        await self._change(interaction, action, TakeGear(action.character, _by_first_word(picked(interaction))), "gear")

    @handles(actions.EquipGear)
    async def on_equip(self, interaction: Interaction, action: actions.EquipGear) -> None:
        (key,) = picked(interaction)
        if key == MORE:
            await self._open(interaction, action, "gear", start=action.start)
        else:
            await self._change(interaction, action, EquipGear(action.character, key), "gear")

    @handles(actions.DropGear)
    async def on_drop(self, interaction: Interaction, action: actions.DropGear) -> None:
        if keys := real_picks(picked(interaction)):
            await self._change(interaction, action, DropGear(action.character, keys), "gear")
        else:
            await self._open(interaction, action, "gear", start=action.start)

    @handles(actions.OpenEffects)
    async def on_effects(self, interaction: Interaction, action: actions.OpenEffects) -> None:
        await self._open(interaction, action, "effects")

    @handles(actions.EndEffects)
    async def on_end_effects(self, interaction: Interaction, action: actions.EndEffects) -> None:
        if keys := real_picks(picked(interaction)):
            await self._change(interaction, action, EndEffects({action.character: keys}), "effects")
        else:
            await self._open(interaction, action, "effects", held_from=action.start)

    @handles(actions.PickEffect)
    async def on_pick_effect(self, interaction: Interaction, action: actions.PickEffect) -> None:
        (name,) = picked(interaction)
        if name == MORE:
            await self._open(interaction, action, "effects", offered_from=action.start)
        else:
            await self._change(interaction, action, TakeEffect(action.character, name), "effects")

    @handles(actions.OpenEffectForm)
    async def on_type_effect(self, interaction: Interaction, action: actions.OpenEffectForm) -> None:
        await self._open_form(interaction, action, forms.effect)

    @handles(actions.SendEffectForm)
    async def on_effect_form(self, interaction: Interaction, action: actions.SendEffectForm) -> None:
        await self._change(interaction, action, TakeEffect(action.character, **form_values(interaction)), "effects")

    @handles(actions.OpenLeftEffects)
    async def on_left_effects(self, interaction: Interaction, action: actions.OpenLeftEffects) -> None:
        await self.dispatcher.show(
            interaction, panels.left_effects, queries.left_effects, action.entry, table=action.table
        )

    @handles(actions.DropLeftEffects)
    async def on_drop_left_effects(self, interaction: Interaction, action: actions.DropLeftEffects) -> None:
        dropped = _by_first_word(real_picks(picked(interaction)))
        if not dropped:
            render = partial(panels.left_effects, start=action.start)
            await self.dispatcher.turn_page(interaction, render, queries.left_effects, action.entry, table=action.table)
            return
        request = EndEffects({int(character): keys for character, keys in dropped.items()})
        redraw = self.dispatcher.redrawn(panels.left_effects, queries.left_effects, action.entry, table=action.table)
        await self.dispatcher.perform(interaction, request, action.table, redraw)

    async def show_members_sheet(self, interaction: Interaction, member: discord.User) -> None:
        render = partial(panels.members_sheet, user=member.id)
        await self.dispatcher.show(interaction, render, queries.members_sheets, member.id)

    @handles(actions.PickMembersSheet)
    async def on_members_other_sheet(self, interaction: Interaction, action: actions.PickMembersSheet) -> None:
        (value,) = picked(interaction)
        character = None if value == MORE else int(value)
        render = partial(panels.members_sheet, user=action.user, start=action.start if value == MORE else 0)
        await self.dispatcher.turn_page(
            interaction, render, queries.members_sheets, action.user, character, table=action.table
        )


async def setup(client: Woundkeeper) -> None:
    cog = SheetPanel(client.dispatcher)
    await client.add_cog(cog)
    client.tree.add_command(app_commands.ContextMenu(name="Sheet", callback=cog.show_members_sheet))
