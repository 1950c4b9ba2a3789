"""This cog answers the menu of house rules under `/table show`, and the panel and form that it leads to."""

from discord import Interaction

from bot.client import Woundkeeper
from bot.interactions.cog import Cog
from bot.interactions.dispatcher import Answer
from bot.interactions.responder import Responder
from bot.interactions.router import form_values, handles, picked
from bot.render import house_rules
from bot.service.tables.queries import rule_view
from bot.service.tables.requests import SetHouseRule


class HouseRules(Cog):
    @handles(house_rules.PickRule)
    async def on_pick_rule(self, interaction: Interaction, action: house_rules.PickRule) -> None:
        (name,) = picked(interaction)
        await self.dispatcher.turn_page(interaction, house_rules.panel, rule_view, name, table=action.table)

    @handles(house_rules.PickValue)
    async def on_pick_value(self, interaction: Interaction, action: house_rules.PickValue) -> None:
        await self._set(interaction, action.table, action.name, picked(interaction)[0])

    @handles(house_rules.ResetRule)
    async def on_reset(self, interaction: Interaction, action: house_rules.ResetRule) -> None:
        await self._set(interaction, action.table, action.name, action.value)

    @handles(house_rules.TypeValue)
    async def on_type(self, interaction: Interaction, action: house_rules.TypeValue) -> None:
        await self.dispatcher.show(
            interaction, house_rules.form, rule_view, action.name, table=action.table, private=None
        )

    @handles(house_rules.ValueTyped)
    async def on_typed(self, interaction: Interaction, action: house_rules.ValueTyped) -> None:
        await self._set(interaction, action.table, action.name, form_values(interaction)["value"].strip())

    async def _set(self, interaction: Interaction, table: int, name: str, value: str) -> None:
        """An empty value stands for the rule's default."""
        service = self.dispatcher.service

        async def produce(responder: Responder) -> Answer:
            meant = value or (await service.ask(responder.caller, table, rule_view, name)).values[0]
            return await service.perform(responder.caller, SetHouseRule(name, meant), table)

        redraw = self.dispatcher.redrawn(house_rules.panel, rule_view, name, table=table)
        await self.dispatcher.answer(interaction, produce, private=False, redraw=redraw)


async def setup(client: Woundkeeper) -> None:
    await client.add_cog(HouseRules(client.dispatcher))
