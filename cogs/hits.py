"""/damage, /attack, /roll and /test"""

from discord import Interaction, app_commands

from bot.client import Woundkeeper
from bot.interactions.cog import Cog
from bot.interactions.options import (
    Amount,
    Count,
    Modifier,
    Percentile,
    attack_situation,
    damage_line,
    enemy_first,
    offering,
    own,
    weapon_in_hand,
)
from bot.service import completion, requests
from rules.orders import Aim, Characteristic, HitLocation, Location, Mode, Range, RollTest, Situation, WeakSpot
from rules.sheet import Training


class Hits(Cog):
    @app_commands.command()
    @app_commands.autocomplete(target=enemy_first, damage=damage_line, attacker=own)
    async def damage(
        self,
        interaction: Interaction,
        target: str,
        damage: str,
        location: HitLocation | None = None,
        cover: Amount | None = None,
        clear_cover: bool | None = None,
        rolled: str | None = None,
        training: Training | None = None,
        attacker: str | None = None,
        secret: bool = False,
        hits: Count | None = None,
    ) -> None:
        situation = Situation(location=location, cover=cover, clear_cover=clear_cover, training=training, hits=hits)
        await self.dispatcher.perform(interaction, requests.Damage(target, damage, situation, rolled, attacker, secret))

    @app_commands.command()
    @app_commands.autocomplete(target=enemy_first, weapon=weapon_in_hand, attacker=own, situation=attack_situation)
    async def attack(
        self,
        interaction: Interaction,
        target: str,
        weapon: str | None = None,
        attacker: str | None = None,
        mode: Mode | None = None,
        situation: str | None = None,
        modifier: Modifier | None = None,
        aim: Aim | None = None,
        range: Range | None = None,
        called: Location | None = None,
        weak_spot: WeakSpot | None = None,
        cover: Amount | None = None,
        clear_cover: bool | None = None,
        roll: Percentile | None = None,
        rolled: str | None = None,
        secret: bool = False,
        override: bool = False,
    ) -> None:
        circumstances = Situation(
            mode=mode,
            situation=situation,
            modifier=modifier,
            aim=aim,
            range=range,
            called=called,
            weak_spot=weak_spot,
            cover=cover,
            clear_cover=clear_cover,
            roll=roll,
        )
        await self.dispatcher.perform(
            interaction, requests.Attack(target, weapon, attacker, circumstances, rolled, secret, override)
        )

    @app_commands.command()
    async def roll(self, interaction: Interaction, dice: str, secret: bool = False) -> None:
        await self.dispatcher.perform(interaction, requests.Roll(dice, secret))

    @app_commands.command()
    @app_commands.autocomplete(
        character=own,
        skill=offering(completion.skills, given="character"),
        situation=offering(completion.situations, "test"),
    )
    async def test(
        self,
        interaction: Interaction,
        characteristic: Characteristic | None = None,
        skill: str | None = None,
        character: str | None = None,
        modifier: Modifier = 0,
        situation: str | None = None,
        roll: Percentile | None = None,
        secret: bool = False,
    ) -> None:
        await self.dispatcher.perform(
            interaction, requests.Give(character, RollTest(characteristic, modifier, roll, skill, situation), secret)
        )


async def setup(client: Woundkeeper) -> None:
    await client.add_cog(Hits(client.dispatcher))
