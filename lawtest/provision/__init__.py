"""A provision: its spec, its checks and its goldens."""

SPEC_NAMES = ("provision.yaml", "provision.yml")
