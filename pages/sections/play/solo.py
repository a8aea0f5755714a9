"""The Play page's games: daily, practice, archive and challenge. The URL says which."""

from contextlib import suppress
from dataclasses import replace
from datetime import date
from typing import Any

import streamlit as st

from pages.sections.play.overtime import Overtime, ran_out
from pages.shared.board.game import BoardHost
from pages.shared.components import Message
from pages.shared.links import app_link
from pages.shared.lists import word_list
from pages.shared.sync.player import today
from pages.shared.sync.preferences import prefer, preferences
from pages.shared.sync.visit import visit
from pages.shared.text import plain
from wordle_core.challenge import challenge_token
from wordle_core.errors import InputError
from wordle_core.frontends.wording import unusual_rules
from wordle_core.i18n import _
from wordle_core.playing import View
from wordle_core.rules.daily import puzzle_day, puzzle_number
from wordle_core.rules.game import Game, Rules, Variant
from wordle_core.rules.records import Mode
from wordle_core.rules.words import DEFAULT_LIST, OWN_LIST_NAME
from wordle_core.storage.history import History

_SERIES = ("words", "play")  # the parameters that name a list and a variant


class SoloHost(BoardHost):
    solo = True

    def find_game(self) -> str:
        known: str | None = st.session_state.get("game_id")
        if known and st.session_state.get("place") == _place():
            return known
        self._open()
        return self.view.id

    def handle(self, message: Message) -> None:
        if message.get("type") == "prefer" and message.keys() & {"list_name", "variant"}:
            self._change_series(message)
            return
        super().handle(message)
        if message.get("game") == self.game_id and (overtime := self._overtime()):
            self.feedback["refusal"] = overtime.handle(message)
        kind, stale = message.get("type"), self._is_stale_daily()
        if kind == "open":
            self._go_to(str(message.get("mode")), str(message.get("day")))
        elif kind == "again":
            self._go_to(Mode.DAILY if stale else Mode.PRACTICE)
        elif kind == "wake" and stale and (self.view.answers or not self.view.guesses):
            self._go_to(Mode.DAILY)
        elif kind == "prefer" and "difficulty" in message:
            wanted = preferences().difficulty
            self.view = self.play.apply_difficulty(self.view, wanted, even_begun=True)
        elif kind == "challenge":
            self._make_challenge(str(message.get("word")))

    def data(self) -> dict[str, Any]:
        view = self.view
        st.session_state.update(game_id=view.id, place=_place())
        data = super().data()
        own_list = bool(OWN_LIST_NAME.fullmatch(view.rules.words.name))
        data["game"] |= {"own_list": own_list, "first_visit": self._is_first_visit()}
        data["game"]["review_due"] = self._is_review_due()
        # Settings shows the game on the board, which a link may have chosen.
        data["preferences"] = data["preferences"] | {
            "list_name": view.rules.words.name,
            "variant": view.rules.variant,
        }
        if overtime := self._overtime():
            overtime.change(data)
        return {"settings_note": self._difficulty_note()} | data

    def caption(self) -> str:
        view = self.view
        parts = [f"Wordle Lab {view.mode.label.lower()}"]
        if view.puzzle is not None:
            parts = [f"Wordle Lab {view.puzzle:,}", str(puzzle_day(view.puzzle))]
        return " · ".join([*parts, *unusual_rules(view.rules)])

    def again_label(self) -> str:
        return _("Today's puzzle") if self._is_stale_daily() else _("Play again")

    def _overtime(self) -> Overtime | None:
        if not ran_out(view := self.view):
            return None
        games: dict[str, Overtime] = st.session_state.setdefault("overtime", {})
        lost = Game(view.rules, view.answers or (), view.guesses)
        return games.setdefault(view.id, Overtime(lost))

    def _open(self, *, by_choice: bool = False) -> None:
        view = self._find_or_fall_back(by_choice)
        self.view = self.play.apply_difficulty(view, preferences().difficulty)
        if OWN_LIST_NAME.fullmatch(name := self.view.rules.words.name):
            prefer({"own_list": name})  # on offer from now on, but not the default

    def _find_or_fall_back(self, by_choice: bool) -> View:
        try:
            return self._find_as_asked(by_choice)
        except InputError as error:
            visit().notices.append(plain(str(error)))
        # As little as possible is given up: the rest of the link, its list, and then the settings.
        link = st.query_params.to_dict()
        for place in ({"words": link["words"]} if "words" in link else {}, {}):
            st.query_params.from_dict(place)
            with suppress(InputError):
                return self._find_as_asked(by_choice)
        prefer({"list_name": DEFAULT_LIST, "variant": Variant.CLASSIC})
        return self._find_as_asked(by_choice)

    def _find_as_asked(self, by_choice: bool) -> View:
        asked, difficulty = st.query_params, preferences().difficulty
        if token := asked.get("challenge"):
            return self.play.challenge(token, difficulty)
        name, variant = _series()
        rules = Rules(word_list(name), difficulty, variant)
        if asked.get("mode") == Mode.PRACTICE or variant is Variant.ADVERSARY:
            return self.play.practice(rules, again=by_choice)
        if asked.get("mode") == Mode.ARCHIVE:
            number = asked.get("puzzle", "")[:9]
            return self.play.archive(rules, int(number) if number.isdecimal() else -1)
        return self.play.daily(rules, resume_yesterday=not by_choice)

    def _go_to(self, mode: str, day: str = "") -> None:
        place = {name: st.query_params[name] for name in _SERIES if name in st.query_params}
        if mode != Mode.PRACTICE and _series()[1] is Variant.ADVERSARY:  # which has no daily
            place.pop("play", None)
            if "words" not in place:
                prefer({"variant": Variant.CLASSIC})
        if mode != Mode.DAILY:
            place["mode"] = str(mode)
        with suppress(ValueError):
            place["puzzle"] = str(puzzle_number(date.fromisoformat(day)))
        st.query_params.from_dict(place)
        self._open(by_choice=True)

    def _change_series(self, changed: Message) -> None:
        """Open another list or variant, or refuse. A variant of a link's list is not saved."""
        asked, wanted = st.query_params, preferences().updated(changed)
        on_link = "words" in asked and "list_name" not in changed
        self.feedback.clear()
        try:
            words = word_list(asked["words"] if on_link else wanted.list_name)
            Rules(words, variant=wanted.variant).require_enough_answers()
        except InputError as error:
            self.feedback["settings_note"] = str(error)
            return
        asked.pop("challenge", None)
        if on_link:
            asked["play"] = wanted.variant.value
        else:
            prefer(changed)
            for name in _SERIES:
                asked.pop(name, None)
        self._open()

    def _difficulty_note(self) -> str | None:
        rules = self.view.rules
        if self.view.answers or rules.difficulty is preferences().difficulty:
            return None
        if rules.boards > 1:
            return _("Several boards are always played in normal mode.")
        return _("This game has begun, so it applies from the next.")

    def _is_first_visit(self) -> bool:
        """Say whether to welcome them. Those who follow a link have not come for the NYT's word."""
        if self.view.guesses or self.view.answers:
            st.session_state["newcomer"] = False
        elif "newcomer" not in st.session_state:
            st.session_state["newcomer"] = not self.player.read(History.has_played)
        ordinary = self.view.mode is Mode.DAILY and self.view.rules.words.name == DEFAULT_LIST
        return ordinary and st.session_state["newcomer"] is True

    def _is_review_due(self) -> bool:
        """Say whether they have saved an NYT game in the last week, but not yet today's."""
        if "review_due" not in st.session_state:
            last = max((one.day for one in self.player.read(History.elsewhere)), default=date.min)
            st.session_state["review_due"] = 0 < (today() - last).days <= 7
        return bool(st.session_state["review_due"])

    def _make_challenge(self, word: str) -> None:
        rules = replace(self.view.rules, variant=Variant.CLASSIC)
        try:
            token = challenge_token(self.play.secret, rules, [word])
            self.feedback["made"] = app_link(challenge=token)
        except InputError as error:
            self.feedback["challenge_note"] = str(error)

    def _is_stale_daily(self) -> bool:
        return self.view.mode is Mode.DAILY and self.view.puzzle != puzzle_number(today())


def _series() -> tuple[str, Variant]:
    """Return the list and variant. A link's choice holds only while it is in the address."""
    asked, chosen = st.query_params, preferences()
    if "words" not in asked:
        return chosen.list_name, chosen.variant
    variant = next((one for one in Variant if one == asked.get("play")), Variant.CLASSIC)
    return asked["words"], variant


def _place() -> tuple[object, ...]:
    """Return everything that decides which game is open, and how."""
    return st.query_params.to_dict(), _series(), preferences().difficulty
