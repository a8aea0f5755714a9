"""Links that people share. A review link carries its game, so it outlives any database."""

import base64
import hashlib
from collections.abc import Sequence
from typing import NoReturn
from urllib.parse import urlencode

import streamlit as st

from pages.shared.address import set_parameter
from pages.shared.lists import word_list
from pages.shared.navigation import link_to, menu, script_of
from pages.shared.page_end import end_page
from pages.shared.sync.visit import visit
from wordle_core.errors import InputError
from wordle_core.rules.game import Game, Rules, Variant
from wordle_core.rules.hard_mode import Difficulty

_FORMAT_VERSION = "1"
_AGAINST_ADVERSARY = "+adversary"


def app_link(page: str = "", **query: str) -> str:
    """Return a full address in this app, from any of its pages."""
    root = (st.context.url or "").rstrip("/")
    above, _slash, last_part = root.rpartition("/")
    if any(last_part in pages for pages in menu().values()):
        root = above
    return f"{root}/{page}?{urlencode(query)}".removesuffix("?")


def series_query(list_name: str, variant: Variant) -> dict[str, str]:
    """Return the query that opens this list and variant in Play, whatever the player's settings."""
    if variant is Variant.CLASSIC:
        return {"words": list_name}
    return {"words": list_name, "play": variant.value}


def review_token(game: Game) -> str:
    """Encode a game so that a glance at its link spoils nothing. It is not secret."""
    rules = game.rules
    mode = rules.difficulty.value
    if rules.variant is Variant.ADVERSARY:
        mode += _AGAINST_ADVERSARY
    answers = ",".join(game.answers)
    parts = [
        _FORMAT_VERSION,
        rules.words.name,
        mode,
        answers,
        str(len(game.guesses)),
        *game.guesses,
    ]
    return base64.urlsafe_b64encode(" ".join(parts).encode()).decode().rstrip("=")


def game_in(token: str) -> Game:
    """Read a token that `review_token` made, or raise the reason why it cannot be read."""
    try:
        text = base64.urlsafe_b64decode(token[:1000] + "==").decode()
        version, list_name, mode, answer, count, *guesses = text.split(" ")
        difficulty = Difficulty(mode.removesuffix(_AGAINST_ADVERSARY))
        if version != _FORMAT_VERSION or int(count) != len(guesses):
            raise ValueError(version, count)
    except ValueError:
        raise InputError("This review link is damaged or cut short. Ask for it again.") from None
    answers = answer.split(",")
    words = word_list(list_name)
    words = words.of_length(len(words.spell(answers[0])))
    variant = Variant.ADVERSARY if mode.endswith(_AGAINST_ADVERSARY) else Variant.CLASSIC
    rules = Rules(words, difficulty, variant)
    return Game(rules, tuple(map(words.checked, answers)), tuple(map(words.checked, guesses)))


def warn_of_spoilers(token: str, *, shown_in: str) -> None:
    """End the page at a warning, until the visitor asks to see the answer of a link's game.

    `shown_in` names what would show it, such as "review".
    """
    if st.query_params.get("seen") == _seen_mark(token):
        return
    st.warning(
        f"This {shown_in} shows the answer. If it is today's puzzle, play it first.",
        title="Spoilers ahead",
    )
    st.button(f"Show the {shown_in}", type="primary", on_click=allow_spoilers, args=(token,))
    link_to("play", "Play first")
    end_page()


def allow_spoilers(token: str) -> None:
    set_parameter("seen", _seen_mark(token))


def open_review(game: Game, **query: str) -> NoReturn:
    """Go to a game's review, with no warning of spoilers for this player."""
    token = review_token(game)
    query = {"game": token, "seen": _seen_mark(token), **query}
    st.switch_page(script_of("review"), query_params=query)


def watch_query(rules: Rules, answer: str, guesses: Sequence[str]) -> dict[str, str]:
    """Return the query that opens Watch on a finished game, with no warning for this player."""
    token = review_token(Game(rules, (answer,), tuple(guesses)))
    return {"game": token, "seen": _seen_mark(token)}


def _seen_mark(token: str) -> str:
    """Make a mark for the address that outlasts a reload, but holds for this player alone."""
    return hashlib.sha256(f"seen {visit().key} {token}".encode()).hexdigest()[:8]
