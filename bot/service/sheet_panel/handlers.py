"""These handlers carry out what is tapped under a sheet. Each checks afresh that the sheet is the caller's."""

import re
from collections.abc import Iterable
from functools import partial
from typing import Any

from bot.service.care.endings import end_by_hand
from bot.service.care.requests import AddEffect
from bot.service.characters.checks import require_light_load
from bot.service.characters.steps import NothingChanged
from bot.service.draft import Draft, carry_out, carry_out_as
from bot.service.files import gear_cells
from bot.service.gear.carried import namesake
from bot.service.gear.equipping import equip
from bot.service.model import Character
from bot.service.sheet_panel.item_keys import EQUIPMENT, SPARE_ARMOUR, belongings, effect_key, require_held
from bot.service.sheet_panel.requests import DropGear, EndEffects, EquipGear, LevelUp, TakeEffect, TakeGear
from bot.service.sheet_panel.steps import WeaponInHand
from rules.changes import GEAR_KINDS, Change, Item, make
from rules.errors import Refusal, Term
from rules.files.faults import Faults
from rules.gear import spare
from rules.parsing.form_faults import in_field, with_every_fault
from rules.parsing.text import clean
from rules.registry import EDITORS
from rules.sheet import Gear
from rules.steps import GearRemoved
from rules.work import Work

_FIGURES = "form-raise"
_WHOLE = re.compile(r"[0-9]{1,4}")
_DECIMAL = re.compile(r"[0-9]{1,4}(?:[.,][0-9]{1,2})?")


def _own_character(draft: Draft, character_id: int) -> Character:
    character = draft.table.character(character_id)
    draft.secret |= character.visibility == "offstage"
    return draft.require_control(character)


def _lowering(before: Item, after: Item) -> Refusal:
    is_term = before.kind in ("skill", "trait") and not before.own_words
    name = Term(before.kind, before.name) if is_term else before.name
    return Refusal("level-up-lowers", kind=before.kind, name=name, before=before.value, after=after.value)


def _require_no_loss(changes: Iterable[Change]) -> None:
    """`WS 5` sets the figure to 5, and whoever types that on gaining a level has left out the plus."""
    faults = Faults()
    for change in changes:
        if change.before and change.after and change.after.value < change.before.value:
            faults.found.append(_lowering(change.before, change.after))
    faults.refuse()


def _write(draft: Draft, work: Work[Any], lines: Iterable[tuple[str, str]], faults: Faults) -> None:
    """Write pieces of a stat line on the sheet, as one change. Each comes after the label of its field."""
    editor = EDITORS[draft.rules.key]
    trial = Work(work.sheet, work.scene)
    changes: list[Change] = []
    remarks = []
    for label, line in lines:
        with in_field(faults, label):
            reading = Work(trial.sheet, work.scene)
            read_changes = partial(editor.read_changes, reading, whole=False)
            read = with_every_fault(read_changes, line) if label == _FIGURES else read_changes(line)
            _require_no_loss(read)
            editor.apply(trial, read)
            changes += read
            remarks += reading.steps
    faults.refuse()
    # A first list of skills must not take away those that the sheet had without saying so.
    implied = [Change(after=item) for item in editor.implied(work.sheet, trial.sheet)]
    make(editor, work, [*implied, *changes])
    require_light_load(work.sheet)
    work.steps += remarks


@carry_out.register
def level_up(request: LevelUp, draft: Draft) -> None:
    character = _own_character(draft, request.character)
    lines = [(f"stat-{heading}", f"{heading}: {text}") for heading, text in request.lists.items() if text.strip()]
    if request.figures.strip():
        lines.insert(0, (_FIGURES, request.figures))
    if not lines:
        raise Refusal("form-left-empty")
    with draft.changing(character.id) as work:
        _write(draft, work, lines, Faults())
        if not work.steps:
            work.note(NothingChanged())


@carry_out.register
def take_gear(request: TakeGear, draft: Draft) -> None:
    character = _own_character(draft, request.character)
    if not any(request.texts.values()):
        raise Refusal("form-left-empty")
    language = draft.table.settings.language
    with draft.changing(character.id) as work:
        faults = Faults()
        for kind in GEAR_KINDS:
            for text in request.texts.get(kind, ()):
                with faults.gathering():
                    listed = gear_cells.read_several(draft.rules, kind, text, language, draft.library_index)
                    for gear in listed.gear:
                        equip(draft.rules, work, kind, gear, namesake(kind, work.sheet.carried(kind), gear))
                    work.steps += listed.notes
        _write(draft, work, (("stat-gear", f"gear: {text}") for text in request.texts.get(EQUIPMENT, ())), faults)
        if not work.steps:
            work.note(NothingChanged())


def _put_on(draft: Draft, work: Work[Any], gear: Gear) -> None:
    """Whatever has to make way for this piece becomes spare, and is not lost."""
    equip(draft.rules, work, "armour", gear, namesake("armour", work.sheet.armour, gear))
    for step in [step for step in work.steps if isinstance(step, GearRemoved)]:
        work.steps.remove(step)
        spare.keep(work, step.gear)


@carry_out.register
def equip_gear(request: EquipGear, draft: Draft) -> None:
    character = _own_character(draft, request.character)
    item = belongings(draft.rules.key, character.sheet).get(request.key)
    if item is None or item.gear is None:
        raise Refusal("no-longer-on-sheet")
    with draft.changing(character.id) as work:
        if item.kind == "weapon":
            work.change(last_weapon=work.sheet.weapons.index(item.gear))
            work.note(WeaponInHand(item.gear))
        elif item.kind == "armour":
            work.change(armour=spare.without(work.sheet.armour, item.gear))
            spare.keep(work, item.gear)
        else:
            _put_on(draft, work, item.gear)


@carry_out.register
def drop_gear(request: DropGear, draft: Draft) -> None:
    character = _own_character(draft, request.character)
    held = belongings(draft.rules.key, character.sheet)
    require_held(request.keys, held)
    items = [held[key] for key in request.keys]
    with draft.changing(character.id) as work:
        make(EDITORS[draft.rules.key], work, [Change(before=item) for item in items if item.kind != SPARE_ARMOUR])
        for gear in (item.gear for item in items if item.gear and item.kind == SPARE_ARMOUR):
            spare.take_out(work, gear)
            work.note(GearRemoved("armour", gear))


def _typed_number(field: str, text: str, pattern: re.Pattern[str], faults: Faults) -> float | None:
    typed = clean(text)
    number = float(typed.replace(",", ".")) if pattern.fullmatch(typed) else 0
    if typed and not number:
        faults.found.append(Refusal("field-needs-number", field=Term("form", field), text=text))
    return number or None


@carry_out.register
def take_effect(request: TakeEffect, draft: Draft) -> None:
    character = _own_character(draft, request.character)
    faults = Faults()
    rounds = _typed_number("effect-rounds", request.rounds, _WHOLE, faults)
    hours = _typed_number("effect-hours", request.hours, _DECIMAL, faults)
    level = _typed_number("effect-level", request.level, _WHOLE, faults)
    faults.refuse()
    draft.pinned["target"] = [character.id]
    added = AddEffect(
        character.name,
        request.effect,
        rounds=int(rounds) if rounds else None,
        hours=hours,
        level=int(level) if level else None,
        gives=request.gives.strip() or None,
    )
    carry_out_as(added, draft)


def _end_effects_of(draft: Draft, character: Character, keys: tuple[str, ...]) -> None:
    if not draft.replayed:  # after a correction, those that are still there end all the same
        require_held(keys, map(effect_key, character.sheet.effects))
    with draft.changing(character.id) as work:
        end_by_hand(draft.rules, work, lambda effect: effect_key(effect) in keys)


@carry_out.register
def end_effects(request: EndEffects, draft: Draft) -> None:
    for character_id, keys in request.keys.items():
        _end_effects_of(draft, _own_character(draft, character_id), keys)
