"""These cogs take `/fight`, the tracker's buttons and the menu of who fights."""

from functools import partial

from discord import Interaction, app_commands

from bot.client import Woundkeeper
from bot.interactions.cog import Cog
from bot.interactions.options import Modifier, anyone
from bot.interactions.router import handles, picked
from bot.render.fights import lineup
from bot.render.kit import component_ids
from bot.render.results import message
from bot.service.fights import queries
from bot.service.fights.requests import (
    EndFight,
    JoinFight,
    LeaveFight,
    NextTurn,
    PickFighters,
    PickSurprised,
    StartFight,
)


class Fights(Cog):
    fight = app_commands.Group(name="fight", description="…")

    @fight.command()
    @app_commands.autocomplete(characters=anyone, surprised=anyone)
    async def start(
        self, interaction: Interaction, characters: str | None = None, pick: bool = False, surprised: str | None = None
    ) -> None:
        if pick:
            await self.dispatcher.show(interaction, lineup.menu, queries.lineup_at_start, characters, surprised)
        else:
            await self.dispatcher.perform(interaction, StartFight(characters, surprised))

    @fight.command()
    @app_commands.autocomplete(character=anyone)
    async def add(self, interaction: Interaction, character: str, initiative: Modifier | None = None) -> None:
        await self.dispatcher.perform(interaction, JoinFight(character, initiative))

    @fight.command()
    @app_commands.autocomplete(character=anyone)
    async def remove(self, interaction: Interaction, character: str) -> None:
        await self.dispatcher.perform(interaction, LeaveFight(character))

    @fight.command(name="next")
    async def next_turn(self, interaction: Interaction) -> None:
        await self.dispatcher.perform(interaction, NextTurn())

    @fight.command()
    async def show(self, interaction: Interaction) -> None:
        await self.dispatcher.show(interaction, lambda _, shown: shown, queries.tracker, private=False)

    @fight.command()
    async def end(self, interaction: Interaction) -> None:
        await self.dispatcher.perform(interaction, EndFight())

    @handles(component_ids.NextTurn)
    async def on_next_turn(self, interaction: Interaction, action: component_ids.NextTurn) -> None:
        await self.dispatcher.perform(interaction, NextTurn(action.turn), action.table)

    @handles(component_ids.Figures)
    async def on_figures(self, interaction: Interaction, action: component_ids.Figures) -> None:
        render = partial(message.message, page=action.page)
        await self.dispatcher.turn_page(interaction, render, queries.tracker, True, table=action.table)

    @handles(component_ids.TrackerPage)
    async def on_tracker_page(self, interaction: Interaction, action: component_ids.TrackerPage) -> None:
        await self.on_figures(interaction, component_ids.Figures(action.table, action.page))


class Lineup(Cog):
    @handles(lineup.OpenLineup)
    async def on_open(self, interaction: Interaction, action: lineup.OpenLineup) -> None:
        in_place = action.page is not None
        await self.dispatcher.show(
            interaction, lineup.menu, queries.lineup, action.page or 0, table=action.table, in_place=in_place
        )

    @handles(lineup.PickFighters)
    async def on_pick(self, interaction: Interaction, action: lineup.PickFighters) -> None:
        await self._pick(interaction, action, tuple(map(int, picked(interaction))))

    @handles(lineup.StartAsShown)
    async def on_start(self, interaction: Interaction, action: lineup.StartAsShown) -> None:
        await self._pick(interaction, action, None)

    @handles(lineup.PickSurprised)
    async def on_surprised(self, interaction: Interaction, action: lineup.PickSurprised) -> None:
        caught = sum(1 << int(place) for place in picked(interaction))
        table = action.table
        if action.fighting:
            redraw = self.dispatcher.redrawn(lineup.menu, queries.lineup, action.page, table=table)
            await self.dispatcher.perform(interaction, PickSurprised(action.page, action.seen, caught), table, redraw)
        else:
            render = partial(lineup.menu, caught=caught, seen=action.seen)
            await self.dispatcher.show(interaction, render, queries.lineup, action.page, table=table, in_place=True)

    async def _pick(
        self,
        interaction: Interaction,
        action: lineup.PickFighters | lineup.StartAsShown,
        ticked: tuple[int, ...] | None,
    ) -> None:
        request = PickFighters(action.page, action.seen, ticked, action.caught)
        redraw = self.dispatcher.redrawn(lineup.menu, queries.lineup, action.page, table=action.table)
        await self.dispatcher.perform(interaction, request, action.table, redraw)


async def setup(client: Woundkeeper) -> None:
    await client.add_cog(Fights(client.dispatcher))
    await client.add_cog(Lineup(client.dispatcher))
