"""These handlers keep a table's own versions of critical rows, for everyone or for one character."""

from msgspec.structs import replace

from bot.service import parts
from bot.service.access import Access
from bot.service.crits.requests import ResetRow, RowRuled, SetRow
from bot.service.draft import Draft, carry_out
from rules import limits
from rules.errors import Refusal
from rules.orders import RowRuling
from rules.parsing.scanner import nearest
from rules.parsing.text import fold, split_list, tidy


def consequence_kinds(access: Access, text: str) -> tuple[str, ...]:
    known = parts.required(access.rules, access.rules.criticals, "/crit").consequences
    kinds = []
    for word in split_list(text):
        typed = fold(word).replace("_", " ")
        if typed not in known:
            near = nearest(typed, known)
            raise (
                Refusal("name-near", name=word, suggestion=near) if near else Refusal("consequence-unknown", name=word)
            )
        kinds.append(known[typed])
    return tuple(dict.fromkeys(kinds))


def _rule(draft: Draft, character: str | None, ruling: RowRuling, reset: bool) -> None:
    def changed(rulings: tuple[RowRuling, ...]) -> tuple[RowRuling, ...]:
        others = tuple(each for each in rulings if each.row != ruling.row)
        if reset and others == rulings:
            raise Refusal("row-not-ruled")
        return others if reset else (*others, ruling)

    if character is None:
        settings = draft.table.settings
        draft.table.set_settings(replace(settings, rulings=changed(settings.rulings)))
        draft.say(RowRuled(ruling, reset))
        return
    criticals = parts.required(draft.rules, draft.rules.criticals, "/crit")
    for target in draft.several(character):
        draft.secret |= target.visibility != "open"  # its rows are part of its sheet
        with draft.changing(target.id) as work:
            work.sheet = criticals.with_row_rulings(work.sheet, changed(criticals.row_rulings(work.sheet)))
            work.note(RowRuled(ruling, reset))


@carry_out.register
def set_row(request: SetRow, draft: Draft) -> None:
    draft.require_gm()
    text = tidy(request.text or "")
    without = consequence_kinds(draft, request.without or "")
    limits.at_most("line", len(text), limits.LINE)
    if not (text or without or request.use_level):
        raise Refusal("row-unchanged")
    ruling = RowRuling(request.type, request.location, request.level, text, request.use_level, without)
    _rule(draft, request.character, ruling, reset=False)


@carry_out.register
def reset_row(request: ResetRow, draft: Draft) -> None:
    draft.require_gm()
    _rule(draft, request.character, RowRuling(request.type, request.location, request.level), reset=True)
