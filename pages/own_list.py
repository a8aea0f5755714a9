"""Your own list: upload words, then play, share and analyse them."""

import pandas as pd
import streamlit as st

from pages.shared.display import metrics, section, table
from pages.shared.links import app_link
from pages.shared.navigation import link_to, open_page
from pages.shared.preferences import prefer
from pages.shared.text import plain
from wordle_core.readers.text import MB
from wordle_core.readers.wordlists import LENGTHS, MAX_BYTES, MAX_LETTERS, Upload, read_words
from wordle_core.storage.database import open_database
from wordle_core.storage.lists import save_list

_EXAMPLE = Upload(
    "example.csv", b"word\nOtter\ntiger\nzebra\nhorse\nllama\nsheep\ntiger\ncat\nkoala\n"
)

open_page(
    "Your own list",
    "A spelling list, another language, an in-joke: play it, share it and analyse it.",
)

left, right = st.columns(2, gap="medium")
limit = MAX_BYTES // MB
answers = left.file_uploader("The answers", max_upload_size=limit)
guesses = right.file_uploader("More valid guesses (optional)", max_upload_size=limit)
st.caption(
    f"Text, CSV or a JSON array, of words with {LENGTHS[0]} to {LENGTHS[-1]} letters in any "
    f"alphabet of up to {MAX_LETTERS}. Without more guesses, only answers can be guessed."
)
if answers is None:
    st.info("This is an example of what an upload shows.")
    reading = read_words(_EXAMPLE)
else:
    reading = read_words(
        *(Upload(file.name, file.getvalue()) for file in (answers, guesses) if file)
    )
words = reading.words
dropped = pd.DataFrame(
    [(entry[:60], reason) for reason, entries in reading.dropped.items() for entry in entries],
    columns=["entry", "reason"],
)
metrics(
    {
        "Answers": f"{len(words.answers):,}",
        "Valid guesses": f"{len(words.guesses):,}",
        "Letters in a word": str(words.length),
        "Dropped": f"{len(dropped):,}",
    }
)

if answers and st.button("Use this list", type="primary"):
    with open_database().transaction(write=True) as connection:
        save_list(connection, words)
    prefer({"own_list": words.name})
    st.session_state["saved_list"] = words.name
if st.session_state.get("saved_list") == words.name:
    section("Ready", "Anyone with this link can play the list, and has the same daily word as you.")
    st.code(app_link(words=words.name), language=None, wrap_lines=True)
    with st.container(horizontal=True):
        link_to("play", "Play it", words=words.name)
        link_to("strategies", "Compare strategies", list=words.name)
        link_to("letters", "Explore its letters", list=words.name)

left, right = st.columns(2, gap="medium")
with left:
    section("Kept", plain(f"The alphabet is {' '.join(words.alphabet)}."))
    table(pd.DataFrame({"word": words.answers}), {"word": "Answer"}, "kept-words", height=300)
with right:
    section("Dropped", "And why." if len(dropped) else "Nothing.")
    if len(dropped):
        table(dropped, {"entry": "Entry", "reason": "Reason"}, "dropped-words")
