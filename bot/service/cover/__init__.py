"""Putting characters in cover by taps."""
