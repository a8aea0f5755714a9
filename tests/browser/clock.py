"""An app whose clock a test can move. Run as a module, this is `wordle` under that clock."""

import mmap
import os
import struct
import sys
import time
from pathlib import Path

from tests.programs import ROOT, App

_OFFSET = struct.Struct("d")  # in seconds, in a file that both processes map


class ClockedApp(App):
    def __init__(self, home, **settings):
        file = home.with_name("clock")
        file.write_bytes(_OFFSET.pack(0))
        self._offset = _mapped(file)
        super().__init__(
            home,
            [sys.executable, "-m", __name__],
            CLOCK=str(file),
            PYTHONPATH=str(ROOT),
            **settings,
        )

    def set_time(self, timestamp):
        _OFFSET.pack_into(self._offset, 0, timestamp - time.time())

    def advance(self, seconds):
        self.set_time(time.time() + _OFFSET.unpack(self._offset)[0] + seconds)


def _mapped(file):
    with Path(file).open("r+b") as opened:
        return mmap.mmap(opened.fileno(), 0)


if __name__ == "__main__":
    offset, real_time = _mapped(os.environ["CLOCK"]), time.time
    time.time = lambda: real_time() + _OFFSET.unpack(offset)[0]
    from wordle_core.frontends.cli import main

    main()
