"""A table's own versions of critical rows: `/crit`."""
