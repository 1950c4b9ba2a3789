"""These uses of discord.py's private parts would fail unseen in the tests of the whole process."""

import asyncio

import discord

from bot.interactions.discord_internals import _quick_json, _quick_parse, free_after_this_task


def test_half_a_surrogate_pair_is_still_sent_escaped():
    assert _quick_json({"content": "a\ud83d"}) == '{"content":"a\\ud83d"}'


def test_half_a_surrogate_pair_is_still_read():
    assert _quick_parse('{"content":"a\\ud83d"}') == {"content": "a\ud83d"}


async def test_an_interaction_lets_go_of_its_response_when_its_task_ends():
    interaction = object.__new__(discord.Interaction)
    response = interaction.response

    async def answer():
        free_after_this_task(interaction)
        assert interaction.response is response

    await asyncio.create_task(answer())
    await asyncio.sleep(0)  # the task's other callbacks run
    assert interaction.response is not response
