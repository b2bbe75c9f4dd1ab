# mypy: disable-error-code="no-any-return"
"""Conditional nodes."""

from __future__ import annotations

from cupola.bindings.checked import driver
from cupola.core.graph._condition import GraphCondition, wrap_condition
from cupola.core.graph._state import GraphOwner, GraphState, NodeType, StructParams, create_graph_state
from cupola.core.graph.nodes._base import GraphNode
from cupola.core.submission._context_state import ContextState, get_context_state
from cupola.core.typing import GraphConditionalType

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from cupola.core.graph._definition import GraphDefinition

_MIN_DRIVER_VERSION_FOR_GET_PARAMS = 13020


class ConditionalNode(GraphNode):
    """A node whose condition selects, on the device, which of its graphs runs.

    Before CUDA 13.2 the driver cannot report the parameters of a conditional node that was added through
    the C API. Such a node has this class, with no condition and no branches.
    """

    __slots__ = ()

    @property
    def condition(self) -> GraphCondition | None:
        """The variable that the node tests."""
        return self._params.condition

    @property
    def cond_type(self) -> GraphConditionalType | None:
        """Whether the node is an if, a while or a switch."""
        return self._params.conditional_type

    @property
    def branches(self) -> tuple[GraphDefinition, ...]:
        """The body graphs, to which nodes can be added."""
        return self._wrap_subgraphs()

    def _format_details(self) -> str:
        return "" if self.condition is None else f" condition={self.condition.handle:#x}"


class IfNode(ConditionalNode):
    """A node that runs its graph if the condition is not 0."""

    __slots__ = ()

    @property
    def then(self) -> GraphDefinition:
        """The graph that runs if the condition is not 0."""
        return self.branches[0]


class IfElseNode(ConditionalNode):
    """A node that runs one of two graphs."""

    __slots__ = ()
    then = IfNode.then

    @property
    def else_(self) -> GraphDefinition:
        """The graph that runs if the condition is 0."""
        return self.branches[1]


class WhileNode(ConditionalNode):
    """A node that repeats its graph while the condition is not 0."""

    __slots__ = ()

    @property
    def body(self) -> GraphDefinition:
        """The graph that is repeated."""
        return self.branches[0]


class SwitchNode(ConditionalNode):
    """A node that runs the branch whose index is the condition."""

    __slots__ = ()


# In the order of `CUgraphConditionalNodeType`.
_NODE_CLASS_BY_TYPE = {
    GraphConditionalType.IF: IfNode,
    GraphConditionalType.WHILE: WhileNode,
    GraphConditionalType.SWITCH: SwitchNode,
}
_CONDITIONAL_TYPES = tuple(_NODE_CLASS_BY_TYPE)


class ConditionalParams(StructParams):
    """Runs at most one of `body_count` graphs, selected by `condition`."""

    node_type, node_class = NodeType.CU_GRAPH_NODE_TYPE_CONDITIONAL, ConditionalNode
    condition: GraphCondition | None = None
    conditional_type: GraphConditionalType | None = None
    body_handles: tuple[int, ...] = ()

    def __init__(
        self, conditional_type: str, condition: GraphCondition, body_count: int, context: ContextState
    ) -> None:
        if not isinstance(condition, GraphCondition):
            raise TypeError(f"condition must be a GraphCondition, not {type(condition).__name__}.")
        self.conditional_type, self.condition = GraphConditionalType(conditional_type), condition
        self.body_count, self.context = body_count, context
        has_else = (conditional_type, body_count) == ("if", 2)
        self.node_class = IfElseNode if has_else else _NODE_CLASS_BY_TYPE[self.conditional_type]

    @classmethod
    def read_node(cls, node: int, owner: GraphOwner) -> ConditionalParams:
        if driver.cuDriverGetVersion() < _MIN_DRIVER_VERSION_FOR_GET_PARAMS:
            return cls.__new__(cls)
        native_params = driver.cuGraphNodeGetParams(node)
        fields = native_params.conditional
        condition, context = wrap_condition(int(fields.handle)), get_context_state(int(fields.ctx))
        params = cls(_CONDITIONAL_TYPES[fields.type], condition, fields.size, context)
        params.read_outputs(native_params)
        return params

    def fill_struct(self, native_params: Any) -> None:
        fields = native_params.conditional
        fields.handle, fields.ctx = self.condition and self.condition.handle, self.context.handle
        fields.type, fields.size = _CONDITIONAL_TYPES.index(self.conditional_type), self.body_count

    def read_outputs(self, native_params: Any) -> None:
        self.body_handles = tuple(map(int, native_params.conditional.phGraph_out))

    def configure_node(self, node: int) -> tuple[GraphState, ...]:
        return tuple(map(create_graph_state, self.body_handles))
