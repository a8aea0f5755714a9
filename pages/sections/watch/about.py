"""Under the race: what it counted, and how to read it."""

import streamlit as st

from pages.shared.text import plain
from wordle_core.watch.race import Race

_GUIDE = """
- **A group** is all the words that would give a guess the same colours. When the colours come in,
  only the answer's group is left. So a good guess makes many small groups.
- **Bits** count halvings. A guess that leaves half of the words has told you 1 bit, and one that
  leaves an eighth has told you 3. **Most information** plays for the most bits on average, even if
  one unlucky group is large.
- **Safest guess** looks only at the largest group, and makes it as small as it can, even if that
  is worse on average.
- **Better, or lucky?** Where solvers part ways, each guess is judged by the guesses that it would
  need on average, over all the words left, if play were perfect after it. That does not depend on
  the answer. A worse guess that leaves fewer words this time was lucky.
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
