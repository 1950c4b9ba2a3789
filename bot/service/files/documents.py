"""This module reads a table or its sheets from our own JSON. People edit these files, so nothing is taken on trust."""

from collections import Counter
from collections.abc import Container, Iterable
from typing import Any, cast

from msgspec import Struct
from msgspec.structs import replace

from bot.locales import Language
from bot.service.files.columns import NO_DICE
from bot.service.files.content import LAST_USER_ID, Newcomer, People, TableContent
from bot.service.files.export import FORMAT, SHOWN_OUTSIDE
from bot.service.files.known_sheets import NO_SHEETS, KnownSheets
from bot.service.model import COMMON_HOUSE_RULES, Character, React, Visibility, Waiting
from rules import limits, own_names
from rules.effects import Effect
from rules.errors import Refusal
from rules.files import importing
from rules.files.faults import Faults
from rules.files.formats import FORMATS
from rules.files.importing import RUNNING_TOTAL, FileNote, Json, converted, noted, require, unread, within
from rules.orders import RowRuling, Strike
from rules.parsing.text import fold, label
from rules.registry import RULE_SETS, AnyStrike, RulesKey
from rules.ruleset import RuleSet
from rules.sheet import Gear
from rules.time.turns import Fight
from rules.work import Scene, Work


class WaitingRecord(Struct, frozen=True):
    strike: AnyStrike
    attacker: str = ""


class Record(Struct, frozen=True):
    """A record holds all of a character but the rule set's own figures."""

    name: str
    dead: bool = False
    effects: tuple[Effect, ...] = ()
    sheet: Json = {}
    npc: bool | None = None
    visibility: Visibility | None = None
    react: React | None = None
    owner: int | None = None
    id: int | None = None
    group: int | None = None
    waiting: tuple[WaitingRecord, ...] = ()


class Unreadable(Struct, frozen=True):
    name: str
    id: int = 0
    stored: Any = None


class Document(Struct, frozen=True):
    format: int
    rules: str
    characters: list[Json]
    language: Language | None = None
    house: dict[str, str | int] | None = None
    rulings: tuple[RowRuling, ...] | None = None
    fight: Fight | None = None
    unreadable: tuple[Unreadable, ...] = ()
    people: People | None = None


def read_document(raw: Json) -> tuple[Document, RuleSet[Any]]:
    version = converted(raw.get("format"), int, "format")
    if version > FORMAT:
        raise Refusal("file-newer", format=str(version), known=FORMAT)
    require(version >= 1, "format", version)
    document = converted(raw, Document)
    if document.rules not in RULE_SETS:
        raise Refusal("file-rules-unknown", name=document.rules, names=list(RULE_SETS))
    limits.at_most("characters", len(document.characters), limits.CHARACTERS)
    return document, RULE_SETS[document.rules]


def _read_record(rules: RuleSet[Any], raw: Json, known: KnownSheets = NO_SHEETS) -> tuple[Record, Newcomer]:
    record = converted(raw, Record)
    for field in SHOWN_OUTSIDE:
        require(field not in record.sheet, f"sheet.{field}", record.sheet.get(field))
    require(record.owner is None or 0 < record.owner <= LAST_USER_ID, "owner", record.owner)
    figures = {field: value for field, value in raw.items() if field not in Record.__struct_fields__}
    rest = record.sheet | {"dead": record.dead, "effects": raw.get("effects", ())}
    scene = Scene(NO_DICE.dice, updated=known.updated_by(record.name))
    work = FORMATS[rules.key].from_record(figures, rest, scene)
    return record, Newcomer(
        name=label(record.name),
        sheet=work.sheet,
        npc=record.npc,
        owner=record.owner,
        visibility=record.visibility,
        react=record.react,
        dead=record.dead if "dead" in raw else None,
        steps=tuple(work.steps),
    )


def _linked_only_to(ids: Container[object], newcomer: Newcomer) -> Newcomer:
    """End the effects that link a character to anyone but these."""
    work = Work(newcomer.sheet, NO_DICE)
    work.end(lambda effect: effect.partner is not None and effect.partner not in ids)
    return replace(newcomer, sheet=work.sheet, steps=(*newcomer.steps, *work.steps))


def _place(raw: Json, number: int) -> str:
    name = raw.get("name")
    return name if isinstance(name, str) and fold(name) else f"#{number}"


def read_sheets(
    document: Document, rules: RuleSet[Any], faults: Faults, known: KnownSheets = NO_SHEETS
) -> list[Newcomer]:
    newcomers = []
    absent = known.index.absent(_place(raw, 0) for raw in document.characters)
    for number, raw in enumerate(document.characters, 1):
        with faults.gathering(character=_place(raw, number)):
            known.index.refuse_if_mistyped(_place(raw, number), absent)
            # These characters get new ids, so a partner's id would name a stranger.
            newcomers.append(_linked_only_to((), _read_record(rules, raw, known)[1]))
    return newcomers


def require_distinct(newcomers: Iterable[Newcomer | Character], faults: Faults) -> None:
    seen: set[str] = set()
    for newcomer in newcomers:
        if fold(newcomer.name) in seen:
            with faults.gathering(row=getattr(newcomer, "row", 0)):
                raise Refusal("file-name-twice", name=newcomer.name)
        seen.add(fold(newcomer.name))


def _sound_strike(rules: RuleSet[Any], strike: Strike, target: Any) -> Strike:
    FORMATS[rules.key].check_strike(strike)
    within("strike.locations", len(strike.locations), 1, limits.HITS)
    within("strike.cover", strike.cover, 0, RUNNING_TOTAL)
    for draw in strike.dice:
        within("strike.dice", draw.sides, 1, limits.SIDES)
        within("strike.dice", draw.value, 1, draw.sides)
    importing.check_moment("strike.declared", strike.declared)
    importing.check_consequences(rules, "strike.waived", strike.waived)
    limits.at_most("effects", len(strike.inflicts), limits.EFFECTS)
    for name, effect in strike.inflicts:
        require(effect.declared and effect == importing.sound_effect(rules, target, effect), "strike.inflicts", name)
    rules.land(Work(target, NO_DICE), replace(strike, locations=strike.locations[:1], dice=()), "take", in_fight=False)
    return replace(strike, weapon=strike.weapon and importing.sound_gear(rules, "weapon", strike.weapon))


def _character(rules: RuleSet[Any], raw: Json, partners: Container[object]) -> tuple[Character, tuple[Any, ...]]:
    record, newcomer = _read_record(rules, raw)
    newcomer = _linked_only_to(partners, newcomer)
    within("id", record.id, 1, RUNNING_TOTAL)
    within("group", record.group, 1, RUNNING_TOTAL)
    limits.at_most("effects", len(record.waiting), limits.EFFECTS)
    waiting = [
        Waiting(0, 0, hit.attacker and label(hit.attacker), _sound_strike(rules, hit.strike, newcomer.sheet))
        for hit in record.waiting
    ]
    character = Character(
        id=record.id or 0,
        name=newcomer.name,
        owner=record.owner,
        npc=bool(record.npc),
        visibility=record.visibility or ("hidden" if record.npc else "open"),
        react=record.react or ("auto" if record.npc else "ask"),
        # A spawn's group is its entry's number, so a negative one is never met again.
        group=-record.group if record.group else None,
        waiting=() if newcomer.sheet.dead else tuple(waiting),
        sheet=newcomer.sheet,
    )
    return character, (*newcomer.steps, *noted("fields", list(unread(raw.get("waiting"), record.waiting))))


def _require_once(field: str, values: Iterable[int]) -> None:
    for value, count in Counter(values).items():
        if count > 1:
            raise Refusal("file-repeated", field=field, value=value)


def _sound_fight(fight: Fight, ids: list[int]) -> Fight:
    within("fight.round", fight.round, 1, RUNNING_TOTAL)
    within("fight.joined", fight.joined, 0, RUNNING_TOTAL)
    keys = [slot.key for slot in fight.slots]
    for key in (fight.turn, *keys):
        importing.check_key("fight.slots.key", key)
    for member in fight.members:
        if member not in ids:
            raise Refusal("file-fighter-unknown", id=str(member))
    _require_once("fight.slots.members", fight.members)
    _require_once("fight.slots.key", (key.joined for key in keys))
    slots = sorted((slot for slot in fight.slots if slot.members), key=lambda slot: slot.key.rank)
    # The turn stays with its slot when that one's initiative is changed by hand.
    turn = next((key for key in keys if key.joined == fight.turn.joined), fight.turn)
    turn = slots[0].key if slots and not turn.joined else turn
    joined = max([fight.joined, *(key.joined for key in keys)])
    finishing = tuple(each for each in fight.members if each in fight.finishing and fight.key_of(each) != turn)
    return replace(fight, slots=tuple(slots), turn=turn, joined=joined, finishing=finishing)


def _sound_house(rules: RuleSet[Any], house: dict[str, str | int]) -> dict[str, str]:
    known = COMMON_HOUSE_RULES | dict(rules.house_rules)
    for name in house:
        if name not in known:
            raise Refusal("house-rule-unknown", name=name, names=list(known))
    names = {rule: known[rule].read(rule, str(house[rule])) for rule in own_names.RULES if rule in house}
    with own_names.under(names):  # A formula may name an attribute.
        return {name: known[name].read(name, str(value)) for name, value in house.items()}


def _sound_people(people: People, ids: list[int]) -> People:
    """A default character that has been taken out of the file is nobody's default."""
    within("people.gms", len(people.gms), 0, limits.CHARACTERS)
    for user in (*people.gms, *people.default_characters):
        within("people", user, 0, LAST_USER_ID)
    within("people.gm_role", people.gm_role, 1, LAST_USER_ID)
    return replace(
        people, default_characters={user: each for user, each in people.default_characters.items() if each in ids}
    )


def document_notes(raw: Json, document: Document) -> list[FileNote]:
    lost = len(document.unreadable)
    # The keys of `default_characters` are read as numbers, and would pass for fields that were left unread.
    fields = {name: value for name, value in raw.items() if name != "people"}
    return [*noted("fields", list(unread(fields, document))), *noted("unreadable", [str(lost)] if lost else [])]


def read_table(raw: Json) -> TableContent:
    document, rules = read_document(raw)
    house = None if document.house is None else _sound_house(rules, document.house)
    with own_names.under(house or {}):
        return _table_content(raw, document, rules, house)


def _catalogue_gear(document: Document) -> tuple[Gear, ...]:
    sheets = (record.get("sheet", {}) for record in document.characters)
    carried = [converted(sheet.get(field, ()), list[Gear]) for sheet in sheets for field in ("weapons", "armour")]
    return tuple(dict.fromkeys(Gear(gear.line, gear.key) for each in carried for gear in each if gear.key))


def _table_content(raw: Json, document: Document, rules: RuleSet[Any], house: dict[str, str] | None) -> TableContent:
    # A whole table keeps its ids, so a link holds if the partner is in the file.
    partners = [record.get("id") for record in document.characters]
    characters = []
    remarks = {}
    faults = Faults()
    for number, record in enumerate(document.characters, 1):
        with faults.gathering(character=_place(record, number)):
            character, steps = _character(rules, record, partners)
            remarks[character.name] = steps
            characters.append(character)
    require_distinct(characters, faults)
    faults.refuse()
    ids = [character.id for character in characters if character.id]
    _require_once("id", ids)
    return TableContent(
        rules=cast(RulesKey, rules.key),
        language=document.language,
        house=house,
        rulings=None if document.rulings is None else importing.sound_rulings(rules, document.rulings),
        fight=document.fight and _sound_fight(document.fight, ids),
        characters=tuple(characters),
        notes=tuple(document_notes(raw, document)),
        remarks=remarks,
        catalogue_gear=_catalogue_gear(document),
        people=document.people and _sound_people(document.people, ids),
    )
