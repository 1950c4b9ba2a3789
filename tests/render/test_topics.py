"""`/rules` gives this table's rules first, labels any other, and knows the terms on a sheet."""

import pytest

from bot import locales
from bot.render.help import topics
from bot.render.kit.reply import Reader
from bot.service.access import About
from tests.support import wording
from tests.support.terms import each_language


def explained(rules, typed):
    return topics.explanation(Reader("en"), rules and About(1, rules, "en"), typed).cards


@pytest.mark.parametrize(
    ("rules", "typed", "title"),
    [
        ("klo", "inicjatywa", "Turn order"),
        ("klo", "krwawienie", "Conditions"),
        ("klo", "kość ran", "Training"),
        ("klo", "WYT", "Atak, Obrona, IN and WYT"),
        ("klo", "sieczne", "Wound line"),
        ("doombc", "inicjatywa", "Initiative"),
        ("doombc", "AP", "Armour points (AP)"),
        ("doombc", "T.b", "Characteristic bonus (T.b, S.b)"),
        ("doombc", "ws", "Characteristics"),
        ("doombc", "PR", "Psychic powers (PR)"),
        ("doombc", "appr", "Approval"),
    ],
)
def test_a_term_finds_this_tables_rule(rules, typed, title):
    (card,) = explained(rules, typed)
    assert card.title == title
    assert "does not play" not in card.text


def test_any_other_rule_says_whose_it_is():
    assert explained("klo", "AP")[0].text.startswith(
        "⚠️ These are the rules of DoomBC (d100), which this table does not"
    )
    assert "KLO (wound classes)" in explained("doombc", "life table")[0].text
    assert explained(None, "soak")[0].text.startswith("In DoomBC (d100)\n")
    assert explained(None, "undo")[0].text.startswith("Undo puts back")


@each_language
def test_every_heading_and_name_on_a_sheet_is_explained(language):
    named = (
        "stat-",
        "patron-",
        "characteristic-",
        "skill-",
        "reach-",
        "location-head",
        "look-",
        "type-R",
    )
    for message in filter(lambda key: key.startswith(named) and "." not in key, wording.patterns(language)):
        cards = explained("doombc", locales.text(language, message))
        assert "does not play" not in cards[0].text, message


@pytest.mark.parametrize(
    ("title", "names"),
    [
        ("Bursts", "Широкая Очередь, Стрельба на Подавление"),
        ("Ground", "Положение Выше, Трудный ландшафт"),
        ("Reliability and jams", "Клин, Расклин"),
        ("Psychic powers (PR)", "Феномен, Прорыв, Безопасный, Усиленный"),
        ("Attacks", "Натиск, Дальняя, Экстремальная"),
        ("Called shots", "Избирательная Атака"),
        ("Manoeuvres", "Оглушить"),
        ("Grapple", "Метнуть"),
        ("Morale", "Мораль"),
        ("Dive", "Отскок"),
        ("Prone", "Лежачий"),
        ("Pinned", "Подавление"),
        ("Stances", "stances, Stance, postawy, стойка"),
        ("Diseases", "disease, choroby, болезни"),
        ("Bionics", "bionics, bionika, бионика"),
        ("Injuries and treatments", "injuries, Amputation, urazy, Прижигание"),
        ("Conditions and states", "conditions, stany, состояния"),
        ("Drugs and poisons", "poison, Specyfiki, Препараты"),
    ],
)
def test_the_books_names_and_those_of_groups_are_explained(title, names):
    for name in names.split(", "):
        cards = topics.explanation(Reader("en"), About(1, "doombc", "en"), name).cards
        assert [card.title for card in cards] == [title], name
