"""A handler for each request. The service imports every module here, which registers its own with `carry_out`."""
