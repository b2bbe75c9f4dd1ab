#pragma once
// NVRTC has clock and clock_t built in.
