"""Compiled code. Kernels release the GIL and allocate nothing: callers lend them arrays."""
