"""`lawtest verbalize`."""

from __future__ import annotations

import json
import sys
from argparse import ArgumentParser, Namespace
from functools import partial
from pathlib import Path

from lawtest.cli.models import add_model_arguments, one_model, open_client
from lawtest.cli.readings import add_sources, loose_readings
from lawtest.compare.comparison import decide
from lawtest.drafting.readings import MOST_REPRESENTATIVES, select
from lawtest.drafting.scenarios import finding_key, store_scenarios
from lawtest.drafting.verbalization import verbalize
from lawtest.errors import LawtestError
from lawtest.llm.options import Role
from lawtest.provision.readings import provision_at, spec_readings
from lawtest.report.escaping import plain
from lawtest.report.study_scenarios import scenario_data, scenario_text


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the arguments."""
    add_sources(parser, "or a folder of them, or a provision, whose scenarios are then stored for its reports")
    parser.add_argument("--matching", metavar="FILE", type=Path, help="say which nodes are the same")
    parser.add_argument("--text", metavar="FILE", type=Path, help="the legal text, for the model to consult")
    parser.add_argument(
        "--most", metavar="N", type=int, default=MOST_REPRESENTATIVES, help="tell at most N (default: %(default)s)"
    )
    parser.add_argument("--json", action="store_true", help="print the scenarios as JSON")
    add_model_arguments(parser)


def run(args: Namespace) -> int:
    """Tell the representative disagreements."""
    if args.most < 1:
        raise LawtestError("--most must be 1 or more")
    provision = provision_at(Path(args.sources[0])) if len(args.sources) == 1 else None
    if provision and (args.matching or args.text):
        raise LawtestError("a provision names its own matchings and texts, so leave out --matching and --text")
    readings = spec_readings(provision, every_pair=False) if provision else loose_readings(args.sources, args)
    cases, notes = select([decide(pair) for pair in readings.pairs], args.most)
    scenarios = []
    if cases:
        with open_client(args) as client:
            tell = partial(verbalize, client, one_model(client.settings.on_trial(Role.VERBALIZER)))
            scenarios = client.gather((partial(tell, x.pair, x.finding, readings.texts) for x in cases), "verbalizing")
    told = list(zip(cases, scenarios, strict=True))
    if provision and not args.lawtest_dry_run:
        proved = (x for index, x in enumerate(provision.spec.comparisons) if not provision.spec.is_sampled(index))
        for entry, pair in zip(proved, readings.pairs, strict=True):
            own = {finding_key(case.finding): scenario for case, scenario in told if case.pair is pair}
            store_scenarios(provision.golden("comparison", entry.id), own)
    if args.json:
        print(
            json.dumps({"scenarios": [scenario_data(readings, *one) for one in told], "passed_over": notes}, indent=2)
        )
        return 0
    blocks = [scenario_text(number, readings, *one) for number, one in enumerate(told, 1)]
    print("\n\n".join(blocks) or ("No disagreement is selected." if notes else "No disagreement was found."))
    for note in notes:
        print(plain(f"not told: {note}"), file=sys.stderr)
    return 0
