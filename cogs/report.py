"""This cog takes the buttons under a fight's report or a rest."""

from functools import partial
from typing import cast

from discord import Interaction

from bot.client import Woundkeeper
from bot.interactions.cog import Cog
from bot.interactions.router import handles, picked
from bot.render import report
from bot.render.kit.menus import MORE
from bot.render.kit.reply import MENU_OPTIONS
from bot.service.report.needs import aid_choices
from bot.service.report.requests import DropHits, EndDanger, GiveAid, SettleHits
from rules.orders import Treatment


class Report(Cog):
    @handles(report.SettleHits)
    async def on_settle_hits(self, interaction: Interaction, action: report.SettleHits) -> None:
        await self.dispatcher.perform(interaction, SettleHits(action.entry), action.table)

    @handles(report.DropHits)
    async def on_drop_hits(self, interaction: Interaction, action: report.DropHits) -> None:
        await self.dispatcher.perform(interaction, DropHits(action.entry), action.table)

    @handles(report.EndDanger)
    async def on_end_danger(self, interaction: Interaction, action: report.EndDanger) -> None:
        await self.dispatcher.perform(interaction, EndDanger(action.entry, action.kind), action.table)

    @handles(report.OpenAid)
    async def on_open_aid(self, interaction: Interaction, action: report.OpenAid) -> None:
        render = partial(report.aid, cases_from=action.page * MENU_OPTIONS)
        in_place = action.medic is not None
        await self.dispatcher.show(
            interaction, render, aid_choices, action.entry, action.medic, table=action.table, in_place=in_place
        )

    @handles(report.PickMedic)
    async def on_pick_medic(self, interaction: Interaction, action: report.PickMedic) -> None:
        (value,) = picked(interaction)
        medic = action.medic if value == MORE else int(value)
        render = partial(report.aid, medics_from=action.start if value == MORE else 0)
        await self.dispatcher.turn_page(interaction, render, aid_choices, action.entry, medic, table=action.table)

    @handles(report.GiveAid)
    async def on_give_aid(self, interaction: Interaction, action: report.GiveAid) -> None:
        (value,) = picked(interaction)
        if value == MORE:
            render = partial(report.aid, cases_from=action.start)
            await self.dispatcher.turn_page(
                interaction, render, aid_choices, action.entry, action.medic, table=action.table
            )
            return
        patient, treatment = value.split()
        request = GiveAid(action.medic, int(patient), cast(Treatment, treatment), action.seen)
        redraw = self.dispatcher.redrawn(report.aid, aid_choices, action.entry, action.medic, table=action.table)
        await self.dispatcher.perform(interaction, request, action.table, redraw)


async def setup(client: Woundkeeper) -> None:
    await client.add_cog(Report(client.dispatcher))
