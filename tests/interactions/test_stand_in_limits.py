"""The stand-in Discord limits requests as Discord's documentation says, or the tests on it would prove little."""

import aiohttp

from tests.support.loopback_discord import Channel, Discord


async def test_the_sixth_post_in_a_channel_and_the_bots_fifty_first_request_in_a_second_get_429():
    channel = Channel()
    async with Discord() as discord, aiohttp.ClientSession(f"http://{discord.host}") as session:
        discord._channels[channel.id] = channel
        path = f"/api/v10/channels/{channel.id}/messages"
        posts = [await session.post(path, json={"content": "x"}) for _ in range(6)]
        assert [each.status for each in posts] == [200] * 5 + [429]
        assert [each.headers["X-RateLimit-Remaining"] for each in posts] == list("432100")
        while (response := await session.get("/api/v10/users/@me")).status == 200:
            pass
        assert (response.headers["X-RateLimit-Global"], (await response.json())["global"]) == ("true", True)
        assert discord.global_requests.total() > 50
