"""A GM puts characters in cover by taps."""
