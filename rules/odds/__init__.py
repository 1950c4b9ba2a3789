"""This package holds what the rule sets share in counting exact odds."""
