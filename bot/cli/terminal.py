"""The command line speaks and fails in the system's language."""

import locale
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import click

from bot import locales
from bot.locales import Language
from db.backups import FileRefused
from db.errors import StoreError

TRY_LATER = 75
NEEDS_MENDING = 78
"""These exit codes are from sysexits.h. After the second a restart will not help, and the systemd unit makes none."""
_WINDOWS_NAMES = {"polish": "pl", "russian": "ru"}


def language_in(environment: Mapping[str, str], system: str | None = None) -> Language:
    """The variables come in gettext's order. Windows sets none, and calls its locale `Polish_Poland`."""
    names = (environment.get(variable) for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    wanted = [name.lower() for name in (next(filter(None, names), system) or "").split(":")]
    codes = (_WINDOWS_NAMES.get(name.partition("_")[0], name) for name in wanted)
    return next(filter(None, map(locales.language_of, codes)), "en")


@cache
def language() -> Language:
    try:
        return language_in(os.environ, locale.getlocale()[0])
    except ValueError:  # a locale that Python does not know
        return language_in(os.environ)


def words(message: str, /, **facts: str | int | Path) -> str:
    plain = {name: str(fact) if isinstance(fact, Path) else fact for name, fact in facts.items()}
    return locales.text(language(), message, **plain)


def say(message: str, /, **facts: str | int | Path) -> None:
    click.echo(words(message, **facts))


class Failure(click.ClickException):
    """This error ends the program with a message that says what to do."""

    exit_code = NEEDS_MENDING

    def __init__(self, message: str, /, **facts: str | int | Path) -> None:
        super().__init__(words(message, **facts))


class PassingFailure(Failure):
    """The same command may work later."""

    exit_code = TRY_LATER


@contextmanager
def using_database(path: Path) -> Iterator[None]:
    try:
        yield
    except StoreError as error:
        failure = PassingFailure if error.trouble in ("locked", "full", "in-use") else Failure
        raise failure("cli-database", trouble=error.trouble.replace("-", "_"), path=path) from error
    except FileRefused as error:
        raise Failure("cli-file", problem=error.problem, path=error.path) from error
