"""The interface's language, from the gettext catalogues in locales/."""

import gettext
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path

INTERFACE_LANGUAGES = ("en", "id")
LOCALES_DIR = Path(__file__).parent / "locales"

speaking = ContextVar("speaking", default="en")


def _(message: str, /, **fields: object) -> str:
    return _catalogue(speaking.get()).gettext(message).format(**fields)


def ngettext(one: str, many: str, count: int, /, **fields: object) -> str:
    """Translate the singular or the plural message, either of which may use {count}."""
    message = _catalogue(speaking.get()).ngettext(one, many, count)
    return message.format(count=f"{count:,}", **fields)


def for_locale(locale: str | None) -> str:
    language = (locale or "").lower().split("-")[0]
    return language if language in INTERFACE_LANGUAGES else "en"


@contextmanager
def spoken_in(locale: str | None) -> Iterator[None]:
    """Use this language for a while, or English if we do not have it."""
    token = speaking.set(for_locale(locale))
    try:
        yield
    finally:
        speaking.reset(token)


@cache
def _catalogue(language: str) -> gettext.NullTranslations:
    return gettext.translation("messages", LOCALES_DIR, [language], fallback=True)
