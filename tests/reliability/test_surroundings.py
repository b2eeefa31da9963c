"""Where and how the gate is run changes nothing: not the path, the locale, the working folder or the line endings."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.reliability.copies import REPOSITORY

NAMES = "housing-grant", "residence", "heating-allowance", "housing-grant-solar"
C_LOCALE = {"LC_ALL": "C", "LANG": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "PYTHONHASHSEED": "7"}
ACCENTED = "facts: {âge: integer}\noutcome:\n  label: Éligible\n  all: [Résident, {label: Âgé, when: âge >= 18}]\n"


def run(folder, *words, code=0, **env):
    command = [sys.executable, "-m", *words]
    done = subprocess.run(command, cwd=folder, env=os.environ | env, capture_output=True)
    assert done.returncode == code, (done.stdout + done.stderr).decode(errors="replace")
    return done.stdout


def copied(root):
    for name in NAMES:
        shutil.copytree(REPOSITORY / "provisions" / name, root / "provisions" / name)
    shutil.copytree(REPOSITORY / "goldens/recordings", root / "goldens/recordings")
    shutil.copy(REPOSITORY / "pyproject.toml", root)
    (folder := root / "provisions/aide sociale").mkdir()
    spec = "versions: {été: a.yaml, hiver: b.yaml}\ncomparisons: [{old: été, new: hiver}]\n"
    for name, text in ("provision", spec), ("a", ACCENTED), ("b", ACCENTED.replace("18", "16")):
        (folder / f"{name}.yaml").write_text(text, encoding="utf-8")
    return root


def written(root):
    return {path.relative_to(root): path.read_bytes() for path in [*root.glob("goldens/*/*"), *root.glob("report.*")]}


def approve(root, folder, **env):
    reports = [f"--lawtest-report={root}/report.{form}" for form in ("html", "md", "json")]
    run(root / folder, "pytest", "--lawtest", "--snapshot-update", *reports, **env)
    return written(root)


@pytest.fixture(scope="module")
def plain(tmp_path_factory):
    return approve(root := copied(tmp_path_factory.mktemp("plain")), "."), root


@pytest.mark.parametrize("env", [{}, C_LOCALE], ids=["utf-8", "c"])
def test_the_same_bytes_from_a_subfolder_of_an_awkward_path(plain, tmp_path, env):
    root = copied(tmp_path / "Règles & décrets (2026)")
    assert approve(root, "provisions", **env) == plain[0]
    words = "lawtest", "diff", "a.yaml", "b.yaml"
    outputs = [run(x / "provisions/aide sociale", *words, code=1, **y) for x, y in ((plain[1], {}), (root, env))]
    assert outputs[0] == outputs[1] and "Âgé".encode() in outputs[1]


def test_a_checkout_with_crlf_and_boms_is_green(plain, tmp_path):
    shutil.copytree(plain[1], root := tmp_path / "windows")
    for path in [*root.glob("provisions/*/*.*"), *root.glob("goldens/*/*")]:
        path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    run(root, "pytest", "--lawtest")
