"""`GraphCondition`: the variable that a conditional node tests."""

from __future__ import annotations

from cupola.bindings.checked import driver
from cupola.core.submission._errors import create_constructor_error

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cupola.core.submission._context_state import ContextState


class GraphCondition:
    """The integer variable that one conditional node tests.

    Pass it to a kernel as a `cudaGraphConditionalHandle`, and set it there with `cudaGraphSetConditional`.
    """

    __slots__ = ("__weakref__", "_handle")
    _handle: int

    def __init__(self) -> None:
        raise create_constructor_error("GraphCondition", "create_condition")

    @property
    def handle(self) -> int:
        """The driver's handle."""
        return self._handle

    def _get_kernel_argument(self) -> int:
        return self._handle

    def __eq__(self, other: object) -> bool:
        return self._handle == other._handle if isinstance(other, GraphCondition) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._handle)

    def __repr__(self) -> str:
        return f"<GraphCondition handle={self._handle:#x}>"


def wrap_condition(handle: int) -> GraphCondition:
    condition = GraphCondition.__new__(GraphCondition)
    condition._handle = handle
    return condition


def create_condition(graph: int, context: ContextState, default_value: int | None) -> GraphCondition:
    flags = 0 if default_value is None else driver.CU_GRAPH_COND_ASSIGN_DEFAULT
    return wrap_condition(
        int(driver.cuGraphConditionalHandleCreate(graph, context.handle, default_value or 0, flags))
    )
