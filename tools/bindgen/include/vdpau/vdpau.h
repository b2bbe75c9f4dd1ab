/* The few VDPAU types that the interop headers use. The last is a function there, passed by address. */
#pragma once
typedef unsigned int VdpDevice;
typedef unsigned int VdpVideoSurface;
typedef unsigned int VdpOutputSurface;
typedef unsigned long long VdpGetProcAddress;
