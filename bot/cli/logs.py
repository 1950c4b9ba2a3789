"""The log goes to standard error, with every token hidden."""

import logging
import re

_HIDDEN = "[token]"
_INTERACTION_TOKEN = re.compile(
    r"""(/(?:interactions|webhooks)/\d+/ | \btoken['"]?[:=]\ ?['"]) [^/?\s'"]+""", re.VERBOSE
)
"""This finds a token in an address, as aiohttp's errors quote it, or in a printed payload."""


class Redacting(logging.Formatter):
    """This formatter hides tokens in the finished text, so that arguments and tracebacks are covered too."""

    def __init__(self, token: str | None) -> None:
        super().__init__("{asctime} {levelname} {name}: {message}", "%Y-%m-%d %H:%M:%S", style="{")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        text = _INTERACTION_TOKEN.sub(rf"\1{_HIDDEN}", super().format(record))
        return text.replace(self._token, _HIDDEN) if self._token else text


def start(token: str | None = None, level: int = logging.INFO) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Redacting(token))
    logging.basicConfig(level=level, handlers=[handler], force=True)
    logging.captureWarnings(True)
