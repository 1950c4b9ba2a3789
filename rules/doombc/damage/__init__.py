"""A hit that has landed: damage, soak, Wounds, critical rows and death."""
