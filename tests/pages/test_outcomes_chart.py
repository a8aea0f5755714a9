import pytest

from pages.sections.review.charts import outcomes
from tests.coach import making
from wordle_core.coach.review import review_turns
from wordle_core.solver.stopping import Stop


def test_the_bars_of_a_guess_average_to_what_it_needs_and_mark_its_colours(nyt):
    reviewed = review_turns(making.played(nyt, "trace round found wound", everyday=True), Stop())
    for turn in reviewed.turns[:2]:  # one that is looked up, and one that is searched
        chart = outcomes(turn)
        (bars,) = chart.data
        assert sum(bars.width) == pytest.approx(1)
        assert 1 + bars.width @ bars.y == pytest.approx(turn.informed.played.expected)
        assert sum(words for _squares, words in bars.customdata) == len(turn.before)
        assert [note.text for note in chart.layout.annotations] == ["Yours"]
