import pytest
from streamlit.testing.v1 import AppTest

from pages.shared.sync.visit import Visit
from tests.programs import ROOT
from wordle_core.storage.database import open_database

CASES = ROOT / "tests/cases/lists"
# Beside pages/, AppTest takes every run for a cold deep link, whose rerun would swallow a click.
ENTRY = "from pages.shared.navigation import run_chosen_page; run_chosen_page()"
WEEK = b"cat\ndog\nhen\nfish\nbird\nhorse\n"


@pytest.fixture
def page():
    app = AppTest.from_string(ENTRY, default_timeout=60)
    app.session_state["visit"] = Visit(
        key="a" * 32, database_generation=open_database().generation()
    )
    return app.run().switch_page(str(ROOT / "pages/own_list.py")).run()


def upload(page, name, data):
    assert not page.file_uploader[0].set_value((name, data, "text/plain")).run().exception


def labelled(widgets, label):
    return next(widget for widget in widgets if widget.label == label)


def text(page):
    return "\n".join(part.value for part in page.markdown).replace("\\", "").replace("  \n", "\n")


def save(page, title, data):
    upload(page, "words.txt", data)
    page.text_input[0].set_value(title)
    assert not labelled(page.button, "Use this list").click().run().exception


@pytest.mark.slow
def test_a_list_keeps_its_lengths_and_its_name_and_a_second_can_be_added_and_chosen(page):
    save(page, "Week *3*", WEEK)
    assert page.subheader[0].value == r"Week \*3\*"
    assert "CAT, DOG, HEN\n**4 letters:** BIRD, FISH\n**5 letters:** HORSE" in text(page)
    assert "English dictionary" in text(page)

    labelled(page.button, "Add another list").click().run()
    save(page, "Week 4", b"otter\ntiger\n")
    labelled(page.button, "Add another list").click().run()
    assert [button.label for button in page.button[:-1]] == ["Week 4", r"Week \*3\*"]
    page.button[1].click().run()
    assert "HORSE" in text(page)
    labelled(page.button, "Remove from my lists").click().run()
    assert [button.label for button in page.button[:-1]] == ["Week 4"]


@pytest.mark.parametrize(
    "typed", ["Otter, hen, café", "otter, hen café ", "otter\nhen\n\ncafé", "Otter, hen,\ncafé"]
)
def test_words_can_be_typed_in_place_of_a_file(page, typed):
    page.text_area[0].set_value(typed)
    labelled(page.button, "Check these words").click().run()
    labelled(page.button, "Use this list").click().run()
    assert page.subheader[0].value == "My words"
    assert "HEN\n**4 letters:** CAFÉ\n**5 letters:** OTTER" in text(page)


def test_the_length_and_the_accents_can_be_chosen(page):
    upload(page, "mots.txt", "école\ncœur\nété\n".encode())
    assert "ÉTÉ\n**5 letters:** COEUR, ÉCOLE" in text(page)
    assert labelled(page.selectbox, "Also accept guesses from").value == "fr"
    page.toggle[0].set_value(False)
    labelled(page.selectbox, "Length").set_value(5).run()
    assert "COEUR, ECOLE" in text(page)
    assert page.dataframe[0].value.to_numpy().tolist() == [["ete", "not 5 letters long"]]


def test_other_alphabets_are_shown_as_they_are_written_or_refused(page):
    for name, shown in {"turkish": "IRMAK, İNSAN", "greek": "ΛΟΓΟΣ", "hebrew": "שלום"}.items():
        upload(page, name, (CASES / f"list_{name}.txt").read_bytes())
        assert shown in text(page)
    upload(page, "tamil", (CASES / "list_tamil.txt").read_bytes())
    assert "Tamil script" in page.error[0].value


def test_a_link_that_is_cut_short_or_unknown_says_so(page):
    for name, cause in {"own-0123456789ab": "cut short", f"own-{'0' * 16}": "not on this"}.items():
        page.query_params["words"] = name
        assert cause in page.run().error[0].value


def test_a_list_is_read_within_the_memory_budget(page, files_counted):
    upload(page, "week.txt", WEEK)
    assert WEEK in files_counted
