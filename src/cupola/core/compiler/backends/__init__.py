"""The compilers and linkers: NVRTC, NVVM, nvJitLink and the driver."""
