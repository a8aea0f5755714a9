import csv
import io
import json
import re
import unicodedata
from dataclasses import replace
from datetime import UTC, datetime
from itertools import islice, product

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.making import SIX_MISSES, daily, game, give_items, items_of, records_of, save
from wordle_core.accounts import export_reading
from wordle_core.accounts.export_reading import read_export
from wordle_core.accounts.exports import FileFormat, export_games, export_history
from wordle_core.accounts.importing import add_to, read_own_file
from wordle_core.analysis.history import games_table, summarise
from wordle_core.errors import InputError
from wordle_core.readers.own_files import MAX_BYTES
from wordle_core.rules.game import Game, Rules, Variant
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.records import Mode, Record, new_game_id
from wordle_core.rules.words import WordList, load_list
from wordle_core.storage.history import reading, writing

GAMES = [
    daily(1293, "false", answer="false"),
    daily(1294, SIX_MISSES),
    daily(1295, "trace", difficulty=Difficulty.HARD, gave_up=True),
    Record(new_game_id(), Mode.PRACTICE, None, datetime.now(UTC).date(), game("crane", "crane")),
]
IMPORTED = [replace(record, verified=False) for record in GAMES]
CSV = export_games(GAMES, "Zoë", FileFormat.CSV).decode("utf-8-sig")


def import_into(database, data):
    with writing(database, "ada") as history:
        return add_to(history, read_own_file(data, datetime.now(UTC).date()))


def dates_as(spelling):
    return re.sub(r"\d{4}-\d\d-\d\d", lambda day: f"{pd.Timestamp(day[0]):{spelling}}", CSV)


@pytest.mark.parametrize("file_format", FileFormat)
def test_importing_twice_changes_nothing(database, file_format):
    data = export_games([*GAMES, daily(1296, "stare", answer="vivid")], "Ada", file_format)
    assert (import_into(database, data), import_into(database, data)) == (4, 0)
    assert records_of(database) == IMPORTED


@pytest.mark.parametrize("file_format", FileFormat)
def test_an_empty_history_makes_a_valid_file(file_format):
    assert read_export(export_games([], "", file_format)).records == []


def test_imported_wins_carry_a_streak(database):
    import_into(database, export_games(map(daily, (10, 11, 12)), "", FileFormat.CSV))
    save(database, daily(13))
    assert summarise(games_table(records_of(database)), today=13).streak == 4


SPREADSHEET_FORMS = {
    "semicolons": CSV.replace(",", ";").encode(),
    "tabs in UTF-16": CSV.replace(",", "\t").encode("utf-16"),
    "Windows-1252": CSV.encode("cp1252"),
    "upper case and FALSE": CSV.upper().encode(),
    "a German FALSE": CSV.replace("false", "FALSCH").encode(),
    "title and blank rows": ("sep=,\nMy games,,\n\n" + CSV.replace("\r\n", "\r\n,,,\r\n")).encode(),
    "decimal puzzles": CSV.replace(",1293,", ",1293.0,").replace(",1294,", ',"1,294",').encode(),
    "serial dates": CSV.replace("2025-01-02", "45659").encode(),
    **{
        spelling: dates_as(spelling).encode()
        for spelling in (
            "%d/%m/%Y",
            "%m/%d/%y",
            "%d.%m.%Y",
            "%Y/%m/%d",
            "%d-%b-%y",
            "%m/%d/%Y 0:00",
        )
    },
}


@pytest.mark.parametrize("form", SPREADSHEET_FORMS)
def test_a_csv_from_a_spreadsheet_reads_the_same(form):
    assert read_export(SPREADSHEET_FORMS[form]).records == IMPORTED


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"a,b\n1,2", "No heading row"),
        (b"PK\x03\x04", "Save the one sheet as CSV"),
        (b"[" * 100_000, "nested too deeply"),
        (b'{"format": 2, "games": [{}]}', "Game 1"),
        (b'{"format": 4, "games": []}', "newer"),
        (b'{"games": [' + b"{}," * 1_500_000 + b"{}]}", "limit of 50,000"),
        (b'{"games": [], "items": [["profile:", 1, ["Eve", true]]]}', "Item 1: .* not belong"),
        (b"x" * (MAX_BYTES + 1), "limit of 17 MB"),
        (export_games(GAMES, "", FileFormat.PARQUET)[:-30], "damaged"),
        (CSV.replace("vivid", "vvvvv").encode(), "Row 3: The guess “vvvvv” is refused"),
        (CSV.replace("lost", "won").encode(), "Row 3: The guesses do not give"),
        (CSV.replace("2025-01-03", "soon").encode(), "Row 3: .* is not a date"),
        (CSV.replace("2025-01-03", "2025-03-01").encode(), "Row 3: Daily puzzle 1294 was on"),
        (CSV.replace("2025-01-03", "2999-01-01").encode(), "Row 3: No game can"),
        (CSV.replace(",3,\r\n", ",99,\r\n").encode(), "newer"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refused_file_names_its_cause(data, cause):
    with pytest.raises(InputError, match=cause):
        read_export(data)


@pytest.mark.slow
@given(st.sampled_from(FileFormat), st.integers(0, 10_000), st.binary(max_size=4))
def test_no_damage_crashes_the_reader(file_format, place, junk):
    data = export_games(GAMES, "", file_format)
    place %= len(data)
    try:
        assert all(
            record.game.over
            for record in read_export(data[:place] + junk + data[place + 2 :]).records
        )
    except InputError as error:
        assert str(error).endswith(".")  # noqa: PT017


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)", " =cmd"])
def test_a_name_is_never_a_formula(name):
    rows = csv.DictReader(io.StringIO(export_games(GAMES, name, FileFormat.CSV).decode()))
    assert next(rows)["player"] == f"'{name}"


def practice(words, answer, *guesses):
    played = Game(Rules(words), (answer,), guesses)
    return Record(new_game_id(), Mode.PRACTICE, None, datetime.now(UTC).date(), played, False)


def fields_after_a_round_trip(records, file_format=FileFormat.CSV, change=bytes):
    data = change(export_games(records, "", file_format))
    return [record.fields() for record in read_export(data).records]


@pytest.mark.parametrize(
    ("file_format", "change"),
    [*product(FileFormat, [bytes]), (FileFormat.CSV, bytes.upper)],
)
def test_every_item_travels(database, file_format, change):
    long_list = WordList.own(map("".join, islice(product("abcdeñ", repeat=5), 6000)), title="Long")
    with writing(database, "bob") as history:
        give_items(history)
        history.keep_list(long_list)
        data, before = export_history(history, file_format), items_of(history)
    assert [import_into(database, change(data)) for _ in range(2)] == [4, 0]
    with reading(database, "ada") as history:
        assert items_of(history) == before
        assert not history.profile().on_leaderboard


def test_an_import_undoes_a_deletion_but_no_later_choice(database):
    with writing(database, "ada") as history:
        give_items(history)
        data, claims = export_history(history, FileFormat.JSON), history.claims()
        history.unclaim()
        history.set_settings({"difficulty": "normal"})
        history.save_elsewhere({1306: game("sound", "sound")})
    assert import_into(database, data) == 2
    with reading(database, "ada") as history:
        assert (history.claims(), history.settings()["difficulty"]) == (claims, "normal")
        assert history.elsewhere()[0].game.guesses == ("sound",)


@pytest.mark.parametrize("change", [bytes, bytes.upper])
@pytest.mark.parametrize(("name", "word"), [("id-5", "salah"), ("es-5", "falso"), (None, "faux")])
def test_a_word_for_false_stays_a_word(name, word, change):
    record = practice(load_list(name) if name else WordList.own([word]), word, word)
    assert fields_after_a_round_trip([record], change=change) == [record.fields()]


@pytest.mark.parametrize("truth_value", [b"SALAH", b"FALSO"])
def test_a_spreadsheets_false_is_the_english_word(truth_value):
    record = practice(load_list("nyt"), "false", "false")
    saved = fields_after_a_round_trip([record], change=lambda d: d.replace(b"false", truth_value))
    assert saved == [record.fields()]


@pytest.mark.parametrize("escaped", [False, True])
def test_a_list_survives_decomposed_accents_in_its_words_and_its_name(database, escaped):
    words = WordList.own(["café", "frog"], title=unicodedata.normalize("NFD", "Été"))
    with writing(database, "bob") as history:
        history.keep_list(words)
        text = unicodedata.normalize("NFD", export_history(history, FileFormat.JSON).decode())
    (item,) = read_export(json.dumps(json.loads(text), ensure_ascii=escaped).encode()).items
    assert (item.key, item.value[0], item.value[2]) == (words.name, ["café", "frog"], "Été")


def test_a_whole_number_may_be_in_exponent_notation():
    saved = fields_after_a_round_trip(GAMES, change=lambda data: data.replace(b",2,", b",2E+00,"))
    assert saved == [record.fields() for record in IMPORTED]


def test_decomposed_accents_are_read():
    def decomposed(data):
        return unicodedata.normalize("NFD", data.decode()).encode()

    records = [
        practice(WordList.own(["café", "frog"]), "café", "frog", "café"),
        practice(load_list("es-5"), "sueño", "sueño"),
    ]
    assert fields_after_a_round_trip(records, change=decomposed) == [r.fields() for r in records]


def test_reading_stops_at_the_limit(monkeypatch):
    monkeypatch.setattr(export_reading, "MAX_GAMES", 3)
    with pytest.raises(InputError, match="limit of 3"):
        read_export(f"{CSV}a row that would be refused,if it were reached".encode())


@st.composite
def finished_games(draw):
    words = load_list(draw(st.sampled_from(["nyt", "es-5", "id-5", "ru-5", "en-4"])))
    rules = Rules(words, variant=draw(st.sampled_from([Variant.CLASSIC, Variant.TWO])))
    chance = draw(st.randoms(use_true_random=False))
    played = Game(rules, tuple(chance.sample(words.answers, rules.boards)))
    while not played.over:
        word = chance.choice([*played.answers, chance.choice(words.guesses), None])
        played = played.guess(word) if word else played.give_up()
    return replace(practice(words, ""), game=played)


@pytest.mark.slow
@settings(max_examples=40)
@given(st.lists(finished_games(), max_size=3), st.sampled_from(FileFormat))
def test_any_games_make_the_round_trip(records, file_format):
    assert fields_after_a_round_trip(records, file_format) == [r.fields() for r in records]
