"""Pictures. They are drawn in the worker process, from figures and words that are handed over ready."""
