"""Playing through the real process with buttons and menus alone."""

from tests.support.channel import Room, is_refusal


def menu(reply, placeholder):
    (found,) = (each for each in reply.messages[0].menus if each["placeholder"].startswith(placeholder))
    return found


def offered(reply, placeholder):
    return [option["label"] for option in menu(reply, placeholder)["options"]]


def ticked(reply, placeholder):
    return [option["label"] for option in menu(reply, placeholder)["options"] if option.get("default")]


class Tapping(Room):
    """Counts each user's taps and typed commands. A pick is a tap to open the menu, and one for each change."""

    def __init__(self, discord, locale="en-US"):
        super().__init__(discord, locale)
        self.taps = {}
        self.commands = {}

    def _count(self, counts, user, number=1):
        counts[user.name] = counts.get(user.name, 0) + number

    async def type(self, user, command, /, **options):
        self._count(self.commands, user)
        return await self.run(user, command, **options)

    async def tap(self, user, reply, label):
        self._count(self.taps, user)
        answer = await self.discord.click(user, reply, label)
        assert not is_refusal(answer), answer.text
        return answer

    async def choose(self, user, panel, placeholder, *labels):
        several = menu(panel, placeholder)["max_values"] > 1
        changes = len(set(labels) ^ set(ticked(panel, placeholder))) + 1 if several else 1  # and one to close it
        self._count(self.taps, user, 1 + changes)
        answer = await self.discord.pick(user, panel, placeholder, *labels)
        assert not is_refusal(answer), answer.text
        return answer
