"""These cogs take `/weapon` and `/armour`."""

from discord import Interaction, app_commands

from bot.client import Woundkeeper
from bot.interactions.cog import Cog
from bot.interactions.options import Percentile, offering, own
from bot.service import completion
from bot.service.care.requests import Give
from bot.service.gear.requests import AddGear, EditWeapon, RemoveGear
from rules.registry import order_of
from rules.sheet import Training

_carried_weapon = offering(completion.carried, "weapon", given="character")


class Weapons(Cog):
    group = app_commands.Group(name="weapon", description="…")

    @group.command()
    @app_commands.autocomplete(weapon=offering(completion.gear_list, "weapon"), character=own)
    async def add(
        self,
        interaction: Interaction,
        weapon: str,
        character: str | None = None,
        name: str | None = None,
        training: Training | None = None,
    ) -> None:
        await self.dispatcher.perform(interaction, AddGear("weapon", weapon, character, name, training))

    @group.command()
    @app_commands.autocomplete(weapon=_carried_weapon, character=own, round=offering(completion.rounds))
    async def edit(
        self,
        interaction: Interaction,
        weapon: str,
        character: str | None = None,
        name: str | None = None,
        line: str | None = None,
        training: Training | None = None,
        round: str | None = None,
    ) -> None:
        await self.dispatcher.perform(interaction, EditWeapon(weapon, character, name, line, training, round))

    @group.command()
    @app_commands.autocomplete(weapon=_carried_weapon, character=own)
    async def remove(self, interaction: Interaction, weapon: str, character: str | None = None) -> None:
        await self.dispatcher.perform(interaction, RemoveGear("weapon", weapon, character))

    @group.command()
    @app_commands.autocomplete(weapon=_carried_weapon, character=own)
    async def clear(
        self,
        interaction: Interaction,
        weapon: str | None = None,
        character: str | None = None,
        roll: Percentile | None = None,
        override: bool = False,
    ) -> None:
        order = order_of("weapon clear", weapon=weapon, roll=roll)
        await self.dispatcher.perform(interaction, Give(character, order, override=override))


class Armour(Cog):
    group = app_commands.Group(name="armour", description="…")

    @group.command()
    @app_commands.autocomplete(armour=offering(completion.gear_list, "armour"), character=own)
    async def add(
        self, interaction: Interaction, armour: str, character: str | None = None, name: str | None = None
    ) -> None:
        await self.dispatcher.perform(interaction, AddGear("armour", armour, character, name))

    @group.command()
    @app_commands.autocomplete(armour=offering(completion.carried, "armour", given="character"), character=own)
    async def remove(self, interaction: Interaction, armour: str, character: str | None = None) -> None:
        await self.dispatcher.perform(interaction, RemoveGear("armour", armour, character))


async def setup(client: Woundkeeper) -> None:
    await client.add_cog(Weapons(client.dispatcher))
    await client.add_cog(Armour(client.dispatcher))
