"""`klo` sheets in files."""

public_fields: tuple[str, ...] = ("stats", "box")
