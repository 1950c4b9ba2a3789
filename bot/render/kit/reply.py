"""A reply or a form is described here, ready to send."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from enum import IntEnum
from itertools import islice
from typing import Literal

from msgspec import Struct

from bot.locales import Language
from bot.render.kit.component_ids import Action
from bot.render.kit.text import Words, joined, shorten
from bot.render.pictures.figures import Figure
from rules.errors import Refusal

PAGE = 3700
TRACKER_PAGE = 1800
"""A page of each, with titles and footers, stays within the 6,000 characters of one message."""
TITLE = 256
MENU_OPTIONS = 25
BUTTONS_IN_A_ROW = 5
ROWS = 5
FORM_LABEL = 45
_PAGES_AHEAD = 4
"""Of pages that are worded on demand, so many are worded to see whether the end is near."""
ButtonStyle = Literal["primary", "secondary", "success", "danger"]


class Tone(IntEnum):
    """Tones are in rising order, and a card takes the gravest tone of its steps."""

    NEUTRAL = 0
    GOOD = 1
    WAITING = 2
    HURT = 3
    GRAVE = 4
    DEAD = 5


@dataclass(frozen=True, slots=True)
class Reader:
    """A reader is whom a reply is for, with what the bot may send there."""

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
    """This is the name of an attachment."""


class Button(Struct, frozen=True):
    label: str
    action: Action
    style: ButtonStyle = "secondary"
    disabled: bool = False


@dataclass(frozen=True, slots=True)
class Menu:
    """A menu is a list to pick from, and takes a whole row. One that may pass `MENU_OPTIONS` has to be paged."""

    hint: str
    action: Action
    options: dict[str, str]
    """Labels by value."""
    picked: tuple[str, ...] = ()
    least: int = 1
    most: int = 1


Row = list[Button] | Menu


@dataclass(frozen=True, slots=True)
class Attachment:
    name: str
    data: bytes
    alt: str = ""


@dataclass(slots=True)
class Reply:
    cards: list[Card]
    rows: list[Row] = field(default_factory=list)
    private: bool = False
    pings: dict[int, str] = field(default_factory=dict)
    """Each user has a sentence beside the ping. A notification shows it, but no embed."""
    files: list[Attachment] = field(default_factory=list)
    figure: Figure | None = None
    """This is a result's picture, which is still to be drawn."""
    refusal: Refusal | None = field(default=None, compare=False)
    """This is what the reply explains, if it refuses."""

    def ping(self, users: Iterable[int], sentence: str) -> None:
        for user in dict.fromkeys(users):
            self.pings[user] = f"{self.pings[user]} {sentence}" if user in self.pings else sentence


@dataclass(frozen=True, slots=True)
class Field:
    """A field is a text box or, with `options` as value and label, a list to pick from.

    With `upload` it takes a file.
    """

    key: str
    label: str
    value: str = ""
    hint: str = ""
    required: bool = False
    long: bool = False
    options: dict[str, str] | None = None
    picked: tuple[str, ...] = ()
    several: bool = False
    upload: bool = False


@dataclass(frozen=True, slots=True)
class Form:
    title: str
    action: Action
    fields: list[Field]


def _pieces(block: str, size: int) -> Iterator[str]:
    """A block that is longer than a page is cut between lines, or else between words."""
    while len(block) > size:
        cut = max(block.rfind("\n", 0, size), 0) or max(block.rfind(" ", 0, size), 0) or size
        yield block[:cut]
        block = block[cut:].lstrip()
    yield block


def pages_of(blocks: Iterable[str], size: int, gap: str = "\n") -> Iterator[str]:
    """Yield at least one page. A block is asked for only when its page is."""
    page = ""
    for block in filter(None, blocks):
        for piece in _pieces(block, size) if len(block) > size else (block,):
            if page and len(page) + len(gap) + len(piece) > size:
                yield page
                page = piece
            else:
                page += gap + piece if page else piece
    yield page


def paginate(blocks: Iterable[str], size: int, gap: str = "\n") -> list[str]:
    return list(pages_of(blocks, size, gap))


def in_rows(buttons: list[Button]) -> list[list[Button]]:
    return [buttons[first : first + BUTTONS_IN_A_ROW] for first in range(0, len(buttons), BUTTONS_IN_A_ROW)]


def fitted(rows: list[Row]) -> list[Row]:
    """Return the rows within Discord's limits. Features add theirs one by one, so together they may need packing.

    Discord refuses an empty row and a menu with nothing to pick, so they are left out.
    """
    filled = [row for row in rows if (row.options if isinstance(row, Menu) else row)]
    if len(filled) <= ROWS and all(isinstance(row, Menu) or len(row) <= BUTTONS_IN_A_ROW for row in filled):
        return filled
    packed: list[Row] = []
    for row in filled:
        if isinstance(row, Menu):
            packed.append(row)
        elif packed and isinstance(earlier := packed[-1], list):
            packed[-1:] = in_rows(earlier + row)
        else:
            packed += in_rows(row)
    return packed[: ROWS - 1] + packed[ROWS - 1 :][-1:]  # the last row has Undo, and turns the pages


def page_buttons(words: Words, page: int, more: bool, turn_to: Callable[[int], Action]) -> list[Button]:
    buttons = [Button(words("button-previous"), turn_to(page - 1))] if page else []
    if more:
        buttons.append(Button(words("button-more"), turn_to(page + 1)))
    return buttons


def paged(words: Words, card: Card, texts: Iterable[str], page: int, turn_to: Callable[[int], Action]) -> list[Button]:
    """Put one of the pages on the card. Returns the buttons that lead to the others."""
    pages = texts if isinstance(texts, list) else list(islice(texts, page + _PAGES_AHEAD))
    counted = pages is texts or len(pages) < page + _PAGES_AHEAD
    page = min(page, len(pages) - 1)
    card.title = shorten(card.title, TITLE)
    card.text = pages[page]
    if len(pages) > 1:
        number = words("page", page=page + 1, pages=len(pages)) if counted else words("page-of-many", page=page + 1)
        card.footer = joined(card.footer, number)
    return page_buttons(words, page, page + 1 < len(pages), turn_to)
