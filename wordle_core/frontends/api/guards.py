"""What a request must pass before a route sees it."""

import time
from collections import Counter
from collections.abc import Callable, Coroutine
from typing import Any

from fastapi import Request, Response
from fastapi.routing import APIRoute
from pydantic_core import from_json
from starlette.datastructures import MutableHeaders
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from wordle_core.frontends.api.errors import RequestError, reply
from wordle_core.frontends.api.limits import MOST_BODY_BYTES, MOST_SOLVE_BODY_BYTES


class RateLimit:
    """Limits each address's requests. It counts afresh each second, and so remembers few."""

    def __init__(self, app: ASGIApp, rate: int) -> None:
        self._app = app
        self._rate = rate
        self._second = 0
        self._requests = Counter[str]()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        client = scope.get("client")
        if client and scope["path"] != "/healthz" and self._count(client[0]) > self._rate:
            refusal = reply(429, {"error": f"The limit is {self._rate:,} requests a second."})
            await refusal(scope, receive, send)
        else:
            await self._app(scope, receive, send)

    def _count(self, address: str) -> int:
        """Count one more request, and return how many the address has made in this second."""
        second = int(time.monotonic())
        if second != self._second:
            self._second = second
            self._requests.clear()
        self._requests[address] += 1
        return self._requests[address]


class StrictJsonRoute(APIRoute):
    """Reads a bounded body as JSON, whatever type it claims: `curl -d` says it is a form."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()
        most_bytes = MOST_SOLVE_BODY_BYTES if self.path == "/api/solve" else MOST_BODY_BYTES

        async def check_and_handle(request: Request) -> Response:
            if request.method != "POST":
                return await handle(request)
            body = await _checked_body(request, most_bytes)

            async def receive() -> Message:
                return {"type": "http.request", "body": body}

            MutableHeaders(scope=request.scope)["content-type"] = "application/json"
            return await handle(Request(request.scope, receive))

        return check_and_handle


async def _checked_body(request: Request, most_bytes: int) -> bytes:
    body = b""
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > most_bytes:
                raise RequestError(413, f"The body is over the limit of {most_bytes:,} bytes.")
        body = body.strip() or b"{}"
        # Unlike the json module, it refuses NaN, lone surrogates and deep nesting.
        from_json(body, allow_inf_nan=False)
    except ClientDisconnect as error:
        raise RequestError(400, "The body was cut short.") from error
    except ValueError as error:
        raise RequestError(400, f"The body is not valid JSON in UTF-8: {error}.") from error
    return body
