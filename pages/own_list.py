"""Your own list: give words, then play, share and analyse them. A pupil sees the list here."""

import streamlit as st

from pages.sections.own_list.saved import offer_saved_lists, show_list
from pages.sections.own_list.upload import offer_upload
from pages.shared.navigation import open_page
from pages.shared.sync.player import optional_player

open_page(
    "Your own list",
    "Make a Wordle of your own words, such as a class's spellings, and share it by a link.",
)
player = optional_player()

if name := st.query_params.get("words"):
    show_list(name, player)
else:
    offer_saved_lists()
    offer_upload(player)
