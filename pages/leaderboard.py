"""Leaderboard: today's puzzle, across all players."""

import streamlit as st

from pages.shared.board.tiles import show_boards
from pages.shared.charts.basic import score_distribution
from pages.shared.charts.display import chart, controls, section
from pages.shared.failures import plain_failures
from pages.shared.links import series_query
from pages.shared.lists import choose_list
from pages.shared.navigation import link_to, open_page
from pages.shared.sync.player import Player, require_player, today
from pages.shared.sync.preferences import apply_language, preferences
from pages.shared.sync.profile_form import edit_profile
from wordle_core.accounts.leaderboard import leaderboard
from wordle_core.analysis.history import score_counts
from wordle_core.i18n import _, ngettext
from wordle_core.rules.daily import puzzle_number
from wordle_core.rules.feedback import joined
from wordle_core.rules.game import Rules, Variant
from wordle_core.storage.database import open_database

_MOST_SHOWN = 60


def show_results(rules: Rules, player: Player) -> None:
    puzzle, limit = puzzle_number(today()), rules.max_guesses
    board = leaderboard(open_database(), rules, puzzle, player.id)
    scores = [guesses or limit + 1 for guesses in board.distribution.elements()]
    title = _("Puzzle {number:,}", number=puzzle)
    if scores:
        finished = ngettext(
            "{count} player finished so far, named or not.",
            "{count} players finished so far, named or not.",
            len(scores),
        )
        section(title, finished)
        counts = score_counts({_("Everyone"): scores}, limit)
        chart(score_distribution(counts), _("Games by guesses taken"), counts, "today")
    else:
        section(title, _("Nobody has finished it yet. You could be the first."))
    link_to("play", _("Play today's puzzle"), **series_query(rules.words.name, rules.variant))
    if board.standings:
        section(_("Standings"), _("By guesses taken, among those who chose to be named."))
        games = [
            (
                f"{one.rank}. " + (_("{name} (you)", name=one.name) if one.is_viewer else one.name),
                f"{one.guesses or 'X'}/{limit} · {one.difficulty.label}",
                joined(one.boards),
            )
            for place, one in enumerate(board.standings)
            if place < _MOST_SHOWN or one.is_viewer
        ]
        show_boards(games, small=True, words=rules.words)


apply_language()
open_page(
    _("Leaderboard"),
    _("Today's puzzle. Nobody's letters show until you have finished it yourself."),
    translated=True,
)
player = require_player()
with controls():
    words = choose_list(key="daily")
    labels = {variant: variant.label for variant in Variant if variant is not Variant.ADVERSARY}
    usual = preferences().variant
    variant = st.selectbox(
        _("Variant"),
        list(labels),
        list(labels).index(usual) if usual in labels else 0,
        labels.__getitem__,
        width=160,
        key="boards",
        bind="query-params",
    )
with st.container(), plain_failures():
    show_results(Rules(words, variant=variant), player)
st.caption(
    _("It rests on trust: anyone could learn today's word by losing in a private window first.")
)

section(_("Your entry"), _("You are named only if you choose to be."))
edit_profile(player)
