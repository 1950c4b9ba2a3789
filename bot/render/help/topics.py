"""This module says what `/rules` explains."""

from collections.abc import Iterator
from functools import cache
from threading import Lock

from bot import locales
from bot.locales import LANGUAGES, Language
from bot.render import effect_lines
from bot.render.kit.reply import Card, Reader, Reply
from bot.render.kit.styles import writer_for
from bot.render.kit.text import Words
from bot.service.access import About
from bot.service.names import LISTED
from rules.effects.notation.built_in import as_own_effect
from rules.errors import Refusal
from rules.parsing.scanner import nearest
from rules.parsing.text import fold
from rules.registry import DEFAULT_RULES, RULE_SETS, RulesKey

COMMON_TOPICS = tuple(f"topic-{name}" for name in ("dice", "durations", "undo", "approval", "secrets", "own_effects"))
_MOST_EXPLAINED = 3
_LONGEST_ABBREVIATION = 2
_BUILDING = Lock()


def topics(rules: RulesKey | None) -> tuple[str, ...]:
    """Each is the id of the message that names it."""
    chosen = [RULE_SETS[rules]] if rules else RULE_SETS.values()
    return tuple(dict.fromkeys(topic for each in chosen for topic in (*each.topics, *COMMON_TOPICS)))


def explaining(topic: str) -> str:
    """Return the message that explains a topic: its own attribute `.about`, or else `about-` before its id."""
    candidates = (f"{topic}.about", f"about-{topic}")
    return next((message for message in candidates if locales.has("en", message)), "about-not-automated")


def _names(topic: str) -> Iterator[str]:
    yield topic.partition("-")[2].replace("_", " ")
    for language in LANGUAGES:
        yield locales.text(language, topic)
        if locales.has(language, f"also-{topic}"):
            yield from locales.text(language, f"also-{topic}").split(", ")


@cache
def _index(rules: RulesKey | None) -> list[tuple[str, str]]:
    return list(dict.fromkeys((fold(name), topic) for topic in topics(rules) for name in _names(topic)))


def _spellings(rules: RulesKey | None) -> list[tuple[str, str]]:
    """The first call words every topic in every language, so callers keep off the event loop and share one build."""
    with _BUILDING:
        return _index(rules)


def _matching(rules: RulesKey | None, typed: str, in_part: bool = True) -> list[str]:
    """Whole names; failing those, names with a word that begins so."""
    part = fold(typed).replace("_", " ")
    spellings = _spellings(rules)
    found = [topic for name, topic in spellings if name == part or topic == typed]
    if in_part and not found:
        found = [topic for name, topic in spellings if f" {part}" in f" {name}".replace("(", " ")]
    return list(dict.fromkeys(found))


def topic_offers(language: Language, rules: RulesKey | None, typed: str) -> list[tuple[str, str]]:
    names = dict.fromkeys(locales.text(language, topic) for topic in _matching(rules, typed))
    return [(name, name) for name in names]


def _as_line(words: Words, topic: str, rules: RulesKey | None) -> str:
    """Return a built-in effect as the line of an own one, and say what that line leaves out."""
    family, _, kind = topic.partition("-")
    key = rules or DEFAULT_RULES
    if family != "effect" or topic not in RULE_SETS[key].topics:
        return ""
    copy = as_own_effect(RULE_SETS[key].effect_notation({}), kind)
    if copy is None:
        return ""
    in_code_span = writer_for(Words(words.language, markdown=False), key)
    lines = [words("rules-as-line", line=effect_lines.line(in_code_span, copy.declaration))]
    if copy.left_out:
        lines.append(
            words("rules-copy-lacks", what=", ".join(words.term("copy-lacks", each) for each in copy.left_out))
        )
    return "\n".join(lines)


def _card(words: Words, topic: str, rules: RulesKey | None) -> Card:
    """It says whose rule it is, unless it is this table's or everyone's."""
    card = Card(words(topic), words(explaining(topic)))
    if as_line := _as_line(words, topic, rules):
        card.text += f"\n{as_line}"
    if topic not in (topics(rules) if rules else COMMON_TOPICS):
        owners = ", ".join(words.term("rules", key) for key, each in RULE_SETS.items() if topic in each.topics)
        label = words("rules-of-another" if rules else "rules-of-one", rules=owners)
        card.text = f"{label}\n{card.text}"
    return card


def called_exactly(words: Words, rules: RulesKey | None, typed: str) -> list[Card]:
    return [_card(words, topic, rules) for topic in _matching(rules, typed, in_part=False)]


def explanation(reader: Reader, about: About | None, typed: str) -> Reply:
    words = reader.words(about.language if about else "en", private=True)
    rules = about.rules if about else None
    bare = typed.partition("(")[0] if fold(typed.partition("(")[2])[:1] in tuple("-0123456789") else typed
    in_part = len(fold(bare)) > _LONGEST_ABBREVIATION  # `AP` is not the start of Approval
    found = _matching(rules, bare, in_part) or _matching(None, bare, in_part) or _matching(rules, bare)
    if len(found) > _MOST_EXPLAINED:
        raise Refusal("name-ambiguous", name=typed, names=[words(topic) for topic in found[:LISTED]])
    if not found:
        near = nearest(bare, dict(_spellings(rules)))
        raise Refusal("name-near", name=typed, suggestion=words(near)) if near else Refusal("topic-unknown", name=typed)
    return Reply([_card(words, topic, rules) for topic in found], private=True)
