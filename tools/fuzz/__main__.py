"""Runs one target under atheris: `python -m tools.fuzz TARGET DIRECTORY [libFuzzer's options]`."""

import argparse
import os
from pathlib import Path
from random import Random

import atheris

with atheris.instrument_imports(include=["cupola"]):
    from tools.fuzz import targets
    from tools.fuzz.mutation import Mutator

parser = argparse.ArgumentParser(prog="python -m tools.fuzz", description=__doc__)
parser.add_argument("target", choices=targets.TARGETS)
parser.add_argument("corpus_directory", type=Path, help="stores the inputs between runs")
arguments, options = parser.parse_known_args()

os.environ["CUPOLA_CACHE"] = "0"
seeds = targets.load_seeds(arguments.target)
arguments.corpus_directory.mkdir(parents=True, exist_ok=True)
for index, seed in enumerate(seeds):
    (arguments.corpus_directory / f"seed-{index}").write_bytes(seed)
mutator = Mutator(seeds)


def mutate(data: bytes, max_size: int, seed: int) -> bytes:
    """Use libFuzzer's own mutator for one mutation in four."""
    return (mutator.mutate(data, Random(seed)) if seed % 4 else atheris.Mutate(data, max_size))[:max_size]


default_options = [
    "-timeout=10",
    "-rss_limit_mb=2048",
    "-max_len=8192",
    f"-artifact_prefix={arguments.corpus_directory}-",
]
atheris.Setup(
    [parser.prog, *default_options, *options, str(arguments.corpus_directory)],
    targets.TARGETS[arguments.target],
    custom_mutator=mutate,
)
atheris.Fuzz()
