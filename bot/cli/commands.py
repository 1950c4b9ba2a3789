"""This module defines `woundkeeper` and its subcommands.

Only those that need discord.py import it, so the others start quickly.
"""

import asyncio
import logging
import math
import os
import re
import sys
from contextlib import suppress
from datetime import date
from importlib.util import find_spec
from pathlib import Path
from typing import get_args

import click

from bot import settings
from bot.cli import logs, terminal, usage
from bot.cli.terminal import Failure, say, using_database, words
from bot.locales import LANGUAGES, Language
from bot.settings import Settings
from db import backups, erasure
from db.directory import Directory, Listed
from rules.registry import DEFAULT_RULES, RulesKey

_QUOTED_LETTERS = 40
_KILOBYTE = 1000
_FILE = click.argument("file", type=lambda typed: Path(os.path.expanduser(typed)))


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
    database = given.database
    api_base = given.api_base
    rate_limit = given.rate_limit
    token = given.token or settings.saved_token() or _ask_for_token()
    while True:
        logs.start(token)
        with using_database(database), suppress(KeyboardInterrupt):  # one that comes before the bot listens for it
            from bot.cli import run

            try:
                run.serve(token, database, api_base, rate_limit)
            except run.TokenRejected:
                if given.token:
                    raise Failure("cli-token-rejected") from None
                if not _on_terminal():
                    raise Failure("cli-token-saved-rejected", path=settings.token_file()) from None
                say("cli-token-again")
                token = _ask_for_token()
                continue
        return


@click.group(
    cls=usage.Group,
    invoke_without_command=True,
    help=words("cli-help"),
    epilog=words("cli-help-environment"),
    subcommand_metavar=words("cli-command-placeholder"),
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="woundkeeper", message="%(prog)s %(version)s", help=words("cli-help-version"))
@click.pass_context
def woundkeeper(context: click.Context) -> None:
    if context.invoked_subcommand is None:
        _run(Settings())


@woundkeeper.command("try", help=words("cli-help-try"), short_help=words("cli-help-try.short"))
@click.option(
    "--rules",
    type=click.Choice(get_args(RulesKey), case_sensitive=False),
    default=DEFAULT_RULES,
    help=words("cli-help-try.rules"),
)
@click.option("--language", type=click.Choice(LANGUAGES, case_sensitive=False), help=words("cli-help-try.language"))
@click.option("--no-browser", is_flag=True, help=words("cli-help-try.no-browser"))
def try_out(rules: RulesKey, language: Language | None, no_browser: bool) -> None:
    if not all(map(find_spec, ("simcord", "markdown_it"))):
        raise Failure("cli-try-missing")
    logs.start(level=logging.ERROR)  # importing simcord makes discord.py warn about voice and intents
    with suppress(KeyboardInterrupt):
        from bot.cli import demo

        asyncio.run(demo.serve(rules, language or terminal.language(), open_browser=not no_browser))


@woundkeeper.command(help=words("cli-help-backup"), short_help=words("cli-help-backup.short"))
@_FILE
def backup(file: Path) -> None:
    database = Settings().database
    with using_database(database):
        backups.back_up(database, file)
    say("cli-backed-up", database=database, path=file)


@woundkeeper.command(help=words("cli-help-restore"), short_help=words("cli-help-restore.short"))
@_FILE
def restore(file: Path) -> None:
    database = Settings().database
    with using_database(database):
        kept = backups.restore(database, file)
    say("cli-restored", database=database, path=file)
    if kept:
        say("cli-replaced-kept", path=kept)


def _cells(table: Listed) -> list[str]:
    used = date.fromtimestamp(table.last_used) if table.last_used else "-"
    present = words("cli-tables-left", date=str(date.fromtimestamp(table.left_at))) if table.left_at else None
    figures = (
        table.table,
        table.guild,
        table.rules,
        table.characters,
        table.entries,
        math.ceil(table.size / _KILOBYTE),
    )
    return [*map(str, figures), str(used), present or words("cli-tables-present")]


def _listing(tables: list[Listed]) -> str:
    rows = [words("cli-tables-heading").split(" | "), *map(_cells, tables)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


@woundkeeper.command(help=words("cli-help-tables"), short_help=words("cli-help-tables.short"))
def tables() -> None:
    database = Settings().database
    with using_database(database), backups.opened(database) as connection:
        found = Directory(connection).listing()
    click.echo(_listing(found) if found else words("cli-tables-none", database=database))


def _discord_id(typed: str) -> int:
    """Read an id as Discord copies it, or as a mention."""
    digits = re.fullmatch(r"(?:<@!?)?([0-9]{17,19})>?", typed.strip())
    if not digits or int(digits[1]) not in erasure.IDS:
        raise usage.Misuse(words("cli-id-bad", typed=typed[:_QUOTED_LETTERS]))
    return int(digits[1])


@woundkeeper.command(help=words("cli-help-forget"), short_help=words("cli-help-forget.short"))
@click.option("--user", metavar="ID", multiple=True, help=words("cli-help-forget.user"))
@click.option("--guild", metavar="ID", multiple=True, help=words("cli-help-forget.guild"))
def forget(user: tuple[str, ...], guild: tuple[str, ...]) -> None:
    if len(user + guild) != 1:  # click would silently keep the last of a repeated option
        raise usage.Misuse(words("cli-forget-whom"))
    discord_id = _discord_id(*user, *guild)
    database = Settings().database
    with using_database(database):
        erase = erasure.forget_user if user else erasure.forget_guild
        try:
            erased = erase(database, discord_id)
        except erasure.NotAUser:
            raise Failure("cli-not-a-user", id=str(discord_id)) from None
    if erased.tables or erased.copies:
        say("cli-forgotten", id=str(discord_id), tables=erased.tables, copies=erased.copies)
    else:
        say("cli-nothing-stored", id=str(discord_id), database=database)
    if erased.failed:
        raise Failure("cli-copies-not-erased", paths="\n".join(map(str, erased.failed)))
