"""Critical rows and reminders in words. Each kind of consequence is worded once."""

from collections.abc import Iterable

from bot import locales
from bot.render.doombc import crit_lines, diseases, hazards
from bot.render.kit.step_writer import Writer
from rules.doombc.character.sheet import CHARACTERISTICS
from rules.doombc.character.shield import paired
from rules.doombc.cover.materials import MATERIALS
from rules.doombc.damage import crit_table
from rules.doombc.damage.criticals import lingering_of, told_by_line
from rules.doombc.effects import DECLARED, cover
from rules.effects import EFFECT_WORDS, Consequence, Effect
from rules.orders import RowRuling
from rules.time import MINUTES_IN_AN_HOUR


def _scope(writer: Writer, scope: Iterable[str]) -> str:
    return ", ".join(each if each in CHARACTERISTICS else _scope_name(writer, each) for each in scope)


def _scope_name(writer: Writer, word: str) -> str:
    return writer.term("scope" if locales.has("en", f"scope-{word}") else "effect", word)


def _lasts(writer: Writer, each: Consequence) -> str:
    if each.rounds in ("same", "DoF"):
        return writer.term("lasts-rounds", each.rounds)
    if each.rounds == "0" or each.turns == "0":
        return writer("lasts-this-round" if each.rounds else "lasts-this-turn")
    for unit, amount in (("rounds", each.rounds), ("turns", each.turns), ("hours", each.hours)):
        if amount.isdecimal() and unit == "hours":
            return writer(
                "lasts-time-or-aid" if each.until else "lasts-time",
                time=writer.duration(MINUTES_IN_AN_HOUR * int(amount)),
            )
        if amount:
            return (
                writer(f"lasts-{unit}", count=int(amount))
                if amount.isdecimal()
                else writer(f"lasts-dice-{unit}", dice=amount)
            )
    return writer.term("until", each.until) if each.until else ""


def _all(writer: Writer, consequences: Iterable[Consequence]) -> str:
    return ", ".join(consequence(writer, each) for each in consequences)


def _branches(writer: Writer, each: Consequence, *labels: str) -> str:
    branches = zip(labels, (each.then, each.otherwise, each.badly), strict=False)
    return "; ".join(writer(label, then=_all(writer, branch)) for label, branch in branches if branch)


def consequence(writer: Writer, each: Consequence) -> str:
    then = "" if each.do == "roll" else _all(writer, each.then)
    match each.do:
        case "test":
            branches = _branches(writer, each, "if-failed", "if-passed", "if-failed-badly")
            return f"{each.of[0]}{each.modifier:+} ({branches})"
        case "if":
            return f"{writer.term('if', each.of[0])} ({_branches(writer, each, 'if-yes', 'if-no')})"
        case "chance" if each.faces:
            came_up = each.faces[0] <= each.percent
            return writer("chance-rolled", percent=each.percent, roll=each.faces[0], came_up=came_up, then=then)
        case "chance":
            return writer("chance-open", percent=each.percent, then=then)
        case "roll":
            cases = (
                f"{'–'.join(map(str, dict.fromkeys(case.faces)))}: {_all(writer, case.then)}" for case in each.then
            )
            return f"{each.amount} ({'; '.join(cases)})"
        case "lingering":
            when = ", ".join(filter(None, [writer.term("event", each.of[0]), _lasts(writer, each)]))
            return f"{when}: {then}"
        case "harm":
            return writer("do-damage", amount=each.amount, of=each.text)
        case "nearby" | "all_near":
            return writer("do-nearby" if each.amount else "do-close-by", amount=each.amount, then=then)
        case kind if kind in EFFECT_WORDS.keys:
            amount = writer("amount-metres") if each.amount == "metres" else each.amount or each.modifier or ""
            scope = each.of and f"({_scope(writer, each.of)})"
            return " ".join(
                str(part) for part in (writer.term("effect", kind), amount, scope, _lasts(writer, each)) if part
            )
    return writer(f"do-{each.do}", amount=each.amount, modifier=each.modifier, of=", ".join(each.of), then=then)


def _cover_detail(writer: Writer, effect: Effect) -> str:
    """Return the material and the bare places."""
    parts = [writer.term("material", word).lower() for word in effect.scope if word in MATERIALS]
    if bare := paired(cover.bare_places(effect)):
        names = (writer.term("covered", each) for each in bare)
        parts.append(writer("cover-bare", places=", ".join(names)))
    return "; ".join(parts)


def effect_detail(writer: Writer, effect: Effect) -> str:
    if does := lingering_of(effect):
        return f"{writer.term('event', does.of[0])}: {_all(writer, does.then)}"
    if cover.is_cover(effect):
        return _cover_detail(writer, effect)
    if "hazard" in DECLARED.of(effect).tags:
        return hazards.detail(writer, effect)
    if effect.until == "restored":
        return f"{effect.scope[0]} 0"
    scope = _scope(writer, (each for each in effect.scope if each != "this_arm"))
    return ", ".join(filter(None, [scope, *diseases.details(writer, effect)]))


def ends_sooner(effect: Effect) -> bool:
    return effect.until == "fight_ends" and "ends_sooner" in DECLARED.names(effect)


def row_name(writer: Writer, damage_type: str, location: str) -> str:
    return f"{writer.term('type', damage_type)}, {writer.term('location', location).lower()}"


def row(writer: Writer, ruling: RowRuling) -> list[str]:
    lines = [f"**{row_name(writer, ruling.type, ruling.location)}, {ruling.level}**"]
    level = ruling.use_level or ruling.level
    used = crit_table.row(ruling.type, ruling.location, level)
    if ruling.text or told_by_line(used).isdisjoint(ruling.without):
        lines.append(f"> {crit_lines.line(writer, ruling.type, ruling.location, level, ruling.text)}")
    if ruling.use_level:
        lines.append(writer("row-used", level=ruling.use_level))
    lines += [f"• {consequence(writer, each)}" for each in used]
    if ruling.without:
        lines.append(writer("row-without", kinds=", ".join(writer.term("effect", kind) for kind in ruling.without)))
    return lines
