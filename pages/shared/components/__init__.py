"""Browser components, and the numbered messages that they send.

Streamlit drops triggers that come in a burst, so channel.js resends each message until the
component's data acknowledges it. A handler must therefore be safe to run twice.
"""

import json
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import streamlit as st

Message = Mapping[str, Any]


@cache
def asset(name: str) -> str:
    return (Path(__file__).parent / name).read_text(encoding="utf-8")


def _joined(names: Iterable[str]) -> str:
    return "\n".join(map(asset, names))


@dataclass(frozen=True)
class Component:
    name: str
    scripts: tuple[str, ...]  # joined in order, after channel.js
    html: str | None = None
    css: str | None = None
    parts: tuple[str, ...] = ()  # each adds the .html and .css files of its name to those two

    def receive(self, handle: Callable[[Message], None]) -> None:
        """Pass on a new message, and acknowledge it unless the handler raises."""
        message = st.session_state.pop(f"{self.name}_inbox", None)
        if isinstance(message, dict) and message.get("id") != st.session_state.get(self._ack):
            before = st.query_params.to_dict()
            handle(message)
            after = st.query_params.to_dict()
            st.session_state[self._ack] = message.get("id")
            st.session_state[f"{self.name}_address"] = {
                name: after.get(name)
                for name in before | after
                if before.get(name) != after.get(name)
            }

    def show(self, data: Mapping[str, Any]) -> None:
        def keep_message() -> None:
            message = st.session_state.get(self.name, {}).get("message")
            if message is None:  # a late resend, from a component that has left the page
                return
            st.session_state[f"{self.name}_inbox"] = message
            if isinstance(message, dict) and message.get("id") == st.session_state.get(self._ack):
                self._redo_address()

        # As one string, or Streamlit would search every value for a DataFrame.
        text = json.dumps({**data, "ack": st.session_state.get(self._ack)})
        # Registered on every run: the registry belongs to a runtime, which this module may outlive.
        draw = st.components.v2.component(
            f"wordle_{self.name}",
            html=_joined([self.html, *self._part_files("html")]) if self.html else None,
            css=_joined(["tiles.css", self.css, *self._part_files("css")]) if self.css else None,
            js=_joined(["channel.js", *self.scripts]),
        )
        draw(key=self.name, data={"json": text}, on_message_change=keep_message)

    def _part_files(self, suffix: str) -> list[str]:
        return [f"{part}.{suffix}" for part in self.parts]

    def _redo_address(self) -> None:
        """Repeat the handler's change to the address, since a resend carries the old one."""
        for name, value in st.session_state.get(f"{self.name}_address", {}).items():
            if value is None:
                st.query_params.pop(name, None)
            else:
                st.query_params[name] = value

    @property
    def _ack(self) -> str:
        return f"{self.name}_ack"
