"""Under the race: what it counted, and how to read it."""

import streamlit as st

from pages.shared.text import plain
from wordle_core.watch.race import Race

_GUIDE = """
- **A group** is all the words that would give a guess the same colours. When the colours come in,
  only the answer's group is left. So a good guess makes many small groups.
- **Bits** count halvings. A guess that leaves half of the words has told you 1 bit, and one that
  leaves an eighth has told you 3 bits.
- **Most information** plays for the most bits on average, even if one unlucky group is large.
- **Safest guess** looks only at the largest group, and makes it as small as it can, even if that
  is worse on average.
- **A good bet, or a lucky one?** Where solvers part ways, we try each of their guesses on all the
  words left, with perfect play after it, and count the guesses needed. The best bet needs fewest
  on average. A weaker bet that leaves fewer words this time was lucky.
- **Ties** go to a word that could be the answer. A figure marked ≈ or "about" is an estimate,
  because its proof would take more than a second.
- **Keys:** space plays and pauses, and ← and → step.
"""


def show_about(race: Race) -> None:
    conditions = race.conditions
    answers = f"{len(conditions.words.answers):,} answers, each taken as equally likely"
    st.caption(plain(f"{conditions.caption} · {answers}."))
    with st.expander("How to read the race"):
        st.markdown(_GUIDE)
