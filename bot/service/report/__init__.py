"""The report at the end of a fight, and what a fight or a rest has left to be seen to."""
