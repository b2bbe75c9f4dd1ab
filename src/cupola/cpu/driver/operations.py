"""Operations: immutable descriptions of work, which streams execute and graph nodes store."""

from __future__ import annotations

import ctypes
from collections.abc import Sequence
from typing import ClassVar, Protocol

from cupola.cpu.driver.handles import RefCounted
from cupola.cpu.driver.status import require
from cupola.cpu.driver.tasks import Action, Task

HostFunction = ctypes.CFUNCTYPE(None, ctypes.c_uint64)


class Scheduler(Protocol):
    """The interface of a stream that operations use."""

    def enqueue_action(self, action: Action, is_cancellable: bool = False, runs_inline: bool = False) -> Task:
        """Schedule `action` in stream order."""

    def enqueue_marker(self, dependencies: Sequence[Task] = ()) -> Task:
        """Schedule a task that completes after the stream's submitted work and `dependencies`."""


class Operation:
    """Base class. Operations are immutable, so that graphs can share them and run them repeatedly."""

    node_type: ClassVar[str]
    """The `CUgraphNodeType` of a node that stores the operation."""

    is_cancellable: ClassVar[bool] = False
    """Whether it may run indefinitely, so that an interrupted wait must cancel it."""

    retained_objects: Sequence[RefCounted] = ()
    """The objects that a graph with this operation must retain."""

    @property
    def runs_inline(self) -> bool:
        """Whether running it is cheaper than dispatching it to a worker thread."""
        return False

    def run(self, task: Task) -> None:
        """Execute the operation as part of `task`."""
        raise NotImplementedError

    def create_action(self) -> Action:
        """Return an action that executes the operation with its current parameters."""
        return self.run

    def enqueue(self, stream: Scheduler) -> None:
        """Schedule the operation on `stream`."""
        stream.enqueue_action(self.create_action(), self.is_cancellable, self.runs_inline)

    def clone(self) -> Operation:
        """Return the operation for a cloned node. Only one that owns graphs needs a copy."""
        return self

    def format_parameters(self) -> list[str]:
        """Return the lines that describe the operation in verbose DOT output."""
        return []

    def __str__(self) -> str:
        return self.node_type


class EmptyOperation(Operation):
    """A no-op whose node only joins or forks dependencies."""

    node_type = "EMPTY"

    def run(self, task: Task) -> None:
        pass

    def enqueue(self, stream: Scheduler) -> None:
        pass


class HostCall(Operation):
    """Calls a C function with one pointer argument."""

    node_type = "HOST"

    def __init__(self, function_address: int, user_data: int) -> None:
        require(function_address, "the host function is null")
        self.function_address = function_address
        self.user_data = user_data

    def run(self, task: Task) -> None:
        task.call_host_function(HostFunction(self.function_address), self.user_data)
