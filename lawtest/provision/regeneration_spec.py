"""The shape of a version's `regenerate`."""

from lawtest.formats.schema import Schema


class RegenerateEntry(Schema):
    pass
