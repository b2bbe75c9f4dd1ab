"""Runs an operator on PyTorch tensors: eagerly, under autograd, or through the dispatcher."""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import Any

import torch
from torch.autograd import forward_ad

from cupola.operators._call import Call
from cupola.operators._torch_library import CallPlan, get_call_plan, list_tensor_indices, run_eagerly
from cupola.operators._torch_state import is_any_mode_active

_PLAIN_TENSOR_TYPES = (torch.Tensor, torch.nn.Parameter)


def run_call(call: Call) -> Any:
    tensor_indices = list_tensor_indices(call)
    tensors = [call.leaves[index] for index in tensor_indices]
    requires_grad = torch.is_grad_enabled() and any(tensor.requires_grad for tensor in tensors)
    needs_dispatcher = (
        is_any_mode_active()
        or tensors[0].is_meta
        or any(type(tensor) not in _PLAIN_TENSOR_TYPES for tensor in tensors)
    )
    if not (requires_grad or needs_dispatcher) and all(tensor.is_contiguous() for tensor in tensors):
        return run_eagerly(call, tensor_indices)
    plan = get_call_plan(call, tensor_indices)
    plan.check_mutated_inputs(call, requires_grad)
    if needs_dispatcher:
        if any(forward_ad.unpack_dual(tensor).tangent is not None for tensor in tensors):  # type: ignore[no-untyped-call]
            raise NotImplementedError(f"{call.operator.__name__} has no forward-mode derivative.")
        return plan.build_output(call, plan.get_operator()(*plan.list_operands(call)))
    if requires_grad:
        compute_results = functools.partial(plan.compute_results, *plan.list_operands(call))
        return plan.build_output(call, _apply_function(plan, compute_results, *tensors))
    return run_eagerly(call, tensor_indices)


def create_gradient_path(call: Call, args: tuple[Any, ...]) -> Any:
    """Return `record(compute_results, *tensors)` for calls like this, or `False` if they need `run_call`."""
    tensor_indices = list_tensor_indices(call)
    plan = get_call_plan(call, tensor_indices)
    plan.check_mutated_inputs(call, True)
    are_tensors_positional = len(tensor_indices) == sum(isinstance(value, torch.Tensor) for value in args)
    return (
        are_tensors_positional and plan.are_results_the_output() and functools.partial(_apply_function, plan)
    )


def get_registered_call(call: Call) -> tuple[Any, tuple[Any, ...]]:
    plan = get_call_plan(call, list_tensor_indices(call))
    return plan.get_operator(), tuple(plan.list_operands(call))


class _EagerFunction(torch.autograd.Function):
    """Records the call for autograd, at a fraction of the dispatcher's cost."""

    @staticmethod
    def forward(ctx: Any, plan: CallPlan, compute_results: Callable[[], Any], *tensors: Any) -> Any:
        results = compute_results()
        ctx.plan = plan
        plan.save_tensors(ctx, tensors, results)
        return results

    @staticmethod
    def backward(ctx: Any, *result_gradients: Any) -> tuple[Any, ...]:
        return None, None, *ctx.plan.compute_tensor_gradients(ctx, result_gradients)


# Function.apply wraps this only to support torch.func, whose calls go through the dispatcher.
_apply_function: Callable[..., Any] = super(torch.autograd.Function, _EagerFunction).apply
