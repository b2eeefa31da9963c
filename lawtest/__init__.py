"""Regression tests for formalized law.

pytest imports this package on every run, so the API is loaded only when one of its names is used.
"""

import sys
from types import ModuleType
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from lawtest.api import NULL, Budget, Comparison, LawtestError, Rules, Ruling, compare, evaluate, load, sample

__all__ = ["NULL", "Budget", "Comparison", "LawtestError", "Rules", "Ruling", "compare", "evaluate", "load", "sample"]


class _Package(ModuleType):
    def __getattr__(self, name: str) -> Any:
        if name not in __all__:
            raise AttributeError(f"module 'lawtest' has no attribute {name!r}")
        from lawtest import api

        return getattr(api, name)

    def __setattr__(self, name: str, value: Any) -> None:
        # Importing the folder compare/ would put it in the place of the function `compare`.
        if not (name == "compare" and isinstance(value, ModuleType)):
            super().__setattr__(name, value)


sys.modules[__name__].__class__ = _Package
