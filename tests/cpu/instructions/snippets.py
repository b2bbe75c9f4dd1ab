"""Runs a snippet of PTX in each thread of a launch."""

import numpy as np
import pytest

import cupola
from cupola.core import ObjectCode


def run_snippet(device, architecture, text, inputs, output_count, handle=0):
    """Run `text` on the registers `x0`, `x1`, ... from each row of `inputs`, and return `y0`, `y1`, ...

    It also has the 64-bit register `handle`, the predicate `p`, and `tile`, 512 bytes of shared memory.
    """
    if int(device.arch) < architecture:
        pytest.skip(f"requires compute capability {architecture}")
    (thread_count, input_count), size = inputs.shape, inputs.itemsize
    loads = "".join(f"ld.global.b{8 * size} x{index}, [in + {index * size}];" for index in range(input_count))
    stores = "".join(
        f"st.global.b{8 * size} [out + {index * size}], y{index};" for index in range(output_count)
    )
    ptx = f""".version 8.7\n.target sm_{architecture}\n.address_size 64
    .entry snippet(.param .u64 inputs, .param .u64 outputs, .param .u64 resource) {{
        .reg .b{8 * size} x<{input_count}>, y<{output_count}>; .reg .b64 in, out, handle; .reg .b32 thread;
        .reg .pred p; .shared .align 16 .b8 tile[512];
        ld.param.u64 in, [inputs]; ld.param.u64 out, [outputs]; ld.param.u64 handle, [resource];
        mov.u32 thread, %tid.x;
        mad.wide.u32 in, thread, {input_count * size}, in;
        mad.wide.u32 out, thread, {output_count * size}, out;
        {loads}
        {text}
        {stores}
    }}"""
    outputs = cupola.zeros((thread_count, output_count), inputs.dtype)
    kernel = ObjectCode.from_ptx(ptx.encode()).get_kernel("snippet")
    kernel[1, thread_count](
        cupola.to_device(np.ascontiguousarray(inputs)),
        outputs,
        handle if isinstance(handle, cupola.Array) else np.uint64(handle),
    )
    return outputs.numpy()
