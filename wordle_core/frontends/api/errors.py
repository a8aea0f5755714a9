"""Every failure becomes a status and {"error": one sentence}."""

from typing import Any

from fastapi import Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from wordle_core.coach.fixes import ContradictionError
from wordle_core.errors import StorageError, WordleError, quoted
from wordle_core.playing import UnknownGameError

_FAULTS_NAMED = 3
EXPLAINED = (HTTPException, RequestValidationError, WordleError)
_STATUSES: dict[type, int] = {StorageError: 503, UnknownGameError: 404}


class RequestError(HTTPException):
    """A refused request, with its status and the body of the reply."""

    def __init__(self, status: int, sentence: str, **details: object) -> None:
        super().__init__(status)
        self.body = {"error": sentence, **details}


def reply(status: int, body: dict[str, Any]) -> JSONResponse:
    return JSONResponse(body, status, {"Retry-After": "1"} if status in (429, 503) else None)


async def explain(_request: Request, error: Exception) -> JSONResponse:
    match error:
        case RequestError():
            return reply(error.status_code, error.body)
        case HTTPException():
            body = {"error": f"{error.detail}: see /docs."}
            return JSONResponse(body, error.status_code, error.headers)
        case RequestValidationError():
            faults = "; ".join(map(_fault, error.errors()[:_FAULTS_NAMED]))
            return reply(422, {"error": f"{faults}."})
        case ContradictionError():
            return reply(400, error.report())
    return reply(_STATUSES.get(type(error), 400), {"error": str(error)})


def _fault(fault: dict[str, Any]) -> str:
    place = ".".join(map(str, fault["loc"][1:]))
    return f"{quoted(place) if place else 'The body'}: {fault['msg']}"
