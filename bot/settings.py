"""The host's settings come from the environment, then `.env` in the working folder, then the saved token."""

import os
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

import platformdirs
from dotenv import dotenv_values
from yarl import URL

from bot.cli.terminal import Failure

DEFAULT_RATE_LIMIT = 120
_QUOTED_LETTERS = 40
_NAME = "woundkeeper"
_ENCODING = "utf-8-sig"
"""Notepad may add a byte-order mark."""


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Failure("cli-unreadable", path=path.absolute()) from error
    except UnicodeError:
        raise Failure("cli-not-utf8", path=path.absolute()) from None  # the error would quote the file


def clean_token(typed: str) -> str:
    token = typed.strip().strip("\"'").removeprefix("Bot ").strip()
    if not re.fullmatch(r"[!-~]+", token):
        raise Failure("cli-token-malformed")
    return token


def token_file() -> Path:
    return platformdirs.user_config_path(_NAME, appauthor=False) / "token"


def saved_token() -> str | None:
    path = token_file()
    with _reading(path):
        text = path.read_text(encoding=_ENCODING).strip() if path.is_file() else ""
    return clean_token(text) if text else None


def save_token(token: str) -> None:
    path = token_file()
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        path.unlink(missing_ok=True)  # an older file would keep its permissions
        path.touch(mode=0o600, exist_ok=False)
        path.write_text(token, encoding="ascii")
    except OSError as error:
        raise Failure("cli-token-unsaved", path=path) from error


class Settings:
    """A value is checked when it is asked for, so a bad one stops only the commands that need it."""

    def __init__(self, environment: Mapping[str, str] = os.environ, dotenv: Path = Path(".env")) -> None:
        with _reading(dotenv):
            sources = (dotenv_values(dotenv, encoding=_ENCODING), environment)
        self._values = {
            name: value.strip() for source in sources for name, value in source.items() if value and value.strip()
        }

    @property
    def token(self) -> str | None:
        token = self._values.get("DISCORD_TOKEN")
        return clean_token(token) if token else None

    @property
    def database(self) -> Path:
        default = platformdirs.user_data_path(_NAME, appauthor=False) / f"{_NAME}.db"
        path = Path(os.path.abspath(os.path.expanduser(self._values.get("WOUNDKEEPER_DB", default))))
        if os.path.isdir(path):
            raise Failure("cli-database-folder", path=path, example=path / default.name)
        return path

    @property
    def api_base(self) -> str | None:
        base = self._values.get("WOUNDKEEPER_API_BASE")
        if base is None:
            return None
        try:
            url = URL(base)
            if url.scheme in ("http", "https") and url.host and url.port and not (url.query or url.fragment):
                return base.rstrip("/")
        except ValueError:
            pass
        raise Failure("cli-api-base-bad")

    @property
    def rate_limit(self) -> int:
        limit = self._values.get("WOUNDKEEPER_RATE_LIMIT", str(DEFAULT_RATE_LIMIT))
        if not re.fullmatch(r"[0-9]{1,9}", limit):
            raise Failure("cli-rate-limit-bad", value=limit[:_QUOTED_LETTERS])
        return int(limit)
