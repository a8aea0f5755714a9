"""The environment variable that a command sets for itself, and that a user's bot does not get."""

import os

_BLAS_THREADS = "OPENBLAS_NUM_THREADS"
_IS_SET_BY_USER = _BLAS_THREADS in os.environ


def use_one_blas_thread() -> None:
    """Call this before NumPy loads. Our matrix products are small, so more threads only spin."""
    os.environ.setdefault(_BLAS_THREADS, "1")


def users_environment() -> dict[str, str]:
    """Return the variables as the user set them."""
    variables = dict(os.environ)
    if not _IS_SET_BY_USER:
        variables.pop(_BLAS_THREADS, None)
    return variables
