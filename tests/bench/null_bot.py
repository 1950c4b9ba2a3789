"""The speed ceiling: a discord.py bot that answers /damage with a fixed embed and does nothing else."""

import os

import discord
import yarl
from discord import app_commands


class NullBot(discord.AutoShardedClient):
    async def setup_hook(self):
        tree = app_commands.CommandTree(self)
        tree.add_command(damage)
        await tree.sync()


@app_commands.command(description="Answer with a fixed embed")
async def damage(interaction: discord.Interaction, target: str, damage: str):
    embed = discord.Embed(title=target, description=damage)
    for name in ("Roll", "Soak", "Wounds"):
        embed.add_field(name=name, value="12 - (AP 4 - Pen 2) - T.b 3 = 7")
    await interaction.response.send_message(embed=embed)


if __name__ == "__main__":
    base = os.environ["WOUNDKEEPER_API_BASE"]  # required, so it never reaches Discord itself
    discord.http.Route.BASE = base
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(base).with_scheme("ws").with_path("/gateway")
    NullBot(intents=discord.Intents(guilds=True)).run(os.environ["DISCORD_TOKEN"])
