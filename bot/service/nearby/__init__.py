"""Consequences befall those whom the GM picks as being near."""
