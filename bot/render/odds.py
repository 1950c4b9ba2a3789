"""Odds in words, with a chart."""

from fractions import Fraction
from math import ceil

from bot.render.kit.illustration import attach
from bot.render.kit.reply import TITLE, Card, Reader, Reply
from bot.render.kit.step_writer import Writer
from bot.render.kit.styles import private_writer
from bot.render.kit.text import Words, choice_family, shorten
from bot.render.pictures.figures import Chart, ChartRow
from bot.render.results.circumstances import has_own_heading
from bot.service.odds import Asked
from bot.worker import Worker
from rules import registry
from rules.errors import Refusal
from rules.odds.question import Odds, Share
from rules.orders import Situation

CHART_MODULE = Chart.module
MOST_ROWS = 9
_LINE = 300
_IN_SHORT = ("hit", "wound", "kill", "thin", "break")


def decimal(words: Words, value: Fraction) -> str:
    whole, tenths = divmod(int(value * 10 + Fraction(1, 2)), 10)
    return words("odds-decimal", whole=whole, tenths=tenths) if tenths else str(whole)


def percent(words: Words, chance: Fraction) -> str:
    """Only the impossible shows as 0, and only the certain as 100."""
    shown = min(max(chance, Fraction(1, 1000)), Fraction(999, 1000)) if 0 < chance < 1 else chance
    sign = "<" if chance < shown else ">" if chance > shown else ""
    return f"{sign}{decimal(words, 100 * shown)}%"


def _groups(odds: Odds) -> dict[str, list[Share]]:
    """No harm has a row of its own, and the rest is cut into equal ranges."""
    spread = odds.spread
    if odds.amount_names:
        return {name or "—": [spread[at]] if at in spread else [] for at, name in enumerate(odds.amount_names)}
    groups = {"0": [spread[0]]} if 0 in spread else {}
    if not (amounts := [amount for amount in spread if amount]):
        return groups
    width = ceil((amounts[-1] - amounts[0] + 1) / (MOST_ROWS - len(groups)))
    for low in range(amounts[0], amounts[-1] + 1, width):
        high = min(low + width - 1, amounts[-1])
        groups[f"{low}–{high}" if high > low else str(low)] = [spread[at] for at in amounts if low <= at <= high]
    return groups


def chart(words: Words, asked: Asked, odds: Odds) -> Chart:
    rows = []
    told = []
    rules = odds.measure or asked.about.rules
    for label, shares in _groups(odds).items():
        chance = sum((share.chance for share in shares), Fraction(0))
        felling = sum((share.felling for share in shares), Fraction(0))
        rows.append(ChartRow(label, float(chance), float(felling), percent(words, chance)))
        part = f" ({words('odds-chart-felling', rules=rules)} {percent(words, felling)})" if felling else ""
        told.append(f"{label}: {rows[-1].figure}{part}")
    title = words("odds-chart-title", rules=rules)
    legend = words("odds-chart-standing", rules=rules), words("odds-chart-felling", rules=rules)
    return Chart(f"{title}. {'; '.join(told)}", title, tuple(rows), *legend)


def _option_value(words: Words, name: str, value: object) -> object:
    if not isinstance(value, str):
        return value
    return words.quote(value) if name == "situation" else words.term(choice_family(name), value)


def _situation(words: Words, situation: Situation) -> list[str]:
    given = {name: value for name in situation.__struct_fields__ if (value := getattr(situation, name)) is not None}
    return [f"`{name}` {_option_value(words, name, value)}" for name, value in given.items()]


def _lines(writer: Writer, asked: Asked, odds: Odds) -> list[str]:
    blow = asked.question.blow
    rules = odds.measure or asked.about.rules
    if isinstance(blow, str):
        what = [writer.gear_name("weapon", asked.weapon)] if asked.weapon else []
        what.append(writer.style.line(writer, None, blow))
    elif has_own_heading(asked.question.situation.manoeuvre):  # the weapon's figures are not what it deals
        what = [writer.gear_name("weapon", blow)]
    else:
        what = [writer.gear("weapon", gear) for gear in (blow, asked.question.beside) if gear]
    lines = [" · ".join([shorten(" · ".join(what), _LINE), *_situation(writer, asked.question.situation)])]
    if asked.obstacle:
        lines.append(writer("odds-obstacle", obstacle=writer.term("effect", asked.obstacle)))
    lines += [f"**{percent(writer, chance)}** {writer(f'odds-of-{key}')}" for key, chance in odds.chances.items()]
    if odds.spread:
        lines.append(writer("odds-mean", rules=rules, mean=decimal(writer, odds.mean_damage)))
    if odds.hits_to_fell is not None:
        lines.append(writer("odds-to-fell", rules=rules, hits=decimal(writer, odds.hits_to_fell)))
    return lines


def _in_one_line(writer: Writer, asked: Asked, name: str, odds: Odds) -> str:
    chances = [
        f"{percent(writer, chance)} {writer(f'odds-of-{key}')}"
        for key, chance in odds.chances.items()
        if key in _IN_SHORT
    ]
    mean = writer("odds-mean", rules=odds.measure or asked.about.rules, mean=decimal(writer, odds.mean_damage))
    return " · ".join([f"**{writer.quote(name)}**", *chances, *([mean] if odds.spread else [])])


def reply(reader: Reader, asked: Asked, odds: Odds) -> Reply:
    writer = private_writer(reader, asked.about)
    names = " → ".join(map(writer.quote, filter(None, [asked.attacker, asked.target])))
    footer = " ".join([writer("odds-exact"), *(writer(f"odds-note-{note}") for note in odds.notes)])
    title = shorten(writer("odds-title", names=names), TITLE)
    return Reply([Card(title, "\n".join(_lines(writer, asked, odds)), footer=footer)], private=True)


async def answer(reader: Reader, asked: Asked, worker: Worker) -> Reply:
    about = asked.about
    try:
        odds = await worker.run(registry.odds, about.rules, asked.question)
        further = [(name, await worker.run(registry.odds, about.rules, each)) for name, each in asked.further]
    except Refusal as refusal:
        refusal.at_table(about.rules, about.language)
        raise
    made = reply(reader, asked, odds)
    if further:
        writer = private_writer(reader, about)
        lines = [writer("odds-further-targets"), *(_in_one_line(writer, asked, *each) for each in further)]
        made.cards[0].text += "\n\n" + "\n".join(lines)
    if not odds.spread:
        return made
    figure = chart(reader.words(about.language, private=True), asked, odds)
    if not await attach(made, reader, worker, figure):
        made.cards[0].text += f"\n{figure.alt}"
    return made
