"""Time the model layer: live calls through litellm to a loopback server, and their replay.

Run from the project's root: python -m benchmarks.models
"""

from __future__ import annotations

import math
import os
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

from lawtest.files import write_text
from lawtest.llm.client import Client
from lawtest.llm.settings import ModelSettings, Settings
from tests.llm.loopback import Loopback, Turn
from tests.llm.sample import GOOD, PROMPT, TEXT, ask

REQUESTS, DELAY, CAP = 200, 0.2, 16
MOST_OVERHEAD, MOST_REPLAY_MS = 1.3, 2
MODEL = "openai/loopback"


def seconds(settings: Settings, samples: range) -> float:
    """The time to get an answer for each sample, about a provision of some pages."""
    with Client(settings) as client:
        start = time.perf_counter()
        client.gather(partial(ask, client, MODEL, TEXT * 250, sample=sample) for sample in samples)
        return time.perf_counter() - start


def main() -> int:
    os.environ["OPENAI_API_KEY"] = "x"
    with tempfile.TemporaryDirectory() as folder, Loopback(Turn(GOOD, delay=DELAY)) as server:
        write_text(Path(folder, "prompts", "age.md"), PROMPT)
        tuning = ((MODEL, ModelSettings(api_base=server.url)),)
        settings = partial(Settings, root=Path(folder), concurrency=CAP, per_model=tuning)
        first = seconds(settings(record="missing"), range(-1, 0))
        live = seconds(settings(record="missing"), range(REQUESTS))
        replay = seconds(settings(record="none"), range(REQUESTS)) / REQUESTS * 1000
    ideal = math.ceil(REQUESTS / CAP) * DELAY
    print(f"first call, which imports litellm: {first:.2f} s")
    print(f"{REQUESTS} calls of {DELAY} s at a cap of {CAP}: {live:.2f} s")
    print(f"  {live / ideal:.2f}x the ideal of {ideal:.1f} s (target: {MOST_OVERHEAD}x)")
    print(f"replay: {replay:.2f} ms a request (target: {MOST_REPLAY_MS} ms)")
    return int(live > ideal * MOST_OVERHEAD or replay > MOST_REPLAY_MS)


if __name__ == "__main__":
    sys.exit(main())
