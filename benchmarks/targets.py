"""The performance targets. The summary of a run has one row for each member of `Headline`."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum
from typing import Any

from benchmarks.estimates import Estimate


@dataclass(frozen=True)
class Target:
    """A lower or an upper bound on a measured value."""

    title: str
    bound: float
    is_upper_bound: bool = False

    def evaluate(self, estimate: Estimate) -> dict[str, Any]:
        """Return a result for the report. A difference from the bound within the noise is a tie."""
        if not estimate.is_measured:
            verdict = "not measured"
        elif abs(estimate.value - self.bound) < abs(estimate.value) * estimate.noise:
            verdict = "tie"
        elif estimate.value <= self.bound if self.is_upper_bound else estimate.value >= self.bound:
            verdict = "met"
        else:
            verdict = "missed"
        return {
            "title": self.title,
            "value": estimate.value if estimate.is_measured else None,
            "noise": estimate.noise,
            "goal": f"at {'most' if self.is_upper_bound else 'least'} {self.bound:,}",
            "verdict": verdict,
        }


def at_least(bound: float, title: str) -> Target:
    """Create a lower bound."""
    return Target(title, bound)


def at_most(bound: float, title: str) -> Target:
    """Create an upper bound."""
    return Target(title, bound, is_upper_bound=True)


class Headline(Enum):
    """A lower bound applies to a speed-up, and an upper bound to a ratio of times."""

    TORCH_LAUNCH = at_most(1.12, "checked launch on PyTorch tensors, time over C")
    TVM_FFI_LAUNCH = at_least(1, "checked launch on PyTorch tensors vs unchecked TVM-FFI")
    CUPY_LAUNCH = at_most(1.2, "checked launch on CuPy arrays, time over C")
    JAX_LAUNCH = at_most(2, "checked launch on a JAX array, time over C")
    BATCHED_CHAIN = at_least(5, "100 dependent kernels in batch() vs the NVIDIA loop")
    BATCHED_CHANGING_CHAIN = at_least(4, "the same with every argument changing at each step")
    BATCHED_FOUR_CHAINS = at_least(10, "four independent chains in batch() vs the NVIDIA loop")
    RECORDED_FOUR_CHAINS = at_least(14, "four independent chains in record() vs the NVIDIA loop")
    RECORDED_CHAIN = at_most(1.05, "one chain in record(), time over the same graph from C")
    BATCHED_SOLVER = at_least(4, "conjugate gradients in batch() vs the NVIDIA loop")
    BATCHED_STENCIL = at_least(4, "heat stencil in batch() vs the NVIDIA loop")
    CUSTOM_OP_CALL = at_least(3, "eager custom_op call vs torch.library.custom_op")
    BINDING_CALLS_MEAN = at_least(2.5, "binding calls vs NVIDIA, geometric mean")
    CORE_OPERATIONS_MEAN = at_least(3, "common core operations vs NVIDIA, geometric mean")
    CORE_OPERATIONS_WORST = at_least(1, "common core operations vs NVIDIA, worst")
    OTHER_CORE_CALLS_MEAN = at_least(1.5, "other core calls vs NVIDIA, geometric mean")
    OTHER_CORE_CALLS_WORST = at_least(0.9, "other core calls vs NVIDIA, worst")
    GRAPHS_MEAN = at_least(1.2, "building graphs vs NVIDIA, geometric mean")
    MODULES_MEAN = at_least(1, "loading modules vs NVIDIA, geometric mean")
    HOST_TO_DEVICE_COPY = at_least(5, "256 MiB host to device vs the faster of PyTorch and CuPy")
    DEVICE_TO_HOST_COPY = at_least(10, "256 MiB device to host vs the faster of PyTorch and CuPy")
    COPIES_WORST = at_least(1, "copies vs the faster of PyTorch and CuPy, worst size")
    CUB_VARIANT = at_least(3, "compiling another variant of a CUB kernel vs NVIDIA")
    RECOMPILE_IN_SAME_PROCESS = at_least(100, "recompiling in the same process vs NVIDIA")
    RECOMPILE_IN_NEW_PROCESS = at_least(10, "recompiling in a new process vs NVIDIA")
    BINDINGS_IMPORT = at_least(8, "importing the bindings vs NVIDIA")
    CORE_IMPORT = at_least(6, "importing core vs NVIDIA")
    ALL_CHECKS_MEAN = at_most(5, "CPU device, all checks over bounds only, geometric mean")
    ALL_CHECKS_WORST = at_most(10, "CPU device, all checks over bounds only, worst")
    CPU_MATMUL = at_most(4, "CPU device, bounds only: tiled matmul, CPU time over C")
    CPU_SOFTMAX = at_most(4, "CPU device, bounds only: softmax, CPU time over C")
    CPU_SAXPY = at_most(2, "CPU device, bounds only: saxpy, time over NumPy")


def format_result(result: Mapping[str, Any]) -> str:
    """Format the result of `Target.evaluate` as one line."""
    value = "" if result["value"] is None else f"{result['value']:,.2f} ±{result['noise']:>4.0%}"
    return f"{result['verdict']:<13}{value:>14}  {result['goal']:<14} {result['title']}"


def format_summary(suite_results: Mapping[str, Mapping[str, Any]]) -> str:
    """Format every headline target, a count of the other targets, and each suite that failed."""
    results = {result["title"]: result for suite in suite_results.values() for result in suite["targets"]}
    lines = [
        format_result(results.pop(headline.value.title, headline.value.evaluate(Estimate())))
        for headline in Headline
    ]
    verdicts = [result["verdict"] for result in results.values()]
    if verdicts:
        counts = ", ".join(f"{verdicts.count(verdict)} {verdict}" for verdict in sorted(set(verdicts)))
        lines.append(f"Other targets, listed under their suites: {counts}.")
    for name, suite in suite_results.items():
        if "failure" in suite:
            lines.append(f"The {name} suite failed: {suite['failure']}")
    return "\n".join(lines)
