"""`/rules` shows a weapon or a piece of armour by its line, with each of its qualities explained."""

from bot.render.help.topics import called_exactly, explaining, topics
from bot.render.kit.reply import Card, Reader, Reply
from bot.render.kit.styles import writer_for
from bot.render.kit.text import Words, shorten
from bot.service.access import About
from bot.service.help.gear import NamedGear


def _card(words: Words, named: NamedGear, at_a_table: bool, room: int) -> Card:
    writer = writer_for(words, named.rules)
    gear = named.gear
    blocks = [writer.style.line(writer, named.kind, gear.line)]
    known = [topic for topic in writer.style.gear_topics(named.kind, gear.line) if topic in topics(named.rules)]
    explained = [f"**{words(topic)}** · {words(explaining(topic))}" for topic in known]
    if len("\n\n".join([*blocks, *explained])) > room:
        explained = [words("rules-gear-ask-each", names=", ".join(map(words, known)))]
    if not at_a_table:
        blocks.insert(0, words("rules-of-one", rules=words.term("rules", named.rules)))
    source = words("rules-gear-catalogue" if gear.key else "rules-gear-library", kind=named.kind)
    return Card(writer.gear_name(named.kind, gear), shorten("\n\n".join([*blocks, *explained]), room), footer=source)


def explanation(reader: Reader, about: About | None, typed: str, found: list[NamedGear]) -> Reply:
    """A topic that has the same name comes first."""
    words = reader.words(about.language if about else "en", private=True)
    cards = called_exactly(words, about.rules if about else None, typed)
    room = reader.page_size() // (len(cards) + len(found))
    return Reply([*cards, *(_card(words, each, about is not None, room) for each in found)], private=True)
