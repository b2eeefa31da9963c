"""The model layer: live calls through litellm to a loopback server, and their replay."""

from __future__ import annotations

import math
import os
import tempfile
import time
from functools import partial
from pathlib import Path

from benchmarks.timing import Figure
from lawtest.files import write_text
from lawtest.llm.client import Client
from lawtest.llm.settings import ModelSettings, Settings
from tests.llm.loopback import Loopback, Turn
from tests.llm.sample import GOOD, PROMPT, TEXT, ask

REQUESTS, DELAY, CAP = 200, 0.2, 16
MODEL = "openai/loopback"


def seconds(settings: Settings, samples: range) -> float:
    """The time to get an answer for each sample, about a provision of some pages."""
    with Client(settings) as client:
        start = time.perf_counter()
        client.gather(partial(ask, client, MODEL, TEXT * 250, sample=sample) for sample in samples)
        return time.perf_counter() - start


def figures():
    os.environ["OPENAI_API_KEY"] = "x"
    with tempfile.TemporaryDirectory() as folder, Loopback(Turn(GOOD, delay=DELAY)) as server:
        write_text(Path(folder, "prompts", "age.md"), PROMPT)
        tuning = ((MODEL, ModelSettings(api_base=server.url)),)
        settings = partial(Settings, root=Path(folder), concurrency=CAP, per_model=tuning)
        first = seconds(settings(record="missing"), range(-1, 0))
        live = seconds(settings(record="missing"), range(REQUESTS))
        replay = seconds(settings(record="none"), range(REQUESTS)) / REQUESTS * 1000
    ideal = math.ceil(REQUESTS / CAP) * DELAY
    yield Figure("the first call, which imports litellm", first, "s")
    yield Figure(f"{REQUESTS} calls of {DELAY} s at a cap of {CAP}, against the ideal", live / ideal, "x", most=1.3)
    yield Figure("replay of one request", replay, "ms", most=2)
