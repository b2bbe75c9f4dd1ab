"""Removes each barrier, fence, atomic operation and initialization from the corpus, and expects a report.

A seeded sample runs by default, and every mutant with CUPOLA_TEST_ALL_MUTANTS=1.
"""

import inspect
import os
import random
import re
from collections import Counter
from typing import NamedTuple

import pytest

import cupola
from tests.cpu.corpus import harness
from tests.cpu.sanitizer.kernel_table import get_report

SAMPLE_SIZE = 12
# Each kind of mutation, with its pattern and replacement.
MUTATIONS = {
    "barrier": (r"__sync(?:threads|warp)\(\)|\b(?:grid|block)\.sync\(\)|cg::wait\(block\)", "(void)0"),
    "fence": (r"__threadfence(?:_block)?\(\)", "(void)0"),
    "order": (r"memory_order_(?:acquire|release)", "memory_order_relaxed"),
    "atomic": (r"\batomic([A-Z][A-Za-z]+)(?:_system)?\(", r"plain\1("),
    "initialization": (
        r"(?<=\) )(?:bins\[bin\]|write_count = read_count|arrivals\[threadIdx.x\]) = 0",
        "(void)0",
    ),
}
PLAIN_UPDATES = {
    "Add": "old + a",
    "Sub": "old - a",
    "Min": "old < a ? old : a",
    "Max": "old > a ? old : a",
    "Xor": "old ^ a",
    "Or": "old | a",
    "And": "old & a",
    "Inc": "old >= a ? 0 : old + 1",
    "Dec": "old == 0 || old > a ? a : old - 1",
    "Exch": "a",
    "CAS": "old == a ? b : old",
}
PRELUDE = "".join(
    f"template <class T, class A, class B = int> __device__ T plain{name}(T* p, A a, B b = 0) "
    f"{{ T old = *p; *p = {update}; return old; }} "
    for name, update in PLAIN_UPDATES.items()
)
# Why each of these mutants is still correct.
HARMLESS = {
    "cub.running_scan.barrier3": "the guarded BlockStore has its own barrier after it reads the tile",
    "locks.lock_per_block.fence1": "the fence of unlock() follows a barrier, and releases the block's writes",
    "locks.manual_grid_barrier.fence2": "the loads are volatile, and the writers have fenced",
    "locks.ring_buffer.order1": "only a write follows, and a GPU does not write before the flag is read",
    "matrices.cholesky.barrier3": "until the next barrier, each thread accesses only its own element",
    "reduce.last_block_sum.barrier1": "only the thread that wrote is_last uses it",
    "transforms.fft.barrier2": "each thread reads the two elements that it wrote in the last stage",
    "warps.two_branches.barrier1": "the lanes share no memory",
}


class Mutant(NamedTuple):
    module: str
    function: str
    source: str


def create_mutants():
    mutants, counts = {}, Counter()
    for path in sorted(harness.CASE_DIRECTORY.glob("*.cu")):
        source = path.read_text()
        for kind, (pattern, replacement) in MUTATIONS.items():
            for match in re.finditer(pattern, source):
                heads = re.findall(
                    r"(?m)^\S*\s*__(?:global|device)__(?:\s|[\w:<>*&]|(?<=bounds__)\(\d+\))*?(\w+)\((?!\d)",
                    source[: match.start()],
                )
                name = f"{path.stem}.{heads[-1]}.{kind}"
                counts[name] += 1
                mutated = source[: match.start()] + match.expand(replacement) + source[match.end() :]
                mutants[f"{name}{counts[name]}"] = Mutant(path.stem, heads[-1], f"{PRELUDE}\n{mutated}")
    return mutants


MUTANTS = create_mutants()
SAMPLE = sorted(
    random.Random(0).sample([name for name in MUTANTS if not name.startswith("cub.")], SAMPLE_SIZE)
)


def run_mutant(mutant):
    """Return the first report of the cases that use the mutated function."""
    cases = {
        name: case for name, case in harness.collect_cases().items() if name.startswith(f"{mutant.module}.")
    }
    names = [
        name
        for name, case in cases.items()
        if re.search(rf'[."]{mutant.function}\b', inspect.getsource(case))
    ]
    kernels = cupola.compile(mutant.source, {"include_path": str(harness.CASE_DIRECTORY)})
    reports = (get_report(lambda name=name: harness.run_case_on(name, kernels)) for name in names or cases)
    return next(filter(None, reports), "")


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("name", MUTANTS if os.environ.get("CUPOLA_TEST_ALL_MUTANTS") else SAMPLE)
def test_mutant_is_reported_unless_it_is_harmless(name):
    report = run_mutant(MUTANTS[name])
    if name in HARMLESS:
        assert report == ""
    else:
        assert re.match("data race|uninitialized read|.*barrier", report), report or "no report"


def test_harmless_mutants_exist():
    assert HARMLESS.keys() <= MUTANTS.keys()
