"""The edges that `batch()` and `record()` derive from memory accesses."""

import itertools

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import cupola
from cupola.bindings.checked import driver
from cupola.core import host_launch
from cupola.core.submission.batching._dependencies import MAX_BRANCH_COUNT, compute_dependencies

accesses = st.lists(st.tuples(st.integers(0, 12), st.booleans()), max_size=3)


def has_conflict(first, second):
    if first is None or second is None:
        return True
    return any(a[0] == b[0] and (a[1] or b[1]) for a, b in itertools.product(first, second))


@given(st.lists(st.one_of(accesses, accesses, accesses, accesses.map(lambda _: None)), max_size=40))
def test_conflicts_are_ordered_with_no_transitive_edges(nodes):
    ancestors = []
    for node, dependencies in enumerate(compute_dependencies(nodes)):
        indirect_ancestors = set().union(*[ancestors[dependency] for dependency in dependencies])
        assert indirect_ancestors.isdisjoint(dependencies)
        ancestors.append(indirect_ancestors.union(dependencies))
        assert {other for other in range(node) if has_conflict(nodes[other], nodes[node])} <= ancestors[node]


@pytest.mark.parametrize("chain_count", [1, 4, MAX_BRANCH_COUNT])
def test_chains_that_share_only_an_input_are_independent(chain_count):
    nodes = [[(-1, False), (index % chain_count, True)] for index in range(5 * chain_count)]
    expected = [[]] * chain_count + [[index] for index in range(4 * chain_count)]
    assert compute_dependencies(nodes) == expected


def get_edges(recording):
    """Return the edges as pairs of node indices, in the order of capture."""
    graph = recording._definition.handle
    nodes = [int(node) for node in driver.cuGraphGetNodes(graph, 16)[0]]
    sources, destinations, _, edge_count = driver.cuGraphGetEdges(graph, 16)
    edges = list(zip(sources, destinations, strict=True))[:edge_count]
    return {(nodes.index(int(source)), nodes.index(int(destination))) for source, destination in edges}


def test_a_recording_forks_and_joins(kernels):
    source, left, right = (cupola.zeros(1, "u4") for _ in range(3))
    with cupola.record() as recording:
        source.fill(1)
        kernels.mix[1, 1](source, left, 1, 1)
        right.copy_from(source)
        kernels.mix[1, 1](left, source, 2, 1)
    recording()
    assert get_edges(recording) == {(0, 1), (0, 2), (1, 3), (2, 3)}
    assert [array.numpy()[0] for array in (source, left, right)] == [32 * 31 + 2, 32, 1]


@pytest.mark.parametrize("kind", ["address", "module variable", "host function", "bindings"])
def test_untraced_work_is_ordered_against_everything(kernels, kind):
    arrays = [cupola.zeros(1, "u4") for _ in range(5)]
    address = arrays[4].handle
    with cupola.record() as recording:
        for index in range(4):
            kernels.append_digit[1, 1](arrays[index], 1)
            if index != 1:
                continue
            if kind == "address":
                kernels.store_to_address[1, 1](address, 1)
            elif kind == "module variable":
                kernels.add_to_total[1, 1](arrays[4])
            elif kind == "host function":
                host_launch(recording, int)
            else:
                driver.cuMemsetD8Async(address, 0, 4, recording.__cuda_stream__()[1])
    assert get_edges(recording) == {(0, 2), (1, 2), (2, 3), (2, 4)}


def test_a_kernel_may_read_beyond_its_view(kernels):
    array, target = cupola.zeros(2, "u4"), cupola.zeros(1, "u4")
    with cupola.record() as recording:
        array[:1].fill(7)
        kernels.copy_at[1, 1](array[1:], -1, target)
    assert get_edges(recording) == {(0, 1)}


def test_tensors_conflict_if_they_share_storage(kernels):
    torch = pytest.importorskip("torch")
    device_name = "cuda" if cupola.is_available() else "cpu"
    first, second = (
        torch.zeros(2, dtype=torch.int32, device=device_name).view(torch.uint32) for _ in range(2)
    )
    views = first[:1], second, first[1:]
    with cupola.record() as recording:
        for view in views:
            kernels.append_digit[1, 1](view, 1)
    recording()
    assert get_edges(recording) == {(0, 2)}
    np.testing.assert_array_equal(first.cpu().numpy(), [1, 1])
