"""The rules of `klo` give its effects no figures. `consequences` holds what a table's own may do."""

from rules.effects import Declarations

DECLARED = Declarations(__name__)
