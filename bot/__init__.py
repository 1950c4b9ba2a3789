"""This package holds the command line, the client, the service and the renderers."""
