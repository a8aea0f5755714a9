"""One day of a league or of the leaderboard: who leads, and each person's grid."""

from collections.abc import Mapping, Sequence
from html import escape

import streamlit as st

from pages.sections.leagues.styles import lead
from pages.shared.address import set_parameter
from pages.shared.board.tiles import rows_html, show_board
from pages.shared.guesses import ask_for_answer, show_our_guesses
from pages.shared.links import review_token
from pages.shared.navigation import link_to
from pages.shared.text import plain
from wordle_core.i18n import _, ngettext
from wordle_core.leagues.scoreboard import Card, Scoreboard
from wordle_core.rules.daily import puzzle_day
from wordle_core.rules.game import Game, Rules, Variant
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.words import DEFAULT_LIST

_MOST_CARDS = 60
_MOST_NAMED = 8


def chosen_puzzle(today: int) -> int:
    """Return the puzzle that the address names, or else today's."""
    asked = st.query_params.get("puzzle", "")
    return min(int(asked), today) if asked.isdecimal() and len(asked) < 7 else today


def puzzle_title(board: Scoreboard) -> str:
    game = "Wordle Lab" if board.series == "lab" else "NYT Wordle"
    title = f"{game} #{board.puzzle}"
    if board.is_classic_game:
        return title
    words, variant = board.rules.words, board.rules.variant
    details = [words.label] if words.name != DEFAULT_LIST else []
    details += [variant.label] if variant is not Variant.CLASSIC else []
    return f"{title} ({', '.join(details)})"


def score_text(card: Card, board: Scoreboard) -> str:
    return f"{card.guesses or 'X'}/{board.rules.max_guesses}{'*' if card.hard else ''}"


def show_day_heading(board: Scoreboard, today: int) -> None:
    """Name the day, beside arrows that lead to the days before and after it."""
    puzzle = board.puzzle
    names = {today: _("Today"), today - 1: _("Yesterday")}
    day = names.get(puzzle, puzzle_day(puzzle).isoformat())
    earlier = [number for own in board.results.values() for number in own if number < puzzle]
    top = st.container(
        horizontal=True, vertical_alignment="center", gap=None, wrap=False, key="league-day"
    )
    with top:
        st.subheader(f"{day} · {plain(puzzle_title(board))}", anchor=False)
        _arrow(_("Earlier day"), "chevron_left", max(earlier, default=None), today)
        later = [number for own in board.results.values() for number in own if number > puzzle]
        following = min([*later, today]) if puzzle < today else None
        _arrow(_("Later day"), "chevron_right", following, today)


def _arrow(label: str, icon: str, puzzle: int | None, today: int) -> None:
    st.button(
        label,
        icon=f":material/{icon}:",
        type="tertiary",
        key=f"league-arrow-{icon}",
        disabled=puzzle is None,
        on_click=set_parameter,
        args=("puzzle", None if puzzle == today else str(puzzle)),
    )


def show_day(board: Scoreboard, record: Mapping[int, str], *, name_missing: bool = True) -> None:
    """Show who leads and everyone's grid. `record` has the NYT's answers that the viewer knows."""
    answer = board.answer(record)
    cards = board.cards(answer)
    missing = board.yet_to_play() if name_missing else []
    lead(day_headline(cards, all_in=name_missing and not missing))
    shown = [card for place, card in enumerate(cards) if place < _MOST_CARDS or card.is_viewer]
    with st.container(horizontal=True, gap="xsmall"):
        tapped = [card for place, card in enumerate(shown) if _show_card(card, place, board)]
    notes = [_("No result from {names}.", names=_listed(missing))] if cards and missing else []
    if len(shown) < len(cards):
        notes.append(
            _("These are the first {shown} of {count:,}.", shown=len(shown), count=len(cards))
        )
    if any(card.rows and not card.is_viewer for card in cards):
        notes.append(_tip(board))
    if any(card.hard for card in shown):
        notes.append(_("A star marks hard mode."))
    if notes:
        st.caption(plain(" ".join(notes)))
    for card in tapped:
        st.dialog(plain(_question(card)))(_show_words)(board, card.name, record)


def day_headline(cards: Sequence[Card], *, all_in: bool) -> str:
    """Say who has the fewest guesses, and what the next best took."""
    if not cards:
        return _("No results yet.")
    best = cards[0].guesses
    if best is None:
        return _("Nobody has solved it.") if all_in else _("Nobody has solved it so far.")
    leaders = [card.name for card in cards if card.rank == 1]
    fields = {
        "names": _listed(leaders),
        "guesses": ngettext("{count} guess", "{count} guesses", best),
    }
    if len(leaders) > 1:
        sentence = _("{names} share first place, with {guesses} each.", **fields)
    elif len(cards) == 1:
        sentence = _("{names} solved it in {guesses}.", **fields)
    elif all_in:
        sentence = _("{names} wins the day with {guesses}.", **fields)
    else:
        sentence = _("{names} leads with {guesses}.", **fields)
    next_best = next((card.guesses for card in cards if card.rank > 1), None)
    if next_best:
        sentence += " " + _("The next best took {count}.", count=next_best)
    return sentence


def _listed(names: Sequence[str]) -> str:
    """Join names as in "Ada, Bo and Cyd". A long list ends in a count."""
    if len(names) > _MOST_NAMED:
        others = _("{count:,} others", count=len(names) - _MOST_NAMED + 1)
        names = [*names[: _MOST_NAMED - 1], others]
    if len(names) == 1:
        return names[0]
    return _("{first} and {last}", first=", ".join(names[:-1]), last=names[-1])


def _tip(board: Scoreboard) -> str:
    if board.viewer_has_finished:
        return _("Tap a grid to see what they guessed.")
    if board.series == "lab":
        return _("Finish this puzzle here to see what they guessed.")
    return _("Add your own result to see what they guessed.")


def _question(card: Card) -> str:
    if card.is_viewer:
        return _("Your guesses")
    return _("What did {name} guess?", name=card.name)


def _show_card(card: Card, place: int, board: Scoreboard) -> bool:
    """Draw one game, and return whether it was just tapped."""
    name = _("{name} (you)", name=card.name) if card.is_viewer else card.name
    is_first = card.rank == 1 and card.guesses is not None
    crown_label = escape(_("First place"))
    crown = f' <span role="img" aria-label="{crown_label}">👑</span>' if is_first else ""
    caption = f"<b>{escape(name)}</b><big>{score_text(card, board)}</big>{crown}"
    grid = rows_html(card.rows, small=True, words=board.rules.words) if card.rows else ""
    kind = "wl-card wl-first" if is_first else "wl-card"
    with st.container(key=f"league-card-{place}", width="content", height="stretch", gap=None):
        figure = f'<figure class="{kind}"><figcaption>{caption}</figcaption>{grid}</figure>'
        st.html(figure, width="content")
        can_tell = card.words or (card.rows and board.is_classic_game)
        if not (board.viewer_has_finished and can_tell):
            return False
        return st.button(plain(_question(card)), key=f"league-tap-{place}")


def _show_words(board: Scoreboard, name: str, record: Mapping[int, str]) -> None:
    """Show the words that a person saved, or else our guesses at them."""
    answer = board.answer(record) or ask_for_answer(f"{board.series}-{board.puzzle}")
    if not answer:
        return
    (card,) = (card for card in board.cards(answer) if card.name == name)
    difficulty = Difficulty.of(hard=card.hard)
    if not card.words:
        patterns = [row.pattern for row in card.rows]
        show_our_guesses(answer, patterns, difficulty, board.openings(name, record))
        return
    show_board(card.rows, board.rules.words)
    st.caption(_("These are the words that were really played."))
    if board.is_classic_game:
        rules = Rules(board.rules.words, difficulty)
        token = review_token(Game(rules, (answer,), tuple(card.words)))
        day = {"day": str(board.puzzle)} if board.series == "nyt" else {}
        link_to("review", _("Review this game"), game=token, **day)
