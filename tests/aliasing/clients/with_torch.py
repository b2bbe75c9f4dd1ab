"""PyTorch, which imports the bindings and exposes raw graph and stream handles for them."""

import torch
from cuda.bindings import driver, runtime
from cuda.core import Device, LaunchConfig, Program, launch


def check_status(result):
    assert not result[0].value, result
    return result[1:]


x = torch.ones(64, 64, device="cuda")
assert (x @ x).sum().item() == 64**3

graph = torch.cuda.CUDAGraph(keep_graph=True)
with torch.cuda.graph(graph):
    x.add_(1).mul_(2)
_, count = check_status(runtime.cudaGraphGetNodes(graph.raw_cuda_graph()))
nodes, _ = check_status(runtime.cudaGraphGetNodes(graph.raw_cuda_graph(), numNodes=count))
node_types = [check_status(driver.cuGraphNodeGetType(node))[0] for node in nodes]
assert node_types == [driver.CUgraphNodeType.CU_GRAPH_NODE_TYPE_KERNEL] * 2
graph.replay()

device = Device()
device.set_current()
source = 'extern "C" __global__ void negate(float* x) { x[blockIdx.x * 64 + threadIdx.x] *= -1; }'
kernel = Program(source, "c++").compile("cubin").get_kernel("negate")
stream = device.create_stream(torch.cuda.current_stream())
launch(stream, LaunchConfig(grid=64, block=64), kernel, x.data_ptr())
assert x.eq(-4).all()

torch_kernel = torch.cuda._compile_kernel(source.removeprefix('extern "C" '), "negate")
torch_kernel(grid=(64, 1, 1), block=(64, 1, 1), args=[x])
assert x.eq(4).all()
