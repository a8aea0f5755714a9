"""A player's settings. The session holds them, and each is saved as an item when it changes."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass, replace
from typing import TypeVar

import streamlit as st

from wordle_core import i18n
from wordle_core.rules.game import Variant
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.words import DEFAULT_LIST, LIST_NAMES, OWN_LIST_NAME

Choice = TypeVar("Choice")


@dataclass(frozen=True)
class Preferences:
    language: str
    list_name: str = DEFAULT_LIST
    own_list: str | None = None  # the last one used, which stays on offer
    variant: Variant = Variant.CLASSIC
    difficulty: Difficulty = Difficulty.NORMAL
    high_contrast: bool = False
    own_lists: tuple[str, ...] = ()  # newest first
    room: str | None = None  # the code of the room in which they have a seat

    def updated(self, changes: object) -> "Preferences":
        """Return a copy with those of the changes that are valid."""
        new = asdict(self)
        if isinstance(changes, dict):
            new |= changes
        own_list = _first_own_list(new["list_name"], new["own_list"], self.own_list)
        others = new["own_lists"] if isinstance(new["own_lists"], list | tuple) else []
        own_lists = filter(OWN_LIST_NAME.fullmatch, map(str, [own_list, *others]))
        playable = (*LIST_NAMES, own_list or DEFAULT_LIST)
        room = new["room"]
        return Preferences(
            language=_one_of(i18n.INTERFACE_LANGUAGES, new["language"], otherwise=self.language),
            list_name=_one_of(playable, new["list_name"], otherwise=self.list_name),
            own_list=own_list,
            variant=_one_of(Variant, new["variant"], otherwise=self.variant),
            difficulty=_one_of(Difficulty, new["difficulty"], otherwise=self.difficulty),
            high_contrast=new["high_contrast"] is True,
            own_lists=tuple(dict.fromkeys(own_lists)),
            room=room if isinstance(room, str) and room.isalnum() else None,
        )


def _one_of(choices: Iterable[Choice], wanted: object, *, otherwise: Choice) -> Choice:
    return next((choice for choice in choices if choice == wanted), otherwise)


def _first_own_list(*names: object) -> str | None:
    return next(filter(OWN_LIST_NAME.fullmatch, map(str, names)), None)


def preferences() -> Preferences:
    if "preferences" not in st.session_state:
        st.session_state["preferences"] = _defaults()
    current: Preferences = st.session_state["preferences"]
    return current


def prefer(changes: object) -> None:
    _choose(preferences().updated(changes))


def drop_list(name: str) -> None:
    old = preferences()
    list_name = DEFAULT_LIST if old.list_name == name else old.list_name
    own_list = None if old.own_list == name else old.own_list
    others = tuple(other for other in old.own_lists if other != name)
    _choose(replace(old, list_name=list_name, own_list=own_list, own_lists=others))


def unsaved_choices() -> dict[str, object]:
    """This tab's changes. Only they are saved, so that it undoes no other tab's choice."""
    choices: dict[str, object] = st.session_state.setdefault("unsaved_choices", {})
    return choices


def restore_preferences(saved: dict[str, object]) -> None:
    st.session_state["preferences"] = _defaults().updated(saved).updated(unsaved_choices())


def _choose(new: Preferences) -> None:
    changes = dict(vars(new).items() - vars(preferences()).items())
    changes.pop("own_lists", None)  # the lists themselves are kept
    unsaved_choices().update(changes)
    st.session_state["preferences"] = new


def _defaults() -> Preferences:
    return Preferences(i18n.for_locale(st.context.locale))


def apply_language() -> None:
    """Translate into the player's language. A fragment reruns on a new thread, so calls it too."""
    i18n.speaking.set(preferences().language)


def appearance() -> tuple[object, ...]:
    """Return the settings that the whole page depends on, and not just the board."""
    return preferences().language, preferences().high_contrast, preferences().room
