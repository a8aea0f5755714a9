"""With few visitors the server favours quick replies, and with a crowd, cheap ones."""

import os
import sys

from streamlit.runtime import Runtime, runtime, runtime_util

from wordle_core.cores import keep_to_one_core, use_every_core

CROWD = 150  # open tabs


def suit_the_crowd() -> None:
    if Runtime.exists() and (sessions := getattr(Runtime.instance(), "_session_mgr", None)):
        set_pace(crowded=sessions.num_active_sessions() >= CROWD)


def set_pace(*, crowded: bool) -> None:
    # A guess takes the GIL dozens of times, and waits this long for each behind a drawing page.
    sys.setswitchinterval(0.005 if crowded else 0.001)
    # Streamlit looks through every session each time that it sends.
    pause = 0.02 if crowded else runtime_util.MESSAGE_FLUSH_INTERVAL_SECS
    vars(runtime)["MESSAGE_FLUSH_INTERVAL_SECS"] = pause
    # Passing the GIL between cores is a quarter of a guess's cost. Every run starts from the
    # main thread, whose id is the process's; jobs take the other cores back.
    (keep_to_one_core if crowded else use_every_core)(os.getpid())
