"""Leagues: one visitor's chat, with their corrections. It lives only in their session."""

from dataclasses import dataclass, field

import streamlit as st

from wordle_core.readers.chats.posts import Chat, Result, merge_names
from wordle_core.rules.records import Claim


@dataclass
class Imported:
    chat: Chat
    senders: list[str] = field(default_factory=list)  # of the unsigned results, in order
    merged: dict[str, str] = field(default_factory=dict)
    removed: list[Result] = field(default_factory=list)  # under their names before any merge
    dropped_claims: list[tuple[str, list[Claim]]] = field(default_factory=list)  # went with those
    shift: int | None = None  # of the inferred dates, once they are confirmed

    def results(self) -> list[Result]:
        return merge_names(self.before_merging(), self.merged)

    def confirm(self, shift: int) -> None:
        self.shift = shift

    def merge(self, name: str, into: str) -> None:
        moved = {old: into for old, new in self.merged.items() if new == name}
        self.merged |= {**moved, name: into}

    def original_of(self, shown: Result) -> list[Result]:
        """The result under its name before any merge; none if it is already removed."""
        kept = self.before_merging()
        return [one for one in kept if merge_names([one], self.merged) == [shown]][:1]

    def before_merging(self) -> list[Result]:
        results, removed = self.chat.signed(self.senders).results(self.shift), set(self.removed)
        return [result for result in results if result not in removed] if removed else results


def imported() -> Imported | None:
    current: Imported | None = st.session_state.get("chat")
    return current
