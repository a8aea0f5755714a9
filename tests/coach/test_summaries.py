import pytest

from tests.coach import making
from wordle_core.coach import summaries
from wordle_core.coach.review import review_turns
from wordle_core.coach.summaries import Summary, summarise
from wordle_core.memory import working_memory
from wordle_core.rules.real_game import Day
from wordle_core.rules.words import WordList
from wordle_core.solver.stopping import Stop
from wordle_core.storage.table_files import cache_dir


@pytest.fixture(autouse=True)
def _searches_end_however_busy_the_machine(monkeypatch):
    monkeypatch.setattr(summaries, "_SECONDS_A_GAME", None)


def restart():
    summaries._store_in.cache_clear()


def test_finished_work_outlasts_a_restart_and_lists_no_guess(nyt):
    games = [
        making.played(nyt, "trace round found wound", everyday=True, day=day)
        for day in (None, Day(1850))
    ]
    done = summarise(games, Stop())
    assert done == [(game, Summary.of(review_turns(game, Stop()))) for game in games]
    restart()
    assert summaries.summaries(games) == done
    stored = str(summaries._saved_summaries())
    assert not any(word in stored for word in games[0].guesses)


def test_a_game_under_other_conditions_has_its_own_summary(nyt):
    game = making.played(nyt, "trace crane", day=Day.of(1900, {}))
    summarise([game], Stop())
    others = [
        making.played(nyt, "trace crane", day=Day.of(1900, {1895: "brace"})),
        making.played(nyt, "trace crane", day=Day.of(1900, {}), hard=True),
        making.played(nyt, "trace crane"),
    ]
    assert summaries.summaries(others) == []


def test_nothing_of_an_own_list_is_stored():
    game = making.played(WordList.own(["otter", "outer", "other"]), "other otter")
    assert len(summarise([game], Stop())) == 1
    assert not list(cache_dir().glob("*/summaries*"))


def test_each_thread_counts_its_matrices_against_the_budget(nyt, monkeypatch):
    games = [making.played(nyt, "trace round", day=Day(puzzle)) for puzzle in (1701, 1702)]
    claimed = []
    monkeypatch.setattr(working_memory, "_take", lambda work, size: claimed.append(size))
    summarise(games, Stop())
    assert sum(claimed) > 0


def test_a_stop_keeps_what_was_finished_and_nothing_that_it_cut_short(nyt, monkeypatch):
    games = [making.played(nyt, "trace crane", day=Day(puzzle)) for puzzle in range(1700, 1704)]
    stop = Stop()

    def stopping_at_the_third(game, clock):
        if game == games[2]:
            stop.cancel()
        return review_turns(game, clock)

    monkeypatch.setattr(summaries, "review_turns", stopping_at_the_third)
    monkeypatch.setattr(summaries, "coach_threads", lambda: 1)  # so the first two have ended
    summarise(games, stop)
    restart()
    assert [game for game, _summary in summaries.summaries(games)] == games[:2]
