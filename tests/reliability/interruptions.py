"""Kill runs that write, at random moments: `nice python -m tests.reliability.interruptions`."""

import argparse
import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from tests.projects import GRANT
from tests.reliability.copies import REPOSITORY

_GATE = "pytest", "--lawtest", "-q", "-p", "no:cacheprovider"
COMMANDS = {
    "update": (*_GATE, "-k", "not regenerated", "--snapshot-update"),
    "review": ("lawtest", "review", "provisions/plain", "--accept=all", "--reason=Meant", "--by=Reviewer"),
    "record": (*_GATE, "-k", "regenerated", "--lawtest-record=all"),
}
_CONFTEST = f"""
import os, sys
sys.path.append({str(REPOSITORY)!r})
from lawtest.llm import calls
from tests.drafting.support import grant
from tests.llm.scripted import ScriptedModel
model = ScriptedModel(lambda request: grant(os.environ.get("AGE", "age >= 18")))
calls.default_provider = lambda: model
"""


def start(root, words, **options):
    command = [sys.executable, "-m", *words]
    return subprocess.Popen(command, cwd=root, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, **options)


def finish(root, words, **options):
    with start(root, words, **options) as process:
        output = process.communicate()[0]
    return process.returncode, output


def files(root):
    return {path.relative_to(root): path.read_bytes() for path in root.glob("goldens/**/*") if path.is_file()}


def prepare(root, size):
    """An approved project in which each of the commands would now replace `size` files."""
    versions = [f"v{number}" for number in range(size)]
    texts = {
        "conftest.py": _CONFTEST,
        "pytest.ini": "[pytest]\nlawtest_formalizer = scripted/model\n",
        "provisions/plain/provision.yaml": "versions:\n" + "".join(f"  {name}: rules.yaml\n" for name in versions),
        "provisions/plain/rules.yaml": GRANT,
        "provisions/drafted/provision.yaml": (
            f"versions:\n  v: {{rules: rules.yaml, text: law.txt, regenerate: {{samples: {size}}}}}\n"
        ),
        "provisions/drafted/rules.yaml": GRANT,
        "provisions/drafted/law.txt": "The law.",
    }
    for name, text in texts.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text, encoding="utf-8")
    code, output = finish(
        root, (*_GATE, "--snapshot-update", "--lawtest-record=all"), env=os.environ | {"AGE": "age > 17"}
    )
    assert code == 0, output
    (root / "provisions/plain/rules.yaml").write_text(GRANT.replace("18", "16"), encoding="utf-8")


class Scene:
    """One command, with the files before it and after an undisturbed run."""

    def __init__(self, prepared, root, name):
        self.prepared, self.root, self.words = prepared, root, COMMANDS[name]
        self.reset()
        self.old = files(root)
        code, output = finish(root, self.words)
        self.new = files(root)
        assert code == 0 and self.new != self.old, output

    def reset(self):
        shutil.rmtree(self.root, ignore_errors=True)
        shutil.copytree(self.prepared, self.root)

    def kill(self, rng):
        """Kill the command just after it has begun a randomly chosen one of its writes, and say what that left."""
        self.reset()
        changed = [self.root / name for name in self.new if self.new[name] != self.old[name]]
        stamps = {path: path.stat().st_mtime_ns for path in changed}
        written, folder = rng.randrange(1, len(changed)), changed[0].parent
        with start(self.root, self.words) as process:
            while process.poll() is None and (
                sum(path.stat().st_mtime_ns != stamp for path, stamp in stamps.items()) < written
                or (rng.random() < 0.98 and not any(folder.glob(".*")))
            ):
                time.sleep(0.0002)
            process.kill()
        return self.check()

    def check(self):
        """Each file is the old one or the new one, and running again gives just what an undisturbed run does."""
        found = files(self.root)
        assert all(found[name] in (self.old[name], self.new[name]) for name in self.new)
        kept = {name: found[name] for name in self.new}
        state = "none written" if kept == self.old else "all written" if kept == self.new else "some written"
        code, output = finish(self.root, self.words)
        assert code == 0 and files(self.root) == self.new, output
        return state + ", draft left" * (found != kept)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=50, help="of each command")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    rng = random.Random(args.seed)
    with tempfile.TemporaryDirectory() as folder:
        prepare(prepared := Path(folder, "prepared"), 10)
        for name in COMMANDS:
            scene = Scene(prepared, Path(folder, name), name)
            print(name, dict(Counter(scene.kill(rng) for _ in range(args.kills))), flush=True)
    print("Every file was whole, and every next run clean.")


if __name__ == "__main__":
    main()
