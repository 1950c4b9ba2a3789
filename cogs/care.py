"""These cogs take `/heal`, `/rest`, `/ablative`, `/characteristic` and `/effect`."""

from typing import Literal

from discord import Interaction, app_commands

from bot.client import Woundkeeper
from bot.interactions.cog import Cog
from bot.interactions.options import Count, Modifier, Percentile, anyone, offering, own
from bot.service import completion
from bot.service.care.requests import AddEffect, Give, Heal, RemoveEffect, Rest
from rules.orders import Characteristic, Location, RestKind, Treatment
from rules.registry import order_of

Hours = app_commands.Range[float, 0.01, 9999.0]
Rate = app_commands.Range[float, 0.01, 9999.0]
Condition = app_commands.Range[str, 1, 200]
_pool = offering(completion.pools, given="target")


class Care(Cog):
    @app_commands.command()
    @app_commands.autocomplete(target=anyone, medic=own, situation=offering(completion.situations, "heal"))
    async def heal(
        self,
        interaction: Interaction,
        target: str,
        amount: str | None = None,
        medic: str | None = None,
        treat: Treatment | None = None,
        override: bool = False,
        location: Location | None = None,
        situation: str | None = None,
        modifier: Modifier | None = None,
        roll: Percentile | None = None,
        rolled: str | None = None,
    ) -> None:
        request = Heal(target, amount, medic, treat, override, location, situation, modifier, roll, rolled)
        await self.dispatcher.perform(interaction, request)

    @app_commands.command()
    @app_commands.autocomplete(target=anyone, medic=anyone)
    async def rest(
        self,
        interaction: Interaction,
        hours: Hours,
        kind: RestKind | None = None,
        target: str | None = None,
        rate: Rate | None = None,
        medic: str | None = None,
    ) -> None:
        await self.dispatcher.perform(interaction, Rest(hours, kind, target, rate, medic))


class Ablative(Cog):
    group = app_commands.Group(name="ablative", description="…")

    @group.command()
    @app_commands.autocomplete(target=anyone, source=_pool)
    async def add(
        self, interaction: Interaction, target: str, amount: str, source: str | None = None, healable: bool = False
    ) -> None:
        await self.dispatcher.perform(
            interaction, Give(target, order_of("ablative add", amount=amount, source=source, healable=healable))
        )

    @group.command()
    @app_commands.autocomplete(target=anyone, sources=_pool)
    async def order(self, interaction: Interaction, target: str, sources: str) -> None:
        await self.dispatcher.perform(interaction, Give(target, order_of("ablative order", sources=sources)))

    @group.command()
    @app_commands.autocomplete(target=anyone, source=_pool)
    async def remove(self, interaction: Interaction, target: str, source: str) -> None:
        await self.dispatcher.perform(interaction, Give(target, order_of("ablative remove", source=source)))


class Characteristics(Cog):
    group = app_commands.Group(name="characteristic", description="…")

    @group.command()
    @app_commands.autocomplete(target=anyone)
    async def damage(
        self,
        interaction: Interaction,
        target: str,
        characteristic: Characteristic,
        amount: str,
        hours_per_point: Count | None = None,
        blocked_until: Condition | None = None,
        permanent: bool = False,
    ) -> None:
        order = order_of(
            "characteristic damage",
            characteristic=characteristic,
            amount=amount,
            hours_per_point=hours_per_point,
            blocked_until=blocked_until,
            permanent=permanent,
        )
        await self.dispatcher.perform(interaction, Give(target, order))

    @group.command()
    @app_commands.autocomplete(target=anyone)
    async def restore(
        self, interaction: Interaction, target: str, characteristic: Characteristic, amount: str | None = None
    ) -> None:
        await self.dispatcher.perform(
            interaction, Give(target, order_of("characteristic restore", characteristic=characteristic, amount=amount))
        )

    @group.command()
    @app_commands.autocomplete(target=anyone)
    async def unblock(self, interaction: Interaction, target: str) -> None:
        await self.dispatcher.perform(interaction, Give(target, order_of("characteristic unblock")))


class Effects(Cog):
    group = app_commands.Group(name="effect", description="…")

    @group.command()
    @app_commands.autocomplete(target=anyone, effect=offering(completion.effects), turn_of=anyone)
    async def add(
        self,
        interaction: Interaction,
        target: str,
        effect: str,
        rounds: Count | None = None,
        hours: Hours | None = None,
        level: Count | None = None,
        turn_of: str | None = None,
        ends: Literal["end", "start"] | None = None,
        location: Location | None = None,
        gives: str | None = None,
        roll: Percentile | None = None,
        rolled: str | None = None,
        terms: str | None = None,
    ) -> None:
        request = AddEffect(target, effect, rounds, hours, level, turn_of, ends, location, gives, roll, rolled, terms)
        await self.dispatcher.perform(interaction, request)

    @group.command()
    @app_commands.autocomplete(target=anyone, effect=offering(completion.held_effects, given="target"))
    async def remove(
        self, interaction: Interaction, target: str, effect: str, location: Location | None = None
    ) -> None:
        await self.dispatcher.perform(interaction, RemoveEffect(target, effect, location))


async def setup(client: Woundkeeper) -> None:
    await client.add_cog(Care(client.dispatcher))
    await client.add_cog(Ablative(client.dispatcher))
    await client.add_cog(Characteristics(client.dispatcher))
    await client.add_cog(Effects(client.dispatcher))
