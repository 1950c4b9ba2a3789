"""A rest's question, its buttons and its report are worded here."""
