"""This package plays a turn by taps. It says what the panel offers, and what its choices come to."""
