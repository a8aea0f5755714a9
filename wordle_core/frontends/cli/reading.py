"""`wordle read`."""

from pathlib import Path
from typing import Annotated

import typer

from wordle_core.frontends.cli.options import (
    Accents,
    Answers,
    Guesses,
    Json,
    Length,
    ListName,
    chosen_list,
    note,
    print_json,
)
from wordle_core.readers.screenshots.limits import MAX_BYTES
from wordle_core.readers.text import read_bytes
from wordle_core.rules.feedback import Row, joined
from wordle_core.rules.words import DEFAULT_LIST


def read(
    image: Annotated[Path, typer.Argument(help="A PNG, JPEG, WebP, HEIC or AVIF screenshot.")],
    *,
    list_name: ListName = None,
    answers: Answers = None,
    guesses: Guesses = None,
    length: Length = None,
    accents: Accents = None,
    as_json: Json = False,
) -> None:
    """Print the rows in a screenshot, as `solve` takes them."""
    from wordle_core.readers.screenshots.reading import read_screenshot

    words = chosen_list(
        list_name, answers, guesses, default=DEFAULT_LIST, length=length, accents=accents
    )
    reading = read_screenshot(read_bytes(image, MAX_BYTES), words)
    if as_json:
        doubts = [
            {"row": row + 1, "reason": reason, "tiles": [place + 1 for place in places]}
            for row, reason, places in reading.doubts
        ]
        boards = [_as_json(rows) for rows in reading.boards]
        print_json({"rows": _as_json(reading.rows), "boards": boards, "doubts": doubts})
        return
    game = [rows for rows in reading.boards if rows[0].word == reading.rows[0].word]
    for row in joined(game):
        print(f"{row.word}:{row.pattern}" if row.word else row.pattern)
    for doubt in reading.doubts:
        note(f"Check row {doubt.row + 1}. {doubt.reason}")


def _as_json(rows: tuple[Row, ...]) -> list[dict[str, str | None]]:
    return [{"word": row.word or None, "pattern": row.pattern} for row in rows]
