"""The instructions that access textures and surfaces through their handles."""

from cupola.cpu.codegen.instructions.textures import fetches, queries, surfaces

__all__ = ["fetches", "queries", "surfaces"]
