"""This package declares the treatments of `/heal`. Every module here is found by itself."""
