"""My stats: one player's history, from here, from the NYT's game and from their chats."""

import streamlit as st

from pages.sections.my_stats.coaching import show_coaching
from pages.sections.my_stats.example import example_history
from pages.sections.my_stats.games import show_games_played
from pages.sections.my_stats.overview import show_overview, show_summary
from pages.sections.my_stats.own_data import show_own_data
from pages.sections.my_stats.selection import choose_games
from pages.shared.charts import results
from pages.shared.charts.display import tabs
from pages.shared.navigation import link_to, open_page
from pages.shared.sync.backup_file import remind_to_keep
from pages.shared.sync.player import require_player, today
from pages.shared.sync.preferences import apply_language
from wordle_core.i18n import _
from wordle_core.storage.history import History

apply_language()
open_page(
    _("My stats"),
    _("Your finished games are kept in this browser and on this site, with no sign-in."),
    translated=True,
)
player = require_player()
remind_to_keep(player)
records = player.records()
claims = player.claims()
totals = player.read(History.totals)
has_played = any(record.game.started for record in records)
is_new = not (has_played or claims or totals)
summary = st.container()
overview, every_game, coaching, own_data = tabs(
    [_("Overview"), _("Games"), _("Coaching"), _("Your data")], "tab"
)
with summary:
    if is_new and not own_data.open:  # there, its figures would pass for the player's data
        st.info(_("This is an example, from a simulated player. Finish a game to see your own."))
        records = results.cached(("example", today()), lambda: example_history(today()))
    chosen = choose_games(records, claims, totals)
    show_summary(chosen)

if own_data.open:
    with own_data:
        show_own_data(player)
elif overview.open and (chosen.totals or len(chosen.games)):
    with overview:
        show_overview(chosen)
elif chosen.games.empty:
    st.info(_("No finished game to show."))
elif every_game.open:
    with every_game:
        show_games_played(player, chosen)
elif coaching.open:
    with coaching:
        show_coaching(player, [chosen.records[game_id] for game_id in chosen.with_words["id"]])

link_to("leaderboard", _("See how everyone did today"))
