"""Every failure becomes a status and {"error": one sentence}."""

from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from wordle_core.errors import StorageError, WordleError, quoted
from wordle_core.playing import UnknownGameError

_FAULTS_NAMED = 3


class RequestError(Exception):
    """A refused request: its status, and the body of the reply."""

    def __init__(self, status: int, body: dict[str, Any]) -> None:
        super().__init__(status, body)
        self.status, self.body = status, body


def refusal(status: int, sentence: str, **details: object) -> RequestError:
    return RequestError(status, {"error": sentence, **details})


def reply(status: int, body: dict[str, Any]) -> JSONResponse:
    return JSONResponse(body, status, {"Retry-After": "1"} if status in (429, 503) else None)


def explain_errors(app: FastAPI) -> None:
    @app.exception_handler(RequestError)
    async def refused(_request: Request, error: RequestError) -> JSONResponse:
        return reply(error.status, error.body)

    @app.exception_handler(WordleError)
    async def failed(_request: Request, error: WordleError) -> JSONResponse:
        statuses = {StorageError: 503, UnknownGameError: 404}
        return reply(statuses.get(type(error), 400), {"error": str(error)})

    @app.exception_handler(RequestValidationError)
    async def misshapen(_request: Request, error: RequestValidationError) -> JSONResponse:
        faults = "; ".join(map(_fault, error.errors()[:_FAULTS_NAMED]))
        return reply(422, {"error": f"{faults}."})

    @app.exception_handler(HTTPException)
    async def unrouted(_request: Request, error: HTTPException) -> JSONResponse:
        body = {"error": f"{error.detail}: see /docs."}
        return JSONResponse(body, error.status_code, error.headers)


def _fault(fault: dict[str, Any]) -> str:
    place = ".".join(map(str, fault["loc"][1:]))
    return f"{quoted(place) if place else 'The body'}: {fault['msg']}"
