"""The game board: its moves go to `Play`, and the view comes back to it."""

from collections.abc import Sequence
from datetime import timedelta
from functools import cached_property
from typing import Any

import streamlit as st

from pages.shared.board.ending import details, ending
from pages.shared.board.room_notice import stop_polling
from pages.shared.board.text import board_text, examples, goal
from pages.shared.components import Component, Message
from pages.shared.links import open_review, watch_query
from pages.shared.lists import label_of, offered_lists
from pages.shared.navigation import script_of
from pages.shared.server.host_warnings import ask_host_for_secret
from pages.shared.sync.player import Player, recognise, sync_browser, today
from pages.shared.sync.preferences import apply_language, prefer, preferences
from pages.shared.sync.visit import restart_sync, visit
from wordle_core import settings
from wordle_core.errors import StorageError
from wordle_core.i18n import INTERFACE_LANGUAGES, _
from wordle_core.playing import UnknownGameError, View
from wordle_core.rules.daily import FIRST_DAY, puzzle_day
from wordle_core.rules.feedback import Row, key_colours
from wordle_core.rules.game import Game, Rules, Variant
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.languages import LANGUAGES
from wordle_core.rules.records import Mode
from wordle_core.rules.words import DEFAULT_LIST, load_list
from wordle_core.storage.lists import UnknownListError

_SCRIPTS = ("grid.js", "keyboard.js", "dialogs.js", "result.js", "board.js")
_BOARD = Component("board", _SCRIPTS, html="board.html", css="board.css", parts=("doors",))
# The pages that the board's buttons lead to.
_PAGES = (
    "my_stats",
    "own_list",
    "helper",
    "review",
    "watch",
    "openers",
    "distributions",
    "strategies",
)
_UNPROMPTED = ("refresh", "wake", "leaving")  # messages that the board sends by itself


class BoardHost:
    """Handles the board's messages for one run. A subclass finds the game, and what follows it."""

    solo = False  # whether the player chooses the game

    def __init__(self, player: Player) -> None:
        self.player = player
        self.play = player.play
        # The reply to the player's last action, such as a refusal. It stays until their next.
        self.feedback: dict[str, Any] = st.session_state.setdefault("feedback", {})
        self.game_id = self.find_game()

    @cached_property
    def view(self) -> View:
        """The game. It is read only if no move supplies it, which saves a trip to the database."""
        return self.play.view(self.game_id)

    def find_game(self) -> str:
        """Return the id of the game to show."""
        raise NotImplementedError

    def caption(self) -> str:
        """Return the line above the board, which says what game this is."""
        raise NotImplementedError

    def again_label(self) -> str:
        """Return the label of the button that leads on from a finished game."""
        raise NotImplementedError

    def handle(self, message: Message) -> None:
        """Act on a message from the board. It may be a resend, so doing so twice must be safe."""
        kind = message.get("type")
        turn = message.get("turn")
        is_for_this_game = message.get("game") == self.game_id
        if kind not in _UNPROMPTED:
            self.feedback.clear()
        if kind == "guess" and is_for_this_game and isinstance(turn, int):
            self.view = self.play.submit(self.game_id, str(message.get("word")), turn)
            self.feedback["refusal"] = self.view.refusal
        elif kind == "give_up" and is_for_this_game:
            self.view = self.play.give_up(self.game_id)
        elif kind == "details" and self.view.answers:
            self.feedback["details"] = details(self.view, self.player)
        elif kind == "prefer":
            prefer(message)
            apply_language()
        elif kind == "leaving":
            stop_polling(message.get("id"))
        elif kind == "go":
            self._leave_for(message.get("page"))

    def data(self) -> dict[str, Any]:
        """Return all that the board draws, and queue the game for the browser's copy."""
        view = self.view
        visit().entries |= self.player.backup.entries(view.id)
        daily = view.mode is Mode.DAILY
        game: dict[str, Any] = {
            "id": view.id,
            "mode": view.mode,
            "caption": self.caption(),
            **played_rows(view.guesses, view.boards),
            "next_day": str(puzzle_day((view.puzzle or 0) + 1)) if daily else None,
            "ending": view.answers and ending(view, self.play.secret),
        }
        if view.answers:
            game["ending"]["again"] = self.again_label()
        return {**_frame(view.rules), "solo": self.solo, "game": game, **self.feedback}

    def _leave_for(self, page: object) -> None:
        """Go where a button of the board leads: to a page, or to a view of this game."""
        view = self.view
        if page == "review" and view.answers:
            open_review(Game(view.rules, view.answers, view.guesses))
        elif page == "race" and view.answers:
            own_game = watch_query(view.rules, view.answers[0], view.guesses)
            st.switch_page(script_of("watch"), query_params=own_game)
        elif page == "nyt_review":
            st.switch_page(script_of("review"))
        elif page == "the_list":
            st.switch_page(script_of("own_list"), query_params={"words": view.rules.words.name})
        elif page in _PAGES:
            st.switch_page(script_of(str(page)))


def show_game(kind: type[BoardHost]) -> None:
    """Draw the board. Call it in a fragment, so that a guess reruns nothing else."""
    apply_language()
    data = None
    problem = None
    above_board = st.container() if settings.secret_may_be_lost() else None
    try:
        if player := recognise():
            host = kind(player)
            _BOARD.receive(host.handle)
            data = host.data()
    except (UnknownGameError, UnknownListError):
        restart_sync()  # the server has lost it, and the browser's copy may bring it back
    except StorageError as error:
        problem = f"{error} " + _("Your row is kept, and we will keep trying.")
    if data is None:  # with no game yet, there is still enough to draw a board and type on it
        data = _frame(Rules(load_list(DEFAULT_LIST)))
        data |= {"solo": kind.solo, "game": None, "problem": problem}
    if above_board is not None and data.get("needs_secret"):
        with above_board:
            ask_host_for_secret()
    _BOARD.show(data)
    sync_browser()
    while visit().notices:
        st.toast(visit().notices.pop(0), icon=":material/info:", duration="infinite")


def played_rows(guesses: Sequence[str], boards: Sequence[Sequence[Row]]) -> dict[str, Any]:
    return {"guesses": guesses, "boards": boards, "keys": [key_colours(rows) for rows in boards]}


def _frame(rules: Rules) -> dict[str, Any]:
    """Return the part of the board's data that needs no game: its shape, words and settings."""
    words = rules.words
    return {
        "practice_only": settings.secret_may_be_lost(),
        "boards": rules.boards,
        "turns": rules.max_guesses,
        "length": words.length,
        "layout": words.keyboard,
        "folds": words.folds,
        "capitals": {letter: words.capitals(letter) for letter in "".join(words.keyboard)},
        "right_to_left": words.right_to_left,
        "examples": examples(words),
        "goal": goal(rules),
        "text": board_text(),
        "archive": {"first": str(FIRST_DAY), "last": str(today() - timedelta(days=1))},
        "preferences": vars(preferences()),
        "choices": {
            "list_name": [(name, label_of(name)) for name in offered_lists()],
            "variant": [(variant, variant.label) for variant in Variant],
            "difficulty": [(level, level.label) for level in Difficulty],
            "language": [(code, LANGUAGES[code].name) for code in INTERFACE_LANGUAGES],
        },
    }
