"""A provision: its spec, its checks and its goldens."""
