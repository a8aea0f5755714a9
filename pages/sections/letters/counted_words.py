"""The words that Letters counts: a list's answers, or all of its valid words."""

from dataclasses import dataclass
from functools import cached_property, partial

import pandas as pd
import plotly.graph_objects as go

from pages.shared.charts.caption import Caption
from pages.shared.charts.display import finding
from pages.shared.charts.results import cached
from pages.shared.text import counted
from wordle_core.results.letters import letters_of
from wordle_core.rules.words import WordList


@dataclass(frozen=True)
class CountedWords:
    words: WordList
    only_answers: bool

    @property
    def pool(self) -> tuple[str, ...]:
        return self.words.answers if self.only_answers else self.words.guesses

    @property
    def noun(self) -> str:
        """What a sentence calls one of these words."""
        return "answer" if self.only_answers else "valid word"

    @cached_property
    def letters(self) -> pd.DataFrame:
        """A table with a row for each letter of each word."""
        every = cached(("letters", self.words), partial(letters_of, self.words))
        return every[every["answer"]] if self.only_answers else every

    def show(
        self, headline: str, detail: str, figure: go.Figure, data: pd.DataFrame, *, name: str
    ) -> None:
        """Draw a finding, captioned with the words that were counted."""
        caption = Caption(
            f"Counted over {counted(len(self.pool), self.noun)}.",
            conditions=self.words.full_label,
        )
        finding(headline, detail, figure, data.reset_index(), name=name, caption=caption)
