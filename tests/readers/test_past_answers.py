import io
import json

import pandas as pd
import pytest

from wordle_core.errors import InputError
from wordle_core.readers.past_answers import MAX_ANSWERS, MAX_BYTES, read_dated, read_past, together

# Made up. MARCH is a month and TOTAL a heading, but both are words as well.
WORDS = ("crane", "march", "total", "sound")
DAYS = pd.date_range("2025-02-27", periods=4)
PUZZLES = range(1349, 1353)
DATED, UNDATED = tuple(zip(WORDS, PUZZLES, strict=True)), tuple((word, None) for word in WORDS)
FRAME = pd.DataFrame({"puzzle": PUZZLES, "date": DAYS, "answer": WORDS})


def lines(form, newest_first=False):
    rows = [
        form.format(word=word, WORD=word.upper(), n=n, day=day)
        for n, day, word in FRAME.itertuples(index=False)
    ]
    return "\n".join(rows[::-1] if newest_first else rows)


def saved_by(write):
    write(file := io.BytesIO(), index=False)
    return file.getvalue()


@pytest.mark.parametrize(
    "text",
    [
        lines("{word}"),
        "answer\r\n" + lines("{WORD}"),
        "words\n" + lines("{word}"),
        "All past Wordle answers so far\n\nCRANE | MARCH | TOTAL | SOUND",
        "crane, march, total, sound",
        json.dumps(WORDS),
        json.dumps({"source": "notes", "answers": WORDS}),
        f"const words = {list(WORDS)};",
        "1. crane\n2. march\n3. total\n4. sound",
    ],
)
def test_words_alone_keep_their_order(text):
    assert read_past(text.encode()).answers == UNDATED


@pytest.mark.parametrize(
    "data",
    [
        FRAME.to_csv(index=False),
        FRAME.to_csv(sep=";") + "Total;4\n",
        lines("{word},{n}"),
        lines('"{n:,}",{word},Staff'),
        lines("{day:%d/%m/%Y}\t{WORD}", newest_first=True),
        lines("{day:%m/%d/%y} {word}"),
        lines("Wordle #{n} ({day:%A, %B %d, %Y}): {WORD}", newest_first=True),
        lines("{day:%B %d} #{n} - {WORD}", newest_first=True),
        lines('{{"solution": "{word}", "id": 7, "print_date": "{day:%Y-%m-%d}"}}'),
        FRAME.to_json(orient="records", date_format="iso"),
        json.dumps({f"{day:%Y-%m-%d}": word for day, word in zip(DAYS, WORDS, strict=True)}),
        json.dumps({n: {"solution": word} for word, n in DATED}),
        json.dumps(dict(DATED)),
        json.dumps(DATED),
        saved_by(FRAME.to_excel),
        saved_by(FRAME.to_parquet),
    ],
    ids=lambda data: ascii(data)[:30],
)
def test_dates_and_numbers_give_the_order_and_the_days(data):
    assert read_past(data.encode() if isinstance(data, str) else data).answers == DATED


@pytest.mark.parametrize(
    "text", ["cigar sound crane", "crane sound cigar", "1 cigar\n2 sound\n3 crane"]
)
def test_a_list_from_the_first_puzzle_shows_its_days(text):
    assert read_past(text.encode()).answers == (("cigar", 0), ("sound", 1), ("crane", 2))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"cat dog", "words of 5 letters"),
        (b'["crane", ', "JSON is broken"),
        (b"crane " * (MAX_ANSWERS + 1), "limit of 5,000 answers"),
        (b"x" * (MAX_BYTES + 1), "limit of 2 MB"),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_a_bad_file_is_told_the_cause(data, cause):
    with pytest.raises(InputError, match=cause):
        read_past(data)


def test_a_bare_word_above_lines_of_two_shapes_is_a_title():
    assert read_past(b"words\n1349 crane\n2025-02-28 march").answers == DATED[:1]


@pytest.mark.parametrize("place", range(5))
def test_a_word_added_by_hand_with_no_day_is_kept(place):
    rows = lines("{day:%Y-%m-%d},{word}").split("\n")
    rows.insert(place, "PLANK")
    assert read_past("\n".join(["March", *rows]).encode()).answers == (("plank", None), *DATED)


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("Today's Wordle answer: 31 December 2026 SLACK", "slack"),
        ("TODAY’S WORDLE ANSWER: 31 DECEMBER 2026 SLACK", "slack"),
        ("wordle answer today, december 31, 2026: slack", "slack"),
        ("SLACK is the answer today (31 Dec 2026)", "slack"),
        ("The right answer for 31 December 2026 is SLACK", "slack"),
        ("Today's Wordle answer: 31 December 2026 TODAY", "today"),
    ],
)
def test_the_answer_is_told_from_the_words_around_it(text, answer):
    assert read_past(text.encode()).answers == ((answer, 2021),)


def test_the_latest_word_for_a_day_stands():
    kept = (("crane", None), ("sound", 1999))
    for word in ("slash", "cabin", "slash"):
        kept = together(kept, ((word, 2000),))
        assert kept == (("crane", None), ("sound", 1999), (word, 2000))


def test_an_unwatched_source_is_read_by_its_dates_alone():
    results = [
        {"date": "2025-02-27", "number": 1766, "word": "crane"},
        {"date": "soon", "number": 1350, "word": "march"},
        {"date": "2025-03-01", "number": 978, "word": "zzzzz"},
        {"date": "2025-03-02", "number": 4413, "word": "SOUND"},
    ]
    assert read_dated(json.dumps({"results": results}).encode()) == {1349: "crane", 1352: "sound"}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("<p>Server error at 2026-12-01</p>", "no answers with dates"),
        ("2000 crane\n2001 sound", "no answers with dates"),
        ("2026-12-01,crane\n2026-12-01,sound", "two answers for 2026-12-01"),
    ],
)
def test_nothing_is_inferred_from_an_unwatched_source(text, cause):
    with pytest.raises(InputError, match=cause):
        read_dated(text.encode())


def test_a_word_in_a_remark_is_not_taken_for_the_answer():
    table = lines("{day:%Y-%m-%d},no remark,{word}").replace("no remark", "about right", 1)
    assert read_past(table.encode()).answers == DATED
    assert read_dated(table.encode()) == {puzzle: word for word, puzzle in DATED}
