"""cuda-cccl's `cuda.compute`, which allocates through the runtime API and a private `cuda.core` module."""

import cuda.compute
import cupy
import numpy as np

host_values = np.random.default_rng(0).integers(0, 100, 100_000, dtype=np.int32)
values, total = cupy.asarray(host_values), cupy.zeros(1, np.int32)
cuda.compute.reduce_into(
    d_in=values, d_out=total, num_items=values.size, op=cuda.compute.OpKind.PLUS, h_init=np.zeros(1, np.int32)
)
assert total.item() == host_values.sum()

sorted_values = cupy.empty_like(values)
cuda.compute.radix_sort(
    d_in_keys=values,
    d_out_keys=sorted_values,
    d_in_values=None,
    d_out_values=None,
    num_items=values.size,
    order=cuda.compute.SortOrder.ASCENDING,
)
np.testing.assert_array_equal(sorted_values.get(), np.sort(host_values))
