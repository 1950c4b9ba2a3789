"""Infamy points buy rerolls, healing and ways of cheating death."""
