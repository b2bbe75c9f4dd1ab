"""Empty nodes."""

from __future__ import annotations

from cupola.core.graph._state import GraphOwner, NodeParams, NodeType
from cupola.core.graph.nodes._base import GraphNode


class EmptyNode(GraphNode):
    """A node that does nothing, and only joins dependencies."""

    __slots__ = ()


class EmptyParams(NodeParams):
    node_type, node_class = NodeType.CU_GRAPH_NODE_TYPE_EMPTY, EmptyNode

    def __init__(self) -> None:
        self.payload = b""

    @staticmethod
    def read_node(node: int, owner: GraphOwner) -> EmptyParams:
        return EMPTY_PARAMS


EMPTY_PARAMS = EmptyParams()
