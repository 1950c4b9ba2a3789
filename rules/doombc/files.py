"""`doombc` sheets in files."""

public_fields: tuple[str, ...] = ("wounds", "max_wounds", "maxima")
