"""What a reader may see. Secrets are taken out here, so that no renderer can give one away."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from bot.locales import Language
from bot.memo import Memo
from bot.service import consent, parts, secrecy
from bot.service.access import Access
from bot.service.act_panel.choices import circumstances_in
from bot.service.attacks.requests import Attack, Damage
from bot.service.attacks.steps import Incoming
from bot.service.corrections.rulings import amount_of, attack_dice
from bot.service.fights.steps import FightEnded
from bot.service.fights.turn_names import names_for, shared_name, slot_name
from bot.service.follow_ups import offers as follow_ups
from bot.service.follow_ups.offers import OfferView
from bot.service.infamy import offers
from bot.service.journal import shown_steps
from bot.service.journal.entry import Entry, Mark, Section
from bot.service.model import Character, Place
from bot.service.nearby.queries import open_places
from bot.service.report import fight_report
from bot.service.report.needs import Need, needs
from bot.service.report.steps import Fared, FaredSeen, SeeTo
from bot.service.table import Table
from rules.dice import Draw
from rules.effects import Effect, anchored
from rules.infamy import Benefit
from rules.orders import Adjustment, Reaction
from rules.registry import RulesKey
from rules.sheet import Gear, Look
from rules.steps import Step, visible
from rules.time.turns import Fight, Moment


class Clock(Struct, frozen=True):
    """This is what it takes to say when an effect ends."""

    now: Moment | None = None
    names: dict[int, str] = {}


class WaitingView(Struct, frozen=True):
    entry: int
    index: int
    name: str
    owner: int | None
    attacker: str
    weapon: Gear | None
    hits: int
    reactions: list[Reaction]
    dives: tuple[str, ...] = ()


class EntryView(Struct, frozen=True, kw_only=True):
    number: int
    actor: int
    at: int
    command: str
    asked: str
    """The command whose result this is. It differs from `command` for Adjust and Apply."""
    sections: list[Section]
    rules: RulesKey | None = None
    mark: Mark | None = None
    secret: bool = False
    clock: Clock = Clock()
    rulings: list[tuple[str, Adjustment]] = []
    circumstances: tuple[str, ...] = ()
    """These are the circumstances of an attack or a hit, spelt as on the Act panel."""
    replays: int | None = None
    author: int | None = None
    owner_asked: int | None = None
    """The player who, beside a GM, may apply it while it waits."""
    adjustable: bool = False
    missable: list[tuple[int, str]] = []
    """A GM may call these strikes a miss. Each has its place, and the name that tells it from the others."""
    waiting: list[WaitingView] = []
    verdicts: list[tuple[int, str]] = []
    clearable: bool = False
    benefits: list[Benefit] = []
    rescuable: bool = False
    follow_ups: list[OfferView] = []
    hidden_follow_ups: bool = False
    draws: list[Draw] = []
    notes: list[Step] = []
    """This is what has been ruled on it, or has become of it, beside its mark and its rulings on hits."""
    report: list[Section] = []
    needs: list[Need] = []
    offers_lineup: bool = False
    nearby: list[int | None] = []
    """These offers can still reach someone, as `open_places` gives them."""


class Glance(Struct, frozen=True, kw_only=True):
    """A character in a line. Without `look`, the sheet cannot be read."""

    name: str
    look: Look | None = None
    standing: Step | None = None
    effects: tuple[Effect, ...] = ()
    jammed: tuple[Gear, ...] = ()
    auras: tuple[str, ...] = ()
    """These kinds of its effects come from another fighter's presence, so the tracker names each once for all."""
    owner: int | None = None
    npc: bool = False
    offstage: bool = False


_public_glances: Memo[Glance | None] = Memo(12_000)
"""This has room for a thousand fights of ten."""
_HAS_WAITING = '"waiting":'


class SlotView(Struct, frozen=True):
    initiative: int | None
    current: bool
    members: list[Glance]


class TrackerView(Struct, frozen=True):
    turn: tuple[int, int, int]
    """Fight, round and slot, for the button."""
    name: str
    slots: list[SlotView]
    waiting: list[WaitingView]
    pings: list[int]
    clock: Clock
    secrets: bool
    for_a_gm: bool = False


class Shown(Struct, frozen=True, kw_only=True):
    """One message: a result, the tracker, or both."""

    table: int
    rules: RulesKey | None
    language: Language
    private: bool = False
    entry: EntryView | None = None
    tracker: TrackerView | None = None
    place: Place | None = None


def shown(table: Table, **parts: object) -> Shown:
    return replace(Shown(table=table.id, rules=table.settings.rules, language=table.settings.language), **parts)


def waiting_views(table: Table, characters: Iterable[Character], entry: int | None = None) -> list[WaitingView]:
    return [
        WaitingView(
            hit.entry,
            hit.index,
            character.name,
            character.owner,
            hit.attacker,
            hit.strike.weapon,
            len(hit.strike.locations),
            parts.reactions(table.rules, character.sheet, hit.strike),
            parts.dives(table.rules, character.sheet, hit.strike),
        )
        for character in characters
        for hit in character.waiting
        if entry in (None, hit.entry)
    ]


def _rulings(entry: Entry, whole: bool) -> list[tuple[str, Adjustment]]:
    """Unless the reader sees the `whole` entry, a ruling on a hidden character's critical row is left out."""
    body = entry.body
    if not entry.secret and any(section.offstage for section in body.sections):  # it could name them
        return []
    hidden = set() if whole else {section.name for section in body.sections if section.hidden}
    if body.ruled_amount:  # on a hidden character the amount is one of its figures
        return [] if hidden else [("", Adjustment(damage=body.ruled_amount))]
    shown = {}
    for index, ruling in body.adjustments.items():
        if index not in body.landed:
            continue
        if body.landed[index].target not in hidden:
            shown[index] = ruling
        elif (without_row := replace(ruling, row=None, waive=None)) != Adjustment():
            shown[index] = without_row
    if len(shown) == len(body.landed) and len(set(shown.values())) == 1:
        return [("", next(iter(shown.values())))]
    return [(body.landed[index].target, ruling) for index, ruling in shown.items()]


def _circumstances(table: Table, entry: Entry) -> tuple[str, ...]:
    request = entry.body.request
    if not isinstance(request, Attack | Damage):
        return ()
    situation = request.situation
    if any(ruling.cover is not None for ruling in entry.body.adjustments.values()):  # the ruling names the cover
        situation = replace(situation, cover=None)
    return circumstances_in(table.rules, situation)


def _attack_ruling(entry: Entry, whole: bool) -> Step | None:
    """A hidden attacker's roll and modifier stay out of the ruling, as they do out of its test."""
    body = entry.body
    if whole or body.attack_ruling is None:
        return body.attack_ruling
    attackers = body.pinned.get("attacker", ())
    hidden = any(section.hidden and section.character in attackers for section in body.sections)
    return None if hidden else body.attack_ruling


def _missable(table: Table, entry: Entry, sections: list[Section]) -> list[tuple[int, str]]:
    if entry.mark is not None and entry.mark.status != "pending":
        return []
    landed = entry.body.landed
    places = [index for index, each in landed.items() if parts.may_miss(table.rules, each.strike)]
    if not places:
        return []
    shown = {section.name for section in sections}
    attackers = [step.attacker for each in entry.body.sections for step in each.steps if isinstance(step, Incoming)]
    by_attacker = len(set(attackers)) == len(attackers) == len(landed) > 1
    names = dict(zip(landed, attackers, strict=True)) if by_attacker else {at: landed[at].target for at in places}
    return [(index, names[index] if names[index] in shown else "") for index in places]


def entry_view(table: Table, entry: Entry, sections: list[Section], whole: bool = False) -> EntryView:
    body = entry.body
    in_force = entry.mark is None

    def present(ids: Iterable[int]) -> list[Character]:
        return [character for each in ids if in_force and (character := table.find(each))]

    adjusted = table.entry(body.amends) if body.amends and body.amends == body.corrects else None
    fared = [each for each in sections if each.steps and isinstance(each.steps[0], Fared | FaredSeen)]
    told = [each for each in sections if not (each.steps and isinstance(each.steps[0], Fared | FaredSeen | SeeTo))]
    spawned = [step.spawned for each in sections[:1] for step in each.steps if isinstance(step, FightEnded)]
    named_offers, hidden_offers = follow_ups.shown(table, entry, whole)
    return EntryView(
        number=entry.number,
        actor=entry.actor,
        at=entry.at,
        command="adjust" if adjusted else entry.head.command,
        asked=(adjusted or entry).body.request.command,
        rules=body.rules,
        sections=shown_steps.settled(table, entry, told) if body.waiting_on else told,
        mark=entry.mark,
        secret=entry.secret,
        clock=Clock(body.now, body.turn_names),
        rulings=_rulings(entry, whole) if body.adjustments or body.ruled_amount else [],
        circumstances=_circumstances(table, adjusted or entry),
        replays=adjusted.number if adjusted else body.replays,
        author=body.author,
        owner_asked=consent.owner_asked(table, entry),
        adjustable=bool(body.landed or adjusted or amount_of(body.request) or attack_dice(body)),
        missable=_missable(table, entry, sections),
        waiting=waiting_views(table, present(body.waiting_on), entry.number),
        verdicts=[
            (each.id, each.name) for each in present(body.verdicts) if parts.awaits_verdict(table.rules, each.sheet)
        ],
        benefits=offers.benefits_shown(entry),
        rescuable=bool(offers.rescuable(table, entry, sections)),
        follow_ups=named_offers,
        hidden_follow_ups=hidden_offers,
        clearable=bool(spawned and present(spawned[0])),
        notes=[step for step in (body.revised, _attack_ruling(entry, whole)) if step],
        report=fared,
        needs=needs(table, entry),
        offers_lineup=shown_steps.offers_lineup(table, entry),
        nearby=open_places(table, entry),
    )


def public_view(table: Table, entry: Entry) -> EntryView:
    """As the entry's own message shows it. A secret entry's message is for the GM alone, so it is whole."""
    entry = fight_report.as_it_stands(table, entry)
    sections = entry.body.sections
    if entry.secret:
        return entry_view(table, entry, sections, whole=True)
    return entry_view(table, entry, secrecy.for_players(entry, sections))


def private_view(access: Access, entry: Entry) -> EntryView:
    """As much as this reader may know."""
    table = access.table
    entry = fight_report.as_it_stands(table, entry)
    if access.is_gm:
        return replace(entry_view(table, entry, entry.body.sections, whole=True), draws=entry.body.draws)
    subjects = [table.find(section.character) for section in entry.body.sections if section.character]
    hidden = [each.id for each in subjects if each and each.visibility != "open"]
    offstage = {each.id for each in subjects if each and each.visibility == "offstage"}
    sections = [section for section in entry.body.sections if section.character not in offstage]
    own = (row.id for row in access.owned)
    return entry_view(table, entry, secrecy.for_players(entry, sections, own, hidden))


def _glance_without_clock(table: Table, character: Character, figures: bool) -> Glance:
    """This follows from the stored character alone. Its effects are still whole, so it must pass `_as_seen_now`."""
    sheet = character.sheet
    return Glance(
        name=character.name,
        look=table.rules.look(sheet),
        standing=table.rules.standing(sheet) if figures else None,
        effects=() if sheet.dead else sheet.effects,
        auras=tuple(effect.kind for effect in sheet.under.having("from_aura")),
        jammed=tuple(gear for gear in sheet.weapons if gear.jammed and not sheet.dead),
        owner=character.owner,
        npc=character.npc,
        offstage=character.visibility == "offstage",
    )


def _as_seen_now(table: Table, timeless: Glance) -> Glance:
    if not timeless.effects:
        return timeless
    now = table.fight.now if table.fight else None
    effects = [anchored(effect, now) for effect in timeless.effects]
    figures = timeless.standing is not None
    return replace(timeless, effects=tuple(effects if figures else map(visible, effects)))


def glance(table: Table, character: Character, figures: bool) -> Glance:
    return _as_seen_now(table, _glance_without_clock(table, character, figures))


def _tracker_glances(table: Table, stored: dict[int, str], reader: Access | None) -> dict[int, Glance]:
    """A hit changes one fighter, so the channel's view of the others is kept, and their sheets are not read again.

    Those who are off stage, or whose sheets cannot be read, are left out.
    """

    def read(character_id: int) -> Glance | None:
        character = table.find(character_id)
        if character is None:
            return None
        figures = reader.sees_figures(character) if reader else character.visibility == "open"
        return _glance_without_clock(table, character, figures)

    timeless = {each: read(each) for each in stored} if reader else _public_glances.get(table.id, stored, read)
    return {each: _as_seen_now(table, seen) for each, seen in timeless.items() if seen and not seen.offstage}


def clock_for(table: Table, glances: Iterable[Glance]) -> Clock:
    effects = [effect for each in glances for effect in each.effects]
    return Clock(table.fight.now, names_for(table, effects)) if table.fight else Clock()


def _tracker_clock(fight: Fight, lines: dict[int, Glance]) -> Clock:
    """Unlike `clock_for`, this has every name in hand, and so asks the database for none."""
    effects = [effect for member in fight.members if member in lines for effect in lines[member].effects]
    names = {}
    for key in {effect.ends.key for effect in effects if effect.ends}:
        names[key.joined] = shared_name([lines[member].name for member in fight.members_at(key) if member in lines])
    return Clock(fight.now, names)


def tracker_view(table: Table, reader: Access | None = None) -> TrackerView | None:
    """As the channel sees it or, with `reader`, as much as they may know."""
    fight = table.fight
    if fight is None:
        return None
    fighters = set(fight.members)
    stored = table.stored_on_tracker(fighters)
    everyone = _tracker_glances(table, stored, reader)
    unread = (table.records.name_of(table.id, member) for member in fighters - everyone.keys())
    lines = everyone | {row.id: Glance(name=row.name) for row in unread if row and not row.offstage}
    awaited = [table.character(each) for each in everyone if _HAS_WAITING in stored[each]]
    whose_turn = fight.acting
    slots = []
    for slot in fight.slots:
        if members := [lines[member] for member in slot.members if member in lines]:
            initiative = slot.key.initiative if all(member.standing for member in members) else None
            slots.append(SlotView(initiative, slot.members[0] in whose_turn, members))
    acting = {each: everyone[each] for each in whose_turn if each in everyone and everyone[each].look != "dead"}
    return TrackerView(
        (fight.number, fight.round, fight.turn.joined),
        shared_name([each.name for each in acting.values()]) or slot_name(table, whose_turn),
        slots,
        waiting_views(table, awaited),
        list(dict.fromkeys(each.owner for each in acting.values() if each.owner)),
        _tracker_clock(fight, lines),
        any(slot.initiative is None for slot in slots),
        for_a_gm=reader is not None and reader.is_gm,
    )
