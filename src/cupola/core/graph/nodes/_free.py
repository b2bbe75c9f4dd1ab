"""Memory free nodes."""

from __future__ import annotations

from cupola.bindings.checked import driver
from cupola.core.graph._driver_calls import pack_handles
from cupola.core.graph._state import GraphOwner, NodeParams, NodeType
from cupola.core.graph.nodes._base import GraphNode
from cupola.core.graph.nodes._operand import Operand


class FreeNode(GraphNode):
    """A node that frees the memory of an `AllocNode`."""

    __slots__ = ()

    @property
    def dptr(self) -> int:
        """The address."""
        return self._params.address  # type: ignore[no-any-return]

    def _format_details(self) -> str:
        return f" dptr={self.dptr:#x}"


class FreeParams(NodeParams):
    node_type, node_class = NodeType.CU_GRAPH_NODE_TYPE_MEM_FREE, FreeNode

    def __init__(self, address: int) -> None:
        self.address = Operand("dptr", address).address
        self.payload = pack_handles([self.address])

    @classmethod
    def read_node(cls, node: int, owner: GraphOwner) -> FreeParams:
        return cls(int(driver.cuGraphMemFreeNodeGetParams(node)))
