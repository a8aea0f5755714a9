"""What real games add to a plain board: input rows, toasts, dialogs, jumping tiles, more boards."""

import pytest

from tests.readers.screenshots.drawing import (
    DARK,
    LIGHT,
    MARGIN,
    QUORDLE_DARK,
    QUORDLE_LIGHT,
    STEP,
    board,
    bouncing,
    dimmed,
    phone,
    several,
    under_message,
    with_input_rows,
)
from tests.readers.screenshots.test_reading import CASES, GAME, GUESSES, NYT, read
from wordle_core.errors import InputError
from wordle_core.readers.screenshots.reading import Reading, read_screenshot
from wordle_core.rules.feedback import Row
from wordle_core.rules.game import Game, Rules

QUORDLE = ("cloud", "stamp", "nerve", "light")
PLAYED = ("crane", "moist", "build", *QUORDLE)
EIGHT = ("watch", "bring", "mango", "humid", "tiger", "crony", "lemon", "vixen")


def boards_after(guesses, answers=QUORDLE):
    return Game(Rules(NYT), answers, tuple(guesses)).boards


def case(name):
    return read_screenshot((CASES / f"shot_{name}.png").read_bytes(), NYT)


def written(reading):
    return " / ".join(" ".join(map(":".join, rows)) for rows in reading.boards)


def reasons(reading):
    return " ".join(doubt.reason for doubt in reading.doubts)


@pytest.mark.parametrize(
    ("name", "rows", "doubt"),
    [
        ("avif", "crane:----- moist:--Y-G", ""),
        ("win_bounce", "crane:----- moist:--Y-G light:GGGGG", "MOIST is hard to read"),
        ("dialog_over_board", "crane:-YY--", "A row below this one may be cut off or covered"),
        ("octordle_colourblind", "crane:GGGG- / crane:-YY--", "6 boards are out of view"),
    ],
)
def test_cases_of_one_or_two_boards(name, rows, doubt):
    reading = case(name)
    assert written(reading) == rows
    assert doubt in reasons(reading) if doubt else not reading.doubts
    assert "swapped" not in reasons(reading)


@pytest.mark.parametrize(("name", "turns"), [("quordle_input_row", 2), ("quordle_toast", 7)])
def test_cases_of_quordle(name, turns):
    assert case(name) == Reading(boards_after(PLAYED[:turns]), ())


def test_two_boards_of_an_octordle_are_not_taken_for_dordle():
    reading = case("octordle_two_in_view")
    assert [rows[0] for rows in reading.boards] == [("slate", "-GG--"), ("slate", "----Y")]
    assert [len(rows) for rows in reading.boards] == [8, 8]
    assert "a game of 8, so 6 boards are out of view" in reasons(reading)


def test_octordles_result_has_eight_boards_that_end_at_their_wins():
    reading = case("octordle_result")
    assert [len(rows) for rows in reading.boards] == list(range(4, 12))
    assert [row.pattern for row in reading.boards[0]] == ["G----", "-Y---", "-Y-YG", "GGGGG"]
    assert not reading.doubts


def test_tiles_that_are_too_small_are_refused_as_such():
    with pytest.raises(InputError, match="too small to read"):
        case("discord_many")


@pytest.mark.slow
@pytest.mark.parametrize("theme", [QUORDLE_LIGHT, QUORDLE_DARK], ids=["light", "dark"])
@pytest.mark.parametrize(("turns", "typed"), [(1, "moist"), (4, "sta"), (5, "")])
def test_the_input_row_is_left_out_whatever_is_typed_in_it(theme, turns, typed):
    boards = boards_after(PLAYED[:turns])
    assert read(with_input_rows(boards, theme, typed), kind="JPEG", quality=80) == Reading(
        boards, ()
    )


@pytest.mark.slow
@pytest.mark.parametrize("colour", ["#0c8", "#e4e4e7", "#222"])
@pytest.mark.parametrize(
    "box",
    [(130, 10, 450, 100), (5, 5, 595, 85), (5, 51, 595, 118), (290, 30, 595, 110)],
    ids=["middle", "two whole rows", "below the first row", "one corner"],
)
def test_the_other_boards_and_the_answers_give_what_a_toast_hides(colour, box):
    boards = boards_after(PLAYED)
    picture = under_message(with_input_rows(boards, QUORDLE_LIGHT), box, colour)
    assert read(picture) == Reading(boards, ())


@pytest.mark.slow
@pytest.mark.parametrize("box", [(130, 10, 450, 100), (130, 70, 450, 150), (130, 100, 450, 170)])
def test_a_toast_over_unsolved_boards_adds_no_row_and_its_colours_are_right_or_doubted(box):
    boards = boards_after(PLAYED[:2])
    reading = read(under_message(with_input_rows(boards, QUORDLE_LIGHT), box, "#146432"))
    assert [[row.word for row in rows] for rows in reading.boards] == [list(PLAYED[:2])] * 4
    assert reading.boards == boards or "colour is unclear" in reasons(reading)


@pytest.mark.slow
@pytest.mark.parametrize("theme", [DARK, LIGHT], ids=["dark", "light"])
@pytest.mark.parametrize("lifts", [(30, 15, 0, 0, 0), (-5, 10, 28, 20, 5), (0, 0, -4, 12, 30)])
def test_a_winning_row_in_mid_jump(theme, lifts):
    assert read(bouncing(GAME, theme, lifts)).rows == GAME


@pytest.mark.slow
@pytest.mark.parametrize("theme", [DARK, LIGHT], ids=["dark", "light"])
@pytest.mark.parametrize(("first", "last"), [(1, 6), (2.1, 6), (1, 3), (0, 2), (3, 4)])
def test_rows_behind_a_dialog_are_never_lost_in_silence(theme, first, last):
    top, bottom = (130 + MARGIN + row * STEP - 3 for row in (first, last))
    screen = dimmed(phone(board(GAME, theme), theme), theme.page)
    assert read(under_message(screen, (10, top, 380, bottom), theme.page, theme.text)).doubts


@pytest.mark.slow
def test_the_top_half_of_a_quordle_lacks_two_boards():
    picture = with_input_rows(boards_after(PLAYED[:3])[:2], QUORDLE_DARK)
    assert "a game of 4, so 2 boards are out of view" in reasons(read(picture))


@pytest.mark.slow
def test_a_result_with_no_letters_in_two_columns():
    boards = boards_after((*GUESSES[:1], *EIGHT), EIGHT)
    squares = tuple(tuple(Row("", row.pattern) for row in rows) for rows in boards)
    picture = several(squares, DARK, (30, 20), 10)
    without_keys = picture.crop((0, 0, picture.width, picture.height - 80))
    assert read(without_keys) == Reading(squares, ())
