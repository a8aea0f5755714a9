"""Start uvicorn, having first checked what it would fail on with a traceback or a log."""

import multiprocessing
import os
import signal
import socket
import threading

import uvicorn
from fastapi import FastAPI

from wordle_core import settings
from wordle_core.errors import InputError, quoted
from wordle_core.frontends.api.limits import RATE_VARIABLE
from wordle_core.frontends.api.routes import create_app
from wordle_core.storage.database import open_database
from wordle_core.storage.secret import server_secret


def serve(host: str, port: int, workers: int, rate: int) -> None:
    _check_address(host, port)
    database = open_database()
    if not settings.database_url():  # a database that is away must not stop the server starting
        server_secret(database)
    os.environ[RATE_VARIABLE] = str(rate)
    uvicorn.run(
        "wordle_core.frontends.api.server:start_worker",
        factory=True,
        host=host,
        port=port,
        workers=workers,
        access_log=False,  # a path can hold a game's id, which is its only key
    )


def start_worker() -> FastAPI:
    """Make the app for one of uvicorn's processes, which stops if its parent is killed."""
    threading.Thread(target=_stop_with_parent, daemon=True).start()
    return create_app()


def _stop_with_parent() -> None:
    if parent := multiprocessing.parent_process():  # a lone worker has none
        parent.join()
        signal.raise_signal(signal.SIGTERM)


def _check_address(host: str, port: int) -> None:
    if not host.strip():  # which a socket would take for every interface
        raise InputError("The host is empty: give an address, such as 127.0.0.1.")
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        socket.create_server((host, port), family=family).close()
    except (OSError, TypeError) as error:  # the latter for a name that cannot be encoded
        cause = getattr(error, "strerror", None) or "not a host name"
        raise InputError(
            f"Cannot listen on {quoted(host)}, port {port} ({cause}): change --host or --port."
        ) from error
