"""The parameter classes of all node kinds, for `GraphView`."""

from __future__ import annotations

from cupola.bindings.checked import driver
from cupola.core.graph._state import GraphOwner, NodeParams
from cupola.core.graph.nodes._alloc import AllocParams
from cupola.core.graph.nodes._base import GraphNode
from cupola.core.graph.nodes._child_graph import ChildGraphParams
from cupola.core.graph.nodes._conditional import ConditionalParams
from cupola.core.graph.nodes._empty import EMPTY_PARAMS, EmptyParams
from cupola.core.graph.nodes._event import EventRecordParams, EventWaitParams
from cupola.core.graph.nodes._free import FreeParams
from cupola.core.graph.nodes._host import HostParams, create_host_params
from cupola.core.graph.nodes._kernel import KernelParams, create_kernel_params
from cupola.core.graph.nodes._memcpy import MemcpyParams
from cupola.core.graph.nodes._memset import MemsetParams
from cupola.core.graph.nodes._operand import Operand
from cupola.core.memory.copy._contiguous import parse_fill_pattern

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__all__ = ["EMPTY_PARAMS", "Operand", "create_host_params", "create_kernel_params", "parse_fill_pattern"]

_PARAMS_CLASSES: tuple[Any, ...] = (
    AllocParams,
    ChildGraphParams,
    ConditionalParams,
    EmptyParams,
    EventRecordParams,
    EventWaitParams,
    FreeParams,
    HostParams,
    KernelParams,
    MemcpyParams,
    MemsetParams,
)
_PARAMS_CLASS_BY_NODE_TYPE = {params_class.node_type: params_class for params_class in _PARAMS_CLASSES}


class _UnknownParams(NodeParams):
    """A node type that has no class, such as an external semaphore wait."""

    node_class = GraphNode


def read_node_params(node: int, owner: GraphOwner) -> NodeParams:
    """Return the parameters of a node that was captured, cloned or added through the C API."""
    params_class = _PARAMS_CLASS_BY_NODE_TYPE.get(driver.cuGraphNodeGetType(node))
    return _UnknownParams() if params_class is None else params_class.read_node(node, owner)
