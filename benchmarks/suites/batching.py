"""The cost of `batch()` where a graph cannot help, and its memory over many batches of varying shape."""

import itertools
import random
import resource

import cupola
from benchmarks import fixtures
from benchmarks.estimates import Estimate
from benchmarks.harness import Benchmark, Namespace, time_statement
from benchmarks.targets import at_most

LAUNCH_COUNT = 100
BATCH_COUNT = 1_000_000 if cupola.is_available() else 2_000
MAX_OVERHEAD = 1.1
MAX_MEMORY_GROWTH_MIB = 8

LAUNCH_LOOP = "for y in {}: kernel[1, 256](2.0, x, y, 256)"
NO_GAIN_CASES = {
    "sequences that never recur": LAUNCH_LOOP.format("next(unique_sequences)"),
    "sequences that recur only once": LAUNCH_LOOP.format("next(repeated_sequences)"),
    "PyTorch tensors": LAUNCH_LOOP.format("tensors"),
    "an event after each launch": LAUNCH_LOOP.format("arrays") + "; device.default_stream.record(event)",
    "alternating streams": "for y, stream in zip(arrays, streams): kernel[1, 256, stream](2.0, x, y, 256)",
}
TEMPORARIES = (
    "for _ in range(50): temporary = empty(256, 'f4'); "
    "kernel[1, 256](2.0, x, temporary, 256); kernel[1, 256](2.0, temporary, arrays[0], 256)"
)


def run_suite(benchmark: Benchmark) -> None:
    """Each sample runs until the device is idle."""
    for title, code in NO_GAIN_CASES.items():
        target = at_most(MAX_OVERHEAD, f"batch() with {title}, time over the plain loop")
        benchmark.check_target(target, _compare_with_plain_loop(benchmark, title, code))
    ratio = _compare_with_plain_loop(benchmark, "a temporary for each pair of launches", TEMPORARIES)
    benchmark.check_target(at_most(1, "batch() with temporaries, time over the plain loop"), ratio)
    _measure_memory_growth(benchmark)


def _create_namespace() -> Namespace:
    namespace, rng = fixtures.get_core_namespace("cupola"), random.Random(0)
    arrays = [cupola.zeros(fixtures.ELEMENT_COUNT, "float32") for _ in range(4)]
    sequences = [rng.choices(arrays, k=LAUNCH_COUNT) for _ in range(4000)]
    return namespace | {
        "batch": cupola.batch,
        "empty": cupola.empty,
        "synchronize": fixtures.synchronize_device,
        "x": fixtures.get_arrays()["x"],
        "arrays": list(itertools.islice(itertools.cycle(arrays), LAUNCH_COUNT)),
        "tensors": [fixtures.get_tensors()["y"]] * LAUNCH_COUNT,
        "streams": itertools.cycle([namespace["device"].create_stream() for _ in range(2)]),
        "event": namespace["stream"].record(),
        "unique_sequences": iter(sequences[:2000]),
        "repeated_sequences": (sequence for sequence in sequences[2000:] for _ in range(2)),
    }


def _compare_with_plain_loop(benchmark: Benchmark, title: str, code: str) -> Estimate:
    """Return the time with `batch()` over the time without it."""
    statements = {"plain loop": code, "batch": f"with batch():\n    {code}"}
    implementations = {
        name: time_statement(f"{statement}\nsynchronize()", _create_namespace)
        for name, statement in statements.items()
    }
    times = benchmark.compare(
        f"{LAUNCH_COUNT} launches with {title}",
        implementations,
        round_count=11,
        call_count=100 if cupola.is_available() else 2,
        unit="µs",
    )
    return times.compute_ratio("batch", "plain loop")


def _measure_memory_growth(benchmark: Benchmark) -> None:
    """The first tenth of the batches fills the cache of graphs. The shapes far outnumber its entries."""
    kernel, rng = fixtures.get_core_namespace("cupola")["kernel"], random.Random(0)
    arrays = [cupola.zeros(1, "float32") for _ in range(5)]

    def run_batches(batch_count: int) -> float:
        for _ in range(batch_count // 10):
            operands = [rng.choices(arrays, k=2) for _ in range(rng.randint(3, 5))]
            for repetition in range(10):
                with cupola.batch():
                    for x, y in operands:
                        kernel[1, 1](repetition, x, y, 0)
        fixtures.synchronize_device()
        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024

    initial_mib = run_batches(BATCH_COUNT // 10)
    title = f"growth of the peak resident memory over {BATCH_COUNT:,} batches of varying shape"
    growth = benchmark.measure(
        title, {"cupola": lambda: run_batches(BATCH_COUNT * 9 // 10) - initial_mib}, unit="MiB"
    )
    benchmark.check_target(at_most(MAX_MEMORY_GROWTH_MIB, f"{title}, in MiB"), growth["cupola"])
