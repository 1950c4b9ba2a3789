"""A GM's corrections: Adjust, Apply, Reject and Keep the rest."""
