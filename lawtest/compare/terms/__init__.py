"""Formulas in a normal form that the provers share.

Terms are interned and their commutative parts sorted by content, so a subtree that was only reordered is the very
same object. A test of one fact against constants becomes a `bound` or an `in`, which decision diagrams can hold.

    yes/no   const  var  not  and  or  bound(x, c, strict)  in(x, members)  le(sum)  same(x, y)
    numeric  const  var  sum(c, (term, factor)…)  ite  mul  div  floor
    text     const  var  ite
    any      apply(function, args…)  maybe(present, value)

A `maybe` is a value that can be null. It stands only at the top of a term, and is taken apart before it is put to use.
"""

from lawtest.compare.terms.arithmetic import applied, apply, div, floor, linear, minus, mul, weighted
from lawtest.compare.terms.core import (
    FALSE,
    FUNCTION,
    TRUE,
    ZERO,
    Case,
    Term,
    arguments,
    const,
    maybe,
    null,
    operands,
    var,
    variables,
)
from lawtest.compare.terms.logic import and_, atom_of, choices, holds, ite, not_, or_, present, signed, value_of
from lawtest.compare.terms.relations import among, at_most, bound, equal, less
from lawtest.compare.terms.rewriting import rebuild, rewrite, substitute

__all__ = [
    "FALSE",
    "FUNCTION",
    "TRUE",
    "ZERO",
    "Case",
    "Term",
    "among",
    "and_",
    "applied",
    "apply",
    "arguments",
    "at_most",
    "atom_of",
    "bound",
    "choices",
    "const",
    "div",
    "equal",
    "floor",
    "holds",
    "ite",
    "less",
    "linear",
    "maybe",
    "minus",
    "mul",
    "not_",
    "null",
    "operands",
    "or_",
    "present",
    "rebuild",
    "rewrite",
    "signed",
    "substitute",
    "value_of",
    "var",
    "variables",
    "weighted",
]
