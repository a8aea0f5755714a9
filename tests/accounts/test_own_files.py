"""A player's own log of games, and the NYT's statistics."""

import json
from datetime import date

import pytest

from tests.programs import ROOT
from wordle_core.accounts.importing import read_own_file
from wordle_core.errors import InputError
from wordle_core.readers.nyt_statistics import read_statistics
from wordle_core.readers.own_files import is_own_file
from wordle_core.readers.own_log import read_log
from wordle_core.rules.elsewhere import Totals

CASES = ROOT / "tests/cases"
LOG, TOTALS = ((CASES / "files" / name).read_bytes() for name in ("own_log.csv", "own_totals.json"))
GAMES = {1306: "crane moist sound", 1307: "crane slant plank plant"}
MISSES = "fuzzy,vivid,mamma,jiffy,civic,kayak"


def read(text):
    log = read_log(text.encode())
    games = {puzzle: " ".join(game.guesses) for puzzle, game in log.games.items()}
    return games | {puzzle: claim.guesses for puzzle, claim in log.scores.items()}


@pytest.mark.parametrize(
    "text",
    [
        LOG.decode(),
        "\n".join(",".join(line.split(",")[::-1]) for line in LOG.decode().splitlines()),
        "My Wordles\n\nDay;1st guess;2nd guess;3rd guess;4th guess;Won\n"
        "15.01.2025;crane;moist;sound;-;yes\n16.01.2025;crane;slant;plank;plant;yes\n"
        "17.01.2025;;;;",
        'Wordle #,Word,Guesses\n"1,306",Sound,crane moist sound\n'
        '1307,Plant,"crane, slant, plank, plant"',
        "#,Date,Solution,Score,G1,G2,G3\n1,2025-01-15,sound,3/6,crane,moist\n"
        "2,2025-01-16,plant,4/6,crane,slant,plank",
    ],
)
def test_a_log_gives_whole_games(text):
    assert read(text) == GAMES


def test_a_row_without_its_words_gives_a_score():
    text = "Date,Puzzle,Opener,Tries\n1/2/2025,1323,crane,4\n2/2/2025,1324,crane,X\nMean,,,5.5"
    assert read(text) == {1323: 4, 1324: None}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Date,Score\n1/5/2025,3\n3/7/2025,4", "could be day/month/year or month/day/year"),
        (f"Date,G1,G2,G3,G4,G5,G6\n2025-01-15,{MISSES}", "Row 2: It needs a score"),
        ("Date,Answer,Score,G1\n2025-01-15,sound,3,sound", "contradicts itself: the score 3"),
    ],
)
def test_a_doubtful_log_is_refused_with_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)


@pytest.mark.parametrize(
    ("old", "new", "row", "cause"),
    [
        ("MOIST", "MOISX", 2, "“moisx” is not in"),
        ("PLANK,PLANT", "PLANK,", 3, "is unfinished"),
        ("1/16/", "1/15/", 3, "Row 2 has the same day"),
        ("1/16/2025", "soon", 3, "“soon” is not a Wordle date"),
        ("1/16/2025", "1/16/2052", 3, "puzzles run from 0"),
    ],
)
def test_a_bad_row_costs_only_itself(old, new, row, cause):
    log = read_log(LOG.replace(old.encode(), new.encode()))
    assert list(log.games) == [1307 if row == 2 else 1306]
    assert cause in dict(log.preview.left_out)[f"row {row}"]


def test_the_statistics_run_up_to_yesterday():
    (item,) = read_own_file(TOTALS, date(2025, 1, 16)).items
    assert item.value == Totals(1306, (0, 6, 41, 60, 28, 11), 4, streak=12, best_streak=40)
    assert (item.value.played, item.value.won) == (150, 146)


def test_statistics_are_found_inside_others_and_dated_by_their_last_win():
    inner = json.dumps({"data": {"stats": json.loads(TOTALS) | {"lastWonDayOffset": 900}}})
    assert read_statistics(json.dumps({"saved": inner}).encode(), 1306).puzzle == 900


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [(b":146", b":140", "add up to 146"), (b":12", b":41", "streak"), (b":41", b':"a"', "“a”")],
)
def test_impossible_statistics_are_refused(old, new, cause):
    with pytest.raises(InputError, match=cause):
        read_statistics(TOTALS.replace(old, new), 1306)


def test_a_players_own_file_is_told_from_a_groups():
    exports = [path.read_bytes() for path in ROOT.glob("tests/fixtures/v*/export.*")]
    assert all(map(is_own_file, [LOG, TOTALS, *exports]))
    chats = [
        path.read_bytes() for path in CASES.glob("**/*") if "chat" in str(path) and path.is_file()
    ]
    sheets = [b"Date,Ada,Bo\n2025-01-15,3,4", b"Date,Player,Score\n2025-01-15,Ada,4"]
    assert not any(map(is_own_file, [*chats, *sheets]))
