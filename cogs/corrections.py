"""This cog takes a GM's buttons and forms: Adjust, Miss, Apply, Reject and Keep the rest."""

from functools import partial

from discord import Interaction
from msgspec import UNSET

from bot.client import Woundkeeper
from bot.interactions.cog import Cog
from bot.interactions.dispatcher import Answer
from bot.interactions.responder import Responder
from bot.interactions.router import form_values, handles
from bot.render.corrections import keep_the_rest
from bot.render.corrections.adjust import AttackRuling, OpenAttackForm, adjust, attack_form, critical_form, hit_form
from bot.render.corrections.miss import Miss
from bot.render.kit import component_ids
from bot.service.access import about
from bot.service.corrections.queries import adjust_panel
from bot.service.corrections.requests import Adjust, Apply, KeepTheRest, Reject
from bot.service.corrections.rulings import read_adjustment, read_attack_ruling
from rules.orders import Adjustment


class Corrections(Cog):
    @handles(component_ids.Adjust)
    async def on_adjust(self, interaction: Interaction, action: component_ids.Adjust) -> None:
        if action.index is UNSET:
            await self.dispatcher.show(interaction, adjust, adjust_panel, action.entry, None, table=action.table)
        else:
            await self.dispatcher.turn_page(
                interaction, adjust, adjust_panel, action.entry, action.index, table=action.table
            )

    @handles(component_ids.OpenHitForm)
    async def on_open_hit_form(self, interaction: Interaction, action: component_ids.OpenHitForm) -> None:
        await self.dispatcher.show(
            interaction,
            hit_form,
            adjust_panel,
            action.entry,
            action.index,
            table=action.table,
            private=None,
        )

    @handles(component_ids.OpenCriticalForm)
    async def on_open_critical_form(self, interaction: Interaction, action: component_ids.OpenCriticalForm) -> None:
        await self.dispatcher.show(
            interaction,
            critical_form,
            adjust_panel,
            action.entry,
            action.index,
            table=action.table,
            private=None,
        )

    @handles(component_ids.Ruling)
    async def on_ruling(self, interaction: Interaction, action: component_ids.Ruling) -> None:
        async def produce(responder: Responder) -> Answer:
            request = Adjust(action.entry, action.index, read_adjustment(form_values(interaction)))
            return await self.dispatcher.service.perform(responder.caller, request, action.table)

        await self.dispatcher.answer(interaction, produce, private=False)

    @handles(OpenAttackForm)
    async def on_open_attack_form(self, interaction: Interaction, action: OpenAttackForm) -> None:
        render = partial(attack_form, start=action.start)
        await self.dispatcher.show(
            interaction, render, adjust_panel, action.entry, None, table=action.table, private=None
        )

    @handles(AttackRuling)
    async def on_attack_ruling(self, interaction: Interaction, action: AttackRuling) -> None:
        async def produce(responder: Responder) -> Answer:
            request = read_attack_ruling(action.entry, form_values(interaction))
            return await self.dispatcher.service.perform(responder.caller, request, action.table)

        await self.dispatcher.answer(interaction, produce, private=False)

    @handles(Miss)
    async def on_miss(self, interaction: Interaction, action: Miss) -> None:
        request = Adjust(action.entry, action.index, Adjustment(missed=True))
        await self.dispatcher.perform(interaction, request, action.table)

    @handles(component_ids.Apply)
    async def on_apply(self, interaction: Interaction, action: component_ids.Apply) -> None:
        await self.dispatcher.perform(interaction, Apply(action.entry), action.table)

    @handles(component_ids.Reject)
    async def on_reject(self, interaction: Interaction, action: component_ids.Reject) -> None:
        await self.dispatcher.perform(interaction, Reject(action.entry), action.table)

    @handles(keep_the_rest.KeepTheRest)
    async def on_keep_the_rest(self, interaction: Interaction, action: keep_the_rest.KeepTheRest) -> None:
        redraw = self.dispatcher.redrawn(keep_the_rest.closed, about, table=action.table)
        await self.dispatcher.perform(interaction, KeepTheRest(action.question), action.table, redraw)


async def setup(client: Woundkeeper) -> None:
    await client.add_cog(Corrections(client.dispatcher))
