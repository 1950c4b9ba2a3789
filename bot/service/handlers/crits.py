"""A table's own versions of critical rows, for everyone or for one character."""

from msgspec.structs import replace

from bot.service import steps
from bot.service.command import Command, carry_out
from bot.service.requests import ResetRow, SetRow
from bot.service.seat import Seat
from rules import limits
from rules.errors import Refusal
from rules.orders import RowRuling
from rules.scanner import nearest
from rules.text import fold, split_list, tidy


def consequence_kinds(seat: Seat, text: str) -> tuple[str, ...]:
    known, kinds = seat.rules.consequences, []
    for word in split_list(text):
        typed = fold(word).replace("_", " ")
        if typed not in known:
            near = nearest(typed, known)
            raise (
                Refusal("name-near", name=word, suggestion=near) if near else Refusal("consequence-unknown", name=word)
            )
        kinds.append(known[typed])
    return tuple(dict.fromkeys(kinds))


def _rule(command: Command, character: str | None, ruling: RowRuling, reset: bool) -> None:
    def changed(rulings: tuple[RowRuling, ...]) -> tuple[RowRuling, ...]:
        others = tuple(each for each in rulings if each.row != ruling.row)
        if reset and others == rulings:
            raise Refusal("row-not-ruled")
        return others if reset else (*others, ruling)

    if character is None:
        settings = command.table.settings
        command.table.set_settings(replace(settings, rulings=changed(settings.rulings)))
        command.say(steps.RowRuled(ruling, reset))
        return
    for target in command.several(character):
        command.secret |= target.visibility == "offstage"
        with command.changing(target.id) as work:
            work.sheet = command.rules.with_row_rulings(work.sheet, changed(command.rules.row_rulings(work.sheet)))
            work.note(steps.RowRuled(ruling, reset))


@carry_out.register
def set_row(request: SetRow, command: Command) -> None:
    command.require_gm()
    text, without = tidy(request.text or ""), consequence_kinds(command, request.without or "")
    limits.at_most("line", len(text), limits.LINE)
    if not (text or without or request.use_level):
        raise Refusal("row-unchanged")
    ruling = RowRuling(request.type, request.location, request.level, text, request.use_level, without)
    _rule(command, request.character, ruling, reset=False)


@carry_out.register
def reset_row(request: ResetRow, command: Command) -> None:
    command.require_gm()
    _rule(command, request.character, RowRuling(request.type, request.location, request.level), reset=True)
