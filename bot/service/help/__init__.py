"""`/help` leads a newcomer to a first hit."""
