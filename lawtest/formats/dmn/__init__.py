"""DMN models as rules: `document` reads the XML, `syntax` parses FEEL, and the rest translate."""

from lawtest.formats.dmn.reader import read_dmn

__all__ = ["read_dmn"]
