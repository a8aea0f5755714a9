"""The game board: its moves go to `Play`, and the view comes back to it."""

from datetime import timedelta
from functools import cache
from typing import Any
from urllib.parse import quote

import streamlit as st

from pages.shared.board_text import board_text, goal, praise
from pages.shared.components import Component, Message
from pages.shared.links import app_link, open_review
from pages.shared.lists import offered_lists
from pages.shared.navigation import script_of
from pages.shared.player import Player, meet_again, recognise, sync_browser, today, visit
from pages.shared.preferences import prefer, preferences, speak_preferred
from wordle_core.challenge import challenge_token
from wordle_core.errors import StorageError
from wordle_core.i18n import INTERFACE_LANGUAGES, _, ngettext
from wordle_core.playing import UnknownGameError, View
from wordle_core.rules.daily import FIRST_DAY
from wordle_core.rules.feedback import key_colours, normalise
from wordle_core.rules.game import LOSS, Rules, Status, Variant
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.languages import LANGUAGES
from wordle_core.rules.words import DEFAULT_LIST, list_label, load_list

_BOARD = Component(
    "board", ("grid.js", "keyboard.js", "dialogs.js", "board.js"), "board.html", "board.css"
)
# Accented letters that keyboards produce, for the board to fold as the server would.
_ACCENTED = [chr(point) for point in (*range(0xDF, 0x180), ord("ё")) if chr(point).islower()]


class Table:
    """One run's dealings with a game. A subclass finds the game, and says what comes after it."""

    solo = False  # whether the player chooses the game

    def __init__(self, player: Player) -> None:
        self.player, self.play = player, player.play
        self.feedback: dict[str, str | None] = st.session_state.setdefault("feedback", {})
        self.view = self.find_game()

    def find_game(self) -> View:
        raise NotImplementedError

    def caption(self) -> str:
        raise NotImplementedError

    def again_label(self) -> str:
        raise NotImplementedError

    def handle(self, message: Message) -> None:
        if message.get("type") != "refresh":
            self.feedback.clear()
        view = self.view
        kind, current = message.get("type"), message.get("game") == view.id
        if kind == "guess" and current and isinstance(turn := message.get("turn"), int):
            self.view = self.play.submit(view.id, str(message.get("word")), turn)
            self.feedback["refusal"] = self.view.refusal
        elif kind == "give_up" and current:
            self.view = self.play.give_up(view.id)
        elif kind == "prefer":
            prefer(message)
            speak_preferred()
        elif kind == "go" and message.get("page") in ("my_stats", "own_list"):
            st.switch_page(script_of(message["page"]))
        elif kind == "go" and view.answers:
            open_review(view.rules, view.answers[0], view.guesses)

    def data(self) -> dict[str, Any]:
        view = self.view
        visit().entries |= self.player.backup.entries(view.id)
        game = {
            "id": view.id,
            "mode": view.mode,
            "caption": self.caption(),
            "guesses": view.guesses,
            "boards": view.boards,
            "keys": [key_colours(rows) for rows in view.boards],
            "ending": view.answers and self._ending(view.answers),
        }
        return {**_frame(view.rules), "solo": self.solo, "game": game, **self.feedback}

    def _ending(self, answers: tuple[str, ...]) -> dict[str, Any]:
        from pages.shared.estimates import game_over_note

        view, rules = self.view, self.view.rules
        won, taken = view.status is Status.WON, len(view.guesses)
        wiktionary = f"https://{rules.words.language}.wiktionary.org/w/index.php?search="
        token = challenge_token(self.play.secret, rules, answers)
        return {
            "won": won,
            "title": praise(rules.max_guesses - taken) if won else _("Not this time"),
            "verdict": ngettext("Solved in {count} guess.", "Solved in {count} guesses.", taken)
            if won
            else ngettext("The word was", "The words were", len(answers)),
            "answers": answers,
            "meaning": rules.words.language
            and len(answers) == 1
            and wiktionary + quote(answers[0]),
            "share": view.share(high_contrast=preferences().high_contrast),
            "challenge": rules.variant is not Variant.ADVERSARY and app_link(challenge=token),
            "reviewable": rules.variant is Variant.CLASSIC and taken > 0,
            "people": rules.variant is Variant.CLASSIC
            and game_over_note(rules.words, answers[0], rules.hard, taken if won else LOSS),
            "again": self.again_label(),
        }


def show_game(kind: type[Table]) -> None:
    """Call it in a fragment, so that a guess reruns the board and nothing else."""
    speak_preferred()
    data, problem = None, None
    try:
        if player := recognise():
            table = kind(player)
            _BOARD.receive(table.handle)
            data = table.data()
    except UnknownGameError:
        meet_again()  # the database was wiped under us; the browser has the game
    except StorageError as error:
        problem = f"{error} " + _("Your row is kept, and we will keep trying.")
    # With no game yet, there is still enough to draw a board and type on it.
    waiting = {"solo": kind.solo, "game": None, "problem": problem}
    _BOARD.show(data or _frame(Rules(load_list(DEFAULT_LIST))) | waiting)
    sync_browser()
    while visit().notices:
        st.toast(visit().notices.pop(0), icon=":material/info:", duration="infinite")


@cache
def _folds(language: str | None) -> dict[str, str]:
    fold = LANGUAGES[language].fold if language else normalise
    return {key: letters for key in _ACCENTED if (letters := fold(key)) != key}


def _frame(rules: Rules) -> dict[str, Any]:
    words = rules.words
    return {
        "boards": rules.boards,
        "turns": rules.max_guesses,
        "length": words.length,
        "layout": words.keyboard,
        "folds": _folds(words.language),
        "goal": goal(rules),
        "text": board_text(),
        "archive": {"first": str(FIRST_DAY), "last": str(today() - timedelta(days=1))},
        "preferences": vars(preferences()),
        "choices": {
            "list_name": [(name, list_label(name)) for name in offered_lists()],
            "variant": [(variant, variant.label) for variant in Variant],
            "difficulty": [(level, level.label) for level in Difficulty],
            "language": [(code, LANGUAGES[code].name) for code in INTERFACE_LANGUAGES],
        },
    }
