"""The name in a new sheet's form says what to take from the form's file."""

from msgspec.structs import replace

from bot.service.files.content import Newcomer
from bot.service.names import LISTED
from rules.errors import Refusal
from rules.parsing.text import fold, label


def called(name: str, newcomers: tuple[Newcomer, ...]) -> tuple[Newcomer, ...]:
    """A file's only character takes the name. Of several the name picks one, and no name takes them all."""
    if not name.strip():
        return newcomers
    if len(newcomers) == 1:
        return (replace(newcomers[0], name=label(name)),)
    if namesakes := tuple(each for each in newcomers if fold(each.name) == fold(label(name))):
        return namesakes
    raise Refusal("form-file-whom", name=name, names=[each.name for each in newcomers[:LISTED]])
