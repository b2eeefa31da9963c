"""A spec's `solar` section, and its items."""
