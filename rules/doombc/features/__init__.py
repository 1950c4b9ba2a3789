"""Every quality, armour tag, round, trait and talent is declared here. Each module is found by itself."""

from rules.packaged import import_all

import_all(__name__)
