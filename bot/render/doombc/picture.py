"""This module says what the picture of a `doombc` sheet shows. Its alt text tells the same."""

from bot.render.doombc import hordes
from bot.render.kit.step_writer import Writer
from bot.render.kit.text import signed
from bot.render.pictures.figures import Body, Crowd, Harm, Meter, Part
from rules.doombc.character.equipment import LIMBS, Equipment
from rules.doombc.character.sheet import CHARACTERISTICS, LOCATIONS, Sheet
from rules.doombc.damage import soak
from rules.doombc.effects import DECLARED
from rules.effects import Effect

_BY_TAG: dict[str, Harm] = {"lost_limb": "lost", "useless_limb": "useless"}
_GRAVEST_FIRST: tuple[Harm, ...] = ("lost", "useless", "hurt", "whole")


def _location(effect: Effect) -> str:
    return effect.part or ("head" if "on_head" in DECLARED.of(effect).tags else "")


def _harm(effect: Effect, otherwise: Harm, whole_limb: bool = False) -> int:
    """Return how grave it is for the end of a limb, or for the whole limb."""
    tags = DECLARED.of(effect).tags
    harms = (harm for tag, harm in _BY_TAG.items() if tag in tags and (not whole_limb or "whole_limb" in tags))
    return _GRAVEST_FIRST.index(next(harms, otherwise))


def _is_splinted(effect: Effect) -> bool:
    return effect.cause == "treatment" and "useless_limb" in DECLARED.of(effect).tags


def _bionic(writer: Writer, piece: Equipment) -> str:
    if piece.name in LIMBS:
        return writer("picture-bionic")
    return f"{writer('picture-bionic')}: {writer.term('situation', piece.name.removeprefix('bionic_'))}"


def _injury(writer: Writer, effect: Effect) -> str:
    """A table's own words may be in a script that the font lacks, so they are left to the text."""
    if _is_splinted(effect):
        return writer("picture-splint")
    name = writer("picture-other-effect") if effect.own_words else writer.term("effect", effect.kind)
    return f"{name}\xa0{signed(effect.level)}" if effect.level else name


def _part(writer: Writer, sheet: Sheet, location: str) -> Part:
    here = [effect for effect in sheet.effects if _location(effect) == location and not sheet.dead]
    here.sort(key=lambda effect: _harm(effect, "hurt"))
    return Part(
        writer.term("location", location),
        soak.armour_points(sheet, location),
        _GRAVEST_FIRST[min((_harm(effect, "hurt", whole_limb=True) for effect in here), default=-1)],
        _GRAVEST_FIRST[min((_harm(effect, "whole") for effect in here), default=-1)],
        tuple(dict.fromkeys(_injury(writer, effect) for effect in here)),
        tuple(_bionic(writer, piece) for piece in sheet.equipment if piece.location == location),
        any(map(_is_splinted, here)),
        any("treat:stump" in DECLARED.of(effect).tags for effect in here),
    )


def body(writer: Writer, sheet: Sheet) -> Body | Crowd:
    if sheet.horde:
        return hordes.crowd(writer, sheet)
    if sheet.dead:  # as in the text, which gives neither Wounds nor effects for the dead
        wounds = Meter(writer.term("look", "dead").capitalize(), "", 0, 1)
    else:
        label = writer("picture-wounds", wounds=signed(sheet.wounds), maximum=sheet.max_wounds)
        notes = [writer("picture-critical")] if sheet.wounds < 0 else []
        if sheet.ablative:
            notes.append(writer("picture-ablative", amount=sheet.ablative))
        wounds = Meter(label, " · ".join(notes), sheet.wounds, sheet.max_wounds, sheet.ablative)
    parts: dict[str, Part] = {location: _part(writer, sheet, location) for location in LOCATIONS}
    values = {name: (sheet.value(name), sheet.maximum(name)) for name in CHARACTERISTICS}
    damaged = tuple(Meter(name, f"{now}/{most}", now, most) for name, (now, most) in values.items() if now < most)
    told = [
        ", ".join(filter(None, [wounds.label, wounds.figure])),
        *(f"{meter.label} {meter.figure}" for meter in damaged),
        *(", ".join([f"{part.name}: AP {part.armour}", *part.bionics, *part.injuries]) for part in parts.values()),
    ]
    return Body(". ".join(told), wounds, parts, writer("picture-caption", bonus=sheet.bonus("T")), damaged)
