from cupola.core.graph._driver_calls cimport EDGES, NODES, create_graph, query_columns
from cupola.core.graph._executable cimport instantiate_graph
from cupola.core.graph._state cimport GraphOwner, GraphState, create_graph_owner, graph_lock
from cupola.core.graph._view cimport GraphView
from cupola.core.submission._context_state cimport ensure_context
from cupola.core.submission._lockable cimport lock, unlock

cdef class GraphDefinition(GraphView):
    pass

cpdef GraphDefinition wrap_definition(GraphOwner owner, GraphState graph_state)
