"""JAX, which has its own bindings and exports arrays to `cuda.core`."""

import jax
import jax.numpy as jnp
from cuda.core import Device
from cuda.core.utils import StridedMemoryView

x = jax.jit(lambda x: 2 * x)(jnp.arange(12.0).reshape(3, 4)).block_until_ready()
assert x.device.platform == "gpu"
assert x.sum() == 132

Device().set_current()
view = StridedMemoryView.from_dlpack(x, stream_ptr=-1)
assert (view.ptr, view.shape) == (x.unsafe_buffer_pointer(), (3, 4))
