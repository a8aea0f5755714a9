"""Pictures of games, drawn in a typeface that the reader has not been given."""

import io
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFilter, ImageFont


class Theme(NamedTuple):
    page: str
    line: str
    text: str
    fills: dict
    on_colour: str = "white"


DARK = Theme("#121213", "#565758", "white", {"G": "#538d4e", "Y": "#b59f3b", "-": "#3a3a3c"})
LIGHT = Theme("white", "#878a8c", "black", {"G": "#6aaa64", "Y": "#c9b458", "-": "#787c7e"})
_CONTRAST = {"G": "#f5793a", "Y": "#85c0f9"}
THEMES = {
    "dark": DARK,
    "light": LIGHT,
    "dark contrast": DARK._replace(fills=DARK.fills | _CONTRAST),
    "light contrast": LIGHT._replace(fills=LIGHT.fills | _CONTRAST, on_colour="black"),
}
# With fills for an empty tile and for one of the input row.
QUORDLE_LIGHT = Theme(
    "#fcfcfc",
    "",
    "black",
    {"G": "#0c8", "Y": "#fc0", "-": "#e4e4e7", " ": "#f4f4f5", "I": "#d0d4da"},
    "black",
)
QUORDLE_DARK = Theme(
    "#1f2937",
    "",
    "white",
    {"G": "#0c8", "Y": "#fc0", "-": "#374151", " ": "#111827", "I": "#6b7280"},
    "black",
)
TILE, STEP, MARGIN = 62, 67, 20


def board(rows, theme=DARK, typed="", height=6, font=None):
    length = len(rows[0][1]) if rows else 5
    size = [count * STEP - (STEP - TILE) + 2 * MARGIN for count in (length, height)]
    picture = Image.new("RGB", size, theme.page)
    pen = ImageDraw.Draw(picture)
    lines = [*rows, (typed, ""), *[("", "")] * height][:height]
    for row, (word, pattern) in enumerate(lines):
        for place in range(length):
            x, y, mark = MARGIN + place * STEP, MARGIN + row * STEP, pattern[place : place + 1]
            fill = theme.fills.get(mark)
            pen.rectangle((x, y, x + TILE - 1, y + TILE - 1), fill, fill or theme.line, 2)
            ink = {"": theme.text, "-": "white"}.get(mark, theme.on_colour)
            _write(pen, (x + TILE / 2, y + TILE / 2), word[place : place + 1], ink, 32, font)
    return picture


def several(boards, theme, tile, gap):
    """Boards in two columns, `gap` further apart than their tiles, above a row of ten keys."""
    (width, height), rows = tile, len(boards) + 5
    across, down = 5 * (width + 3) + gap, rows * (height + 3) + gap
    bottom = MARGIN + len(boards) // 2 * down
    picture = Image.new("RGB", (2 * across + 2 * MARGIN, bottom + 90), theme.page)
    pen = ImageDraw.Draw(picture)
    for number, played in enumerate(boards):
        for row, (word, pattern) in enumerate([*played, *[("", "")] * rows][:rows]):
            for place in range(5):
                x = MARGIN + number % 2 * across + place * (width + 3)
                y = MARGIN + number // 2 * down + row * (height + 3)
                fill = theme.fills.get(pattern[place : place + 1])
                line = theme.line if fill in (None, theme.page) else fill
                pen.rectangle((x, y, x + width - 1, y + height - 1), fill, line)
                centre = x + width / 2, y + height / 2
                _write(pen, centre, word[place : place + 1], theme.on_colour, 0.65 * min(tile))
    for place, key in enumerate("qwertyuiop"):
        x = MARGIN + place * (width + 3)
        pen.rectangle((x, bottom + 30, x + width, bottom + 70), theme.fills["GY--"[place % 4]])
        _write(pen, (x + width / 2, bottom + 50), key, theme.on_colour, 19)
    return picture


def with_input_rows(boards, theme, typed="", taller=1.55, rows=9, height=30):
    """Boards in two columns, on each of which the next row to play is taller, as in Quordle."""
    width, turn = 50, max(map(len, boards))
    down = rows * (height + 3) + round((taller - 1) * height) + 12
    picture = Image.new("RGB", (600, 2 * MARGIN + len(boards) // 2 * down), theme.page)
    pen = ImageDraw.Draw(picture)
    for number, played in enumerate(boards):
        y = MARGIN + number // 2 * down
        for row in range(rows):
            word, pattern = played[row] if row < len(played) else ("", "     ")
            tall = height
            if row == turn and not (played and played[-1].solved):
                word, pattern, tall = typed, "IIIII", round(taller * height)
            for place, mark in enumerate(pattern):
                x = MARGIN + number % 2 * 280 + place * (width + 3)
                pen.rounded_rectangle((x, y, x + width - 1, y + tall - 1), 3, theme.fills[mark])
                ink = theme.on_colour if mark in "GY" else theme.text
                _write(pen, (x + width / 2, y + tall / 2), word[place : place + 1], ink, 0.6 * tall)
            y += tall + 3
    return picture


def under_message(picture, box, colour, ink="white"):
    """The picture with a toast or a dialog over this part of it."""
    pen = ImageDraw.Draw(picture := picture.copy())
    pen.rounded_rectangle(box, 6, colour, "#999")
    pen.text((box[0] + 30, box[1] + 14), "Well done! A new badge", ink, ImageFont.load_default(16))
    return picture


def bouncing(rows, theme, lifts):
    """A won game, with each tile of its last row lifted by so many pixels."""
    still, picture = board(rows, theme), board(rows[:-1], theme)
    y = MARGIN + (len(rows) - 1) * STEP
    picture.paste(theme.page, (0, y, picture.width, y + TILE))
    for place, lift in enumerate(lifts):
        x = MARGIN + place * STEP
        picture.paste(still.crop((x, y, x + TILE, y + TILE)), (x, y - lift))
    return picture


def phone(picture, theme=DARK):
    """The board between a browser's bars and a keyboard."""
    screen = Image.new("RGB", (390, 844), theme.page)
    screen.paste(picture, ((390 - picture.width) // 2, 130))
    pen = ImageDraw.Draw(screen)
    pen.rectangle((0, 0, 390, 84), "#e8eaed")
    pen.rounded_rectangle((50, 40, 340, 76), 18, "white")
    _write(pen, (195, 58), "example.com/games", "black", 15)
    for x in range(220, 370, 30):
        pen.rectangle((x, 96, x + 22, 118), None, theme.text, 2)
    for row, keys in enumerate(["qwertyuiop", "asdfghjkl", "zxcvbnm"]):
        for place, key in enumerate(keys):
            x, y = 195 + (place - len(keys) / 2) * 38, 590 + row * 66
            pen.rounded_rectangle((x + 3, y, x + 35, y + 58), 4, theme.fills["GY--"[ord(key) % 4]])
            _write(pen, (x + 19, y + 29), key, "white", 19)
    return screen


def dimmed(picture, colour):
    return Image.blend(picture, Image.new("RGB", picture.size, colour), 0.5)


def saved(picture, kind="PNG", scale=1.0, blur=0.0, **options):
    size = [round(side * scale) for side in picture.size]
    file = io.BytesIO()
    picture.filter(ImageFilter.GaussianBlur(blur)).resize(size).save(file, kind, **options)
    return file.getvalue()


def screenshot(thousands_of_pixels):
    picture = board([("crane", "Y-Y--"), ("watch", "GGGGG")], height=2)
    return saved(picture, scale=(1000 * thousands_of_pixels / (370 * 169)) ** 0.5)


def _write(pen, centre, text, colour, size, font=None):
    face = ImageFont.truetype(font, size) if font else ImageFont.load_default(size)
    pen.text(centre, text.upper(), colour, face, "mm", stroke_width=0 if font else size / 40)
