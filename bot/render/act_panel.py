"""This module draws the Act panel. Its menus hold the choices, so nothing is kept between clicks."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Literal
from zlib import crc32

from msgspec import json
from msgspec.structs import replace

from bot.render.fights.tracker import health
from bot.render.kit import component_ids, errors, figures
from bot.render.kit.menus import paged_menu
from bot.render.kit.reply import BUTTONS_IN_A_ROW, Button, Card, Menu, Reader, Reply, Row, Tone, in_rows
from bot.render.kit.step_writer import Writer
from bot.render.kit.styles import notice, private_writer
from bot.render.kit.text import Words, shorten
from bot.render.results.circumstances import circumstance_name
from bot.service.access import About
from bot.service.act_panel.other_actions import ActionOnOffer, OtherAction
from bot.service.act_panel.plan import MOST_PICKED, Plan
from bot.service.act_panel.queries import Aim, AllActions, Heading, OtherActions, PanelView
from bot.service.act_panel.requests import Choice, Panel
from bot.service.names import gear_name
from rules.errors import Refusal, Term
from rules.figures import Figure, total
from rules.sheet import Gear

MenuName = Literal["targets", "weapon", "mode", "situation"]
_USUAL = "usual"
"""This is a menu's value for the usual mode, and for each attacker's last weapon."""
_ACTIONS_BESIDE_THE_ATTACK = 3
FOLD = "+"
"""It starts the value of an entry that opens more circumstances."""
_LINE = 250
_LABEL = 80
"""Discord takes at most this many letters on a button."""
_TARGETS_IN_AN_ID = 40
"""So many letters of a button's id are left for its targets."""


class OnPanel(component_ids.OnTurn, frozen=True):
    seen: int

    @property
    def panel(self) -> Panel:
        return Panel(self.turn, self.seen)


class Pick(OnPanel, frozen=True, tag="pick"):
    menu: MenuName
    following: int
    """The menu's next page starts here."""


class AttackAsShown(OnPanel, frozen=True, tag="attack"):
    """A click can overtake a pick, so the menus that come with it may hold another attack than its sender saw."""

    checksum: int | None = None
    """This is the checksum of the choice that the panel showed. A panel without it attacks as its menus say."""
    targets: str | None = None
    """Their ids with dots between, unless there are too many for an id."""

    @classmethod
    def showing(cls, heading: Heading, choice: Choice) -> "AttackAsShown":
        targets = ".".join(map(str, choice.targets))
        return cls(*_where(heading), _checksum(choice), targets if 0 < len(targets) <= _TARGETS_IN_AN_ID else None)

    def choice(self, held: Choice) -> Choice:
        """Return the attack that this button was drawn for. It is refused if the menus no longer tell what that was."""
        if self.targets:
            held = replace(held, targets=tuple(map(int, self.targets.split("."))))
        if self.checksum not in (None, _checksum(held)):
            raise Refusal("panel-behind")
        return held


def _checksum(choice: Choice) -> int:
    """A menu does not remember the order of its picks, so the order does not count."""
    return crc32(json.encode([sorted(choice.targets), choice.weapon, choice.mode, sorted(choice.circumstances)]))


class Do(OnPanel, frozen=True, tag="do"):
    key: str


class ListOthers(OnPanel, frozen=True, tag="others"):
    kind: str


class PickOther(OnPanel, frozen=True, tag="other"):
    kind: str
    following: int


class ListActions(OnPanel, frozen=True, tag="actions"):
    pass


class EndTurn(OnPanel, frozen=True, tag="done"):
    pass


class Back(OnPanel, frozen=True, tag="back"):
    pass


def choice_of(menus: Mapping[MenuName, Sequence[str]]) -> Choice:
    def only(name: MenuName) -> str:
        return next((value for value in menus.get(name, ()) if value != _USUAL), "")

    targets = tuple(map(int, menus.get("targets", ())))
    circumstances = tuple(menus.get("situation", ()))
    return Choice(targets, only("weapon"), only("mode"), circumstances)


def _where(heading: Heading) -> tuple[int, int, int, int, int]:
    return heading.about.table, *heading.panel.turn, heading.panel.seen


def _weapons(words: Words, weapons: tuple[Gear, ...]) -> str:
    return " + ".join(gear_name("weapon", gear, words.language) for gear in weapons) or words("act-each-own")


def _manoeuvres(words: Words, plan: Plan) -> dict[str, str]:
    """A manoeuvre that goes with the usual mode is listed once, and in its other modes only while it is picked."""
    found = {}
    for key, modes in plan.manoeuvres.items():
        name = words.term("manoeuvre", key)
        once = modes[0] == plan.modes[0] and key != plan.choice.manoeuvre
        for mode in modes[:1] if once else modes:
            found[f"{key}/{mode}"] = name if mode == plan.modes[0] else f"{name} · {words.term('mode', mode)}"
    return found


def _move_label(words: Words, move: OtherAction) -> str:
    if move.in_a_group:
        return _other_label(words, move)
    what = " · ".join(_label_part(words, part) for part in move.offer.label)
    return f"{what}: {move.target.name}" if move.target else what


def _what_to_do(words: Words, plan: Plan) -> dict[str, str]:
    moves = {key: _move_label(words, move) for key, move in plan.moves.items()}
    if plan.only_moves and plan.choice.mode in moves:
        return moves
    modes = {
        mode if place else _USUAL: words.term("mode", plan.mode_names[mode]) for place, mode in enumerate(plan.modes)
    }
    return moves | (modes or {_USUAL: words("button-attack")}) | _manoeuvres(words, plan)


def _circumstances(words: Words, plan: Plan, opened: str) -> dict[str, str]:
    """List what is picked, and either the usual circumstances or those of the fold that was opened."""
    picked = plan.choice.circumstances
    folds = {each: plan.folds.get(each, "") for each in plan.circumstances}
    found = {each: circumstance_name(words.language, each) for each in folds if folds[each] == opened or each in picked}
    if opened:
        return found | {FOLD: words("act-fold-back")}
    return found | {FOLD + fold: words.term("act-fold", fold) for fold in sorted(set(folds.values())) if fold}


def _menus(writer: Writer, view: PanelView, turned: tuple[MenuName, int] | None, opened: str) -> list[Menu]:
    plan = view.plan
    choice = view.plan.choice

    def menu(name: MenuName, options: dict[str, str], picked: tuple[str, ...], least: int = 1, most: int = 1) -> Menu:
        start = turned[1] if turned and turned[0] == name else 0
        action = partial(Pick, *_where(view.heading), name)
        only_modifiers = name == "situation" and all(each.startswith("modifier=") for each in plan.circumstances)
        placeholder = writer("act-modifier") if only_modifiers else writer.term("menu", name)
        return paged_menu(writer, placeholder, action, options, picked, start, least, most)

    ways = _what_to_do(writer, plan)
    what_to_do = menu("mode", ways if len(ways) > 1 else {}, (choice.mode or _USUAL,))
    if choice.mode in plan.moves:  # a move has its own target and weapon
        return [what_to_do]
    weapons = {key or _USUAL: _weapons(writer, gear) for key, gear in plan.weapons.items()}
    targets = {str(each.id): each.name for each in plan.targets}
    return [
        menu("targets", targets, tuple(map(str, choice.targets)), most=plan.most_targets),
        menu("weapon", weapons, (choice.weapon or _USUAL,)),
        what_to_do,
        menu("situation", _circumstances(writer, plan, opened), choice.circumstances, 0, MOST_PICKED - 1),
    ]


def _sum(writer: Writer, parts: list[Figure]) -> str:
    base, *modifiers = parts
    return ", ".join([f"{base.reason} {base.value}", *(figures.modifier(writer, each) for each in modifiers)])


def _numbers(aim: Aim) -> str:
    return " / ".join(str(total(parts)) for parts in aim.numbers)


def _lines(writer: Writer, view: PanelView) -> list[str]:
    plan = view.plan
    weapons = () if plan.choice.mode in plan.moves else plan.weapons.get(plan.choice.weapon, ())
    lines = [shorten(writer.gear("weapon", gear, brief=True), _LINE) for gear in weapons]
    rolled = [aim for aim in view.aims if aim.numbers]
    for aim in view.aims:
        beside = f"🎯 **{_numbers(aim)}**" if len(rolled) > 1 and aim.numbers else health(writer, aim.target)
        attackers = shorten(writer.numbered(aim.attackers), _LINE)
        lines.append(f"{attackers} → **{writer.quote(aim.target.name)}** · {beside}".lstrip())
    if view.aims_left_out:
        lines.append(writer("and-more", count=view.aims_left_out))
    if len(rolled) == 1:
        lines.append(writer("act-number", number=_numbers(rolled[0])))
        lines += [shorten(f"-# {_sum(writer, parts)}", _LINE) for parts in rolled[0].numbers]
    if len(rolled) > 1:
        lines.append(f"-# {writer('act-numbers')}")
    for obstacle, names in view.unable.items():
        reason = writer("step-unable", obstacle=writer.term("effect", obstacle))
        lines.append(f"⚠️ {shorten(writer.numbered(names), _LINE)} · {reason}")
    if view.problem:
        lines.append(f"⚠️ {errors.cause(writer, view.problem)}")
    return lines


def _next_turn(words: Words, heading: Heading) -> Button:
    return Button(words("button-next-turn"), EndTurn(*_where(heading)), "primary")


def _attack_button(writer: Writer, view: PanelView) -> Button:
    choice = view.plan.choice
    if move := view.plan.moves.get(choice.mode):
        return Button(shorten(_move_label(writer, move), _LABEL), Do(*_where(view.heading), move.key), "danger")
    names = {each.id: each.name for each in view.plan.targets}
    named = Words(writer.language, markdown=False).numbered(names[each] for each in choice.targets)
    if choice.manoeuvre:
        manoeuvre = writer.term("manoeuvre", choice.manoeuvre)
        label = f"{manoeuvre}: {named}" if named else manoeuvre
        counted = writer("act-manoeuvre-many", manoeuvre=manoeuvre, count=len(choice.targets))
    else:
        label = writer("act-attack-at", names=named) if named else writer("button-attack")
        counted = writer("button-attack-many", count=len(choice.targets))
    label = label if len(label) <= _LABEL else counted
    return Button(label, AttackAsShown.showing(view.heading, choice), "danger", disabled=not view.ready)


def _action_button(words: Words, heading: Heading, action: ActionOnOffer) -> Button:
    click = ListOthers if action.has_menu else Do
    return Button(words.term("button-do", action.kind), click(*_where(heading), action.kind))


def _buttons(writer: Writer, view: PanelView) -> list[Button]:
    """What only sets the character's own state waits on the second page, with whatever finds no room here."""
    actions = [_action_button(writer, view.heading, each) for each in view.others if each.place == "button"]
    apart = any(each.place == "apart" for each in view.others)
    room = _ACTIONS_BESIDE_THE_ATTACK if apart else _ACTIONS_BESIDE_THE_ATTACK + 1
    second_page = ListActions(*_where(view.heading))
    if len(actions) > room:
        actions[_ACTIONS_BESIDE_THE_ATTACK:] = [Button(writer("button-do-all"), second_page)]
    elif apart:
        actions.append(Button(writer("button-do-apart"), second_page))
    buttons = [_attack_button(writer, view), *actions, _next_turn(writer, view.heading)]
    return buttons[:BUTTONS_IN_A_ROW]  # the tracker has Next turn too


def _reply(writer: Writer, heading: Heading, text: str, *rows: Row) -> Reply:
    title = writer("tracker-title", round=heading.panel.turn[1], name=writer.quote(heading.name))
    return Reply([Card(title, text, Tone.WAITING)], list(rows), private=True)


def panel(
    reader: Reader, view: PanelView, turned: tuple[MenuName, int] | None = None, remark: str = "", opened: str = ""
) -> Reply:
    """`turned` is a menu, and where its page starts. `remark` is the id of a message to begin with.

    `opened` is the fold of circumstances to list.
    """
    writer = private_writer(reader, view.heading.about)
    lines = [writer(remark)] if remark else []
    text = shorten("\n".join([*lines, *_lines(writer, view)]), reader.page_size())
    return _reply(writer, view.heading, text, *_menus(writer, view, turned, opened), _buttons(writer, view))


def after_attack(reader: Reader, heading: Heading) -> Reply:
    """Draw the panel without Attack, which a second tap would otherwise find ready."""
    writer = private_writer(reader, heading.about)
    buttons = [Button(writer("button-act-more"), Back(*_where(heading))), _next_turn(writer, heading)]
    return _reply(writer, heading, writer("act-done"), buttons)


def turn_over(reader: Reader, about: About) -> Reply:
    return notice(reader, about, "act-turn-over")


def _label_part(words: Words, part: Term | Gear | str) -> str:
    if isinstance(part, Term):
        return words.term(part.family, part.key)
    return gear_name("weapon", part, words.language) if isinstance(part, Gear) else part


def _other_label(words: Words, other: OtherAction) -> str:
    names = []
    if other.in_a_group:
        names.append(Words(words.language, markdown=False).numbered(each.name for each in other.actors))
    if other.target:
        names.append(other.target.name)
    what = " ".join(_label_part(words, part) for part in other.offer.label)
    return ": ".join(filter(None, [" → ".join(names), what]))


def all_actions(reader: Reader, view: AllActions) -> Reply:
    """Draw the second page: what sets the character's own state, and then the other actions."""
    writer = private_writer(reader, view.heading.about)
    actions = sorted((each for each in view.actions if each.place != "menu"), key=lambda each: each.place != "apart")
    buttons = [_action_button(writer, view.heading, each) for each in actions]
    buttons.append(Button(writer("button-back"), Back(*_where(view.heading)), "primary"))
    rows = in_rows(buttons)
    return _reply(writer, view.heading, writer("act-about-all"), *rows)


def others(reader: Reader, view: OtherActions, start: int = 0) -> Reply:
    writer = private_writer(reader, view.heading.about)
    where = _where(view.heading)
    options = {each.key: _other_label(writer, each) for each in view.actions}
    action = partial(PickOther, *where, view.kind)
    menu = paged_menu(writer, writer.term("button-do", view.kind), action, options, start=start)
    back = Button(writer("button-back"), Back(*where))
    return _reply(writer, view.heading, writer.term("act-about", view.kind), menu, [back])
