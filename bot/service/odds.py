"""This module puts a question about odds, which `rules.registry.odds` answers in the worker process."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from bot.service import parts
from bot.service.access import About, Access, about
from bot.service.gear.carried import damage_dealt_by, weapons_named
from bot.service.model import Character
from bot.service.options import options_given, require_use, takes
from rules.effects import inflicting
from rules.errors import Refusal
from rules.odds.question import Question, Sharing
from rules.orders import Situation
from rules.sheet import Gear

MOST_SHARING = 6
"""Each target of a shared burst is a question of its own, so their number bounds the work."""


class Asked(Struct, frozen=True):
    about: About
    question: Question[Any]
    target: str
    attacker: str
    weapon: Gear | None
    obstacle: str | None
    """This forbids the attack, unless a GM overrides it."""
    further: tuple[tuple[str, Question[Any]], ...] = ()
    """These are the other targets who share a burst, by name."""


def _only(characters: list[Character]) -> Character:
    if len(characters) > 1:
        raise Refusal("odds-one-each")
    return characters[0]


def _checked(access: Access, target: Character) -> Character:
    if not access.sees_figures(target):
        raise Refusal("odds-hidden", name=target.name)
    if target.sheet.dead:
        raise Refusal("odds-dead", name=target.name)
    return target


def _check_options(access: Access, damage: str | None, weapon: str | None, situation: Situation) -> None:
    require_use(access.rules, "odds", situation, common=())
    if damage is None:
        if situation.location is not None:
            raise Refusal("option-needs", name="location", other="damage")
        return
    given = [] if weapon is None else ["weapon"]
    given += [name for name in options_given(situation) if not takes(access.rules, "damage", name)]
    if given:
        raise Refusal("odds-attack-option", name=given[0])


def _shared(question: Question[Any], targets: list[Character]) -> Iterator[tuple[str, Question[Any]]]:
    if len(targets) > MOST_SHARING:
        raise Refusal("odds-many-targets", most=MOST_SHARING)
    for place, target in enumerate(targets):
        sharing = Sharing(question.target, place, len(targets))
        yield target.name, replace(question, target=target.sheet, reacts=target.react != "never", sharing=sharing)


def ask(
    access: Access, target_name: str, damage: str | None, weapon_name: str | None, by: str | None, situation: Situation
) -> Asked:
    """Ask about a landed hit as in `/damage` or, without `damage`, about a whole attack as in `/attack`."""
    access.require_player()
    _check_options(access, damage, weapon_name, situation)
    targets = [_checked(access, each) for each in access.several(target_name)]
    target = targets[0]
    obstacle = None
    blow: str | Gear
    weapon: Gear | None
    beside: Gear | None = None
    attacker: Character | None = None
    if damage is None:
        attackers = access.attackers(by)
        attacker = attackers[0] if by is None else _only(attackers)  # copies that share a turn are alike
        indexes = weapons_named(
            access.rules, attacker, weapon_name, access.table.settings.language, situation.manoeuvre
        )
        weapons = [attacker.sheet.at_hand[index] for index in indexes]
        weapon = weapons[0]
        blow = weapon
        beside = weapons[1] if len(weapons) > 1 else None
        obstacle = next(filter(None, (access.obstacle(attacker, each, situation) for each in weapons)), None)
    else:
        if by is not None or (not access.is_gm and access.usual()):
            attacker = access.require_control(_only(access.several(by)))
        source = None if by is None else attacker
        language = access.table.settings.language
        blow, weapon = damage_dealt_by(access.rules, source, damage, language, access.library_index)
    lines = [blow] if isinstance(blow, str) else [gear.line for gear in (blow, beside) if gear]
    for name in inflicting.names_in(blow) if isinstance(blow, str) and weapon is None else ():
        access.own_effects.required(name)
    question: Question[Any] = Question(
        inflicts=access.own_effects.inflicted_by(*lines),
        target=target.sheet,
        blow=blow,
        beside=beside,
        now=access.table.fight.now if access.table.fight else None,
        attacker=attacker.sheet if attacker else None,
        situation=situation,
        reacts=target.react != "never",
        house=access.table.settings.house,
        rulings=access.table.settings.rulings,
    )
    named = attacker.name if attacker and (damage is None or by is not None) else ""
    if len(targets) == 1:
        return Asked(about(access), question, target.name, named, weapon, obstacle)
    if not attacker or isinstance(blow, str) or beside or not parts.offers(access.rules, attacker.sheet, blow).shares:
        raise Refusal("odds-one-each")
    (_, question), *further = _shared(question, targets)
    return Asked(about(access), question, target.name, named, weapon, obstacle, tuple(further))
