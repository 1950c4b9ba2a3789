"""Between an attack's request and the choices that a panel's menus can hold."""

from collections.abc import Iterable, Sequence
from typing import Any, get_args
from zlib import crc32

import msgspec

from bot.service import parts
from bot.service.access import Access
from bot.service.act_panel.requests import Choice
from bot.service.attacks.requests import Attack
from bot.service.attacks.steps import Attacks
from bot.service.gear.carried import usual_weapon
from bot.service.journal.entry import Entry
from bot.service.model import Character
from rules.orders import Location, Situation
from rules.parts import Offers
from rules.registry import USUAL_RANGE, AnyAim, AnyRange, AnyWeakSpot
from rules.ruleset import RuleSet
from rules.sheet import Gear

_VALUES: dict[str, Sequence[object]] = {
    "aim": get_args(AnyAim),
    "range": [each for each in get_args(AnyRange) if each != USUAL_RANGE],
    "cover": (),
    "called": get_args(Location),
    "weak_spot": get_args(AnyWeakSpot),
    "modifier": (20, 10, -10, -20),
}
"""Cover belongs to the target. A typed command takes any cover and modifier, and the panel then offers that one."""
_CLOSED_OPTIONS: dict[str, Any] = {"aim": AnyAim, "range": AnyRange, "weak_spot": AnyWeakSpot}
"""A `Situation` takes any word for these, so they are checked here, as Discord checks them in a command."""
_BEFORE_THE_WORDS = ("aim", "range")


def fingerprint(weapons: Iterable[Gear]) -> str:
    """Unlike a place on the sheet, it never comes to mean another weapon."""
    return "+".join(format(crc32(f"{gear.key}|{gear.name}|{gear.line}".encode()), "x") for gear in weapons)


def places(attacker: Character, weapon: str) -> list[int]:
    """Return the places of a choice's weapons on this sheet, or none at all if one of them is not there."""
    held = [fingerprint([gear]) for gear in attacker.sheet.at_hand]
    if not weapon:
        return [usual_weapon(attacker)] if held else []
    found = []
    for wanted in weapon.split("+"):
        if wanted not in held:
            return []
        found.append(held.index(wanted))
        held[found[-1]] = ""  # a pair of twins takes both
    return found


def wielded(attacker: Character, weapon: str) -> tuple[Gear, ...]:
    return tuple(attacker.sheet.at_hand[place] for place in places(attacker, weapon))


def circumstances_of(offers: Offers) -> list[str]:
    def of(options: Iterable[str]) -> list[str]:
        return [f"{option}={value}" for option in options if option in offers.options for value in _VALUES[option]]

    modifiers = (f"modifier={value}" for value in offers.modifiers)
    later = (option for option in _VALUES if option not in _BEFORE_THE_WORDS)
    return [*of(_BEFORE_THE_WORDS), *(f"situation={word}" for word in offers.words), *of(later), *modifiers]


def folds_of(offers: Offers) -> dict[str, str]:
    """Return the circumstances that are seldom needed, each with the entry of the menu that opens them."""
    places = [f"{option}={value}" for option in ("called", "weak_spot") for value in _VALUES[option]]
    places.remove("called=head")
    rare = [*(f"situation={word}" for word in offers.rare), *(f"modifier={value}" for value in _VALUES["modifier"])]
    return dict.fromkeys(places, "place") | dict.fromkeys(rare, "rare")


def subject(circumstance: str) -> str:
    """Circumstances of one subject exclude each other, as two ranges do."""
    return circumstance.partition(" " if circumstance.startswith("situation=") else "=")[0]


def situation_of(choice: Choice) -> Situation:
    given: dict[str, Any] = {"mode": choice.plain_mode or None, "manoeuvre": choice.manoeuvre or None}
    words = []
    for option, _, value in (each.partition("=") for each in choice.circumstances):
        if option == "situation":
            words.append(value.replace("_", " "))
        else:
            given[option] = msgspec.convert(value, _CLOSED_OPTIONS.get(option, str))
    return msgspec.convert(given | {"situation": ", ".join(words) or None}, Situation, strict=False)


def circumstances_in(rules: RuleSet[Any], situation: Situation) -> tuple[str, ...]:
    """Return those of a request's circumstances that a later attack can take over, spelt as in a `Choice`."""
    given = {option: getattr(situation, option) for option in (*_VALUES, "clear_cover")}
    options = (f"{option}={value}" for option, value in given.items() if value and value != USUAL_RANGE)
    words = rules.tactics.lasting_words(situation) if rules.tactics else []
    return *options, *(f"situation={word}" for word in words)


def still_fights(access: Access, target: Character) -> bool:
    """Tell whether the bot may pick this target by itself. Anyone else is attacked only when a user names them."""
    rules = access.rules
    sheet = target.sheet
    down = sheet.dead or sheet.under.has("knocked_out", "out_of_reach") or parts.awaits_verdict(rules, sheet)
    return not (down or parts.has_fled(rules, sheet) or target.visibility == "offstage")


def choice_in(access: Access, entry: Entry, attackers: list[Character]) -> Choice:
    """Return an earlier attack as it would be made again: without its dice, what holds only once, and who is down.

    Its circumstances hold only against the same targets in the same fight.
    """
    request = entry.body.request
    assert isinstance(request, Attack)
    used = {fingerprint(weapons) for each in attackers if (weapons := _weapons_in(entry, each.id))}
    weapon = used.pop() if len(used) == 1 else ""
    present = filter(None, map(access.table.find, entry.body.pinned.get("target", ())))
    targets = tuple(each.id for each in present if still_fights(access, each))
    fight = access.table.fight
    same_fight = fight is not None and fight.number == entry.body.fight
    circumstances = circumstances_in(access.rules, request.situation) if targets and same_fight else ()
    tactics = access.rules.tactics
    mode = tactics.lasting_mode(request.situation) if tactics else None
    manoeuvre = request.situation.manoeuvre
    way = f"{manoeuvre}/{mode or ''}" if manoeuvre else mode or ""
    return Choice(targets, weapon, way, circumstances)


def _weapons_in(entry: Entry, attacker: int) -> list[Gear]:
    steps = (step for section in entry.body.sections if section.character == attacker for step in section.steps)
    return [gear for step in steps if isinstance(step, Attacks) for gear in (step.weapon, step.off_hand) if gear]
