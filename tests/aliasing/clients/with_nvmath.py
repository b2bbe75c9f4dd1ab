"""nvmath-python, which manages memory, streams and events with `cuda.core`."""

import numpy as np
import nvmath

left, right = np.random.default_rng(0).random((2, 64, 64))
np.testing.assert_allclose(nvmath.linalg.advanced.matmul(left, right), left @ right)

signal = left + 1j * right
spectrum = nvmath.fft.fft(signal, execution="cuda")
np.testing.assert_allclose(spectrum, np.fft.fftn(signal), atol=1e-9)
