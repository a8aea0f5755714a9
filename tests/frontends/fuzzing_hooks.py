"""Steers Schemathesis past the 404 of an unknown game, and round searches that take seconds."""

import os

import schemathesis


@schemathesis.hook
def before_call(context, case, kwargs):
    body = case.body
    if case.path == "/api/guess" and isinstance(body, dict) and str(body.get("game")).isascii():
        case.body = body | {"game": os.environ["GAME_ID"]}
    if case.path == "/api/solve" and isinstance(body, dict) and not body.get("rows"):
        case.body = body | {"rows": ["crane:GGG-G"]}
