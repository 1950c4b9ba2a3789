"""/fight"""

from functools import partial

from discord import Interaction, app_commands

from bot.client import Woundkeeper
from bot.interactions.cog import Cog
from bot.interactions.options import Modifier, anyone
from bot.interactions.router import handles
from bot.render import actions, lineup, results
from bot.service import queries, requests
from bot.service.handlers.lineup import lineup_at_start


class Fights(Cog):
    fight = app_commands.Group(name="fight", description="…")

    @fight.command()
    @app_commands.autocomplete(characters=anyone)
    async def start(self, interaction: Interaction, characters: str | None = None, pick: bool = False) -> None:
        if pick:
            await self.dispatcher.show(interaction, lineup.menu, lineup_at_start, characters)
        else:
            await self.dispatcher.perform(interaction, requests.StartFight(characters))

    @fight.command()
    @app_commands.autocomplete(character=anyone)
    async def add(self, interaction: Interaction, character: str, initiative: Modifier | None = None) -> None:
        await self.dispatcher.perform(interaction, requests.JoinFight(character, initiative))

    @fight.command()
    @app_commands.autocomplete(character=anyone)
    async def remove(self, interaction: Interaction, character: str) -> None:
        await self.dispatcher.perform(interaction, requests.LeaveFight(character))

    @fight.command(name="next")
    async def next_turn(self, interaction: Interaction) -> None:
        await self.dispatcher.perform(interaction, requests.NextTurn())

    @fight.command()
    async def show(self, interaction: Interaction) -> None:
        await self.dispatcher.show(interaction, lambda _, shown: shown, queries.tracker, private=False)

    @fight.command()
    async def end(self, interaction: Interaction) -> None:
        await self.dispatcher.perform(interaction, requests.EndFight())

    @handles(actions.NextTurn)
    async def on_next_turn(self, interaction: Interaction, action: actions.NextTurn) -> None:
        await self.dispatcher.perform(interaction, requests.NextTurn(action.turn), action.table)

    @handles(actions.Figures)
    async def on_figures(self, interaction: Interaction, action: actions.Figures) -> None:
        render = partial(results.message, page=action.page)
        await self.dispatcher.turn_page(interaction, render, queries.tracker, True, table=action.table)

    @handles(actions.TrackerPage)
    async def on_tracker_page(self, interaction: Interaction, action: actions.TrackerPage) -> None:
        await self.on_figures(interaction, actions.Figures(action.table, action.page))

    @handles(actions.ClearAway)
    async def on_clear_away(self, interaction: Interaction, action: actions.ClearAway) -> None:
        await self.dispatcher.perform(interaction, requests.ClearAway(action.entry), action.table)


async def setup(client: Woundkeeper) -> None:
    await client.add_cog(Fights(client.dispatcher))
