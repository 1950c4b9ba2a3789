"""A channel on the stand-in Discord, for playing through the real process."""

import json

from tests.support.loopback_discord import Channel, User

REFUSED = "Nothing was changed"


def is_refusal(reply):
    return reply.ephemeral and reply.text.startswith(REFUSED)


def labels(reply):
    return [button["label"] for message in reply.messages for button in message.buttons]


def button_id(reply, label):
    return next(button["custom_id"] for each in reply.messages for button in each.buttons if button["label"] == label)


class Room:
    def __init__(self, discord, locale="en-US"):
        self.discord = discord
        self.channel = Channel()
        self.gm = User("gm", locale)

    async def attempt(self, user, command, /, **options):
        return await self.discord.slash(user, self.channel, command, **options)

    async def run(self, user, command, /, **options):
        reply = await self.attempt(user, command, **options)
        assert not is_refusal(reply), reply.text
        return reply

    async def export(self):
        (data,) = (await self.run(self.gm, "table export")).files.values()
        return {character["name"]: character for character in json.loads(data)["characters"]}

    def public_messages(self):
        sent = self.discord.messages.values()
        return [each for each in sent if each.channel_id == self.channel.id and not (each.body.get("flags") or 0) & 64]
