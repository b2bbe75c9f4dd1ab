"""`WorkqueueResource`: the hardware work queues that a context's streams submit to."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING, Any, ClassVar

from cupola.bindings.checked import driver
from cupola.core._enums import parse_enum
from cupola.core._options import Options, as_integer, as_options
from cupola.core.submission._errors import create_constructor_error, reject_pickling
from cupola.core.typing import WorkqueueSharingScopeType

if TYPE_CHECKING:
    from cupola.core.device._device import Device


# Integer codes, because the CUDA 12 bindings do not define the enum.
_CODE_BY_SCOPE = {WorkqueueSharingScopeType.DEVICE_CTX: 0, WorkqueueSharingScopeType.GREEN_CTX_BALANCED: 1}


def _parse_concurrency_limit(value: Any, parameter_name: str) -> int:
    limit = as_integer(value, parameter_name)
    if limit < 1:
        raise ValueError(f"{parameter_name} must be >= 1, got {limit}")
    return limit


class WorkqueueResourceOptions(Options):
    """The sharing scope and the expected number of concurrent streams. `None` keeps a value."""

    sharing_scope: WorkqueueSharingScopeType | str | None = None
    concurrency_limit: int | None = None
    _converters: ClassVar = {
        "sharing_scope": partial(parse_enum, WorkqueueSharingScopeType),
        "concurrency_limit": _parse_concurrency_limit,
    }


class WorkqueueResource:
    """The work queue configuration of a device or context, usable to create a green context."""

    _struct: driver.CUdevResource

    def __init__(self, *args: object, **kwargs: object) -> None:
        raise create_constructor_error("WorkqueueResource", "Device.resources.workqueue")

    __reduce__ = reject_pickling

    @classmethod
    def _from_struct(cls, struct: driver.CUdevResource) -> WorkqueueResource:
        self = cls.__new__(cls)
        self._struct = struct
        return self

    def _get_structs(self) -> list[driver.CUdevResource]:
        return [self._struct]

    @property
    def handle(self) -> int:
        """The address of the driver's `CUdevResource`."""
        return self._struct.getPtr()

    @property
    def sharing_scope(self) -> WorkqueueSharingScopeType | int:
        """Which contexts share the queues. An unknown scope from a newer driver is returned as an `int`."""
        code = int(self._struct.wqConfig.sharingScope)
        return next((scope for scope, scope_code in _CODE_BY_SCOPE.items() if scope_code == code), code)

    @property
    def concurrency_limit(self) -> int:
        """The expected maximum number of concurrent streams."""
        return self._struct.wqConfig.wqConcurrencyLimit

    @property
    def device(self) -> Device:
        """The `Device` that owns the queues."""
        from cupola.core.device._device import Device

        return Device(int(self._struct.wqConfig.device))

    def configure(self, options: WorkqueueResourceOptions | Mapping[str, Any]) -> None:
        """Apply `options` to the configuration. Only contexts that are created later are affected."""
        parsed_options = as_options(WorkqueueResourceOptions, {} if options is None else options)
        if parsed_options.sharing_scope is not None:
            self._struct.wqConfig.sharingScope = _CODE_BY_SCOPE[
                WorkqueueSharingScopeType(parsed_options.sharing_scope)
            ]
        if parsed_options.concurrency_limit is not None:
            self._struct.wqConfig.wqConcurrencyLimit = parsed_options.concurrency_limit
