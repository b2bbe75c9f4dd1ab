"""The warp-level matrix instructions: `mma`, `wmma`, `ldmatrix` and `movmatrix`."""

from cupola.cpu.codegen.instructions.tensor_cores import multiply, transfers

__all__ = ["multiply", "transfers"]
