"""This cog takes `/infirmary`, and the menus of its screen."""

from functools import partial

from discord import Interaction, app_commands
from msgspec.structs import replace

from bot.client import Woundkeeper
from bot.interactions.cog import Cog
from bot.interactions.delivery import Answer, Redraw
from bot.interactions.responder import Responder
from bot.interactions.router import handles, picked
from bot.render.infirmary import actions
from bot.render.infirmary.menus import Turned
from bot.render.infirmary.screen import screen
from bot.render.kit.menus import MORE
from bot.render.kit.reply import Reply
from bot.service.infirmary.queries import Focus, infirmary
from bot.service.infirmary.requests import Mend, Treat
from bot.service.tables.requests import SetHouseRule
from rules.treatments import Method


def request_for(action: actions.PickTreatment, value: str) -> Mend | Treat:
    if action.by_hand:
        mendable = actions.Mendable.from_id(value)
        return Mend(mendable.patient, mendable.danger, mendable.amount, action.seen, mendable.place)
    case = actions.Treatable.from_id(value)
    method = Method(location=case.location, situation=case.situation)
    return Treat(case.patient, case.medic, case.treat, method, action.seen)


class Infirmary(Cog):
    @app_commands.command()
    async def infirmary(self, interaction: Interaction) -> None:
        await self.dispatcher.show(interaction, screen, infirmary, Focus())

    @handles(actions.OpenInfirmary)
    async def on_open(self, interaction: Interaction, action: actions.OpenInfirmary) -> None:
        await self.dispatcher.show(interaction, screen, infirmary, Focus(), table=action.table)

    @handles(actions.Redraw)
    async def on_redraw(self, interaction: Interaction, action: actions.Redraw) -> None:
        await self._turn(interaction, action.table, action.focus)

    @handles(actions.PickFocus)
    async def on_pick_focus(self, interaction: Interaction, action: actions.PickFocus) -> None:
        (value,) = picked(interaction)
        if value == MORE:
            await self._turn(interaction, action.table, action.focus, (action.menu, action.following))
        else:
            await self._turn(interaction, action.table, replace(action.focus, **{action.menu: int(value) or None}))

    @handles(actions.PickRoom)
    async def on_pick_room(self, interaction: Interaction, action: actions.PickRoom) -> None:
        request = SetHouseRule(action.rule, picked(interaction)[0])
        await self.dispatcher.perform(interaction, request, action.table, self._redraw(action))

    @handles(actions.PickTreatment)
    async def on_pick_treatment(self, interaction: Interaction, action: actions.PickTreatment) -> None:
        (value,) = picked(interaction)
        if value == MORE:
            await self._turn(interaction, action.table, action.focus, ("treatment", action.following))
            return

        async def produce(responder: Responder) -> Answer:
            return await self.dispatcher.service.perform(responder.caller, request_for(action, value), action.table)

        await self.dispatcher.answer(interaction, produce, private=False, redraw=self._redraw(action))

    async def _turn(self, interaction: Interaction, table: int, focus: Focus, turned: Turned | None = None) -> None:
        await self.dispatcher.turn_page(interaction, partial(screen, turned=turned), infirmary, focus, table=table)

    def _redraw(self, action: actions.OnScreen) -> Redraw:
        """The screen is weighed and worded off the event loop, like its first drawing."""

        async def redraw(responder: Responder) -> Reply:
            return await self.dispatcher.service.ask(
                responder.caller, action.table, lambda access: screen(responder.reader, infirmary(access, action.focus))
            )

        return redraw


async def setup(client: Woundkeeper) -> None:
    await client.add_cog(Infirmary(client.dispatcher))
