"""A sheet or a strike that comes from a file is checked here for what play could not have made."""

from functools import cache
from typing import get_args

from msgspec.structs import replace

from rules import limits
from rules.doombc.attack.manoeuvre import MANOEUVRES
from rules.doombc.attack.modes import Mode
from rules.doombc.attack.strike import Strike
from rules.doombc.character import equipment_items, spelling
from rules.doombc.character.equipment import LIMBS, PAIRED, VARIANTS, Equipment
from rules.doombc.character.sheet import CHARACTERISTICS, LOCATIONS, Ablative, CriticalWound, Drain, Sheet
from rules.doombc.character.sources import SOURCES
from rules.doombc.character.spelling import STAT_LINE_ARMOUR
from rules.doombc.checks import circumstances
from rules.doombc.damage import crit_record, crit_table, death
from rules.doombc.effects import DECLARED, cover, engine
from rules.doombc.feature import FEATURES
from rules.doombc.hordes import magnitude as hordes_magnitude
from rules.doombc.infamy import pool as infamy_pool
from rules.doombc.notation import read_damage, words
from rules.doombc.ruleset import DoomBC
from rules.effects import EFFECT_WORDS, Effect
from rules.effects.consequence import walk
from rules.errors import Refusal
from rules.files.importing import (
    LAST_ROW,
    RUNNING_TOTAL,
    check_consequences,
    require,
    sound_rulings,
    sound_sheet,
    within,
)
from rules.hazards import Circumstance, Shelter
from rules.orders import BodyPart, DamageType
from rules.parsing.text import fold, label, tidy
from rules.time import MINUTES_IN_A_DAY, MINUTES_IN_AN_HOUR
from rules.work import Scene, Work

_RULES = DoomBC()
_MOST_PEN_FACTOR = 100
_OPTION_LENGTH = 6_000
"""This is the most that Discord lets a user type into an option."""
own_armour_keys: tuple[str, ...] = (STAT_LINE_ARMOUR,)


@cache
def _left_by_rows() -> tuple[frozenset[str], frozenset[str]]:
    """Return the scopes that an effect may have, and the rows that leave a lingering one."""
    scopes = {"all", *CHARACTERISTICS}
    lingering = set[str]()
    for damage_type in get_args(DamageType):
        for part in get_args(BodyPart):
            for level in range(1, LAST_ROW + 1):
                for each in walk(crit_table.row(damage_type, part, level)):
                    if "from_row" in DECLARED.tags(each.do):
                        lingering.add(f"{damage_type} {part} {level}")
                    elif each.do in EFFECT_WORDS.keys:
                        scopes.update(each.of)
    return frozenset(scopes), frozenset(lingering)


def _check_effect(effect: Effect) -> None:
    if effect.own_words:
        return
    scopes, rows = _left_by_rows()
    if "from_row" in DECLARED.of(effect).tags:
        require(effect.cause in rows, "effects.cause", effect.cause)
        require(effect.part, "effects.part", effect.part)
        return
    if "scope" in DECLARED.of(effect).includes:
        scopes = frozenset(kind for kind in DECLARED.by_kind if kind.startswith(f"{effect.kind}_"))
    if cover.is_cover(effect):
        scopes = cover.SCOPES
    if "hazard" in DECLARED.of(effect).tags:
        scopes = frozenset((*get_args(Circumstance), *get_args(Shelter)))
    scopes |= {word for _, word in DECLARED.of(effect).scopes}
    require(scopes.issuperset(effect.scope), "effects.scope", ", ".join(effect.scope))
    if effect.until == "restored":
        require(effect.scope and effect.scope[0] in CHARACTERISTICS, "effects.scope", ", ".join(effect.scope))


def _check_figures(sheet: Sheet) -> None:
    within("wounds.max", sheet.max_wounds, 1)
    within("wounds.current", sheet.wounds, -RUNNING_TOTAL, sheet.max_wounds)
    for name, maximum in sheet.maxima.items():
        within(f"characteristics.{name}.max", maximum, 0)
    for changed, amount in sheet.permanent.items():
        require(changed in (*CHARACTERISTICS, infamy_pool.FATES), "permanent", changed)
        within(f"permanent.{changed}", amount, -RUNNING_TOTAL, RUNNING_TOTAL)
    for name, rating in sheet.unnatural.items():
        within(f"unnatural.{name}", rating, 0)
    for trait, rating in sheet.traits.items():
        require(trait in FEATURES["trait"], "traits", trait)
        highest = limits.NUMBER if FEATURES["trait"][trait].rating else 1
        within(trait, rating, -limits.NUMBER if trait == "size" else 0, highest)
    within("infamy.current", sheet.infamy, 0)
    within("psy_rating", sheet.psy_rating, 0)
    within("reactions_used", sheet.reactions_used, 0)
    within("care.minutes", sheet.care.minutes if sheet.care else None, 0, MINUTES_IN_A_DAY)
    require(sheet.patron in ("", *words.PATRONS.keys), "patron", sheet.patron)
    limits.at_most("effects", len(sheet.counts) + len(sheet.stance), limits.EFFECTS)
    for counted, count in sheet.counts.items():
        within(f"counts.{counted}", count, 0)
    for mode in sheet.stance:
        require(mode in get_args(Mode), "stance", mode)
    if sheet.field:
        within("field.rating", sheet.field.rating, 0)
        within("field.overload", sheet.field.overload, 0)
    for minutes in (*sheet.rested.values(), sum(sheet.rested.values())):
        within("rested", minutes, 0, MINUTES_IN_A_DAY - 1)


def _sound_pools(pools: tuple[Ablative, ...]) -> tuple[Ablative, ...]:
    limits.at_most("effects", len(pools), limits.EFFECTS)
    for index, pool in enumerate(pools):
        within("ablative.amount", pool.amount, 0)
        within("ablative.size", pool.size, pool.amount)
        if any(fold(earlier.source) == fold(pool.source) for earlier in pools[:index]):
            raise Refusal("said-twice", word=pool.source or "ablative")
    return tuple(replace(pool, source=pool.source and label(pool.source)) for pool in pools)


def _sound_drain(drain: Drain) -> Drain:
    within("drains.amount", drain.amount, 1)
    within("drains.hours_per_point", drain.hours_per_point, 1)
    require(0 <= drain.minutes < drain.hours_per_point * MINUTES_IN_AN_HOUR, "drains.minutes", drain.minutes)
    require(not drain.source or drain.source in SOURCES, "drains.source", drain.source)
    limits.at_most("line", len(drain.blocked_until), _OPTION_LENGTH)
    return replace(drain, blocked_until=tidy(drain.blocked_until))


def _sound_criticals(sheet: Sheet) -> tuple[CriticalWound, ...]:
    require(len(sheet.criticals) <= crit_record.MOST_KEPT, "criticals", len(sheet.criticals))
    for wound in sheet.criticals:
        within("criticals.level", wound.level, 1, LAST_ROW)
        limits.at_most("line", len(wound.text), limits.LINE)
    if sheet.wounds == sheet.max_wounds:
        return ()
    return tuple(replace(wound, text=tidy(wound.text)) for wound in sheet.criticals)


def _check_horde(sheet: Sheet) -> None:
    if sheet.horde is None:
        return
    within("magnitude.current", sheet.wounds, 0, sheet.max_wounds)
    within("horde.psychological", sheet.horde.psychological, 0)
    within("horde.lost", sheet.horde.lost, 0, RUNNING_TOTAL)
    within("horde.period", sheet.horde.period, -RUNNING_TOTAL, RUNNING_TOTAL)
    hordes_magnitude.refuse(sheet, ablative=sheet.pools, infamy=sheet.infamy is not None, drains=sheet.drains)
    for effect in sheet.effects:
        require(effect.own_words or "for_hordes" in DECLARED.of(effect).tags, "effects", effect.kind)


def _kept(name: str) -> str:
    return tidy(name)[: limits.NAME]


def _sound_piece(piece: Equipment) -> Equipment:
    if piece.own_words:
        require(fold(piece.name), "equipment", piece.name)
        return Equipment(_kept(piece.name), own_words=True)
    require(piece.name in FEATURES["gear"], "equipment", piece.name)
    require(piece.name in PAIRED if piece.side else piece.name not in LIMBS, "equipment.side", piece.side)
    require(piece.variant in ("", *VARIANTS.get(piece.name, ())), "equipment.variant", piece.variant)
    return piece


def _sound_lists(sheet: Sheet) -> Sheet:
    for skill in sheet.skills:
        require(skill.own_words or skill.name in words.SKILLS.keys, "skills", skill.name)
        within(skill.name, skill.rank, -limits.NUMBER)
    for key in sheet.remarks:
        require(key in sheet.traits, "remarks", key)
    sheet = replace(
        sheet,
        other_traits=tuple(map(_kept, sheet.other_traits)),
        other_talents=tuple(map(_kept, sheet.other_talents)),
        equipment=equipment_items.distinct(map(_sound_piece, sheet.equipment)),
        remarks={key: _kept(remark) for key, remark in sheet.remarks.items()},
        skills=tuple(replace(each, name=_kept(each.name), speciality=_kept(each.speciality)) for each in sheet.skills),
    )
    names = (*sheet.other_traits, *sheet.other_talents, *(each.name for each in sheet.skills))
    limits.at_most("line", sum(len(name) + 1 for name in names), 2 * limits.BLOCK)
    limits.at_most("line", sum(len(piece.name) + 1 for piece in sheet.equipment), 2 * limits.BLOCK)
    for name in sheet.gives:
        require(name in names or name in sheet.traits, "gives", name)
    for given in filter(None, (*sheet.gives.values(), *(effect.gives for effect in sheet.effects))):
        written = spelling.own_bonuses(given)
        require(_RULES.read_bonuses(written) == given, "gives", written)
    return sheet


def sound(sheet: Sheet, scene: Scene) -> Sheet:
    """Return the sheet as the rules themselves would hold it, or refuse it."""
    sheet = _sound_lists(_RULES.upgraded(sheet))
    _check_figures(sheet)
    _check_horde(sheet)
    if sheet.death and sheet.dead:  # a rescue must lead to a sound sheet too
        sound(death.without_the_blow(sheet), scene)
    elif sheet.death:
        sheet = replace(sheet, death=None)
    sheet = sound_sheet(_RULES, sheet, own_armour_keys)
    for effect in sheet.effects:
        _check_effect(effect)
    check_consequences(_RULES, "immune", sheet.immune)
    require(sum(gear.key == STAT_LINE_ARMOUR for gear in sheet.armour) < 2, "key", STAT_LINE_ARMOUR)
    limits.at_most("effects", len(sheet.drains), 2 * limits.EFFECTS)
    work = Work(sheet, scene)
    work.change(
        pools=_sound_pools(sheet.pools),
        drains=tuple(map(_sound_drain, sheet.drains)),
        criticals=_sound_criticals(sheet),
        rulings=sound_rulings(_RULES, sheet.rulings),
        untreated=0 if sheet.horde else min(max(0, sheet.untreated), sheet.max_wounds - sheet.wounds),
    )
    if sheet.horde:
        shaken = min(sheet.horde.psychological, sheet.max_wounds - sheet.wounds)
        work.change(horde=replace(sheet.horde, psychological=shaken), dead=sheet.dead or not sheet.wounds)
    for name in CHARACTERISTICS:
        if sheet.value(name):
            engine.EFFECTS.end_caused_by(work, f"zero {name}")
    return work.sheet


def check_strike(strike: Strike) -> None:
    for location in strike.locations:
        require(location in ("", "random", *LOCATIONS), "strike.locations", location)
    for name in read_damage(strike.line).dice.names:
        require(name in strike.figures, "strike.figures", name)
    within("strike.most_hits", strike.most_hits, 0, limits.HITS)
    if strike.again:
        circumstances.read(strike.again.situation)
    require(strike.manoeuvre in ("", *MANOEUVRES), "strike.manoeuvre", strike.manoeuvre)
    for figure in (strike.effort.score, strike.effort.target) if strike.effort else ():
        within("strike.effort", figure, -limits.RESULT, limits.RESULT)
    within("strike.degrees", strike.degrees, 0, RUNNING_TOTAL)
    for figure in (strike.added, strike.evade_modifier, *strike.figures.values()):
        within("strike", figure, -limits.RESULT, limits.RESULT)
    within("strike.extra_dice", strike.extra_dice, 0, limits.DICE)
    within("strike.first_hit_dice", strike.first_hit_dice, 0, strike.extra_dice)
    within("strike.extreme_dice", strike.extreme_dice, 0, strike.first_hit_dice)
    within("strike.pen_factor", strike.pen_factor, 1, _MOST_PEN_FACTOR)
    within("strike.row", strike.row, 1, LAST_ROW)
