"""The options for instantiating a graph and for writing its DOT file."""

from __future__ import annotations

from cupola.core._options import Options

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cupola.core.device._stream import Stream


class GraphCompleteOptions(Options):
    """How to instantiate a graph.

    With `auto_free_on_launch`, each launch first frees the previous launch's allocations. The graph is
    uploaded on `upload_stream`, if it is set. `device_launch` lets kernels launch it, and with
    `use_node_priority` its kernels have their own priorities instead of the stream's.
    """

    auto_free_on_launch: bool = False
    upload_stream: Stream | None = None
    device_launch: bool = False
    use_node_priority: bool = False


class GraphDebugPrintOptions(Options):
    """What a DOT file shows besides nodes and edges. Each field is the driver's flag of that name.

    `verbose` enables all of them.
    """

    verbose: bool = False
    runtime_types: bool = False
    kernel_node_params: bool = False
    memcpy_node_params: bool = False
    memset_node_params: bool = False
    host_node_params: bool = False
    event_node_params: bool = False
    ext_semas_signal_node_params: bool = False
    ext_semas_wait_node_params: bool = False
    kernel_node_attributes: bool = False
    handles: bool = False
    mem_alloc_node_params: bool = False
    mem_free_node_params: bool = False
    batch_mem_op_node_params: bool = False
    extra_topo_info: bool = False
    conditional_node_params: bool = False
