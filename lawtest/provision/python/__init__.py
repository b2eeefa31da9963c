"""The items of versions that are Python callables."""
