"""Group: one visitor's chat, with their corrections. It lives only in their session."""

from dataclasses import dataclass, field

import streamlit as st

from wordle_core.readers.chats.posts import Chat, Result, merge_names


@dataclass
class Imported:
    chat: Chat
    senders: list[str] = field(default_factory=list)  # of the unsigned results, in order
    merged: dict[str, str] = field(default_factory=dict)
    removed: list[Result] = field(default_factory=list)  # under their names before any merge
    shift: int | None = None  # of the inferred dates, once they are confirmed

    def results(self) -> list[Result]:
        return merge_names(self._kept(), self.merged)

    def confirm(self, shift: int) -> None:
        self.shift = shift

    def merge(self, name: str, into: str) -> None:
        moved = {old: into for old, new in self.merged.items() if new == name}
        self.merged |= {**moved, name: into}

    def remove(self, shown: Result) -> None:
        originals = (one for one in self._kept() if merge_names([one], self.merged) == [shown])
        self.removed += [*originals][:1]

    def _kept(self) -> list[Result]:
        results, removed = self.chat.signed(self.senders).results(self.shift), set(self.removed)
        return [result for result in results if result not in removed] if removed else results


def imported() -> Imported | None:
    current: Imported | None = st.session_state.get("chat")
    return current
