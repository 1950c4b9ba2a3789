"""A turn played by tapping: what the panel offers, and what its choices come to."""
