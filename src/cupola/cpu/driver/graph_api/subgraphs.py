"""The operations that own graphs: child graphs and conditionals."""

from __future__ import annotations

import ctypes
from collections.abc import Sequence

from cupola.cpu.driver import contexts
from cupola.cpu.driver.contexts import Context
from cupola.cpu.driver.entry_points import implements
from cupola.cpu.driver.graph import Graph, SubgraphOperation
from cupola.cpu.driver.handles import RefCounted
from cupola.cpu.driver.memory.allocations import Allocation, MappedBlock
from cupola.cpu.driver.operations import Operation, Scheduler
from cupola.cpu.driver.status import check_flags, require
from cupola.cpu.driver.tasks import Action, Task

CONDITIONAL_BODY_NODE_TYPES = ("KERNEL", "MEMCPY", "MEMSET", "EMPTY", "GRAPH", "CONDITIONAL")

_ASSIGN_DEFAULT = 1


def get_schedule(graph: Graph) -> list[Operation]:
    """Return the operations of the enabled nodes of `graph`, in execution order."""
    return [node.operation for node in graph.sort_topologically() if node.is_enabled]


def _create_graph_action(graph: Graph) -> Action:
    """Return an action that executes all of `graph` in one task."""
    actions = [operation.create_action() for operation in get_schedule(graph)]

    def run_actions(task: Task) -> None:
        for action in actions:
            action(task)

    return run_actions


class ChildGraph(SubgraphOperation):
    """Executes its only subgraph."""

    node_type = "GRAPH"

    def clone(self) -> ChildGraph:
        return ChildGraph([self.subgraphs[0].clone()])

    def create_action(self) -> Action:
        return _create_graph_action(self.subgraphs[0])

    def enqueue(self, stream: Scheduler) -> None:
        for operation in get_schedule(self.subgraphs[0]):
            operation.enqueue(stream)


class ConditionVariable(RefCounted):
    """The value of a `CUgraphConditionalHandle`. The handle is its address, to which kernels store."""

    def __init__(self, context: Context, default: int | None) -> None:
        size = ctypes.sizeof(ctypes.c_uint)
        self._allocation = Allocation(MappedBlock(size), size, "device", context.device)
        self._allocation.open(is_initialized=True)
        self.handle = self._allocation.address
        self.storage = ctypes.c_uint.from_address(self.handle)
        self.default = default
        self.has_node = False
        _conditions[self.handle] = self

    @staticmethod
    def from_handle(handle: int) -> ConditionVariable:
        """Return the variable of a `CUgraphConditionalHandle`."""
        require(handle in _conditions, f"the conditional handle {handle:#x} is invalid")
        return _conditions[handle]

    def assign_default(self, _: Task) -> None:
        """Store the default value, if there is one. Each launch begins with this action."""
        if self.default is not None:
            self.storage.value = self.default

    def finalize(self) -> None:
        del _conditions[self.handle]
        self._allocation.close()
        self._allocation.block.release()


_conditions: dict[int, ConditionVariable] = {}


class Conditional(SubgraphOperation):
    """Executes its bodies according to `condition`. `conditional_type` is "IF", "WHILE" or "SWITCH"."""

    node_type = "CONDITIONAL"
    is_cancellable = True

    def __init__(self, conditional_type: str, condition: ConditionVariable, bodies: Sequence[Graph]) -> None:
        super().__init__(bodies)
        self.conditional_type = conditional_type
        self.condition = condition
        self.body_handles = (ctypes.c_uint64 * len(bodies))(*(body.handle for body in bodies))
        condition.has_node = True

    def clone(self) -> Conditional:
        return Conditional(self.conditional_type, self.condition, [body.clone() for body in self.subgraphs])

    def create_action(self) -> Action:
        bodies, storage = [_create_graph_action(body) for body in self.subgraphs], self.condition.storage

        def run_conditional(task: Task) -> None:
            if self.conditional_type == "WHILE":
                # `call_blocking` releases the driver lock in each iteration, even if the body is empty.
                while task.call_blocking(lambda: storage.value) and not task.cancellation:
                    bodies[0](task)
            elif not task.cancellation:
                index = storage.value if self.conditional_type == "SWITCH" else int(not storage.value)
                if index < len(bodies):
                    bodies[index](task)
            if task.cancellation:
                for body in bodies:  # In a cancelled task, operations only poison their outputs.
                    body(task)

        return run_conditional


@implements
def cuGraphConditionalHandleCreate(graph: Graph, context: Context | None, default: int, flags: int) -> int:
    check_flags(flags, _ASSIGN_DEFAULT)
    condition = ConditionVariable(context or contexts.get_current_context(), default if flags else None)
    graph.retain_object(condition)
    return condition.handle
