"""Fights: who is in one, and whose turn it is."""
