"""A GM's buttons and forms: Adjust, Apply, Reject, and dead or unconscious."""

from functools import partial

from discord import Interaction
from msgspec import UNSET

from bot.client import Woundkeeper
from bot.interactions.cog import Cog
from bot.interactions.dispatcher import Answer
from bot.interactions.responder import Responder
from bot.interactions.router import form_values, handles
from bot.render import actions, panels
from bot.service import queries, requests
from bot.service.handlers.rulings import read_adjustment, read_attack_ruling


class Rulings(Cog):
    @handles(actions.Adjust)
    async def on_adjust(self, interaction: Interaction, action: actions.Adjust) -> None:
        if action.index is UNSET:
            await self.dispatcher.show(
                interaction, panels.adjust, queries.adjust_panel, action.entry, None, table=action.table
            )
        else:
            await self.dispatcher.turn_page(
                interaction, panels.adjust, queries.adjust_panel, action.entry, action.index, table=action.table
            )

    @handles(actions.OpenHitForm)
    async def on_open_hit_form(self, interaction: Interaction, action: actions.OpenHitForm) -> None:
        await self.dispatcher.show(
            interaction,
            panels.hit_form,
            queries.adjust_panel,
            action.entry,
            action.index,
            table=action.table,
            private=None,
        )

    @handles(actions.OpenCriticalForm)
    async def on_open_critical_form(self, interaction: Interaction, action: actions.OpenCriticalForm) -> None:
        await self.dispatcher.show(
            interaction,
            panels.critical_form,
            queries.adjust_panel,
            action.entry,
            action.index,
            table=action.table,
            private=None,
        )

    @handles(actions.Ruling)
    async def on_ruling(self, interaction: Interaction, action: actions.Ruling) -> None:
        async def produce(responder: Responder) -> Answer:
            request = requests.Adjust(action.entry, action.index, read_adjustment(form_values(interaction)))
            return await self.dispatcher.service.perform(responder.caller, request, action.table)

        await self.dispatcher.answer(interaction, produce, private=False)

    @handles(panels.OpenAttackForm)
    async def on_open_attack_form(self, interaction: Interaction, action: panels.OpenAttackForm) -> None:
        render = partial(panels.attack_form, start=action.start)
        await self.dispatcher.show(
            interaction, render, queries.adjust_panel, action.entry, None, table=action.table, private=None
        )

    @handles(panels.AttackRuling)
    async def on_attack_ruling(self, interaction: Interaction, action: panels.AttackRuling) -> None:
        async def produce(responder: Responder) -> Answer:
            request = read_attack_ruling(action.entry, form_values(interaction))
            return await self.dispatcher.service.perform(responder.caller, request, action.table)

        await self.dispatcher.answer(interaction, produce, private=False)

    @handles(actions.Apply)
    async def on_apply(self, interaction: Interaction, action: actions.Apply) -> None:
        await self.dispatcher.perform(interaction, requests.Apply(action.entry), action.table)

    @handles(actions.Reject)
    async def on_reject(self, interaction: Interaction, action: actions.Reject) -> None:
        await self.dispatcher.perform(interaction, requests.Reject(action.entry), action.table)

    @handles(actions.Verdict)
    async def on_verdict(self, interaction: Interaction, action: actions.Verdict) -> None:
        await self.dispatcher.perform(
            interaction, requests.Verdict(action.entry, action.character, action.status), action.table
        )


async def setup(client: Woundkeeper) -> None:
    await client.add_cog(Rulings(client.dispatcher))
