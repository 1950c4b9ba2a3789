"""This cog takes the form that writes a table's own effect. `/library add` without a line leads to it."""

from functools import partial

from discord import Interaction

from bot.client import Woundkeeper
from bot.interactions.cog import Cog
from bot.interactions.router import form_values, handles
from bot.render import own_effects
from bot.service.own_effects.queries import draft_of
from bot.service.own_effects.requests import WriteEffect
from rules.effects.notation import fields


class OwnEffects(Cog):
    @handles(own_effects.OpenEffectPage)
    async def on_open(self, interaction: Interaction, action: own_effects.OpenEffectPage) -> None:
        render = partial(own_effects.form, page=action.page)
        await self.dispatcher.show(interaction, render, draft_of, action.name, table=action.table, private=None)

    @handles(own_effects.EffectPageFilled)
    async def on_filled(self, interaction: Interaction, action: own_effects.EffectPageFilled) -> None:
        request = WriteEffect(action.name, action.page, fields.line_of(form_values(interaction)))
        await self.dispatcher.perform(interaction, request, action.table)


async def setup(client: Woundkeeper) -> None:
    await client.add_cog(OwnEffects(client.dispatcher))
