"""Put mutants of every provision through the gate's checks: `nice python -m tests.reliability.mutation.run`."""

import argparse
import copy
import random
import sys
import tempfile
from collections import Counter
from contextlib import ExitStack, contextmanager
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

import yaml
from tabulate import tabulate

from lawtest.errors import LawtestError
from lawtest.llm.errors import MissingRecording
from lawtest.provision.checks import checks_of
from lawtest.provision.goldens import spell_golden
from lawtest.provision.project import Project
from lawtest.provision.provision import Provision
from tests.reliability.copies import copied_gate
from tests.reliability.mutation import dmn, jsonlogic, native, solar
from tests.reliability.mutation.oracle import NotApplicable, differ

KINDS = "operator", "negation", "threshold", "added", "dropped", "moved", "given", "reordering"
FORMS = {".yaml": native, ".dmn": dmn, ".json": jsonlogic}
CAUGHT, REFUSED, PASSED, ASKED = "changed, failed", "changed, invalid", "same, passed", "same, failed"
UNRECORDED = "same, not recorded"  # a prompt shows the rules, and so a model has to be asked again
_ATTEMPTS = 30


class Version(NamedTuple):
    spec: Path
    name: str
    file: Path
    outcome: str | None


class Bench:
    """A copy of the repository's provisions and goldens, whose files are edited and put back."""

    def __init__(self, root, context, only):
        self.root = root
        self.context = context
        self.versions = [x for spec in sorted(root.glob(f"provisions/{only}/provision.yaml")) for x in _in(spec)]
        self.forms = {x.file: solar if x.name == "solar" else FORMS[x.file.suffix] for x in self.versions}
        self.documents = {file: form.read(file) for file, form in self.forms.items()}
        self.faults = []

    def mutants(self, rng):
        """Distinct mutants without end, of each file in turn. Where one edit gives nothing new, there are more."""
        seen = {hash((file, form.write(self.documents[file]))) for file, form in self.forms.items()}
        for file in cycle(self.forms):
            form, original = self.forms[file], self.documents[file]
            for attempt in range(_ATTEMPTS):
                kind, before = rng.choice(KINDS), original
                try:
                    if kind == "given" and rng.random() < 0.5:  # so that there is something given to change
                        form.edit(rng, before := copy.deepcopy(original), kind)
                    after = copy.deepcopy(before)
                    for _ in range(1 + attempt // 10):
                        form.edit(rng, after, kind)
                except NotApplicable:
                    continue
                if (key := hash((file, form.write(after)))) not in seen:
                    seen.add(key)
                    yield file, kind, before, after
                    break

    def judge(self, file, kind, before, after, thorough):
        """What became of a mutant. If the gate is wrong about it, that is added to `faults`."""
        form = self.forms[file]
        users = [x for x in self.versions if x.file == file or file in self._used_by(x.file)]
        changed = [x for x in users if differ(*(self._meaning(x, {file: side}) for side in (before, after)))]
        with self._approved(file, before, users), _replaced(file, form.write(after)):
            # A failing version item makes the run red, so the other items of a changed mutant are only sampled.
            everything = not changed or (thorough and form is not solar)
            everything &= before is self.documents[file]  # their goldens are of the file as committed
            failures = {x: self._failures(x, everything, models=kind == "reordering") for x in users}
        own = {x: failures[x].get(f"version[{x.name}]") or failures[x].get("spec") for x in users}
        wrong = [f"{x.name} decides otherwise, and passes" for x in changed if not own[x]]
        if kind == "reordering":
            failed = [(name, why) for found in failures.values() for name, why in found.items()]
            if failed and all(isinstance(why, MissingRecording) for _, why in failed):
                return UNRECORDED
            wrong += [f"{name} fails: {why}" for name, why in failed]
        self.faults += [f"{file.relative_to(self.root)}, {kind}: {text}\n{form.write(after)}" for text in wrong]
        if changed:
            return REFUSED if isinstance(own[changed[0]], LawtestError) else CAUGHT
        return ASKED if any(own.values()) else PASSED

    def _used_by(self, file):
        return native.uses(self.documents[file], file).values() if self.forms[file] is native else ()

    def _meaning(self, version, edited):
        return self.forms[version.file].meaning(version.file, self.documents | edited, version.outcome)

    def _checks(self, version, models=False):
        context = self.context if models or version.name == "solar" else None
        return checks_of(Provision(version.spec, Project(self.root)), context)

    def _failures(self, version, everything, models):
        """Why each of the items about a version fails, as the plugin judges a result."""
        try:
            checks = self._checks(version, models)
        except LawtestError as error:
            return {"spec": error}
        failures = {}
        for check in checks:
            about = version.name in check.id.split("..") or (check.kind != "version" and ".." not in check.id)
            if check.name == f"version[{version.name}]" or (everything and about):
                try:
                    result = check.run(self.context)
                except LawtestError as error:
                    failures[check.name] = error
                    continue
                if problems := result.problems or (result.pin and result.pin.unapproved):
                    failures[check.name] = problems[0].headline
        return failures

    @contextmanager
    def _approved(self, file, document, users):
        """With a document in place of a file, and the versions that use it approved."""
        with ExitStack() as stack:
            if document is not self.documents[file]:
                stack.enter_context(_replaced(file, self.forms[file].write(document)))
                for version in users:
                    check = next(x for x in self._checks(version) if x.name == f"version[{version.name}]")
                    try:
                        pin = check.run(self.context).pin
                    except LawtestError:  # such as a "given" that admits no case
                        raise NotApplicable from None
                    stack.enter_context(_replaced(pin.path, spell_golden(pin.document())))
            yield


def _in(spec):
    data = yaml.load(spec.read_text(encoding="utf-8"), yaml.CBaseLoader)
    if "solar" in data:
        yield Version(spec, "solar", spec.with_name("tbox.yaml"), None)
    for name, entry in data.get("versions", {}).items():
        entry = {"rules": entry} if isinstance(entry, str) else entry
        if "rules" in entry:
            yield Version(spec, name, spec.parent / entry["rules"], entry.get("outcome", data.get("outcome")))


@contextmanager
def _replaced(path, text):
    before = path.read_bytes()
    path.write_text(text, encoding="utf-8")
    try:
        yield
    finally:
        path.write_bytes(before)


def run(root, count, seed, only="*"):
    """The tally of `count` mutants by file, kind and fate, and the gate's faults."""
    tally = Counter()
    with copied_gate(root) as context:
        bench = Bench(root, context, only)
        mutants = bench.mutants(random.Random(seed))
        while tally.total() < count:
            file, kind, before, after = next(mutants)
            try:
                tally[file, kind, bench.judge(file, kind, before, after, thorough=tally.total() % 10 == 0)] += 1
            except NotApplicable:
                continue
            except Exception as error:
                error.add_note(f"The mutant of {file.relative_to(root)} was:\n{bench.forms[file].write(after)}")
                raise
    return tally, bench.faults


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--mutants", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--only", default="*", metavar="GLOB", help="the folders in provisions/ to mutate")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        tally, faults = run(Path(folder), args.mutants, args.seed, args.only)
    fates = CAUGHT, REFUSED, PASSED, ASKED, UNRECORDED
    rows = [[kind, *(sum(n for key, n in tally.items() if key[1:] == (kind, x)) for x in fates)] for kind in KINDS]
    print(*faults, tabulate(rows, ["edit", *fates]), sep="\n")
    print(f"{tally.total():,} mutants of {len({file for file, _, _ in tally})} files; {len(faults)} judged wrongly")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
