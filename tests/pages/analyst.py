"""Opening an analysis page without a browser, and reading what it shows."""

import base64
import json
import re

import numpy as np
from streamlit.testing.v1 import AppTest

from tests.programs import ROOT, wait_for
from wordle_core.storage.database import open_database
from wordle_core.storage.lists import save_list


def opened(page, **query):
    app = AppTest.from_file(str(ROOT / "streamlit_app.py"), default_timeout=120)
    return at(app.switch_page(f"pages/{page}.py"), **query)


def at(app, **query):
    """The same session at another address."""
    app.query_params = query
    assert not app.run().exception
    return app


def finished(app):
    """Once its searches have ended."""
    wait_for(lambda: not app.get("progress") or not app.run().get("progress"), 300)
    assert not app.exception
    return app


def headline(app):
    return unescaped(app.subheader[0].value)


def text_of(elements):
    return unescaped(" ".join(element.value for element in elements))


def unescaped(markdown):
    return markdown.replace("\\", "").replace("\u2060", "").replace("**", "")


def traces(app, chart=0):
    return json.loads(app.get("plotly_chart")[chart].proto.spec)["data"]


def open_tab(app):
    (tab,) = (one for one in app.tabs if one.children)
    return tab


def saved(words):
    with open_database().transaction(write=True) as connection:
        save_list(connection, words)
    return words.name


def numbers(values):
    """Read an array of a trace, which Plotly may have encoded."""
    if isinstance(values, dict):
        return np.frombuffer(base64.b64decode(values["bdata"]), values["dtype"]).astype(
            float if values["dtype"].startswith("f") else int
        )
    return np.array(values)


def assert_headlines_are_drawn(app):
    """Check that each chart holds the figures and the capitalised words of its headline."""
    for chart in app.get("plotly_chart"):
        figure, claims = json.loads(chart.proto.spec), chart.proto.alt
        assert claims
        del figure["layout"]["template"]
        shown = list(_shown(figure))
        text = " ".join(part for part in shown if isinstance(part, str))
        values = [abs(part) for part in shown if not isinstance(part, str)]
        for claim in _FIGURE.findall(claims):
            digits = len(claim.rstrip("%").partition(".")[2])
            form = f",.{digits}{'%' if claim.endswith('%') else 'f'}"
            assert claim in {*_FIGURE.findall(text), *(format(n, form) for n in values)}, claims
        for word in re.findall(r"\b[A-Z_]{5}\b", claims):
            assert word in text, claims


_FIGURE = re.compile(r"\d+(?:[.,]\d+)*%?")


def _shown(part, key=""):
    """Yield a figure's coordinates and texts, but not its sizes, colours or formats."""
    if isinstance(part, dict) and "bdata" not in part:
        for name, inner in part.items():
            yield from _shown(inner, name)
    elif isinstance(part, list):
        for inner in part:
            yield from _shown(inner, key)
    elif key in ("x", "y", "x0", "text", "name") and part is not None:
        yield from numbers(part).ravel().tolist() if isinstance(part, dict) else [part]
