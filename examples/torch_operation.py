"""A PyTorch operation with autograd, from two kernels: SwiGLU, which is `silu(gate) * value`."""

import torch
from torch.autograd.function import FunctionCtx, once_differentiable

import cupola

kernels = cupola.compile("""
template <class T>
__global__ void forward(const T* gate, const T* value, T* output, size_t n) {
    size_t i = (size_t)blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) output[i] = gate[i] / (1 + exp(-gate[i])) * value[i];
}

template <class T>
__global__ void backward(const T* gate, const T* value, const T* d_output, T* d_gate, T* d_value, size_t n) {
    size_t i = (size_t)blockIdx.x * blockDim.x + threadIdx.x;
    if (i >= n) return;
    T sigmoid = 1 / (1 + exp(-gate[i]));
    d_gate[i] = d_output[i] * value[i] * sigmoid * (1 + gate[i] * (1 - sigmoid));
    d_value[i] = d_output[i] * gate[i] * sigmoid;
}""")

C_TYPES = {torch.float32: "float", torch.float64: "double"}


def launch_kernel(name: str, *tensors: torch.Tensor) -> None:
    """Tensors are passed directly, and the kernel runs on PyTorch's current stream."""
    n = tensors[0].numel()
    kernels[f"{name}<{C_TYPES[tensors[0].dtype]}>"][(n + 255) // 256, 256](*tensors, n)


class SwiGLU(torch.autograd.Function):
    """Accepts two contiguous tensors of the same shape."""

    @staticmethod
    def forward(ctx: FunctionCtx, gate: torch.Tensor, value: torch.Tensor) -> torch.Tensor:
        ctx.save_for_backward(gate, value)
        output = torch.empty_like(gate)
        launch_kernel("forward", gate, value, output)
        return output

    @staticmethod
    @once_differentiable
    def backward(ctx: FunctionCtx, d_output: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        gate, value = ctx.saved_tensors
        d_gate, d_value = torch.empty_like(gate), torch.empty_like(value)
        launch_kernel("backward", gate, value, d_output.contiguous(), d_gate, d_value)
        return d_gate, d_value


torch.set_default_device("cuda" if cupola.is_available() else "cpu")
torch.manual_seed(0)

gate, value = torch.randn(2, 1000, 300)
torch.testing.assert_close(SwiGLU.apply(gate, value), torch.nn.functional.silu(gate) * value)

inputs = [torch.randn(3, 4, dtype=torch.float64, requires_grad=True) for _ in range(2)]
torch.autograd.gradcheck(SwiGLU.apply, inputs)
print("The result matches PyTorch's, and the gradients match finite differences.")
