import io
import json
import random
import subprocess

import pytest
from PIL import Image, ImageDraw

from tests.programs import ROOT, WORDLE
from tests.readers.screenshots.drawing import (
    DARK,
    LIGHT,
    MARGIN,
    STEP,
    THEMES,
    Theme,
    board,
    dimmed,
    phone,
    saved,
    several,
)
from wordle_core.errors import InputError
from wordle_core.readers.screenshots.limits import MAX_BYTES
from wordle_core.readers.screenshots.reading import Reading, read_screenshot
from wordle_core.rules.feedback import Row, rows_for
from wordle_core.rules.game import Game, Rules
from wordle_core.rules.words import load_list

CASES = ROOT / "tests/cases/screenshots"
NYT = load_list("nyt")
GAME = rows_for(["fuzzy", "crane", "sloth", "match", "watch"], "watch")
SQUARES = tuple(Row("", row.pattern) for row in GAME)


def read(picture, words=NYT, **options):
    return read_screenshot(saved(picture, **options), words)


def doubts(picture):
    return [(doubt.row, doubt.reason) for doubt in read(picture).doubts]


def cropped(picture, top=0, bottom=0, sides=0):
    return picture.crop((sides, top, picture.width - sides, picture.height - bottom))


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_a_phones_whole_screen_in_each_theme_less_the_row_being_typed(theme):
    screen = phone(board(GAME[:3], theme, typed="match"), theme)
    assert read(screen, kind="JPEG", quality=60) == Reading((GAME[:3],), ())


@pytest.mark.parametrize(
    "picture",
    [
        lambda: cropped(board(GAME, LIGHT), MARGIN, MARGIN + STEP, MARGIN),
        lambda: cropped(board(GAME), MARGIN, MARGIN, MARGIN),
        lambda: dimmed(board(GAME), "black"),
        lambda: dimmed(board(GAME, LIGHT), "white"),
    ],
    ids=["light crop", "dark crop", "dimmed", "faded"],
)
def test_crops_and_boards_behind_a_dialog(picture):
    assert read(picture()) == Reading((GAME,), ())


def test_a_first_row_with_no_colour():
    assert read(board(GAME[:1])) == Reading(((Row("fuzzy", "-----"),),), ())


def test_heic_webp_and_a_picture_stored_on_its_side():
    heic = (CASES / "board.heic").read_bytes()
    assert read_screenshot(heic, NYT).rows == GAME
    turned = Image.Exif()
    turned[0x0112] = 6
    assert read(board(GAME).rotate(90, expand=True), kind="WEBP", exif=turned).rows == GAME


def test_another_length():
    rows = rows_for(["planet", "garden"], "garden")
    assert read(board(rows), load_list("en-6")).rows == rows
    with pytest.raises(InputError, match="no played row of 5 tiles"):
        read(board(rows))


@pytest.mark.slow
def test_damaged_pictures_are_read_or_doubted():
    exact = 0
    for seed in range(16):
        dice = random.Random(seed)
        answer, theme = dice.choice(NYT.answers), dice.choice(list(THEMES.values()))
        rows = rows_for([*dice.sample(NYT.guesses, 4), answer], answer)
        damage = {"scale": dice.uniform(0.35, 1.2), "blur": dice.uniform(0, 1.5)}
        reading = read(board(rows, theme), kind="JPEG", quality=dice.randint(25, 70), **damage)
        assert reading.rows == rows or reading.doubts
        exact += reading.rows == rows
    assert exact >= 15


@pytest.mark.parametrize("theme", [DARK, LIGHT], ids=["dark", "light"])
def test_squares_with_no_letters_give_colours_alone(theme):
    assert read(board(SQUARES, theme, height=5), scale=0.3) == Reading((SQUARES,), ())


def test_what_breaks_the_rules_is_doubted():
    assert doubts(board([Row("crzne", "Y-Y--"), GAME[-1]])) == [
        (0, "CRZNE is not a word."),
        (0, "No word fits these colours and those of the other rows."),
    ]
    assert (0, "The game goes on after this row has won it.") in doubts(board(GAME[::-1]))


def test_a_row_that_is_cut_off_or_covered_is_doubted():
    above, below = (
        f"A row {side} this one may be cut off or covered." for side in ("above", "below")
    )
    assert doubts(cropped(board(GAME), top=MARGIN + 40)) == [(0, above)]
    assert doubts(cropped(board(GAME), bottom=MARGIN + STEP + 35)) == [(3, below)]
    covered = board(GAME)
    ImageDraw.Draw(covered).rectangle((140, 0, 235, MARGIN + 45), "white")
    assert {row for row, _ in doubts(covered)} == {0}


@pytest.mark.parametrize(
    ("name", "rows", "doubted"),
    [
        ("amber_no_green", "slate:--Y-- round:-----", True),
        ("amber_and_green", "slate:--Y-- cargo:-GY--", False),
        ("swapped_contrast", "slate:--Y-- cargo:GGGGG", False),
        ("white_empty_tiles", "slate:--Y--", False),
    ],
)
def test_the_colours_of_other_games(name, rows, doubted):
    reading = read_screenshot((CASES / f"shot_{name}.png").read_bytes(), NYT)
    assert " ".join(map(":".join, reading.rows)) == rows
    assert ["swapped" in doubt.reason for doubt in reading.doubts] == [True] * doubted


@pytest.mark.parametrize("fills", [("purple", "teal", "#444"), ("green", "gold", "crimson")])
def test_any_colours_are_read_by_the_rules(fills):
    theme = DARK._replace(fills=dict(zip("GY-", fills, strict=True)))
    assert read(board(GAME, theme)) == Reading((GAME,), ())


def test_a_picture_with_no_colour_is_told_so():
    with pytest.raises(InputError, match="no colour"):
        read_screenshot((CASES / "shot_greyscale.png").read_bytes(), NYT)


WHITE_FOR_GREY = Theme("white", "black", "black", {"G": "#0c8", "Y": "#fc0", "-": "white"}, "black")
GUESSES = ["salet", "crony", "watch", "humid", "bring", "fjord", "plumb", "vixen", "gawky"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("answers", "played", "theme", "tile", "gap"),
    [
        ("watch bring", 5, WHITE_FOR_GREY, (34, 48), 0),
        ("watch bring mango humid", 5, DARK, (36, 20), 8),
        ("watch mango", 4, WHITE_FOR_GREY, (30, 56), 6),
        ("watch bring mango tiger", 6, DARK, (66, 24), 8),
        ("gawky mango crony humid", 9, LIGHT, (36, 36), 0),
        ("watch bring mango humid tiger crony lemon vixen", 8, DARK, (30, 24), 14),
    ],
)
def test_several_boards_in_reading_order(answers, played, theme, tile, gap):
    boards = Game(Rules(NYT), tuple(answers.split()), tuple(GUESSES[:played])).boards
    assert read(several(boards, theme, tile, gap), kind="JPEG", quality=80) == Reading(boards, ())


def test_a_winning_row_with_no_outlines():
    as_bright_as_green = Theme("#878787", "#222", "white", {"G": "#0c8", "Y": "#fc0", "-": "#222"})
    assert read(board(GAME, as_bright_as_green, height=5)).rows == GAME


def test_a_row_being_typed_where_grey_is_the_pages_black():
    theme = DARK._replace(fills=DARK.fills | {"-": None})
    assert read(board(GAME[:2], theme, typed="slo")).rows == GAME[:2]


def test_a_word_that_is_smudged_on_one_board_is_read_from_the_others():
    boards = Game(Rules(NYT), ("mango", "tiger"), tuple(GUESSES[:3])).boards
    picture = several(boards, DARK, (40, 40), 12)
    ImageDraw.Draw(picture).rectangle((26, 112, 54, 140), DARK.fills["-"])
    assert read(picture).boards == boards


def test_two_boards_of_different_games_are_doubted():
    both = Image.new("RGB", (900, 440), DARK.page)
    both.paste(board(GAME), (0, 0))
    both.paste(board(GAME[2:]), (500, 0))
    assert "more than one board" in doubts(both)[0][1]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (lambda: b"", "not a PNG, JPEG, WebP, HEIC or AVIF"),
        (lambda: saved(board(GAME), "GIF"), "not a PNG, JPEG, WebP, HEIC or AVIF"),
        (lambda: saved(board(GAME))[:2000], "damaged or cut short"),
        (lambda: bytes(MAX_BYTES + 1), "over 10 MB"),
        (lambda: saved(Image.new("RGB", (1, 1))), "no played row.*not a game"),
        (lambda: saved(Image.effect_noise((200, 200), 60)), "no played row.*photograph"),
        (lambda: saved(phone(board([], typed="crane"))), "no played row"),
        (lambda: saved(board([Row("12345", "GY---"), Row("67890", "--YG-")])), "reads as a word"),
    ],
)
def test_any_other_file_gets_a_clear_message(data, message):
    with pytest.raises(InputError, match=message):
        read_screenshot(data(), NYT)


def test_too_many_pixels_are_refused_from_the_header_alone():
    file = io.BytesIO()
    Image.new("1", (4100, 2500)).save(file, "PNG")
    with pytest.raises(InputError, match="over 10 million pixels"):
        read_screenshot(file.getvalue()[:100], NYT)


@pytest.mark.slow
def test_the_command(tmp_path):
    def run(name):
        return subprocess.run([*WORDLE, "read", tmp_path / name, "--json"], capture_output=True)

    (tmp_path / "game.jpg").write_bytes(saved(board([SQUARES[1], GAME[-1]])))
    rows = [{"word": None, "pattern": "Y-Y--"}, {"word": "watch", "pattern": "GGGGG"}]
    assert json.loads(run("game.jpg").stdout) == {
        "rows": rows,
        "boards": [rows],
        "doubts": [{"row": 1, "reason": "This row's letters could not be read.", "tiles": []}],
    }
    missing = run("missing.png")
    assert missing.returncode == 1
    assert missing.stderr.endswith(b"missing.png: No such file or directory.\n")


@pytest.mark.slow
def test_the_command_refuses_a_huge_picture_in_one_line_of_its_own(tmp_path):
    Image.new("1", (10_000, 10_000)).save(tmp_path / "huge.png")
    run = subprocess.run([*WORDLE, "read", tmp_path / "huge.png"], capture_output=True, text=True)
    (line,) = run.stderr.splitlines()
    assert "over 10 million pixels" in line
