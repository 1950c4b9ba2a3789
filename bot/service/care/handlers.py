"""Rolls, healing, effects, and the orders that a rule set carries out itself."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from bot.service import consent, parts
from bot.service.attacks.landing import living
from bot.service.care import doses
from bot.service.care.activity import attacked_in_last_turn
from bot.service.care.endings import end_by_hand
from bot.service.care.requests import AddEffect, Give, Heal, RemoveEffect
from bot.service.care.steps import NotFirstAid, NothingToTreat, OwnVersion, OwnWords, Treats
from bot.service.draft import Draft, carry_out
from bot.service.fights.turn_order import withdraw_the_fled
from bot.service.gear.carried import find_carried
from bot.service.model import Character
from bot.service.options import options_given, takes
from bot.service.own_effects import by_hand
from rules import limits
from rules.effects import Effect
from rules.effects.forms import split_form
from rules.errors import Refusal, Term
from rules.orders import USUAL_TREATMENT, Order, PairOrder, Treatment, WeaponOrder
from rules.parsing.scanner import nearest
from rules.parsing.splitting import split
from rules.parsing.text import fold, halves, label
from rules.steps import NotAutomated, Overridden, Unable
from rules.time import MINUTES_IN_AN_HOUR
from rules.time.turns import Moment
from rules.treatments import Method
from rules.work import Work


def _patients(draft: Draft, text: str | None) -> list[Character]:
    """A player may tend any player character."""
    draft.require_player()
    targets = draft.targets(text)
    for target in targets:
        if target.npc and not draft.controls(target):
            raise Refusal("npc-gm-only", name=target.name)
    return targets


def _each(
    draft: Draft, targets: list[Character], look: bool = False, facing: Sequence[Character] = ()
) -> Iterator[Work[Any]]:
    for target in living(draft, targets):
        draft.dice.scope = f"character {target.id} "
        with draft.changing(target.id, look=look, facing=facing) as work:
            yield work


def able_medic(draft: Draft, name: str, override: bool = False) -> Character:
    (medic,) = draft.pin("medic", lambda: [draft.require_control(draft.one(name))])
    draft.secret |= medic.visibility == "offstage"
    obstacle = draft.obstacle_to(medic, "aid")
    if obstacle and override:
        draft.say(Overridden(obstacle), about=medic)
    elif obstacle and not draft.excused:
        raise Refusal("cannot-treat", name=medic.name, obstacle=Term("effect", obstacle))
    return medic


def _active(draft: Draft, patients: list[Character]) -> list[int]:
    """Return the ids of those who acted in their last turn. An entry that is played again keeps its first answer."""
    if not draft.replayed and (found := [each.id for each in patients if attacked_in_last_turn(draft.table, each)]):
        draft.pinned["active"] = found
    return draft.pinned.get("active", [])


def _treat(draft: Draft, medic: Character, patient: Character, treat: Treatment, method: Method) -> None:
    care = parts.required(draft.rules, draft.rules.care, "medic")
    with draft.changing(patient.id, look=True, facing=[medic]) as work:
        if patient.id == medic.id:
            care.treat(work, work, treat, method)
            return
        with draft.changing(medic.id) as helper:
            helper.note(Treats(patient.name))
            care.treat(helper, work, treat, method)


@carry_out.register
def heal(request: Heal, draft: Draft) -> None:
    try:
        _heal(request, draft)
    except Refusal as refusal:
        # Healing by an amount is no example for a treatment, but the infirmary lists those that can be given.
        if draft.rules.care and request.amount is None and (request.medic or request.treat):
            refusal.facts.setdefault("example", "example-infirmary")
        raise


def _heal(request: Heal, draft: Draft) -> None:
    patients = _patients(draft, request.target)
    treat = request.treat or USUAL_TREATMENT
    draft.require_gm_for(override=request.override or None)
    if request.override and request.medic is None:
        raise Refusal("option-needs", name="override", other="medic")
    if request.amount is not None and (request.medic is not None or treat != USUAL_TREATMENT):
        raise Refusal("options-clash", name="amount", other="medic" if request.medic else "treat")
    if request.medic is None and treat == USUAL_TREATMENT and (option := next(options_given(request.method), None)):
        raise Refusal("option-needs", name=option, other="medic")
    if len(patients) > 1 and (request.roll is not None or request.rolled is not None):
        raise Refusal("roll-for-several")
    care = draft.rules.care
    harms = care is not None and care.harms(treat)
    if harms:
        consent.ask_before_harming(draft, patients)
    if request.medic is None:
        for work in _each(draft, patients, look=True):
            if care is not None and treat != USUAL_TREATMENT:
                care.treat(None, work, treat, request.method)
            else:
                amount = None if request.amount is None else work.amount(request.amount, "healing")
                draft.rules.heal(work, amount, treat)
        if takes(draft.rules, "heal", "medic") and not harms:
            draft.say(NotFirstAid())
        if request.amount is None and not draft.is_gm:
            draft.pending |= draft.table.settings.house.get("approval") == "on"
        return
    medic = able_medic(draft, request.medic, request.override)
    alive = living(draft, patients)
    active = _active(draft, alive)
    refusals = []
    for patient in alive:
        try:
            _treat(draft, medic, patient, treat, replace(request.method, patient_acted=patient.id in active))
        except Refusal as refusal:
            refusals.append(refusal)
            draft.say(NothingToTreat(), about=patient)
    if alive and len(refusals) == len(alive):
        raise refusals[0]


def _own_characters(request: Give, draft: Draft) -> list[Character]:
    """Return those who carry out an order themselves."""
    draft.require_player()
    named = draft.pin("target", lambda: draft.attackers(request.target) if request.target else [draft.one(None)])
    actors = [draft.require_control(each) for each in named]
    draft.secret |= any(actor.visibility == "offstage" for actor in actors)
    return actors


def _ordered_characters(request: Give, draft: Draft) -> list[Character]:
    """Return those to whom an order is done."""
    targets = _patients(draft, request.target)
    for target in targets:
        if request.order.tells_of_sheet and not draft.sees_figures(target):
            raise Refusal("not-yours", name=target.name)
    if request.order.harms:
        consent.ask_before_harming(draft, targets)
    return targets


def _may_act(request: Give, draft: Draft, actor: Character, alone: bool) -> bool:
    obstacle = draft.obstacle_to(actor, request.command)
    if obstacle is None:
        return True
    if request.override or (alone and draft.excused):
        draft.say(Overridden(obstacle), about=actor)
        return True
    if alone:
        raise Refusal("cannot-act", name=actor.name, obstacle=Term("effect", obstacle))
    draft.say(Unable(obstacle), about=actor)
    return False


def _carry_out_on_other(request: Give, order: Order, draft: Draft, actors: list[Character]) -> None:
    (other,) = draft.pin("other", lambda: [draft.one(request.other)])
    if other.id in draft.pinned["target"]:
        raise Refusal("order-on-self", name=other.name)
    draft.secret |= other.visibility == "offstage"
    if draft.table.settings.house.get("approval") == "on":
        draft.pending |= not draft.controls(other)
    if order.harms:
        consent.ask_before_harming(draft, [other], actors)
    for actor in living(draft, actors):
        if not living(draft, [draft.table.character(other.id)]):
            return
        draft.dice.scope = f"character {actor.id} "
        with (
            draft.changing(other.id, look=isinstance(order, PairOrder), facing=[actor]) as other_work,
            draft.changing(actor.id, facing=[other]) as work,
        ):
            order.carry_out_on(work, other_work)


@carry_out.register
def give_order(request: Give, draft: Draft) -> None:
    order = request.order
    draft.keep_secret(request.secret)
    draft.require_gm_for(override=request.override or None)
    targets = _own_characters(request, draft) if order.own else _ordered_characters(request, draft)
    alone = len(targets) == 1
    if order.is_for_one and not alone:
        raise Refusal("roll-for-several")
    if order.needs_to_act:
        targets = [each for each in living(draft, targets) if _may_act(request, draft, each, alone)]
    if isinstance(order, PairOrder) or request.other is not None:
        _carry_out_on_other(request, order, draft, targets)
        return
    for work in _each(draft, targets):
        if isinstance(order, WeaponOrder) and order.weapon is not None:
            name = draft.table.character(work.who).name
            language = draft.table.settings.language
            order.carry_out_with(
                work, find_carried(draft.rules, "weapon", work.sheet.weapons, order.weapon, name, language)
            )
        else:
            order.carry_out(work)
    withdraw_the_fled(draft, targets)


def _stated_end(request: AddEffect, draft: Draft) -> Moment | None:
    """Return the end of an effect that states its own timing, such as `until the start of Bor's next turn`."""
    if request.turn_of is None and request.ends is None:
        return None
    fight = draft.table.fight
    if fight is None:
        raise Refusal("no-fight")
    key = fight.turn
    if request.turn_of is not None:
        (whose,) = draft.pin("turn of", lambda: [draft.one(request.turn_of)])
        if (found := fight.key_of(whose.id)) is None:
            raise Refusal("not-in-fight", name=whose.name)
        key = found
    return fight.coming_turn(key, request.rounds or 1, request.ends or "end")


@carry_out.register
def add_effect(request: AddEffect, draft: Draft) -> None:
    targets = _patients(draft, request.target)
    ends = _stated_end(request, draft)
    consent.ask_before_harming(draft, targets)
    rounds = request.rounds or (1 if ends else None)
    if rounds and request.hours:
        raise Refusal("options-clash", name="hours", other="rounds")
    kind, form = doses.named(request, draft)
    effect = Effect(
        kind=kind or label(request.effect),
        own_words=kind is None,
        form=form,
        level=request.level or 0,
        part=request.location or "",
        rounds=rounds,
        ends=ends,
        minutes=max(1, round(request.hours * MINUTES_IN_AN_HOUR)) if request.hours else None,
        gives=() if request.gives is None else draft.rules.read_bonuses(request.gives),
    )
    if request.terms is not None:
        effect = draft.rules.with_terms(effect, request.terms)
    effect = by_hand.as_in_library(draft, effect, targets)
    doses.require_fitting(request, draft, effect, len(targets))
    for work in _each(draft, targets):
        held = len(work.sheet.effects)
        with doses.real_dice(request, draft, work):
            draft.rules.add_effect(work, effect)
            doses.resist_now(request, draft, work, effect)
        limits.at_most("effects", len(work.sheet.effects), max(held, limits.EFFECTS))
        if effect.declared:
            continue
        if effect.own_words and not draft.replayed and (meant := draft.own_effects.nearest(request.effect)):
            work.note(OwnWords(meant))
        elif effect.own_words and effect.gives and draft.rules.effects.declared.words.get(request.effect):
            work.note(OwnVersion())
        elif effect.own_words and (
            near := nearest(request.effect, draft.rules.effects.declared.words.spellings, typos=1)
        ):
            work.note(OwnWords(near))
        elif effect.own_words and not effect.gives:
            work.note(NotAutomated((effect.kind,), plain_to_see=True))
    doses.affect_giver(draft, effect)


def _may_be_wanted(draft: Draft, effect: Effect) -> bool:
    """Ending such an effect counts as harm, and ending any other as help."""
    return effect.own_words or bool(effect.gives) or "wanted" in draft.rules.effects.declared.of(effect).tags


def _own_names(draft: Draft, typed: str) -> set[str]:
    """Return the folded names that a typed one may have on a sheet, which keeps the first of a library's two."""
    spellings = {typed, *filter(None, halves(typed))}
    entries = filter(None, map(draft.own_effects.entry, spellings))
    return {fold(name) for name in (*spellings, *(entry.name for entry in entries))}


@carry_out.register
def remove_effect(request: RemoveEffect, draft: Draft) -> None:
    """Each name in the list must be found on at least one of the targets."""
    names = split(request.effect) or [request.effect]
    limits.at_most("effects", len(names), limits.EFFECTS)
    kinds = {name: split_form(draft.rules.effects.declared, name)[0] for name in (request.effect, *names)}
    own_names = {name: _own_names(draft, name) for name in kinds}

    def is_called(name: str, effect: Effect) -> bool:
        named = fold(effect.kind) in own_names[name] if effect.own_words else effect.kind == kinds[name]
        return named and request.location in (None, effect.part)

    def is_meant(effect: Effect) -> bool:
        return any(is_called(name, effect) for name in names)

    targets = _patients(draft, request.target)
    held = [effect for each in targets for effect in each.sheet.effects]
    if any(effect.own_words and is_called(request.effect, effect) for effect in held):
        names = [request.effect]  # A name in the table's own words may have a semicolon in it.
    absent = [name for name in names if not any(is_called(name, effect) for effect in held)]
    if absent and (absent == names or not draft.replayed):  # after a correction, the others end all the same
        kind = kinds[absent[0]]
        raise Refusal("effect-absent", effect=Term("effect", kind) if kind else absent[0])
    losers = [
        each
        for each in targets
        if any(_may_be_wanted(draft, effect) for effect in filter(is_meant, each.sheet.effects))
    ]
    consent.ask_before_harming(draft, losers)
    for target in targets:
        with draft.changing(target.id) as work:
            end_by_hand(draft.rules, work, is_meant)
