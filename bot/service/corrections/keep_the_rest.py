"""Keep the rest corrects an entry that later ones stand on, and asks first if any of them would differ.

The correction rewrites the records of the entries that it plays again, so they can be corrected in their turn. Its
own entry holds those records as it does any other state, and Undo puts them back.
"""

from collections import Counter
from dataclasses import dataclass
from hashlib import sha256

from msgspec import Struct, json
from msgspec.structs import replace

from bot.service.attacks.steps import Awaits
from bot.service.care.steps import StillUnder
from bot.service.characters.steps import Deleted
from bot.service.corrections.requests import Adjust, AdjustAttack
from bot.service.corrections.revision import CannotRevise, Difference, NewDice, Revision, out_of_reach, revise
from bot.service.corrections.steps import AskedUnder, RestKept
from bot.service.draft import Draft
from bot.service.fights.turn_order import pass_emptied_turn
from bot.service.journal import history
from bot.service.journal.entry import Entry, encode
from bot.service.journal.requests import Undid, Undo
from bot.service.table import CHARACTER, MARK, RECORD, Table, decode_identity, numbers, state_key
from rules import limits
from rules.errors import Refusal
from rules.steps import Looks, Step

Correction = Undo | Adjust | AdjustAttack


class Question(Struct, frozen=True):
    """A question is stored, so that its answer does just what was shown, with the same new dice."""

    request: Correction
    dice: NewDice
    digest: str


@dataclass
class InTheWay(Exception):
    """Later entries stand on this one, so the caller is asked what to do. Nothing has changed."""

    entry: Entry
    later: list[Entry]
    """These entries would have to be undone with the corrected one."""
    revision: Revision | CannotRevise | None = None
    """The revision is None for a player, who is not offered one."""
    adjusting: bool = False


def still_counting(later: list[Entry]) -> list[Entry]:
    """Return the entries whose loss would be noticed: not an undone one, nor the correction that undid it."""
    among = {each.number for each in later}
    undone = {each.number for each in later if each.mark and each.mark.status == "undone" and each.mark.entry in among}
    return [each for each in later if not (each.number in undone or each.body.undoes in undone)]


def require_sound(table: Table) -> None:
    """An old state can be whole in itself and still not fit what has been added since."""
    names = table.names()
    limits.at_most("characters", len(names), limits.CHARACTERS)
    for folded, count in Counter(row.folded for row in names).items():
        if count > 1:
            raise Refusal("name-taken", name=next(row.name for row in names if row.folded == folded))
    if any(each.sheet.__struct_config__.tag != table.settings.rules for each in table.everyone()):
        raise Refusal("rules-fixed")
    if not table.records.channels(table.id):
        raise Refusal("not-linked")


def report_standing(draft: Draft, character_ids: list[int]) -> None:
    table = draft.table
    rules = draft.rules
    for character_id in character_ids:
        name = state_key(CHARACTER, character_id)
        if character := table.find(character_id):
            sheet = character.sheet
            told: list[Step] = [rules.standing(sheet)]
            if sheet.effects:
                told.append(StillUnder(sheet.effects))
            if sheet.dead or character.visibility != "open":
                told.append(Looks(rules.look(sheet)))
            draft.say(*told, about=character)
        elif (stored := table.before[name]) and not table.get(name):
            draft.say(Deleted(), about=decode_identity(stored))


def _digest(revision: Revision) -> str:
    def outcome(new: Entry | Refusal | None) -> object:
        return new.body.sections if isinstance(new, Entry) else str(new)

    shown = [outcome(revision.corrected), *((each.old.number, outcome(each.new)) for each in revision.differences)]
    return sha256(json.encode(shown)).hexdigest()


def _kept(differences: list[Difference]) -> RestKept:
    told = [each for each in differences if not each.old.secret]
    return RestKept(
        changed=tuple(each.old.number for each in told if isinstance(each.new, Entry)),
        dropped=tuple(each.old.number for each in told if isinstance(each.new, Refusal)),
    )


def _only_reverts(table: Table, entry: Entry, revision: Revision) -> bool:
    """Say whether the revision leaves just what a plain Undo would, apart from entries that change nothing."""
    rewritten = numbers(revision.snapshot, RECORD)
    if any(table.entry(number).head.state_keys or table.states(number).after for number in rewritten):
        return False
    others = {name: stored for name, stored in revision.snapshot.items() if not name.startswith(RECORD)}
    others.pop(state_key(MARK, entry.number), None)
    before = table.states(entry.number).before
    return others == before and not numbers(before, MARK) and not numbers(before, RECORD)


def _waiting_hits(table: Table) -> set[tuple[int, int]]:
    """Return each character who has yet to react, with the entry that asks them."""
    waiting = table.on_tracker(fighters=())
    return {(character.id, hit.entry) for character in waiting for hit in character.waiting}


def _carry_out(draft: Draft, entry: Entry, revision: Revision, adjusting: bool) -> None:
    table = draft.table
    corrected = revision.corrected
    waited = _waiting_hits(table)
    for name, stored in revision.snapshot.items():
        table.put(name, stored)
    require_sound(table)
    draft.now = table.fight.now if table.fight else None
    draft.corrects = entry.number
    draft.amends = corrected.number if corrected else None
    draft.secret |= entry.secret
    if corrected and adjusting:
        body = corrected.body
        draft.secret |= any(section.offstage for section in body.sections)
        draft.landed = body.landed
        draft.script = replace(  # the correction's message shows these rulings
            draft.script, adjustments=body.adjustments, ruled_amount=body.ruled_amount, attack_ruling=body.attack_ruling
        )
        draft.verdicts = list(body.verdicts)
        for section in body.sections:
            told = [AskedUnder(entry.number) if isinstance(step, Awaits) else step for step in section.steps]
            draft.sections.append(replace(section, steps=told))
    else:
        draft.say(Undid(entry.number, entry.head.command, entry.actor))
        if _only_reverts(table, entry, revision):
            draft.reverts.append(entry.number)
    draft.say(_kept(revision.differences))
    for character_id, number in sorted(_waiting_hits(table) - waited):
        if not (adjusting and number == entry.number):
            draft.say(AskedUnder(number), about=table.character(character_id))
    if revision.differences or not adjusting:
        report_standing(draft, numbers(revision.snapshot, CHARACTER))
    pass_emptied_turn(draft)


def keep_the_rest(
    draft: Draft, request: Correction, entry: Entry, amended: Entry | None, later: list[Entry], asked: Question | None
) -> Revision | None:
    """Make the correction and return None, or raise the question.

    If nothing later bears on the entry, it returns the revision unused: a plain Undo or Adjust will do.
    """
    if entry.mark or not (later or history.in_force(draft.table, entry.number + 1, most=1)):
        return Revision()
    try:
        revision = revise(draft, entry, amended, asked.dice if asked else {})
    except CannotRevise as obstacle:
        if not later:
            return Revision()
        if amended:
            raise out_of_reach(entry, [each.number for each in still_counting(later) or later]) from None
        raise InTheWay(entry, later, obstacle) from None
    if not (later or revision.reaches_later):
        return revision
    digest = _digest(revision)
    other_answer_is_stale = isinstance(request, Undo) and request.through is not None
    agreed = digest == asked.digest if asked else not (revision.differences or other_answer_is_stale)
    if not agreed:
        plain = Undo(entry.number) if isinstance(request, Undo) else request
        question = encode(Question(plain, revision.dice, digest))
        draft.table.records.add_question(draft.table.id, draft.caller.interaction_id, question)
        raise InTheWay(entry, later, revision, adjusting=amended is not None)
    _carry_out(draft, entry, revision, adjusting=amended is not None)
    return None
