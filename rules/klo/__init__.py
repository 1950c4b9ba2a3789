"""The `klo` rule set has wound classes and a Life Table."""

from rules.klo.ruleset import Klo
from rules.klo.sheet import Sheet

__all__ = ["Klo", "Sheet"]
