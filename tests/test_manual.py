"""The manual's examples, run as a reader would run them.

A block whose first line is `# some/file.ext` is that file. A `console` block is run, and must print the lines under
each command in that order, with `…` for any text. Python is run. A command in an `sh` block, which needs a model or a
repository, must at least be one that the program accepts.
"""

import os
import re
import shlex
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

from lawtest.cli.main import main
from lawtest.errors import Place
from lawtest.formats.document import read_document
from lawtest.formats.schema import validate
from lawtest.provision.spec import Spec

ROOT = Path(__file__).parents[1]
PAGES = sorted(path.relative_to(ROOT).as_posix() for path in [ROOT / "README.md", *ROOT.glob("docs/*.md")])
FILE = re.compile(r"(?:#|//|<!--) (\S+\.\w+)(?: -->)?\n")


def blocks(page, *languages):
    found = re.findall(r"^```(\w*)\n(.*?)^```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL | re.MULTILINE)
    return [(language, text) for language, text in found if not languages or language in languages]


def run(command, folder):
    env = os.environ | {"PATH": os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])}
    env |= {"GIT_CONFIG_COUNT": "1", "GIT_CONFIG_KEY_0": "user.name", "GIT_CONFIG_VALUE_0": "Ada"}
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
    return subprocess.run(command, shell=True, cwd=folder, env=env, stdin=subprocess.DEVNULL, **options)


def session(text, folder):
    for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", text, re.MULTILINE):
        done = run(command, folder)
        assert done.returncode == int((re.findall(r"# exits with (\d+)", command) or [0])[0]), done.stdout
        rest = re.sub(" +", " ", done.stdout)
        for line in filter(None, map(str.strip, shown.splitlines())):
            found = re.search(".*?".join(map(re.escape, re.sub(" +", " ", line).split("…"))), rest)
            assert found, f"{line}\nis not in\n{done.stdout}"
            rest = rest[found.end() :]
        if moved := re.search(r"\bcd (\S+)$", command):
            folder /= moved[1]
    return folder


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "console", "python")])
def test_examples_run(page, tmp_path):
    has_project = any(FILE.match(text) or "lawtest init" in text for _, text in blocks(page))
    folder = start = tmp_path if has_project else ROOT
    for language, text in blocks(page):
        if name := FILE.match(text):
            (folder / name[1]).parent.mkdir(parents=True, exist_ok=True)
            (folder / name[1]).write_text(text[name.end() :], encoding="utf-8")
        elif language == "console":
            folder = session(text, folder)
        elif language == "python":
            (script := tmp_path / "example.py").write_text(text, encoding="utf-8")
            done = run(shlex.join([sys.executable, str(script)]), start)
            assert done.returncode == 0, done.stdout


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "sh")])
def test_commands_are_accepted(page, pytester, monkeypatch):
    lines = [line for _, text in blocks(page, "sh") for line in text.replace("\\\n", " ").splitlines()]
    commands = [shlex.split(part, comments=True) for line in lines for part in line.split(" && ")]
    assert commands
    for program, *words in filter(None, commands):
        if Path(program).name == "pytest":
            assert not pytester.parseconfig(*words).option.help
        elif Path(program).name == "lawtest":
            monkeypatch.setattr(import_module(f"lawtest.cli.{words[0]}"), "run", lambda args: 0)
            assert main(words) == 0


def test_fragments_of_specs_are_valid(tmp_path):
    keys = re.compile(r"^(versions|solar|comparisons):", re.MULTILINE)
    fragments = [text for page in PAGES for _, text in blocks(page, "yaml") if keys.search(text)]
    assert len(fragments) > 5
    for text in fragments:
        (path := tmp_path / "provision.yaml").write_text(text, encoding="utf-8")
        validate(Spec, read_document(path), Place(path))
