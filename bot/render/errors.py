"""Refusals and faults: the cause, and an example that works."""

from typing import cast

from bot import locales
from bot.locales import Language
from bot.render.reply import Card, Reader, Reply, Tone
from bot.render.words import Words
from rules.errors import Refusal

_INSTEAD = {"no-table": "table setup", "needs-server": "roll", "no-fight": "fight start"}
"""Where no form of the command itself would work, the one that does."""


def cause(words: Words, refusal: Refusal) -> str:
    return words(f"error-{refusal.code}", **{name: words.fact(value) for name, value in refusal.facts.items()})


def words_for(reader: Reader, error: Exception) -> Words:
    table_language = error.facts.get("table_language") if isinstance(error, Refusal) else None
    return reader.words(cast(Language, table_language or "en"), private=True)


def refused(reader: Reader, refusal: Refusal, command: str) -> Reply:
    words = words_for(reader, refusal)
    lines = [cause(words, refusal)]
    if spot := refusal.facts.get("spot"):
        lines.append(f"> {words.fact(spot)}")
    if refusal.code == "unused" and str(refusal.facts["name"]).startswith("/"):
        command = "help"
    example = "example-" + _INSTEAD.get(refusal.code, command).replace(" ", "-")
    if locales.has(words.language, example):
        lines.append(
            words("error-example", example=words(example, rules=str(refusal.facts.get("table_rules", "doombc"))))
        )
    return Reply([Card(words("error-title"), "\n".join(lines), Tone.HURT)], private=True)


def failed(words: Words, reference: str, entry: int | None) -> Reply:
    """A fault of ours. `entry` is the change, if it was stored before things went wrong."""
    text = words("fault-recorded", entry=entry) if entry else words("fault-unrecorded")
    return Reply(
        [Card(words("fault-title"), f"{text}\n{words('fault-reference', reference=reference)}", Tone.GRAVE)],
        private=True,
    )


def unanswered(words: Words, user: int, entry: int | None) -> Reply:
    """For the channel, when a private reply could not be delivered."""
    text = words("fault-recorded", entry=entry) if entry else words("fault-unrecorded")
    return Reply([Card("", f"{words('fault-undelivered')} {text}", Tone.HURT)], pings=[user])
