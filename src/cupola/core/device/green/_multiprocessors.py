"""`SMResource`: a set of streaming multiprocessors (SMs), and its partitioning."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from cupola.bindings.checked import driver
from cupola.core._options import Options, as_flag, as_integer, as_options
from cupola.core.submission._errors import create_constructor_error, reject_pickling

# The first driver version with groups of different sizes and with work queues.
CUDA_13_1 = 13010


class SMResourceOptions(Options):
    """The options of `SMResource.split`. Each field is a scalar or has one value per group.

    `count` is the number of SMs in each group, and its length is the number of groups; with `None` the driver
    selects the count. `coscheduled_sm_count` is the cluster size that a group must support, and
    `preferred_coscheduled_sm_count` a larger size to support if possible. `backfill` allows SMs that are not
    coscheduled to complete the count.
    """

    count: int | Sequence[int] | None = None
    coscheduled_sm_count: int | Sequence[int] | None = None
    preferred_coscheduled_sm_count: int | Sequence[int] | None = None
    backfill: bool | Sequence[bool] = False


def _expand_group_options(options: SMResourceOptions) -> dict[str, list[int]]:
    """Return one value per group for each field. 0 selects the driver's default."""
    group_count = len(options.count) if isinstance(options.count, Sequence) else 1
    if not group_count:
        raise ValueError("count must not be an empty sequence")
    values_by_field = {}
    for name in options._fields:
        field_value = getattr(options, name)
        values = field_value if isinstance(field_value, Sequence) else [field_value] * group_count
        if len(values) != group_count:
            raise ValueError(f"{name} has length {len(values)}, expected {group_count}, the length of count.")
        convert = as_flag if name == "backfill" else as_integer
        values_by_field[name] = [0 if value is None else int(convert(value, name)) for value in values]
        if min(values_by_field[name]) < 0:
            raise ValueError(f"{name} must be non-negative, got {field_value}")
    return values_by_field


def _split_by_group_params(
    resource: driver.CUdevResource, values_by_field: dict[str, list[int]]
) -> tuple[list[Any], Any]:
    group_params = []
    for count, coscheduled, preferred, backfill in zip(*values_by_field.values(), strict=True):
        params = driver.CU_DEV_SM_RESOURCE_GROUP_PARAMS()
        params.smCount, params.coscheduledSmCount, params.preferredCoscheduledSmCount = (
            count,
            coscheduled,
            preferred,
        )
        params.flags = backfill * driver.CUdevSmResourceGroup_flags.CU_DEV_SM_RESOURCE_GROUP_BACKFILL
        group_params.append(params)
    return driver.cuDevSmResourceSplit(len(group_params), resource, 0, group_params)


def _split_by_count(
    resource: driver.CUdevResource, values_by_field: dict[str, list[int]]
) -> tuple[list[Any], Any]:
    counts = values_by_field["count"]
    unsupported_features = [
        name
        for name in ("coscheduled_sm_count", "preferred_coscheduled_sm_count")
        if any(values_by_field[name])
    ]
    if len(set(counts)) > 1:
        unsupported_features.append("groups of different sizes")
    if unsupported_features:
        raise RuntimeError(
            f"A split with {unsupported_features[0]} requires a driver for CUDA 13.1 or newer."
        )
    groups, created_count, remainder = driver.cuDevSmResourceSplitByCount(len(counts), resource, 0, counts[0])
    return groups[:created_count], remainder


class SMResource:
    """A subset of a device's streaming multiprocessors (SMs), or all of them."""

    _struct: driver.CUdevResource
    _is_usable: bool

    def __init__(self, *args: object, **kwargs: object) -> None:
        raise create_constructor_error("SMResource", "Device.resources.sm or SMResource.split")

    __reduce__ = reject_pickling

    @classmethod
    def _from_struct(cls, struct: driver.CUdevResource, is_usable: bool = True) -> SMResource:
        self = cls.__new__(cls)
        self._struct, self._is_usable = struct, is_usable
        return self

    def _get_structs(self) -> list[driver.CUdevResource]:
        if not self._is_usable:
            raise ValueError("A dry-run SMResource cannot create a context. Split again without dry_run.")
        return [self._struct]

    @property
    def handle(self) -> int:
        """The address of the driver's `CUdevResource`."""
        return self._struct.getPtr()

    @property
    def sm_count(self) -> int:
        """The number of SMs."""
        return self._struct.sm.smCount

    @property
    def min_partition_size(self) -> int:
        """The minimum number of SMs in a partition of this resource."""
        return self._struct.sm.minSmPartitionSize

    @property
    def coscheduled_alignment(self) -> int:
        """The number of SMs that are guaranteed to be coscheduled."""
        return self._struct.sm.smCoscheduledAlignment

    @property
    def flags(self) -> int:
        """The driver's `CUdevSmResourceGroup_flags`."""
        return self._struct.sm.flags

    def split(
        self, options: SMResourceOptions | Mapping[str, Any], *, dry_run: bool = False
    ) -> tuple[list[SMResource], SMResource]:
        """Split the SMs according to `options`. Return the disjoint groups and the remainder.

        With `dry_run`, the results report their sizes but cannot be used to create a context.
        """
        if options is None:
            raise TypeError("split requires SMResourceOptions or a dict of its fields.")
        values_by_field = _expand_group_options(as_options(SMResourceOptions, options))
        split = _split_by_group_params if driver.cuDriverGetVersion() >= CUDA_13_1 else _split_by_count
        groups, remainder = split(self._struct, values_by_field)
        return [self._from_struct(group, not dry_run) for group in groups], self._from_struct(
            remainder, not dry_run
        )
