import gettext
from string import Formatter

import pytest
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po

from tests.making import game
from tests.programs import ROOT
from wordle_core import i18n
from wordle_core.rules.game import RefusedError
from wordle_core.rules.hard_mode import Difficulty


def fields(*texts):
    return {name for text in texts for _, name, _, _ in Formatter().parse(text) if name}


@pytest.mark.slow
@pytest.mark.parametrize("language", i18n.INTERFACE_LANGUAGES[1:])
def test_no_string_is_missing_stale_or_uncompiled(language):
    used = {
        found[2] for folder in ("pages", "wordle_core") for found in extract_from_dir(ROOT / folder)
    }
    english = {text if isinstance(text, str) else text[0] for text in used}
    with (i18n.LOCALES_DIR / language / "LC_MESSAGES" / "messages.po").open("rb") as file:
        messages = [message for message in read_po(file) if message.id]
    assert {m.id[0] if m.pluralizable else m.id for m in messages if m.string} == english

    compiled = gettext.translation("messages", i18n.LOCALES_DIR, [language])
    for message in messages:
        if message.pluralizable:
            assert compiled.ngettext(*message.id, 2) == message.string[0] != ""
            assert fields(*message.string) == fields(*message.id)
        else:
            assert compiled.gettext(message.id) == message.string
            assert fields(message.string) == fields(message.id)


def test_refusals_follow_the_language():
    token = i18n.speaking.set(i18n.for_locale("id-ID"))
    try:
        with pytest.raises(RefusedError, match="Huruf ke-2 harus R"):
            game("crane", "trace", Difficulty.HARD).guess("fuzzy")
    finally:
        i18n.speaking.reset(token)
    assert [i18n.for_locale(locale) for locale in (None, "fr", "en-GB")] == ["en"] * 3
