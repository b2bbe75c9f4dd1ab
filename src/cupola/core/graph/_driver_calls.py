"""The frequently called graph functions of the driver, as C pointers."""

from __future__ import annotations

import cython
from cython.cimports.cpython.mem import PyMem_Free, PyMem_Malloc

if not cython.compiled:
    from typing import Any

    from cupola.core.submission._driver import bind_function, check_status, initialize_driver

    graph_api: Any = None
    NodeTarget: Any = None
    NODES, EDGES, PREDECESSORS, SUCCESSORS = range(4)
    _is_bound: bool


def bind_graph_functions() -> int:
    """Initialize the driver and `graph_api`, once."""
    global _is_bound
    initialize_driver()
    if _is_bound:
        return 0
    bind_function(cython.address(graph_api.cuGraphAddDependencies), "cuGraphAddDependencies")
    bind_function(cython.address(graph_api.cuGraphAddNode), "cuGraphAddNode")
    bind_function(cython.address(graph_api.cuGraphCreate), "cuGraphCreate")
    bind_function(cython.address(graph_api.cuGraphExecNodeSetParams), "cuGraphExecNodeSetParams")
    bind_function(cython.address(graph_api.cuGraphExecUpdate), "cuGraphExecUpdate")
    bind_function(cython.address(graph_api.cuGraphGetEdges), "cuGraphGetEdges")
    bind_function(cython.address(graph_api.cuGraphGetNodes), "cuGraphGetNodes")
    bind_function(cython.address(graph_api.cuGraphLaunch), "cuGraphLaunch")
    bind_function(cython.address(graph_api.cuGraphNodeGetDependencies), "cuGraphNodeGetDependencies")
    bind_function(cython.address(graph_api.cuGraphNodeGetDependentNodes), "cuGraphNodeGetDependentNodes")
    bind_function(cython.address(graph_api.cuGraphNodeSetEnabled), "cuGraphNodeSetEnabled")
    bind_function(cython.address(graph_api.cuGraphNodeSetParams), "cuGraphNodeSetParams")
    bind_function(cython.address(graph_api.cuGraphRemoveDependencies), "cuGraphRemoveDependencies")
    bind_function(cython.address(graph_api.cuGraphUpload), "cuGraphUpload")
    _is_bound = True
    return 0


def create_graph() -> int:
    handle = cython.declare(cython.size_t, 0)
    bind_graph_functions()
    with cython.nogil:
        status = graph_api.cuGraphCreate(cython.address(handle), 0)
    check_status(status, "cuGraphCreate")
    return handle


def send_node_params(target: Any, native_params: Any) -> int:
    """Add or update the node of `target` with a `CUgraphNodeParams`. Adding sets `target.node`."""
    if not target.node:
        with cython.nogil:
            status = graph_api.cuGraphAddNode(
                cython.address(target.node),
                target.graph,
                target.dependencies,
                target.edge_data,
                target.dependency_count,
                native_params,
            )
        return check_status(status, "cuGraphAddNode")
    if target.graph_exec:
        with cython.nogil:
            status = graph_api.cuGraphExecNodeSetParams(target.graph_exec, target.node, native_params)
        return check_status(status, "cuGraphExecNodeSetParams")
    with cython.nogil:
        status = graph_api.cuGraphNodeSetParams(target.node, native_params)
    return check_status(status, "cuGraphNodeSetParams")


def _run_query(query: int, handle: int, columns: Any, row_count: Any) -> int:
    """Fill `columns`, or only count the rows if it is null and `row_count` points to 0."""
    second_column, third_column = columns + row_count[0], columns + 2 * row_count[0]
    if query == NODES:
        with cython.nogil:
            status = graph_api.cuGraphGetNodes(handle, columns, row_count)
        return check_status(status, "cuGraphGetNodes")
    if query == EDGES:
        with cython.nogil:
            status = graph_api.cuGraphGetEdges(handle, columns, second_column, third_column, row_count)
        return check_status(status, "cuGraphGetEdges")
    if query == PREDECESSORS:
        with cython.nogil:
            status = graph_api.cuGraphNodeGetDependencies(handle, columns, second_column, row_count)
        return check_status(status, "cuGraphNodeGetDependencies")
    with cython.nogil:
        status = graph_api.cuGraphNodeGetDependentNodes(handle, columns, second_column, row_count)
    return check_status(status, "cuGraphNodeGetDependentNodes")


def count_rows(query: int, handle: int) -> int:
    """Return the number of rows of `query`. A null `handle` has none."""
    row_count = cython.declare(cython.size_t, 0)
    if handle:
        _run_query(query, handle, cython.NULL, cython.address(row_count))
    return row_count


def query_columns(query: int, handle: int, column_count: int) -> list[int]:
    """Return the first `column_count` columns of `query`, concatenated."""
    row_count = cython.declare(cython.size_t, count_rows(query, handle))
    if not row_count:
        return []
    columns: Any = cython.cast(cython.p_size_t, PyMem_Malloc(3 * row_count * cython.sizeof(cython.size_t)))
    if not columns:
        raise MemoryError
    try:
        _run_query(query, handle, columns, cython.address(row_count))
        return [columns[index] for index in range(column_count * row_count)]
    finally:
        PyMem_Free(columns)


def pack_handles(handles: list[int]) -> bytes:
    """Return `handles` as a C array."""
    array = cython.declare(bytes, b"\0" * (len(handles) * cython.sizeof(cython.size_t)))
    elements: Any = cython.cast(cython.p_size_t, cython.cast(cython.p_char, array))
    for index in range(len(handles)):
        elements[index] = handles[index]
    return array


def add_edges(graph: int, sources: list[int], destinations: list[int]) -> int:
    arrays, edge_count = pack_handles(sources + destinations), len(sources)
    start, size = cython.cast(cython.p_char, arrays), edge_count * cython.sizeof(cython.size_t)
    with cython.nogil:
        status = graph_api.cuGraphAddDependencies(graph, start, start + size, cython.NULL, edge_count)
    return check_status(status, "cuGraphAddDependencies")


def remove_edges(graph: int, sources: list[int], destinations: list[int], edge_data: list[int]) -> int:
    arrays, edge_count = pack_handles(sources + destinations + edge_data), len(sources)
    start, size = cython.cast(cython.p_char, arrays), edge_count * cython.sizeof(cython.size_t)
    with cython.nogil:
        status = graph_api.cuGraphRemoveDependencies(graph, start, start + size, start + 2 * size, edge_count)
    return check_status(status, "cuGraphRemoveDependencies")
