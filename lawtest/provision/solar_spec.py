"""The shape of a spec's `solar`."""

from lawtest.formats.schema import Schema


class SolarEntry(Schema):
    pass
