"""Graphs: work that is defined once, by capture or node by node, and then launched with one call."""

from cupola.core.graph._builder import GraphBuilder
from cupola.core.graph._condition import GraphCondition
from cupola.core.graph._definition import GraphDefinition
from cupola.core.graph._executable import ExecutableGraphNode, Graph
from cupola.core.graph._options import GraphCompleteOptions, GraphDebugPrintOptions
from cupola.core.graph.nodes._alloc import AllocNode
from cupola.core.graph.nodes._base import GraphNode
from cupola.core.graph.nodes._child_graph import ChildGraphNode, ExecutableChildGraphNode
from cupola.core.graph.nodes._conditional import ConditionalNode, IfElseNode, IfNode, SwitchNode, WhileNode
from cupola.core.graph.nodes._empty import EmptyNode
from cupola.core.graph.nodes._event import (
    EventRecordNode,
    EventWaitNode,
    ExecutableEventRecordNode,
    ExecutableEventWaitNode,
)
from cupola.core.graph.nodes._free import FreeNode
from cupola.core.graph.nodes._host import ExecutableHostCallbackNode, HostCallbackNode
from cupola.core.graph.nodes._kernel import ExecutableKernelNode, KernelNode
from cupola.core.graph.nodes._memcpy import ExecutableMemcpyNode, MemcpyNode
from cupola.core.graph.nodes._memset import ExecutableMemsetNode, MemsetNode

__all__ = [
    "AllocNode",
    "ChildGraphNode",
    "ConditionalNode",
    "EmptyNode",
    "EventRecordNode",
    "EventWaitNode",
    "ExecutableChildGraphNode",
    "ExecutableEventRecordNode",
    "ExecutableEventWaitNode",
    "ExecutableGraphNode",
    "ExecutableHostCallbackNode",
    "ExecutableKernelNode",
    "ExecutableMemcpyNode",
    "ExecutableMemsetNode",
    "FreeNode",
    "Graph",
    "GraphBuilder",
    "GraphCompleteOptions",
    "GraphCondition",
    "GraphDebugPrintOptions",
    "GraphDefinition",
    "GraphNode",
    "HostCallbackNode",
    "IfElseNode",
    "IfNode",
    "KernelNode",
    "MemcpyNode",
    "MemsetNode",
    "SwitchNode",
    "WhileNode",
]
