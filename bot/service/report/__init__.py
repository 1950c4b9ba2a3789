"""The report ends a fight, and lists what a fight or a rest has left to be seen to."""
