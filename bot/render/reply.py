"""A message or a form, ready to send."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Literal

from bot.locales import Language
from bot.render.text import Words, shorten

PREFIX = "wk"
PAGE = 3700
TRACKER_PAGE = 1800
"""A page of each, with titles and footers, stays within the 6,000 characters of one message."""
TITLE = 256
ButtonStyle = Literal["primary", "secondary", "success", "danger"]


class Tone(IntEnum):
    """In rising order: a card takes the gravest tone of its steps."""

    NEUTRAL = 0
    GOOD = 1
    WAITING = 2
    HURT = 3
    GRAVE = 4
    DEAD = 5


@dataclass(frozen=True, slots=True)
class Reader:
    """Who a reply is for, and what the bot may send there."""

    language: Language | None = None
    embeds: bool = True
    files: bool = True

    def words(self, table_language: Language, private: bool) -> Words:
        return Words((self.language if private else None) or table_language)

    def page_size(self, size: int = PAGE) -> int:
        """Without embeds a whole message holds 2,000 characters."""
        return size if self.embeds else size * 3 // 11


@dataclass(slots=True)
class Card:
    title: str
    text: str = ""
    tone: Tone = Tone.NEUTRAL
    footer: str = ""
    image: str = ""
    """The name of an attachment."""


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    id: str
    style: ButtonStyle = "secondary"


@dataclass(frozen=True, slots=True)
class Attachment:
    name: str
    data: bytes
    alt: str = ""


@dataclass(slots=True)
class Reply:
    cards: list[Card]
    rows: list[list[Button]] = field(default_factory=list)
    private: bool = False
    pings: list[int] = field(default_factory=list)
    files: list[Attachment] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Field:
    """A text box or, with `options` as value and label, a list to pick from."""

    key: str
    label: str
    value: str = ""
    hint: str = ""
    required: bool = False
    long: bool = False
    options: dict[str, str] | None = None
    picked: tuple[str, ...] = ()
    several: bool = False


@dataclass(frozen=True, slots=True)
class Form:
    title: str
    id: str
    fields: list[Field]


def component_id(action: str, table: int, *arguments: object) -> str:
    """All that a click needs to know, so that it works after a restart. Released ids never change meaning."""
    return ":".join([PREFIX, action, str(table), *("" if each is None else str(each) for each in arguments)])


def _pieces(block: str, size: int) -> Iterator[str]:
    """A block that is longer than a page is cut between lines, or else between words."""
    while len(block) > size:
        cut = max(block.rfind("\n", 0, size), 0) or max(block.rfind(" ", 0, size), 0) or size
        yield block[:cut]
        block = block[cut:].lstrip()
    yield block


def paginate(blocks: Iterable[str], size: int, gap: str = "\n") -> list[str]:
    pages = [""]
    for piece in (piece for block in blocks if block for piece in _pieces(block, size)):
        if pages[-1] and len(pages[-1]) + len(gap) + len(piece) > size:
            pages.append(piece)
        else:
            pages[-1] += gap * bool(pages[-1]) + piece
    return pages


def page_buttons(words: Words, page: int, more: bool, action: str, table: int, *arguments: object) -> list[Button]:
    turns = [("button-previous", page - 1)] * (page > 0) + [("button-more", page + 1)] * more
    return [Button(words(label), component_id(action, table, *arguments, to)) for label, to in turns]


def paged(
    words: Words, card: Card, pages: list[str], page: int, action: str, table: int, *arguments: object
) -> list[Button]:
    """Put one of the pages on the card. Returns the buttons that lead to the others."""
    page = min(page, len(pages) - 1)
    card.title, card.text = shorten(card.title, TITLE), pages[page]
    if len(pages) > 1:
        card.footer = " · ".join(filter(None, [card.footer, words("page", page=page + 1, pages=len(pages))]))
    return page_buttons(words, page, page + 1 < len(pages), action, table, *arguments)
