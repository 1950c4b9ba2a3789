"""/weapon and /armour"""

from discord import Interaction, app_commands

from bot.service import completion, requests
from cogs.base import DeskCog, catalogue_weapon, offering, own
from rules.sheet import Training


class Weapons(DeskCog):
    group = app_commands.Group(name="weapon", description="…")

    @group.command()
    @app_commands.autocomplete(weapon=catalogue_weapon, character=own)
    async def add(
        self,
        interaction: Interaction,
        weapon: str,
        character: str | None = None,
        name: str | None = None,
        training: Training | None = None,
    ) -> None:
        await self.desk.perform(interaction, requests.AddGear("weapon", weapon, character, name, training))

    @group.command()
    @app_commands.autocomplete(weapon=offering(completion.carried, "weapon", given="character"), character=own)
    async def remove(self, interaction: Interaction, weapon: str, character: str | None = None) -> None:
        await self.desk.perform(interaction, requests.RemoveGear("weapon", weapon, character))


class Armour(DeskCog):
    group = app_commands.Group(name="armour", description="…")

    @group.command()
    @app_commands.autocomplete(armour=offering(completion.catalogue, "armour"), character=own)
    async def add(
        self, interaction: Interaction, armour: str, character: str | None = None, name: str | None = None
    ) -> None:
        await self.desk.perform(interaction, requests.AddGear("armour", armour, character, name))

    @group.command()
    @app_commands.autocomplete(armour=offering(completion.carried, "armour", given="character"), character=own)
    async def remove(self, interaction: Interaction, armour: str, character: str | None = None) -> None:
        await self.desk.perform(interaction, requests.RemoveGear("armour", armour, character))
