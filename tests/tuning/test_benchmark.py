import pytest

import cupola
from cupola.tuning._benchmark import is_stable
from cupola.tuning._timing import Timing


def test_timing_statistics_and_text():
    timing = Timing((1e-6, 2e-6, 2e-6, 4e-6, 90e-6), byte_count=3e6, flop_count=1999.9)
    assert (timing.median, timing.spread, timing.bandwidth) == pytest.approx((2e-6, 2e-6, 1.5e12))
    assert str(timing) == "2 µs (spread 2 µs, 5 samples), 1.5 TB/s, 1 GFLOP/s"
    assert str(Timing((0.0,))) == "0 s (spread 0 s, 1 samples)"
    assert Timing((1.0,)).flops is None


def test_stability_needs_enough_samples_for_their_spread():
    assert not is_stable([1.0] * 5)
    assert is_stable([1.0] * 20)
    assert not is_stable([1.0, 1.1] * 10)
    assert is_stable([1.0, 1.1] * 200)


@pytest.mark.parametrize("flush_l2", [True, False])
def test_setup_runs_before_each_call(stream, flush_l2):
    increment = cupola.compile("__global__ void increment(int* x) { ++*x; }").increment
    counter = cupola.zeros(1, "int32")
    timing = cupola.benchmark(
        lambda: increment[1, 1, stream](counter), setup=lambda: counter.fill(5), flush_l2=flush_l2, timeout=0
    )
    assert counter.item() == 6
    assert len(timing.samples) >= 3
    assert timing.median > 0


@pytest.mark.gpu
@pytest.mark.parametrize("flush_l2", [True, False])
def test_work_on_another_stream_is_included(stream, flush_l2):
    from cupola.tuning._benchmark import _compile_delay_kernel

    delay = _compile_delay_kernel(stream.device.arch)
    timing = cupola.benchmark(lambda: (delay[1, 1](1), delay[1, 1, stream](300_000)), flush_l2=flush_l2)
    assert timing.median > 290e-6


def test_invalid_arguments():
    with pytest.raises(TypeError, match="function must be callable"):
        cupola.benchmark(None)
    with pytest.raises(ValueError, match="byte_count must be a non-negative number"):
        cupola.benchmark(print, byte_count=-1)


def test_capture_is_rejected(stream):
    builder = stream.create_graph_builder().begin_building()
    try:
        with pytest.raises(RuntimeError, match="during a capture"):
            cupola.benchmark(print)
    finally:
        builder.end_building()
