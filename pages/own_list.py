"""Your own list: upload words, then play, share and analyse them. A pupil sees the list here."""

import streamlit as st

from pages.sections.own_list.saved import offer_saved_lists, show_list
from pages.sections.own_list.upload import offer_upload
from pages.shared.navigation import open_page
from pages.shared.sync.player import optional_player

open_page(
    "Your own list",
    "A spelling list, another language, an in-joke: play it, share it and analyse it.",
)
player = optional_player()

if name := st.query_params.get("words"):
    show_list(name, player)
else:
    offer_saved_lists()
    offer_upload(player)
