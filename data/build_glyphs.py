"""Redraw data/glyphs.png, the letters that the screenshot reader knows. See SOURCES.md."""

import sys
from itertools import product
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

# Run as a script, this file sees data/ but not the folder above it.
sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from wordle_core.readers.screenshots.letters import GLYPH_SIZE, GLYPHS_FILE, LETTERS

FAMILIES = (
    "arimo",
    "inter",
    "libre-franklin",
    "montserrat",
    "open-sans",
    "roboto",
    "roboto-slab",
    "source-sans-3",
)
WEIGHTS = (500, 700)


def draw_glyphs(fonts: Path) -> Image.Image:
    """Draw a row of white letters for each typeface in the folder of Fontsource packages."""
    typefaces = list(product(FAMILIES, WEIGHTS))
    sheet = Image.new("L", (len(LETTERS) * GLYPH_SIZE, len(typefaces) * GLYPH_SIZE))
    for row, (family, weight) in enumerate(typefaces):
        for column, letter in enumerate(LETTERS):
            script = "latin" if letter < "\u0400" else "cyrillic"
            file = fonts / family / "files" / f"{family}-{script}-{weight}-normal.woff"
            centre = (column + 0.5) * GLYPH_SIZE, (row + 0.5) * GLYPH_SIZE
            font = ImageFont.truetype(file, GLYPH_SIZE * 0.7)
            ImageDraw.Draw(sheet).text(centre, letter.upper(), fill=255, font=font, anchor="mm")
    return sheet.point(lambda shade: shade // 16 * 17)  # 16 shades halve the file


if __name__ == "__main__":
    draw_glyphs(Path(sys.argv[1])).save(GLYPHS_FILE, optimize=True)
