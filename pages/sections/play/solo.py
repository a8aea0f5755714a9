"""The Play page's games: daily, practice, archive and challenge. The URL says which."""

from contextlib import suppress
from dataclasses import replace
from datetime import date
from typing import Any

import streamlit as st

from pages.shared.board import Table
from pages.shared.components import Message
from pages.shared.links import app_link
from pages.shared.lists import word_list
from pages.shared.player import today, visit
from pages.shared.preferences import prefer, preferences
from pages.shared.text import plain
from wordle_core.challenge import challenge_token
from wordle_core.errors import InputError
from wordle_core.frontends.wording import unusual_rules
from wordle_core.i18n import _
from wordle_core.playing import View
from wordle_core.rules.daily import puzzle_day, puzzle_number
from wordle_core.rules.game import Rules, Status, Variant
from wordle_core.rules.records import Mode
from wordle_core.rules.words import DEFAULT_LIST


class SoloTable(Table):
    solo = True

    def find_game(self) -> View:
        if shared_list := st.query_params.pop("words", None):
            prefer({"list_name": shared_list, "variant": Variant.CLASSIC})
        known = st.session_state.get("game_id")
        if known and st.session_state.get("place") == _place():
            return self.play.view(known)
        return self._open()

    def handle(self, message: Message) -> None:
        super().handle(message)
        kind, stale = message.get("type"), self._is_stale_daily()
        if kind == "open":
            if preferences().variant is Variant.ADVERSARY and message.get("mode") != Mode.PRACTICE:
                prefer({"variant": Variant.CLASSIC})
            self._go_to(str(message.get("mode")), str(message.get("day")))
        elif kind == "again":
            self._go_to(Mode.DAILY if stale else Mode.PRACTICE)
        elif kind == "wake" and stale and (self.view.answers or not self.view.guesses):
            self._go_to(Mode.DAILY)
        elif kind == "prefer":
            if "list_name" in message or "variant" in message:
                st.query_params.pop("challenge", None)
                self.view = self._open()
            if "difficulty" in message or not self.view.guesses:
                self._apply_difficulty()
        elif kind == "challenge":
            self._make_challenge(str(message.get("word")))

    def data(self) -> dict[str, Any]:
        st.session_state.update(game_id=self.view.id, place=_place())
        return super().data()

    def caption(self) -> str:
        view = self.view
        parts = [f"Wordle Lab {view.mode.label.lower()}"]
        if view.puzzle is not None:
            parts = [f"Wordle Lab {view.puzzle:,}", str(puzzle_day(view.puzzle))]
        return " · ".join([*parts, *unusual_rules(view.rules)])

    def again_label(self) -> str:
        return _("Today's puzzle") if self._is_stale_daily() else _("Play again")

    def _open(self, *, by_choice: bool = False) -> View:
        try:
            return self._open_as_asked(by_choice)
        except InputError as error:
            visit().notices.append(plain(str(error)))
        st.query_params.clear()
        try:
            return self._open_as_asked(by_choice)
        except InputError:  # the settings themselves are at fault
            prefer({"list_name": DEFAULT_LIST, "variant": Variant.CLASSIC})
            return self._open_as_asked(by_choice)

    def _open_as_asked(self, by_choice: bool) -> View:
        asked, chosen = st.query_params, preferences()
        if token := asked.get("challenge"):
            return self.play.challenge(token, chosen.difficulty)
        rules = Rules(word_list(chosen.list_name), chosen.difficulty, chosen.variant)
        if asked.get("mode") == Mode.PRACTICE or rules.variant is Variant.ADVERSARY:
            return self.play.practice(rules, again=by_choice)
        if asked.get("mode") == Mode.ARCHIVE:
            number = asked.get("puzzle", "")[:9]
            return self.play.archive(rules, int(number) if number.isdecimal() else -1)
        return self.play.daily(rules, resume_yesterday=not by_choice)

    def _go_to(self, mode: str, day: str = "") -> None:
        place = {} if mode == Mode.DAILY else {"mode": str(mode)}
        with suppress(ValueError):
            place["puzzle"] = str(puzzle_number(date.fromisoformat(day)))
        st.query_params.from_dict(place)
        self.view = self._open(by_choice=True)
        if not self.view.guesses:
            self._apply_difficulty()

    def _apply_difficulty(self) -> None:
        wanted = preferences().difficulty
        if self.view.status is not Status.PLAYING or self.view.rules.difficulty == wanted:
            return
        self.view = self.play.set_difficulty(self.view.id, wanted)
        if self.view.refusal:
            self.feedback["settings_note"] = _("This game has begun, so it applies from the next.")
        elif self.view.rules.boards > 1:
            self.feedback["settings_note"] = _("Several boards are always played in normal mode.")

    def _make_challenge(self, word: str) -> None:
        rules = replace(self.view.rules, variant=Variant.CLASSIC)
        try:
            token = challenge_token(self.play.secret, rules, [word])
            self.feedback["made"] = app_link(challenge=token)
        except InputError as error:
            self.feedback["challenge_note"] = str(error)

    def _is_stale_daily(self) -> bool:
        return self.view.mode is Mode.DAILY and self.view.puzzle != puzzle_number(today())


def _place() -> tuple[object, ...]:
    """Everything that decides which game is open."""
    chosen = preferences()
    return st.query_params.to_dict(), chosen.list_name, chosen.variant
