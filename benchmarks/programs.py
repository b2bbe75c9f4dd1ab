"""The programs of the `programs` suite, with their inputs, result checks and targets."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import torch

from benchmarks.harness import Namespace
from benchmarks.targets import Headline, Target, at_least

SOURCE_PATH = Path(__file__).with_suffix(".cu")
LAYER_COUNT = 3
CHAIN_STEP_COUNT = 10


class Program(NamedTuple):
    """`code` is one step, on the variables of `create_inputs`. `check_result` receives inputs and outputs.

    `targets` has the required speed-up over the NVIDIA loop for each execution mode that applies.
    """

    code: str
    create_inputs: Callable[[], Namespace]
    check_result: Callable[[Namespace, Namespace], None]
    targets: dict[str, Headline | float]
    step_count: int = 1

    def get_target(self, mode: str, title: str) -> Headline | Target:
        """Return the target of `mode`."""
        target = self.targets[mode]
        return target if isinstance(target, Headline) else at_least(target, f"{title}: {mode} vs NVIDIA")


CHAIN = """
for _ in range(100):
    saxpy[1, 256](a, x, y0, n)
"""
CHANGING_CHAIN = (
    CHAIN
    + """
a, n = a + 1, n - 1
x, next_x = next_x, x
y0, y1, y2, y3 = y1, y2, y3, y0
"""
)
FOUR_CHAINS = """
for _ in range(25):
    saxpy[1, 256](a, x, y0, n)
    saxpy[1, 256](a, x, y1, n)
    saxpy[1, 256](a, x, y2, n)
    saxpy[1, 256](a, x, y3, n)
"""


def _create_chain_program(code: str, targets: dict[str, Headline | float]) -> Program:
    """The values are small integers, so that every sum is exact."""

    def create_inputs() -> Namespace:
        names = ("x", "next_x", "y0", "y1", "y2", "y3")
        return {name: torch.randint(1, 10, (256,)).float() for name in names} | {"a": 2.0, "n": 256}

    def check_result(inputs: Namespace, outputs: Namespace) -> None:
        namespace = inputs | {"saxpy": lambda a, x, y, n: y[:n].add_(a * x[:n])}
        for _ in range(CHAIN_STEP_COUNT):
            exec(code.replace("[1, 256]", ""), namespace)
        torch.testing.assert_close(outputs, {name: inputs[name] for name in outputs}, atol=0, rtol=0)

    return Program(code, create_inputs, check_result, targets, CHAIN_STEP_COUNT)


CONJUGATE_GRADIENTS = """
dot[1, 256](r, r, rr, n)
for _ in range(100):
    multiply_matrix[block_count, 256](p, q, n)
    dot[1, 256](p, q, pq, n)
    update_solution[block_count, 256](x, r, p, q, rr, pq, n)
    dot[1, 256](r, r, rr_next, n)
    update_direction[block_count, 256](p, r, rr_next, rr, n)
    rr, rr_next = rr_next, rr
"""


def _create_linear_system(n: int = 1024) -> Namespace:
    b, vector, scalar = torch.randn(n), torch.zeros(n), torch.zeros(1)
    vectors = {"r": b, "p": b, "x": vector, "q": vector}
    return vectors | {"rr": scalar, "rr_next": scalar, "pq": scalar, "n": n, "block_count": n // 256}


def _check_solution(inputs: Namespace, outputs: Namespace) -> None:
    x = torch.nn.functional.pad(outputs["x"], (1, 1))
    torch.testing.assert_close(2.01 * x[1:-1] - x[:-2] - x[2:], inputs["r"], atol=2e-3, rtol=0)


STENCIL = """
for _ in range(250):
    diffuse[block_count, 256](u, next_u, rate, width)
    diffuse[block_count, 256](next_u, u, rate, width)
"""


def _create_temperature_grid(width: int = 64) -> Namespace:
    u = torch.randn(width, width)
    return {"u": u, "next_u": u, "rate": 0.1, "width": width, "block_count": width * width // 256}


def _check_temperatures(inputs: Namespace, outputs: Namespace) -> None:
    u = inputs["u"]
    for _ in range(500):
        u = u + inputs["rate"] * (u.roll(1, 0) + u.roll(-1, 0) + u.roll(1, 1) + u.roll(-1, 1) - 4 * u)
    torch.testing.assert_close(outputs["u"], u, atol=1e-5, rtol=0)


FORWARD_PASS = """
    torch.mm(h{0}, w{1}, out=h{1})
    apply_activation[block_count, 256](h{1}, b{1}, width, n)"""
BACKWARD_PASS = """
    backpropagate_activation[block_count, 256](h{1}, d{1}, n)
    sum_rows[1, 256](d{1}, db, width, n)
    torch.mm(h{0}.T, d{1}, out=dw)
    torch.mm(d{1}, w{1}.T, out=d{0})
    update_parameter[block_count, 256](w{1}, vw{1}, dw, rate, momentum, n)
    update_parameter[1, 256](b{1}, vb{1}, db, rate, momentum, width)"""
TRAINING = (
    "for _ in range(10):"
    + "".join(FORWARD_PASS.format(layer, layer + 1) for layer in range(LAYER_COUNT))
    + f"\n    compute_loss_gradient[block_count, 256](h{LAYER_COUNT}, targets, d{LAYER_COUNT}, n)"
    + "".join(BACKWARD_PASS.format(layer, layer + 1) for layer in reversed(range(LAYER_COUNT)))
)


def _create_perceptron(width: int = 32) -> Namespace:
    matrix, vector, n = torch.zeros(width, width), torch.zeros(width), width * width
    state = {"h0": torch.randn_like(matrix), "targets": torch.rand_like(matrix), "d0": matrix}
    for layer in range(1, LAYER_COUNT + 1):
        tensors = {"w": torch.randn_like(matrix) / width**0.5, "h": matrix, "d": matrix, "vw": matrix}
        state |= {f"{name}{layer}": value for name, value in (tensors | {"b": vector, "vb": vector}).items()}
    scalars = {"rate": 0.1, "momentum": 0.9, "width": width, "n": n, "block_count": n // 256}
    return state | {"dw": matrix, "db": vector} | scalars


def _check_training(inputs: Namespace, outputs: Namespace) -> None:
    """Train the same network with PyTorch's autograd, and compare the parameters."""
    layers = range(1, LAYER_COUNT + 1)
    names = [f"{kind}{layer}" for layer in layers for kind in "wb"]
    parameters = {name: inputs[name].requires_grad_() for name in names}
    velocities = dict.fromkeys(names, 0)
    for _ in range(10):
        h = inputs["h0"]
        for layer in layers:
            h = torch.tanh(h @ parameters[f"w{layer}"] + parameters[f"b{layer}"])
        gradients = torch.autograd.grad((h - inputs["targets"]).square().mean(), list(parameters.values()))
        for name, gradient in zip(names, gradients, strict=True):
            velocities[name] = inputs["momentum"] * velocities[name] + gradient
            parameters[name] = parameters[name] - inputs["rate"] * velocities[name]
    torch.testing.assert_close({name: outputs[name] for name in names}, parameters, atol=1e-4, rtol=0)


PROGRAMS = {
    "10 steps of 100 dependent kernels": _create_chain_program(
        CHAIN, {"loop": 1, "record": 5, "batch": Headline.BATCHED_CHAIN}
    ),
    "10 steps of 100 dependent kernels, with changing arguments": _create_chain_program(
        CHANGING_CHAIN, {"loop": 1, "batch": Headline.BATCHED_CHANGING_CHAIN}
    ),
    "10 steps of four independent chains of 25 kernels": _create_chain_program(
        FOUR_CHAINS,
        {"loop": 1, "record": Headline.RECORDED_FOUR_CHAINS, "batch": Headline.BATCHED_FOUR_CHAINS},
    ),
    "conjugate gradients, 100 iterations on 1,024 unknowns": Program(
        CONJUGATE_GRADIENTS,
        _create_linear_system,
        _check_solution,
        {"loop": 1, "record": 4, "batch": Headline.BATCHED_SOLVER},
    ),
    "heat stencil, 500 steps on 64 x 64 cells": Program(
        STENCIL,
        _create_temperature_grid,
        _check_temperatures,
        {"loop": 1, "record": 4, "batch": Headline.BATCHED_STENCIL},
    ),
    "10 PyTorch training steps, each of 9 matrix products and 16 custom kernels": Program(
        TRAINING, _create_perceptron, _check_training, {"loop": 1, "torch.cuda.graph": 4, "batch": 1}
    ),
}
