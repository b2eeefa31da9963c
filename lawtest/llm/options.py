"""The flags and configuration keys about models, for pytest and the command line alike. Light to import."""

from __future__ import annotations

import shlex
from collections.abc import Callable, Iterable
from enum import StrEnum
from typing import Literal


class Role(StrEnum):
    """A job for which the pytest configuration names a model."""

    FORMALIZER = "formalizer"
    MATCHER = "matcher"
    VERBALIZER = "verbalizer"
    SOLAR_BUILDER = "solar_builder"
    SOLAR_JUDGE = "solar_judge"
    SOLAR_ANSWERER = "solar_answerer"


KEYS: dict[str, tuple[Literal["string", "linelist", "int", "float"], str]] = {
    **{f"lawtest_{role}": ("string", f"the model in the role of {role.replace('_', ' ')}") for role in Role},
    "lawtest_model_settings": ("linelist", "a line for each model: MODEL temperature=0 max_tokens=4000 api_base=URL"),
    "lawtest_concurrency": ("int", "the most model calls in flight at once"),
    "lawtest_timeout": ("float", "seconds to wait for a model's reply"),
    "lawtest_retries": ("int", "how often a call is repeated after a rate limit, server error or time-out"),
    "lawtest_corrections": ("int", "how often a model may correct an invalid reply"),
}


def add_flags(add: Callable[..., object], prefix: str) -> None:
    """Declare the flags through argparse's `add_argument` or pytest's `addoption`."""
    add(
        f"{prefix}model",
        dest="lawtest_model",
        action="append",
        metavar="MODEL",
        help="the model on trial, by its litellm name or as manual/NAME; may be repeated",
    )
    add(
        f"{prefix}record",
        dest="lawtest_record",
        choices=("none", "missing", "all"),
        default="none",
        help="which requests go to a model and are recorded; the rest are replayed (default: none)",
    )
    add(
        f"{prefix}dry-run",
        dest="lawtest_dry_run",
        action="store_true",
        help="call no model, and estimate the calls, tokens and cost of recording",
    )
    add(f"{prefix}budget", dest="lawtest_budget", metavar="USD", help="stop calling models before this sum is passed")


def recording_command(words: Iterable[object], prefix: str) -> str:
    """A command line with its record mode, however that was written, set to `missing`."""
    flag, kept = f"{prefix}record", []
    for word in (rest := map(str, words)):
        if word == flag:
            next(rest, None)
        elif not word.startswith(f"{flag}="):
            kept.append(word)
    return shlex.join([*kept, f"{flag}=missing"])
