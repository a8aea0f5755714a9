import pytest

from wordle_core.rules.words import load_list


@pytest.mark.parametrize("name", ["nyt", "original", "likely", "en-5"])
def test_a_slur_is_held_back_in_another_spelling_or_language(name):
    spellings = ["gypsy", "gipsy", "putos", "putas", "cholo", "zambo", "crane"]
    assert load_list(name).inoffensive(spellings) == ["crane"]
