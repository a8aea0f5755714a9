"""Opening an analysis page without a browser, and reading what it shows."""

import base64
import json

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
