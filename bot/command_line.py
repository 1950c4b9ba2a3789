"""`woundkeeper` and its subcommands. Each imports its own heavy parts, so that the others start quickly."""

import asyncio
import logging
import sys
from contextlib import suppress

import click

from bot import logs, settings
from bot.settings import Settings
from bot.terminal import Failure, say, using_database, words

log = logging.getLogger(__name__)


def _on_terminal() -> bool:
    return bool(sys.stdin and sys.stdin.isatty())


def _ask_for_token() -> str:
    if not _on_terminal():
        raise Failure("cli-token-missing", how=words("cli-token-how"))
    say("cli-token-how")
    token = settings.clean_token(click.prompt(words("cli-token-prompt"), hide_input=True))
    settings.save_token(token)
    say("cli-token-saved", path=settings.token_file())
    return token


def _run(given: Settings) -> None:
    database, api_base, rate_limit = given.database, given.api_base, given.rate_limit
    token = given.token or settings.saved_token() or _ask_for_token()
    while True:
        logs.start(token)
        with using_database(database), suppress(KeyboardInterrupt):  # one that comes before the bot listens for it
            from bot import running

            try:
                asyncio.run(running.run(token, database, api_base, rate_limit))
            except running.TokenRejected:
                if given.token:
                    raise Failure("cli-token-rejected") from None
                if not _on_terminal():
                    raise Failure("cli-token-saved-rejected", path=settings.token_file()) from None
                say("cli-token-again")
                token = _ask_for_token()
                continue
        return


@click.group(invoke_without_command=True)
@click.pass_context
def woundkeeper(context: click.Context) -> None:
    if context.invoked_subcommand is None:
        _run(Settings())
