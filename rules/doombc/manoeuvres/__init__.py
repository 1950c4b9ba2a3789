"""The manoeuvres that an attack can be are declared here. Every module is found by itself."""
