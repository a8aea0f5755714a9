"""Names the folder of the kernels' machine code. Importing this does not load Numba."""

import hashlib
import os
from functools import cache
from pathlib import Path

import platformdirs

from wordle_core.settings import APP_NAME


@cache
def cache_folder() -> Path:
    # Numba notices a change only in a kernel's own file, not in its callees' files.
    # Naming the folder after all of them makes a stale kernel impossible.
    sources = b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py")))
    root = os.environ.get("NUMBA_CACHE_DIR") or platformdirs.user_cache_path(APP_NAME)
    return Path(root) / f"kernels-{hashlib.sha256(sources).hexdigest()[:12]}"


def processor() -> str:
    """Describe the processor that machine code is made for: Numba's cache holds for no other."""
    from llvmlite import binding

    name = os.environ.get("NUMBA_CPU_NAME", binding.get_host_cpu_name())
    features = os.environ.get("NUMBA_CPU_FEATURES", binding.get_host_cpu_features().flatten())
    return f"{binding.get_process_triple()} {name} {features}"
