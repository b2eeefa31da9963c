"""A spec's versions as things to run, and what tells one state of a Python version from another."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from lawtest.calculators.calculator import Calculator, of_reference, of_rules
from lawtest.calculators.comparison import Search, Trial
from lawtest.digests import digest_of
from lawtest.errors import LawtestError, located
from lawtest.provision.stored import stored_version

if TYPE_CHECKING:
    from lawtest.provision.provision import Provision

_OWN_SAMPLES = 400


class Version(NamedTuple):
    """`parts` are digests of all that it rests on, and `trials` samples of its own."""

    calculator: Calculator
    parts: dict[str, str]
    trials: list[Trial]


class Calculators:
    """Starts each Python version of a provision once."""

    def __init__(self, provision: Provision) -> None:
        self._provision = provision
        self._versions: dict[str, Version] = {}

    def version(self, name: str) -> Version:
        """Any version. A Python one runs its own samples first, so the files that it has read are always the same."""
        if name not in self._versions:
            if reference := self._provision.spec.versions[name].python:
                with located(self._provision.place("versions", name, "python")):
                    self._versions[name] = self._start(name, reference)
            else:
                rules = self._provision.rules(name)
                self._versions[name] = Version(of_rules(rules), {"rules": digest_of(stored_version(rules))}, [])
        return self._versions[name]

    def check_taken(self, name: str) -> None:
        """Refuse a declared fact that reaches no version, as when a parameter with a default is misspelt."""
        provision = self._provision
        for declared, versions in zip(
            provision.declared(name), ([name, *provision.spec.versions], [name]), strict=True
        ):
            for key in declared.entries or ():
                if not any(key in self.version(version).calculator.facts for version in versions):
                    problem = f'"facts" names "{key}", which {" or ".join(dict.fromkeys(versions))} does not take'
                    raise LawtestError(problem, provision.place("versions", name))

    def _start(self, name: str, reference: str) -> Version:
        provision = self._provision
        if not provision.project.runs_python:
            raise LawtestError(f"{reference} would run outside the sandbox; --lawtest-allow-python permits that")
        if (file := reference.rpartition(":")[0]).endswith(".py"):
            provision.file(file, provision.place("versions", name, "python"))
        facts, outcome = provision.python_facts(name), provision.spec.versions[name].outcome or provision.spec.outcome
        root = provision.project.home(provision.path)[0]
        calculator = of_reference(reference, (provision.path.parent, root), facts, outcome)
        trials = Search(calculator, calculator, _OWN_SAMPLES).trials
        assert calculator.sources
        sources = calculator.sources()
        declared = {
            key: [x.type, str(x.min), str(x.max), sorted(x.choices or ()), x.optional] for key, x in facts.items()
        }
        parts = {
            "function": reference + f" ({outcome})" * bool(outcome),
            "facts": digest_of({key: declared[key] for key in calculator.facts})[:16],
            **{f"module {module}": digest for module, digest in sources.modules.items()},
            **{f"file {file}": digest for file, digest in sources.files.items()},
            **{f"package {package}": version for package, version in sources.packages.items()},
        }
        return Version(calculator, dict(sorted(parts.items())), trials)
