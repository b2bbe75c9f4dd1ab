"""Fits the weight of an RMSNorm layer with JAX."""

import jax
import jax.numpy as jnp
from rms_norm import rms_norm


def compute_loss(weight: jax.Array, x: jax.Array) -> jax.Array:
    """The target is `3 * x`."""
    return jnp.square((rms_norm(x, weight) - 3 * x).astype(jnp.float32)).mean()


@jax.jit
def run_step(weight: jax.Array, x: jax.Array) -> tuple[jax.Array, jax.Array]:
    """Return the updated weight and the loss."""
    loss, gradient = jax.value_and_grad(compute_loss)(weight, x)
    return weight - 20 * gradient, loss


def train(step_count: int = 5) -> list[float]:
    """Return the loss of each step."""
    x = jax.random.normal(jax.random.key(0), (8, 100), jnp.bfloat16)
    weight, losses = jnp.ones(100, jnp.bfloat16), []
    for _ in range(step_count):
        weight, loss = run_step(weight, x)
        losses.append(loss.item())
    return losses


if __name__ == "__main__":
    print(train())
    rms_norm.print_results()
