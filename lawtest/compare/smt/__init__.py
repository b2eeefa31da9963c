"""Z3, for arithmetic, text and dates. Importing this package imports it, which is slow."""

from lawtest.compare.smt.implicants import prime_implicants
from lawtest.compare.smt.questions import Smt

__all__ = ["Smt", "prime_implicants"]
