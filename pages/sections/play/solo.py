"""The Play page's games: daily, practice, archive and challenge. The URL says which."""

from contextlib import suppress
from dataclasses import replace
from datetime import date
from typing import Any

import streamlit as st

from pages.sections.play.address import (
    Series,
    mode_called,
    named_mode,
    named_puzzle,
    named_series,
    saved_series,
    write_address,
)
from pages.sections.play.overtime import play_overtime, ran_out, show_overtime
from pages.shared.board.game import BoardHost
from pages.shared.components import Message
from pages.shared.links import app_link
from pages.shared.lists import word_list
from pages.shared.sync.player import today
from pages.shared.sync.preferences import prefer, preferences
from pages.shared.sync.visit import visit
from pages.shared.text import long_date, plain
from wordle_core import settings
from wordle_core.challenge import challenge_token
from wordle_core.errors import InputError
from wordle_core.frontends.wording import unusual_rules
from wordle_core.i18n import _
from wordle_core.playing import View
from wordle_core.rules.daily import puzzle_day, puzzle_number
from wordle_core.rules.game import Rules, Variant
from wordle_core.rules.records import Mode
from wordle_core.rules.words import DEFAULT_LIST, OWN_LIST_NAME
from wordle_core.storage.history import History

_DAYS_OF_REVIEW_OFFER = 7


class SoloHost(BoardHost):
    """Runs the board for the game that the address and the player's settings name."""

    solo = True

    def find_game(self) -> str:
        known: str | None = st.session_state.get("game_id")
        if known and st.session_state.get("game_chosen_by") == _what_chooses_the_game():
            return known
        self._open()
        return self.view.id

    def handle(self, message: Message) -> None:
        kind = message.get("type")
        if kind == "prefer" and message.keys() & {"list_name", "variant"}:
            self._change_series(message)
            return
        super().handle(message)
        if settings.secret_may_be_lost() and _depends_on_secret(message):
            self.feedback["needs_secret"] = True
            return
        if message.get("game") == self.game_id and ran_out(self.view):
            self.feedback["refusal"] = play_overtime(self.player, self.view, message)
        if kind == "open":
            self._go_to(mode_called(message.get("mode")), _puzzle_of(message.get("day")))
        elif kind == "again":
            self._go_to(Mode.DAILY if self._is_stale_daily() else Mode.PRACTICE)
        elif kind == "wake":
            self._greet_new_day()
        elif kind == "prefer" and "difficulty" in message:
            wanted = preferences().difficulty
            self.view = self.play.apply_difficulty(self.view, wanted, even_begun=True)
        elif kind == "challenge":
            self._make_challenge(str(message.get("word")))

    def data(self) -> dict[str, Any]:
        view = self.view
        st.session_state.update(game_id=view.id, game_chosen_by=_what_chooses_the_game())
        data = super().data()
        data["game"] |= {
            "own_list": bool(OWN_LIST_NAME.fullmatch(view.rules.words.name)),
            "first_visit": self._is_first_visit(),
            "review_due": self._is_review_due(),
        }
        # Settings shows the game on the board, which a link may have chosen.
        data["preferences"] = data["preferences"] | {
            "list_name": view.rules.words.name,
            "variant": view.rules.variant,
        }
        data.setdefault("settings_note", self._difficulty_note())
        if ran_out(view):
            show_overtime(self.player, view, data)
        return data

    def caption(self) -> str:
        view = self.view
        parts = [f"Wordle Lab {view.mode.label.lower()}"]
        if view.puzzle is not None:
            parts = [_("Puzzle #{number}", number=view.puzzle), long_date(puzzle_day(view.puzzle))]
        return " · ".join([*parts, *unusual_rules(view.rules)])

    def again_label(self) -> str:
        return _("Today's puzzle") if self._is_stale_daily() else _("Play again")

    def _open(self, *, by_choice: bool = False) -> None:
        """Open the game in the address. If the player asked `by_choice`, prefer a fresh one."""
        view = self._find_or_fall_back(by_choice=by_choice)
        self.view = self.play.apply_difficulty(view, preferences().difficulty)
        list_name = self.view.rules.words.name
        if OWN_LIST_NAME.fullmatch(list_name):
            prefer({"own_list": list_name})  # on offer from now on, but not the default

    def _find_or_fall_back(self, *, by_choice: bool) -> View:
        """Find the game in the address. If that fails, say why, and find the nearest to it."""
        try:
            return self._find_as_asked(by_choice=by_choice)
        except InputError as error:
            visit().notices.append(plain(str(error)))
        # As little as possible is given up: the rest of the link, its list, and then the settings.
        only_the_list = {name: text for name, text in st.query_params.items() if name == "words"}
        for query in (only_the_list, {}):
            st.query_params.from_dict(query)
            with suppress(InputError):
                return self._find_as_asked(by_choice=by_choice)
        prefer({"list_name": DEFAULT_LIST, "variant": Variant.CLASSIC})
        return self._find_as_asked(by_choice=by_choice)

    def _find_as_asked(self, *, by_choice: bool) -> View:
        difficulty = preferences().difficulty
        token = st.query_params.get("challenge")
        practice_only = settings.secret_may_be_lost()
        if practice_only and (token or named_mode() is Mode.ARCHIVE):
            self.feedback["needs_secret"] = True
        elif token:
            return self.play.challenge(token, difficulty)
        series = named_series()
        rules = Rules(word_list(series.list_name), difficulty, series.variant)
        if practice_only or named_mode() is Mode.PRACTICE or series.variant is Variant.ADVERSARY:
            return self.play.practice(rules, again=by_choice)
        if named_mode() is Mode.ARCHIVE:
            return self.play.archive(rules, named_puzzle())
        return self.play.daily(rules, resume_yesterday=not by_choice)

    def _go_to(self, mode: Mode, puzzle: int | None = None) -> None:
        """Open another kind of game in the same series."""
        series = named_series()
        if series.variant is Variant.ADVERSARY and mode is not Mode.PRACTICE:  # it has no dailies
            if series == saved_series():
                prefer({"variant": Variant.CLASSIC})
            series = series._replace(variant=Variant.CLASSIC)
        write_address(series, mode, puzzle)
        self._open(by_choice=True)

    def _greet_new_day(self) -> None:
        """Move on to today's puzzle, unless the player is in the middle of an earlier one."""
        half_played = self.view.guesses and not self.view.answers
        if self._is_stale_daily() and not half_played:
            self._go_to(Mode.DAILY)

    def _change_series(self, changed: Message) -> None:
        """Open another list or variant, or refuse. A variant of a link's list is not saved."""
        wanted = preferences().updated(changed)
        open_list = named_series().list_name
        on_a_links_list = open_list != saved_series().list_name and "list_name" not in changed
        series = Series(open_list if on_a_links_list else wanted.list_name, wanted.variant)
        self.feedback.clear()
        try:
            Rules(word_list(series.list_name), variant=series.variant).require_enough_answers()
        except InputError as error:
            self.feedback["settings_note"] = str(error)
            return
        if not on_a_links_list:
            prefer(changed)
        write_address(series, named_mode(), named_puzzle())
        self._open()

    def _difficulty_note(self) -> str | None:
        """Say why the open game is not at the difficulty in Settings, if it is not."""
        rules = self.view.rules
        if self.view.answers or rules.difficulty is preferences().difficulty:
            return None
        if rules.boards > 1:
            return _("Several boards are always played in normal mode.")
        return _("This game has begun, so the new difficulty starts with the next one.")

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
            saved_games = self.player.read(History.elsewhere)
            last_day = max((record.day for record in saved_games), default=date.min)
            st.session_state["review_due"] = 0 < (today() - last_day).days <= _DAYS_OF_REVIEW_OFFER
        return bool(st.session_state["review_due"])

    def _make_challenge(self, word: str) -> None:
        rules = replace(self.view.rules, variant=Variant.CLASSIC)
        try:
            token = challenge_token(self.play.secret, rules, [word])
            self.feedback["made"] = app_link(challenge=token)
        except InputError as error:
            self.feedback["challenge_note"] = str(error)

    def _is_stale_daily(self) -> bool:
        """Say whether the board shows the daily puzzle of an earlier day."""
        return self.view.mode is Mode.DAILY and self.view.puzzle != puzzle_number(today())


def _depends_on_secret(message: Message) -> bool:
    """Say whether the message asks for a numbered puzzle or a challenge, which the secret keys."""
    if message.get("type") == "open":
        return mode_called(message.get("mode")) is not Mode.PRACTICE
    return message.get("type") == "challenge"


def _puzzle_of(day: object) -> int | None:
    """Return the puzzle of a date such as "2025-01-15", or None if it is no date."""
    try:
        return puzzle_number(date.fromisoformat(str(day)))
    except ValueError:
        return None


def _what_chooses_the_game() -> tuple[object, ...]:
    """Return everything that decides which game is open. While it stays the same, so does that."""
    return st.query_params.to_dict(), named_series(), preferences().difficulty
