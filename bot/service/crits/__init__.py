"""This package handles a table's own versions of critical rows: `/crit`."""
