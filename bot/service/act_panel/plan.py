"""This module finds what those who have the turn can attack with and at, and fits a choice to that."""

from collections.abc import Iterable, Iterator
from itertools import islice

from msgspec.structs import replace

from bot.service import parts
from bot.service.access import Access
from bot.service.act_panel.choices import (
    circumstances_of,
    fingerprint,
    folds_of,
    places,
    situation_of,
    still_fights,
    subject,
    wielded,
)
from bot.service.act_panel.other_actions import moves
from bot.service.act_panel.requests import Choice
from bot.service.attacks.targets import Candidate, candidates, likeliest_first
from bot.service.model import Character
from rules.actions import MakeAttack
from rules.errors import Refusal
from rules.orders import Situation
from rules.parts import Offers
from rules.sheet import Gear

MOST_PICKED = 20
"""In one menu, which has to show them on each of its pages."""


def _unlike(attackers: list[Character]) -> list[Character]:
    """Return one attacker of each kind, since copies whom nothing has happened to can all do the same."""
    found: list[Character] = []
    for attacker in attackers:
        if all(attacker.sheet != other.sheet for other in found):
            found.append(attacker)
    return found


def _common(lists: Iterable[Iterable[str]]) -> list[str]:
    first, *others = [dict.fromkeys(each) for each in lists] or [{}]
    return [each for each in first if all(each in other for other in others)]


def _name_of(mode: str, offers: list[list[Offers]]) -> str:
    """A mode goes by its general name unless all the weapons call it the same."""
    names = {each.mode_names.get(mode, mode) for hands in offers for each in hands}
    return names.pop() if len(names) == 1 else mode


def _manoeuvres(offers: list[list[Offers]]) -> dict[str, list[str]]:
    """Return those that all the attackers can make, each with its modes. None is made with two weapons."""
    if any(len(hands) != 1 for hands in offers):
        return {}
    known = [hands[0].manoeuvres for hands in offers]
    found = {key: _common(each[key] for each in known) for key in _common(known)}
    return {key: modes for key, modes in found.items() if modes}


class Plan:
    """`choice` is the wanted one, with whatever is missing filled in and whatever cannot be done left out."""

    def __init__(self, access: Access, attackers: list[Character], wanted: Choice) -> None:
        self.access = access
        self.attackers = attackers
        self.known = candidates(access)
        self.spreads = len(attackers) > 1 or parts.is_horde(access.rules, attackers[0].sheet)
        """Each target gets an attack of its own."""
        self._armed = _unlike([each for each in attackers if each.sheet.at_hand])
        weapon = self._weapon(wanted.weapon)
        self.weapons = self._weapons(weapon)
        offers = [
            [parts.offers(access.rules, each.sheet, gear) for gear in wielded(each, weapon)] for each in self._armed
        ]
        self.modes = _common((mode for each in hands for mode in each.modes) for hands in offers)
        self.mode_names = {mode: _name_of(mode, offers) for mode in self.modes}
        self.manoeuvres = {key: its for key, its in _manoeuvres(offers).items() if self._can_use(weapon, key)}
        self.moves = moves(access, attackers)
        self.only_moves = bool(self.moves) and not self._can_use(weapon)
        self.circumstances = _common((found for each in hands for found in circumstances_of(each)) for hands in offers)
        self.folds = {key: fold for hands in offers for each in hands for key, fold in folds_of(each).items()}
        self._takes_cover = all("cover" in each.options for hands in offers for each in hands)
        self._unfit: set[str] = set()
        self.targets = self._targets()
        mode = self._what_to_do(wanted)
        self.most_targets = self._most_targets(offers, Choice(mode=mode))
        if Choice(mode=mode).manoeuvre:
            self._fit_to_manoeuvre(Choice(weapon=weapon, mode=mode))
        partners = tuple(move.target.id for move in self.moves.values() if move.target)
        targets = self._aimed_at(wanted.targets or partners[:1])
        other_weapon = wanted.weapon not in ("", weapon)
        other_targets = bool(wanted.targets) and set(targets).isdisjoint(wanted.targets)
        circumstances = () if other_weapon or other_targets else self._holding(wanted.circumstances)
        self.choice = Choice(targets, weapon, mode, circumstances)

    def _what_to_do(self, wanted: Choice) -> str:
        if wanted.mode in self.moves or wanted.mode in self.modes[1:]:
            return wanted.mode
        if modes := self.manoeuvres.get(wanted.manoeuvre):
            return f"{wanted.manoeuvre}/{wanted.plain_mode if wanted.plain_mode in modes else modes[0]}"
        return self._move_like(wanted) if wanted.manoeuvre else ""

    def _move_like(self, wanted: Choice) -> str:
        """Return the key of the move that repeats an earlier attack, if it is still on offer."""
        alike = []
        for key, move in self.moves.items():
            deed = move.offer.deed
            if isinstance(deed, MakeAttack) and deed.situation.manoeuvre == wanted.manoeuvre:
                alike += [key] if move.offer.target in wanted.targets else []
        return next(iter(alike), "")

    def _fit_to_manoeuvre(self, choice: Choice) -> None:
        """Drop the circumstances that the rules refuse with it. No target is read, so no secret can show."""
        tactics = self.access.rules.tactics
        assert tactics is not None  # only it offers manoeuvres
        attacker = self._armed[0]
        (gear,) = wielded(attacker, choice.weapon)

        def fits(*circumstances: str) -> bool:
            situation = situation_of(replace(choice, circumstances=circumstances))
            try:
                tactics.target_number(attacker.sheet, gear, attacker.sheet, situation)
            except Refusal:
                return False
            return True

        if fits():
            self._unfit = {each for each in self.circumstances if not fits(each)}
            self.circumstances = [each for each in self.circumstances if each not in self._unfit]

    def _can_use(self, weapon: str, manoeuvre: str | None = None) -> bool:
        """Say whether any of them may attack with it now. A jam or an effect can forbid that."""
        situation = Situation(manoeuvre=manoeuvre)
        return any(
            places(each, weapon)
            and not any(self.access.obstacle(each, gear, situation) for gear in wielded(each, weapon))
            for each in self._armed
        )

    def _weapon(self, wanted: str) -> str:
        """A weapon that cannot be used gives way to the first that can. If none can, the panel says why."""
        meant = self._meant(wanted)
        if not self._armed or self._can_use(meant):
            return meant
        carried = (fingerprint([gear]) for gear in self._armed[0].sheet.weapons)
        shared = (key for key in carried if all(places(each, key) for each in self._armed))
        return next(filter(self._can_use, shared), meant)

    def _meant(self, wanted: str) -> str:
        if wanted and self._armed and all(places(each, wanted) for each in self._armed):
            return wanted
        last = {fingerprint(wielded(each, "")) for each in self._armed}
        return last.pop() if len(last) == 1 else ""

    def _weapons(self, chosen: str) -> dict[str, tuple[Gear, ...]]:
        """Return the weapons that all of them carry, and then the chosen one with a second."""
        if not self._armed:
            return {}
        first = self._armed[0]
        rules = self.access.rules
        sets: list[tuple[Gear, ...]] = [(gear,) for gear in first.sheet.weapons]
        main = wielded(first, chosen)[0]
        if chosen and parts.offers(rules, first.sheet, main).pairs:
            sets += [(main, gear) for gear in first.sheet.weapons if parts.offers(rules, first.sheet, gear).pairs]
        sets += [(gear,) for gear in first.sheet.innate if not self.access.obstacle(first, gear, Situation())]
        sets.append(wielded(first, chosen))
        found = {fingerprint(each): each for each in sets}
        found = {key: each for key, each in found.items() if all(places(other, key) for other in self._armed)}
        found = {key: each for key, each in found.items() if key == chosen or self._can_use(key)}
        return found if self._meant("") else {"": ()} | found

    def _targets(self) -> list[Candidate]:
        ids = {each.id for each in self.attackers}
        others = [each for each in self.known if each.id not in ids and each.visibility != "offstage"]
        living = [each for each in others if not each.sheet.dead]
        return likeliest_first(self.access, living, self.attackers[0].npc, ids)

    def _most_targets(self, offers: list[list[Offers]], choice: Choice) -> int:
        if len(self.attackers) > 1 and parts.covers_an_arc(self.access.rules, choice.manoeuvre):
            return MOST_PICKED
        if len(self.attackers) > 1 or not offers:
            return min(MOST_PICKED, len(self.attackers))
        (hands,) = offers
        mode = choice.plain_mode or next(iter(self.modes), "")
        if arc := hands[0].arcs.get((choice.manoeuvre, mode)):
            return min(MOST_PICKED, arc)
        return min(MOST_PICKED, hands[0].shares.get(mode, hands[0].targets)) if len(hands) == 1 else len(hands)

    def _aimed_at(self, wanted: tuple[int, ...]) -> tuple[int, ...]:
        living = {each.id for each in self.targets}
        if found := [each for each in wanted if each in living]:
            return tuple(found[-self.most_targets :])
        return tuple(islice(self._enemies(), self.most_targets if self.spreads else 1))

    def _enemies(self) -> Iterator[int]:
        """Yield the enemies who may be picked unasked. Bystanders count only if the fight has no other side."""
        table = self.access.table
        fighting = set(table.fight.members if table.fight else ())
        side = self.attackers[0].npc
        opposed = any(each.npc != side and each.id in fighting for each in self.known)
        for each in self.targets:
            if each.npc != side and (each.id in fighting or not opposed):
                enemy = table.find(each.id)
                if enemy and still_fights(self.access, enemy):
                    yield each.id

    def _holding(self, wanted: tuple[str, ...]) -> tuple[str, ...]:
        subjects = set(map(subject, self.circumstances)) | ({"cover"} if self._takes_cover else set())
        held = {subject(each): each for each in wanted if subject(each) in subjects and each not in self._unfit}
        if "cover" in held:
            held |= {subject(each): each for each in wanted if subject(each) == "clear_cover"}
        chosen = tuple(held.values())[-MOST_PICKED:]
        self.circumstances += [each for each in chosen if each not in self.circumstances]
        return chosen
