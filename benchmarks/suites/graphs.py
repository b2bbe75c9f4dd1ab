"""The lifecycle of a graph that is a chain of 10 to 100,000 small kernels, built explicitly or captured."""

import functools
import importlib
import itertools
from collections.abc import Iterator
from typing import Any

import numpy as np

import cupola
from benchmarks import fixtures
from benchmarks.harness import Benchmark, warm_up
from benchmarks.targets import Headline

NODE_COUNTS = (10, 100, 1_000, 10_000, 100_000)
# An implementation that exceeds this time to add the nodes is excluded from the larger sizes.
MAX_ADD_MILLISECONDS = 1000


def run_suite(benchmark: Benchmark) -> None:
    """The largest graph is not instantiated, because the driver would dominate that time."""
    speedups = {}
    for method, run_lifecycle in {"captured": _capture_graph, "built": _build_graph}.items():
        jobs = {
            name: functools.partial(run_lifecycle, package) for name, package in fixtures.PACKAGES.items()
        }
        if method == "captured":
            jobs["cupola.record"] = _record_graph
        for job in jobs.values():
            warm_up(job(NODE_COUNTS[0]))
        add_times = {}
        for node_count in NODE_COUNTS:
            bound_jobs = {name: functools.partial(job, node_count) for name, job in jobs.items()}
            title = f"{node_count:,} nodes, {method}"
            stages = benchmark.compare_stages(title, bound_jobs, round_count=15, max_seconds=0.2, unit="ms")
            add_times[node_count] = stages["add"]["cupola"]
            speedups |= {
                f"{title}: {stage}": times.compute_ratio("NVIDIA", "cupola")
                for stage, times in stages.items()
            }
            jobs = {
                name: job
                for name, job in jobs.items()
                if not stages["add"][name].value > MAX_ADD_MILLISECONDS
            }
        benchmark.check_linear_scaling(f"nodes {method}", add_times)
    benchmark.check_speedups("building graphs vs NVIDIA", speedups, mean_target=Headline.GRAPHS_MEAN)


@functools.cache
def _get_launch_arguments(package: str) -> tuple[Any, ...]:
    """Return the configuration, kernel and arguments of a saxpy with no elements."""
    namespace = fixtures.get_core_namespace(package)
    x, y = (namespace["device"].allocate(1024, stream=namespace["stream"]) for _ in range(2))
    namespace["stream"].sync()
    return namespace["LaunchConfig"](grid=1, block=1), namespace["kernel"], np.float32(2), x, y, np.int32(0)


def _build_graph(package: str, node_count: int) -> Iterator[str | None]:
    launch_arguments, graph_module = (
        _get_launch_arguments(package),
        importlib.import_module(f"{package}.core.graph"),
    )
    yield None
    node = definition = graph_module.GraphDefinition()
    for _ in range(node_count):
        node = node.launch(*launch_arguments)
    yield "add"
    nodes = definition.nodes()
    yield "list the nodes"
    if len(nodes) != node_count:
        raise RuntimeError(f"the graph has {len(nodes)} nodes")
    if node_count < max(NODE_COUNTS):
        edges = definition.edges()
        yield "list the edges"
        del edges
        yield None
        graph = definition.instantiate()
        yield "instantiate"
        yield from _launch_graph(package, graph)
    del node, nodes, definition
    yield "destroy"


def _capture_graph(package: str, node_count: int) -> Iterator[str | None]:
    namespace, launch_arguments = fixtures.get_core_namespace(package), _get_launch_arguments(package)
    launch = namespace["launch"]
    yield None
    builder = namespace["device"].create_graph_builder().begin_building()
    for _ in range(node_count):
        launch(builder, *launch_arguments)
    builder.end_building()
    yield "add"
    if node_count < max(NODE_COUNTS):
        graph = builder.complete()
        yield "instantiate"
        yield from _launch_graph(package, graph)
    builder.close()
    yield "destroy"


def _launch_graph(package: str, graph: Any) -> Iterator[str | None]:
    stream = fixtures.get_core_namespace(package)["stream"]
    for stage in ("first launch", "launch"):
        graph.launch(stream)
        stream.sync()
        yield stage
    graph.close()


def _record_graph(node_count: int) -> Iterator[str | None]:
    if node_count == max(NODE_COUNTS):
        return
    kernel = fixtures.get_core_namespace("cupola")["kernel"]
    arrays = [cupola.empty(1, "float32") for _ in range(node_count + 1)]
    yield None
    with cupola.record() as recording:
        for x, y in itertools.pairwise(arrays):
            kernel[1, 1](2.0, x, y, 0)
    yield "record and instantiate, with an Array for each node"
    for stage in ("first launch", "launch"):
        recording()
        fixtures.synchronize_device()
        yield stage
