"""The fuzzer's targets on a few hundred seeded inputs each. `tools/fuzz` runs them for longer."""

from random import Random

import pytest

from tools.fuzz.mutation import Mutator
from tools.fuzz.targets import TARGETS, load_seeds

ITERATION_COUNTS = {"ptx": 400, "source": 60}


@pytest.mark.parametrize("name", TARGETS)
def test_mutated_inputs_are_parsed_or_rejected(name, monkeypatch):
    valid_inputs, rng = load_seeds(name), Random(name)
    mutator = Mutator(valid_inputs)
    monkeypatch.setenv("CUPOLA_CACHE", "0")
    for data in valid_inputs:
        TARGETS[name](data)
    for _ in range(ITERATION_COUNTS.get(name, 200)):
        data = rng.choice(valid_inputs)
        for _ in range(rng.choice([1, 1, 2, 4])):
            data = mutator.mutate(data, rng)
        try:
            TARGETS[name](data)
        except Exception as error:
            error.add_note(f"The input was {data!r}")
            raise
