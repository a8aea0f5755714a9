"""The command line's choice of a user's own list."""

import pytest

from tests.programs import ROOT
from wordle_core.errors import InputError
from wordle_core.frontends.cli.options import chosen_list

MIXED = ROOT / "tests/cases/lists/list_mixed.txt"


def test_the_other_lengths_are_told_of_until_one_is_chosen(capsys):
    assert chosen_list(None, MIXED, None, default="nyt").answers == ("cat", "dog", "hen")
    assert "(3 of 3, 2 of 4, 1 of 5 letters): choose with --length" in capsys.readouterr().err
    assert chosen_list(None, MIXED, None, default="nyt", length=4).answers == ("bird", "fish")
    assert "--length" not in capsys.readouterr().err


@pytest.mark.parametrize(("accents", "answers"), [(None, ("cote", "côté")), (False, ("cote",))])
def test_accents_count_unless_told_otherwise(tmp_path, accents, answers):
    (tmp_path / "mots").write_text("côté\ncote", "utf-8")
    assert (
        chosen_list(
            None, tmp_path / "mots", None, default="nyt", length=None, accents=accents
        ).answers
        == answers
    )


def test_a_shipped_list_takes_no_length():
    with pytest.raises(InputError, match="--length needs --answers"):
        chosen_list("nyt", None, None, default="nyt", length=4)
