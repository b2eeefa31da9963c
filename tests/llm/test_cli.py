"""The settings, as a subcommand reads them."""

from argparse import ArgumentParser
from decimal import Decimal

import pytest

from lawtest.cli.models import add_model_arguments, open_client
from lawtest.errors import LawtestError
from lawtest.llm.errors import DryRun, MissingRecording
from lawtest.llm.options import Role
from lawtest.llm.settings import ModelSettings
from tests.llm.sample import GOOD, ask
from tests.llm.scripted import ScriptedModel

TOML = """
lawtest_matcher = "a/pinned"
lawtest_concurrency = 3
lawtest_timeout = 1.5
lawtest_model_settings = ["* temperature=0 max_tokens=9", "a/* max_tokens=50"]
"""
INI = """[pytest]
lawtest_matcher = a/pinned
lawtest_concurrency = 3
lawtest_timeout = 1.5
lawtest_model_settings =
    * temperature=0 max_tokens=9
    a/* max_tokens=50
"""


@pytest.fixture
def command(root, monkeypatch):
    """Opens a client as a command would that is run in a folder below the project's root."""
    (root / "pyproject.toml").touch()
    monkeypatch.chdir(root / "prompts")

    def opened(*words):
        parser = ArgumentParser()
        add_model_arguments(parser)
        monkeypatch.setattr("sys.argv", ["lawtest", "formalize", "my text", *words])
        return open_client(parser.parse_args(words))

    return opened


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("pyproject.toml", f"[tool.pytest.ini_options]{TOML}"),
        ("pyproject.toml", f"[tool.pytest]{TOML}"),
        ("pytest.ini", INI),
    ],
    ids=["ini_options", "toml", "ini"],
)
def test_the_pytest_configuration_is_read(root, command, name, text):
    (root / name).write_text(text)
    with command("--model", "x", "--model", "y", "--model", "x", "--budget", "0.1") as client:
        settings = client.settings
    assert (settings.root, settings.record, settings.budget) == (root, "none", Decimal("0.1"))
    assert (settings.pinned(Role.MATCHER), settings.trial) == ("a/pinned", ("x", "y"))
    assert (settings.concurrency, settings.timeout) == (3, 1.5)
    assert settings.of("a/pinned") == ModelSettings(temperature=0, max_tokens=50)
    assert settings.of("x").max_tokens == 9


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("lawtest_model_settings = m temprature=0", 'in "m": unknown key "temprature"; did you mean "temperature"'),
        ("lawtest_model_settings = m temperature = 0", "NAME=VALUE"),
        ("lawtest_model_settings = temperature=0", "is a model, then"),
        ("lawtest_model_settings = m max_tokens=lots", '"max_tokens" must be a whole number'),
        ("lawtest_model_settings = m structured=nativ", 'did you mean "native"'),
        ("lawtest_model_settings = m input_price=1", "input_price and output_price"),
        ("lawtest_concurrency = 0", '"concurrency".* greater than 0'),
        ("  broken", "unexpected"),
    ],
)
def test_a_bad_setting_is_named(root, command, line, message):
    (root / "pytest.ini").write_text(f"[pytest]\n{line}\n")
    with pytest.raises(LawtestError, match=f"pytest.ini.*{message}"), command():
        pass


@pytest.mark.parametrize("budget", ["-1", "nan", "five"])
def test_a_bad_budget_is_refused(command, budget):
    with pytest.raises(LawtestError, match=r'^"budget"'), command(f"--budget={budget}"):
        pass


def test_a_miss_gives_the_command_and_recording_prints_totals(command, monkeypatch, capsys):
    ScriptedModel(GOOD).install(monkeypatch)
    with pytest.raises(MissingRecording, match=r"lawtest formalize 'my text' --record=missing$"), command() as client:
        ask(client)
    with command("--record=missing") as client:
        ask(client)
    assert capsys.readouterr() == ("", "scripted/model: 1 call recorded, 100 tokens in, 20 out, $0.00014\n")


def test_a_dry_run_never_succeeds(command):
    with pytest.raises(DryRun, match="not a verdict"), command("--dry-run"):
        pass


@pytest.mark.parametrize("words", [["--record", "missing"], ["--record=all"], []])
def test_the_advised_command_names_the_record_mode_once(command, words):
    with command(*words, "--model", "m") as client:
        assert client.settings.command == "lawtest formalize 'my text' --model m --record=missing"
