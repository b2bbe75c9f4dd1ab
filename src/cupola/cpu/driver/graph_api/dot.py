"""Writes a graph in Graphviz's DOT language."""

import os
from collections.abc import Iterator
from pathlib import Path

from cupola.cpu.driver.entry_points import implements
from cupola.cpu.driver.graph import Graph, Node
from cupola.cpu.driver.status import DriverError, Status


def _format_node_id(node: Node) -> str:
    return f'"graph_{node.graph.id}_node_{node.local_id}"'


def _format_cluster(graph: Graph, verbose: bool) -> Iterator[str]:
    yield f"subgraph cluster_{graph.id} {{"
    yield f'label="graph_{graph.id}";'
    for node in graph.nodes:
        lines = [
            str(node.local_id),
            str(node.operation),
            *(node.operation.format_parameters() if verbose else ()),
        ]
        lines += [f"graph_{subgraph.id}" for subgraph in node.subgraphs]
        label = "\\n".join(lines)
        yield f'{_format_node_id(node)}[shape="rectangle" label="{label}"];'
    for node in graph.nodes:
        for dependency in node.dependencies:
            yield f"{_format_node_id(dependency)} -> {_format_node_id(node)};"
    yield "}"


@implements
def cuGraphDebugDotPrint(graph: Graph, path: bytes, flags: int) -> None:
    lines = [line for subgraph in graph.walk_graphs() for line in _format_cluster(subgraph, bool(flags))]
    try:
        Path(os.fsdecode(path)).write_text("\n".join(["digraph dot {", *lines, "}\n"]))
    except OSError as error:
        raise DriverError(Status.OPERATING_SYSTEM, str(error)) from None
