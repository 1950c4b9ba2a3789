"""When an answer goes wrong, what matters to the user is whether the change was made."""

from bot.render.reply import Card, Reply, Tone
from bot.render.words import Words


def _outcome(words: Words, changed: bool, entry: int | None) -> str:
    if entry:
        return words("fault-recorded", entry=entry)
    return words("fault-stored") if changed else words("fault-unrecorded")


def failed(words: Words, reference: str, changed: bool, entry: int | None) -> Reply:
    text = f"{_outcome(words, changed, entry)}\n{words('fault-reference', reference=reference)}"
    return Reply([Card(words("fault-title"), text, Tone.GRAVE)], private=True)


def unanswered(words: Words, changed: bool, entry: int | None) -> Reply:
    """For the channel, in place of a private reply that could not be delivered."""
    return Reply([Card("", f"{words('fault-undelivered')} {_outcome(words, changed, entry)}", Tone.HURT)])
