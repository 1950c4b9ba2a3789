"""This module renders the replies of `/privacy`."""

from bot.render.kit.component_ids import Action
from bot.render.kit.reply import Button, Card, Reader, Reply, Tone
from bot.service.privacy import Holdings


class EraseMe(Action, frozen=True, tag="erase-me"):
    """It belongs to no table, and erases whoever clicks."""

    confirmed: bool = False


def account(reader: Reader, held: Holdings, in_server: bool) -> Reply:
    words = reader.words("en", private=True)
    counts = words("privacy-held", gm_of=held.gm_of, characters=held.characters, entries=held.entries)
    lines = [words("privacy-here" if in_server else "privacy-everywhere"), counts, "", words("privacy-policy")]
    if not in_server:
        return Reply([Card(words("privacy-title"), "\n".join([*lines, "", words("privacy-in-server")]))], private=True)
    button = Button(words("button-erase-me"), EraseMe(0))
    return Reply([Card(words("privacy-title"), "\n".join(lines))], [[button]], private=True)


def question(reader: Reader) -> Reply:
    words = reader.words("en", private=True)
    button = Button(words("button-erase-me-sure"), EraseMe(0, confirmed=True), "danger")
    return Reply([Card(words("privacy-question-title"), words("privacy-question"), Tone.GRAVE)], [[button]], True)


def erased(reader: Reader, backups_too: bool) -> Reply:
    words = reader.words("en", private=True)
    text = words("privacy-erased" if backups_too else "privacy-erased-partly")
    return Reply([Card(words("privacy-title"), text, Tone.GOOD if backups_too else Tone.HURT)], private=True)
