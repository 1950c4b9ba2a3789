"""`woundkeeper try` runs the real cogs on a sample table, in simcord's local page."""

import re
import tempfile
import threading
import webbrowser
from collections.abc import AsyncIterator, Iterator
from contextlib import AbstractContextManager, asynccontextmanager, contextmanager
from pathlib import Path
from typing import Any, NamedTuple
from unittest import mock

import simcord
import simcord.interactions
from simcord.preview import _markdown
from simcord.preview._server import PreviewServer

from bot.cli.sample import first_steps, sample
from bot.cli.signals import first_of, stop_request
from bot.cli.terminal import say
from bot.client import Woundkeeper
from bot.interactions import edit_queue
from bot.locales import Language
from bot.render.kit.text import Words
from bot.service.model import Caller
from bot.service.service import Service
from db.store import Store
from rules.registry import RulesKey

_LOCALES = {"en": "en-US", "pl": "pl", "ru": "ru"}
_LAST_QUOTED_LINE = re.compile(r"^>.*\n(?=[^>\n])", re.MULTILINE)
_SCROLLING = "state.scrollIntent = snapshot.targetId &&"
_SCROLLING_TO_A_REPLY = 'state.scrollIntent = hasNewTail ? { policy: "bottom" } : snapshot.targetId &&'
_SETTLE_SECONDS = 30
"""The page waits this long for an answer, since the first picture has to start the worker."""


def _clients_in(locale: str) -> AbstractContextManager[object]:
    """simcord's users all have an English client, and private replies follow the client's language."""
    in_english = simcord.interactions.base_payload

    def localised(*arguments: Any, **options: Any) -> tuple[Any, dict[str, Any]]:
        record, payload = in_english(*arguments, **options)
        return record, payload | {"locale": locale}

    return mock.patch.object(simcord.interactions, "base_payload", localised)


def _rich_embeds() -> AbstractContextManager[object]:
    """The page would show a mention or small print in an embed as raw markup, which Discord does not."""
    return mock.patch.dict(_markdown._FIELD_POLICIES["embed_description"], mentions=True, subtext=True)


def _short_quotations() -> AbstractContextManager[object]:
    """The page would draw the lines after a quoted one as quoted too, which Discord does not."""
    prepared = _markdown._discord_multiline_quotes

    def ended(text: str) -> str:
        return _LAST_QUOTED_LINE.sub(r"\g<0>\n", prepared(text))

    return mock.patch.object(_markdown, "_discord_multiline_quotes", ended)


def _following_replies() -> AbstractContextManager[object]:
    """The page would stay where it is when a reply arrives, which then lies out of sight below."""
    serve_file = PreviewServer._static

    async def served(server: PreviewServer, request: Any) -> Any:
        response = await serve_file(server, request)
        if request.path == "/timeline.js":
            response.text = response.text.replace(_SCROLLING, _SCROLLING_TO_A_REPLY)
        return response

    return mock.patch.object(PreviewServer, "_static", served)


@contextmanager
def _without_pauses() -> Iterator[None]:
    """simcord stops its clock while it runs one timer, so it would wait in vain for a second one and the page hang."""
    with mock.patch.object(edit_queue, "TRACKER_PAUSE", 0), mock.patch("db.store.NOTE_DELAY", 0):
        yield


class Trial(NamedTuple):
    env: simcord.Env
    service: Service
    channel: simcord.ChannelHandle
    gm: simcord.MemberActor
    player: simcord.MemberActor
    language: Language

    async def lay_table(self, rules: RulesKey) -> dict[str, str]:
        """Set the sample up without a message in the channel, and return the options of its first hit."""
        requests, first_hit = sample(rules, self.language, self.player.id)
        for number, request in enumerate(requests, 1):
            gm = Caller(
                user_id=self.gm.id, channel_id=self.channel.id, guild_id=self.gm.guild.id, interaction_id=number
            )
            await self.service.perform(gm, request)
        await self.player.slash(self.channel, "sheet use", character=first_hit["target"])
        return first_hit

    def page(self) -> Any:
        viewers = [self.gm, self.player]
        return self.env.preview(self.channel, viewers=viewers, layout="channel", locale=_LOCALES[self.language])


@asynccontextmanager
async def simulated(language: Language) -> AsyncIterator[Trial]:
    """Run the bot in a simulated server with one empty channel, on a database that is thrown away afterwards."""
    words = Words(language)
    with (
        tempfile.TemporaryDirectory(prefix="woundkeeper-") as folder,
        _clients_in(_LOCALES[language]),
        _rich_embeds(),
        _short_quotations(),
        _following_replies(),
        _without_pauses(),
    ):
        async with Store(Path(folder, "try.db")) as store:
            service = Service(store)
            bot = Woundkeeper(service, shard_count=1)
            try:
                async with simcord.run(bot, check_errors=False, settle_timeout=_SETTLE_SECONDS) as env:
                    env.backend.edit_bot_profile("Woundkeeper")
                    guild = env.create_guild("Woundkeeper")
                    channel = guild.create_text_channel(words("sample-channel"), topic=words("sample-topic"))
                    gm = guild.add_member(env.create_user(words("sample-gm")))
                    player = guild.add_member(env.create_user(words("sample-player")))
                    yield Trial(env, service, channel, gm, player, language)
            finally:
                bot.dispatcher.worker.close()


async def serve(rules: RulesKey, language: Language, open_browser: bool) -> None:
    asked = stop_request()
    async with simulated(language) as trial:
        await trial.gm.slash(trial.channel, "damage", **await trial.lay_table(rules))
        await trial.player.slash(trial.channel, "sheet show")
        await trial.gm.slash(trial.channel, "fight next")
        async with trial.page() as page:
            say("cli-try-ready", address=page.url, steps=first_steps(rules, language))
            if open_browser:  # some browsers do not return until they are closed
                threading.Thread(target=webbrowser.open, args=[page.url], daemon=True).start()
            await first_of(asked.wait(), page.wait_closed())
    say("cli-stopped")
