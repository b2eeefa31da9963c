"""SOLAR: a statute as a TBox and an interpreter, applied to the facts of a case."""
