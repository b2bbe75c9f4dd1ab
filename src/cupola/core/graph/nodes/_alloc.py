# mypy: disable-error-code="no-any-return"
"""Memory allocation nodes."""

from __future__ import annotations

from cupola.bindings.checked import driver
from cupola.core._enums import parse_enum
from cupola.core._options import as_size
from cupola.core.device._device import Device
from cupola.core.graph._state import GraphOwner, NodeType, StructParams
from cupola.core.graph.nodes._base import GraphNode
from cupola.core.typing import GraphMemoryType

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

_LocationType = driver.CUmemLocationType
_MANAGED = driver.CUmemAllocationType.CU_MEM_ALLOCATION_TYPE_MANAGED
_PINNED = driver.CUmemAllocationType.CU_MEM_ALLOCATION_TYPE_PINNED


class AllocNode(GraphNode):
    """A node that allocates memory, at the same address in every launch."""

    __slots__ = ()

    @property
    def dptr(self) -> int:
        """The address."""
        return self._params.address

    @property
    def bytesize(self) -> int:
        """The size in bytes."""
        return self._params.size

    @property
    def device_id(self) -> int:
        """The ordinal of the memory's device."""
        return self._params.device_id

    @property
    def memory_type(self) -> GraphMemoryType:
        """Whether the memory is device, host or managed memory."""
        return self._params.memory_type

    @property
    def peer_access(self) -> tuple[int, ...]:
        """The ordinals of the other devices that may access the memory."""
        return self._params.peer_ids

    def _format_details(self) -> str:
        return f" dptr={self.dptr:#x} size={self.bytesize}"


class AllocParams(StructParams):
    node_type, node_class = NodeType.CU_GRAPH_NODE_TYPE_MEM_ALLOC, AllocNode
    address = 0

    def __init__(
        self, size: int, device: Device | int | None, memory_type: str, peers: Iterable[Device | int] | None
    ) -> None:
        self.size, self.device_id = as_size(size, "size"), Device(device).device_id
        self.memory_type = parse_enum(GraphMemoryType, memory_type, "memory_type")
        self.peer_ids = tuple([Device(peer).device_id for peer in peers or ()])

    @classmethod
    def read_node(cls, node: int, owner: GraphOwner) -> AllocParams:
        fields = driver.cuGraphMemAllocNodeGetParams(node)
        pool = fields.poolProps
        is_on_device = pool.location.type == _LocationType.CU_MEM_LOCATION_TYPE_DEVICE
        memory_type = "managed" if pool.allocType == _MANAGED else "device" if is_on_device else "host"
        peer_ids = [descriptor.location.id for descriptor in fields.accessDescs[: fields.accessDescCount]]
        params = cls(fields.bytesize, pool.location.id if is_on_device else None, memory_type, peer_ids)
        params.address = int(fields.dptr)
        return params

    def fill_struct(self, native_params: Any) -> None:
        fields = native_params.alloc
        fields.bytesize, pool = self.size, fields.poolProps
        pool.allocType = _MANAGED if self.memory_type == GraphMemoryType.MANAGED else _PINNED
        if self.memory_type == GraphMemoryType.HOST:
            pool.location.type = _LocationType.CU_MEM_LOCATION_TYPE_HOST
        else:
            pool.location.type, pool.location.id = _LocationType.CU_MEM_LOCATION_TYPE_DEVICE, self.device_id
        fields.accessDescs = [_create_access_descriptor(peer_id) for peer_id in self.peer_ids]
        fields.accessDescCount = len(self.peer_ids)

    def read_outputs(self, native_params: Any) -> None:
        self.address = int(native_params.alloc.dptr)


def _create_access_descriptor(device_id: int) -> driver.CUmemAccessDesc:
    descriptor = driver.CUmemAccessDesc()
    descriptor.location.type, descriptor.location.id = _LocationType.CU_MEM_LOCATION_TYPE_DEVICE, device_id
    descriptor.flags = driver.CUmemAccess_flags.CU_MEM_ACCESS_FLAGS_PROT_READWRITE
    return descriptor
