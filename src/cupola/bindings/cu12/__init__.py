"""The tuple API with the signatures and struct layouts of CUDA 12."""
