"""Wording the steps that belong to no rule set. Every module here is imported, and registers its own."""
