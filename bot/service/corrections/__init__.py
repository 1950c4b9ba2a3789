"""A GM corrects entries with Adjust, Apply, Reject and Keep the rest."""
