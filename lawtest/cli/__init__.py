"""The `lawtest` command: options in, results out."""
