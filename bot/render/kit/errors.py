"""A refusal gives its cause and an example that works. A fault says whether the change was made."""

from typing import Literal, cast

from bot import locales
from bot.locales import Language
from bot.render.kit.reply import Card, Reader, Reply, Tone
from bot.render.kit.text import Words
from rules.errors import Refusal
from rules.files.faults import each_fault
from rules.registry import DEFAULT_RULES

_INSTEAD = {"no-table": "table setup", "needs-server": "roll", "no-fight": "fight start"}
"""Where no form of the command itself would work, this gives the command that does."""
_IN_A_FORM = {"catalogue-unknown": "error-form-gear-unknown"}
"""These refusals would point at autocomplete, which a form lacks."""
_CHANNELS_LISTED = 20
_ROOM_FOR_AN_EXAMPLE = 200
Obstacle = Literal["closed", "archived"]
"""A channel refuses edits because the bot lacks a right there, or because it is an archived thread."""
_ADVICE: dict[Obstacle, str] = {"closed": "closed-advice", "archived": "archived-advice"}


def cause(words: Words, refusal: Refusal, message: str | None = None) -> str:
    facts = {name: words.fact(value) for name, value in refusal.facts.items()}
    return words(message or f"error-{refusal.code}", **facts)


def words_for(reader: Reader, error: Exception) -> Words:
    table_language = error.facts.get("table_language") if isinstance(error, Refusal) else None
    return reader.words(cast(Language, table_language or "en"), private=True)


def _fault(words: Words, refusal: Refusal) -> str:
    lines = [cause(words, refusal)]
    if key := refusal.facts.get("form_field"):
        lines[0] = f"**{words(str(key))}**: {cause(words, refusal, _IN_A_FORM.get(refusal.code))}"
    if spot := refusal.facts.get("spot"):
        lines.append(f"> {words.fact(spot)}")
    if hint := refusal.facts.get("hint"):
        lines.append(str(words.fact(hint)))
    return "\n".join(lines)


def _faults(words: Words, refusal: Refusal, room: int) -> str:
    """Word each fault once, and count those that the message has no room for."""
    faults = list(dict.fromkeys(_fault(words, fault) for fault in each_fault(refusal)))
    shown = list(faults)
    while len(shown) > 1 and len("\n\n".join(shown)) > room:
        shown.pop()
    if len(shown) < len(faults):
        shown.append(words("faults-further", count=len(faults) - len(shown)))
    return "\n\n".join(shown)


def refused(reader: Reader, refusal: Refusal, command: str) -> Reply:
    words = words_for(reader, refusal)
    lines = [_faults(words, refusal, reader.page_size() - _ROOM_FOR_AN_EXAMPLE)]
    if refusal.code == "unused" and str(refusal.facts["name"]).startswith("/"):
        command = "help"
    usual = "example-" + _INSTEAD.get(refusal.code, command).replace(" ", "-")
    example = str(refusal.facts.get("example", usual))
    if locales.has(words.language, example):
        pasted = Words(reader.language or "en")  # with the names of choices that the reader's Discord shows
        rules = str(refusal.facts.get("table_rules", DEFAULT_RULES))
        lines.append(words("error-example", example=pasted(example, rules=rules)))
    return Reply([Card(words("error-title"), "\n".join(lines), Tone.HURT)], private=True, refusal=refusal)


def _outcome(words: Words, changed: bool, entry: int | None) -> str:
    if entry:
        return words("fault-recorded", entry=entry)
    return words("fault-stored") if changed else words("fault-unrecorded")


def failed(words: Words, reference: str, changed: bool, entry: int | None) -> Reply:
    text = f"{_outcome(words, changed, entry)}\n{words('fault-reference', reference=reference)}"
    return Reply([Card(words("fault-title"), text, Tone.GRAVE)], private=True)


def unanswered(words: Words, changed: bool, entry: int | None) -> Reply:
    """This goes to the channel, in place of a private reply that could not be delivered."""
    return Reply([Card("", f"{words('fault-undelivered')} {_outcome(words, changed, entry)}", Tone.HURT)])


def closed_channels(reader: Reader, table_language: Language, obstacles: dict[int, Obstacle]) -> Reply:
    words = reader.words(table_language, private=True)
    advice = []
    for obstacle in dict.fromkeys(obstacles.values()):
        channels = [f"<#{channel}>" for channel, its in obstacles.items() if its == obstacle]
        advice.append(words(_ADVICE[obstacle], channels=", ".join(channels[:_CHANNELS_LISTED])))
    return Reply([Card(words("closed-title", count=len(obstacles)), "\n\n".join(advice), Tone.HURT)], private=True)
