"""Lowers parsed PTX to LLVM IR."""
