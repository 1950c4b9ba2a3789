"""Slash commands, buttons and forms. A cog reads options, calls the service once and names a renderer."""

from cogs.base import DeskCog
from cogs.buttons import Buttons
from cogs.care import Ablative, Care, Characteristics, Effects
from cogs.crits import Crits
from cogs.fights import Fights
from cogs.gear import Armour, Weapons
from cogs.guide import Guide
from cogs.hits import Hits
from cogs.journal import Journal
from cogs.odds import Odds
from cogs.sheets import Sheets, Spawning
from cogs.tables import Tables

COGS: tuple[type[DeskCog], ...] = (
    Tables,
    Sheets,
    Spawning,
    Weapons,
    Armour,
    Hits,
    Care,
    Ablative,
    Characteristics,
    Effects,
    Fights,
    Journal,
    Crits,
    Odds,
    Guide,
    Buttons,
)
