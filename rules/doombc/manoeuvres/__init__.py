"""The manoeuvres that an attack can be. Every module here is found by itself."""
