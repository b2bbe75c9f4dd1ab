from cupola.core.submission._driver cimport bind_function, check_status, initialize_driver

cdef struct GraphFunctions:
    int (*cuGraphAddDependencies)(size_t, char*, char*, char*, size_t) noexcept nogil
    int (*cuGraphAddNode)(size_t*, size_t, char*, char*, size_t, void*) noexcept nogil
    int (*cuGraphCreate)(size_t*, unsigned int) noexcept nogil
    int (*cuGraphExecNodeSetParams)(size_t, size_t, void*) noexcept nogil
    int (*cuGraphExecUpdate)(size_t, size_t, void*) noexcept nogil
    int (*cuGraphGetEdges)(size_t, size_t*, size_t*, size_t*, size_t*) noexcept nogil
    int (*cuGraphGetNodes)(size_t, size_t*, size_t*) noexcept nogil
    int (*cuGraphLaunch)(size_t, size_t) noexcept nogil
    int (*cuGraphNodeGetDependencies)(size_t, size_t*, size_t*, size_t*) noexcept nogil
    int (*cuGraphNodeGetDependentNodes)(size_t, size_t*, size_t*, size_t*) noexcept nogil
    int (*cuGraphNodeSetEnabled)(size_t, size_t, unsigned int) noexcept nogil
    int (*cuGraphNodeSetParams)(size_t, void*) noexcept nogil
    int (*cuGraphRemoveDependencies)(size_t, char*, char*, char*, size_t) noexcept nogil
    int (*cuGraphUpload)(size_t, size_t) noexcept nogil

# Where node parameters are sent: to a new node of `graph` if `node` is 0, else to `node` in `graph_exec` if that
# is set, else to `node`.
cdef struct NodeTarget:
    size_t graph, graph_exec, node
    char* dependencies
    char* edge_data
    size_t dependency_count

# Each query returns up to three parallel columns. A CUgraphEdgeData is 8 bytes, and is returned as an integer.
cdef enum Query:
    NODES         # Of a graph: the nodes.
    EDGES         # Of a graph: the source nodes, the destination nodes and the edge data.
    PREDECESSORS  # Of a node: the adjacent nodes and the edge data.
    SUCCESSORS

cdef GraphFunctions graph_api
cdef bint _is_bound

cdef int bind_graph_functions() except -1
cdef size_t create_graph() except 0
cdef int send_node_params(NodeTarget* target, void* native_params) except -1
cdef int _run_query(Query query, size_t handle, size_t* columns, size_t* row_count) except -1
cdef size_t count_rows(Query query, size_t handle) except? 0
cdef list query_columns(Query query, size_t handle, size_t column_count)
cpdef bytes pack_handles(list handles)
cdef int add_edges(size_t graph, list sources, list destinations) except -1
cdef int remove_edges(size_t graph, list sources, list destinations, list edge_data) except -1
