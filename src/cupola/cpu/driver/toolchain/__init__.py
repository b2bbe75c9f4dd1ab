"""Wrappers of NVRTC and nvJitLink that embed the PTX in the cubins that they produce for the CPU device.

Output for a newer architecture is meant for a GPU, and is not modified.
"""
