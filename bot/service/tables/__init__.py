"""A table has its settings, its GMs and the channels that share it."""
