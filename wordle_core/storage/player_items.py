"""What each kind of item means: how it is read and changed."""

import hashlib
from collections.abc import Iterable, Mapping, Sequence
from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa

from wordle_core.rules.elsewhere import Totals, played_elsewhere
from wordle_core.rules.game import Game, Rules
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.overtime import Overtime, Stage
from wordle_core.rules.records import Claim, DrillTry, Record
from wordle_core.rules.words import WordList, load_list
from wordle_core.storage.items import Items, Kind
from wordle_core.storage.lists import save_list
from wordle_core.storage.schema import word_lists

MOST_WORDS_COPIED = 30_000  # a larger list would crowd the games out of a browser
MOST_LISTS = 20

PastAnswers = tuple[tuple[str, int | None], ...]  # each word with its puzzle, oldest first


class PlayerItems:
    """One player's items, inside one transaction."""

    def __init__(self, connection: sa.Connection, player_id: str) -> None:
        self._connection = connection
        self._player_id = player_id
        self.items = Items(connection, player_id)

    @property
    def connection(self) -> sa.Connection:
        return self._connection

    @property
    def player_id(self) -> str:
        return self._player_id

    def settings(self) -> dict[str, Any]:
        return self.items.values(Kind.SETTING)

    def set_settings(self, changes: Mapping[str, Any]) -> None:
        self.items.put(Kind.SETTING, changes)

    def elsewhere(self) -> list[Record]:
        """Return the NYT games that they have saved, by puzzle."""
        saved = self.items.values(Kind.ELSEWHERE)
        return [elsewhere_record(key, saved[key]) for key in sorted(saved, key=int)]

    def save_elsewhere(self, games: Mapping[int, Game]) -> None:
        """Save NYT games by puzzle. Saving a puzzle again corrects it."""
        records = [played_elsewhere(puzzle, game) for puzzle, game in games.items()]
        self.items.put(Kind.ELSEWHERE, {str(r.puzzle): elsewhere_value(r) for r in records})

    def delete_elsewhere(self, puzzle: int) -> None:
        self.items.put(Kind.ELSEWHERE, {str(puzzle): None})

    def claims(self) -> list[Claim]:
        """Return each puzzle's first claimed result, unless its game is saved with its words."""
        saved_with_words = set()
        claims: dict[tuple[str, int], Claim] = {}
        for item in self.items.read(Kind.CLAIM, Kind.ELSEWHERE):
            if not item.value:
                continue
            if item.kind is Kind.ELSEWHERE:
                saved_with_words.add(("nyt", int(item.key)))
            else:
                claim = claim_of(item.key, item.value)
                claims.setdefault((claim.series, claim.puzzle), claim)
        return [claims[puzzle] for puzzle in sorted(claims.keys() - saved_with_words)]

    def claim(self, claims: Iterable[Claim], name: str = "") -> int:
        """Add results that were posted under this name, and return how many were new."""
        count_before = len(self.claims())
        offered = _first_of_each_puzzle(claims, name)
        new_keys = offered.keys() - self.items.values(Kind.CLAIM)
        self.items.put(Kind.CLAIM, {key: claim_value(offered[key]) for key in new_keys})
        return len(self.claims()) - count_before

    def claimed(self, posted: Mapping[str, Iterable[Claim]]) -> dict[str, list[Claim]]:
        """Return those of a chat's results, by name, that the player has claimed.

        A name with another score for a claimed puzzle is a namesake from another chat.
        """
        kept = {key: claim_of(key, value) for key, value in self.items.values(Kind.CLAIM).items()}
        claimed_marks = {key.rpartition("-")[2] for key in kept}
        found = {}
        for name, claims in posted.items():
            if _mark(name) not in claimed_marks:
                continue
            offered = _first_of_each_puzzle(claims, name)
            shared = offered.keys() & kept.keys()
            if shared and all(kept[key] == offered[key] for key in shared):
                found[name] = [kept[key] for key in shared]
        return found

    def drop_claims(self, claims: Iterable[Claim], name: str) -> None:
        self.items.put(Kind.CLAIM, {claim_key(claim, name): None for claim in claims})

    def unclaim(self) -> None:
        """Drop every result that has no words."""
        for kind in (Kind.CLAIM, Kind.GRID):
            self.items.put(kind, dict.fromkeys(self.items.values(kind)))

    def keep_share(self, claim: Claim, patterns: str, words: str) -> None:
        """Keep a share that the player pasted as theirs. Pasting a puzzle again corrects it."""
        self.drop_share(claim.series, claim.puzzle)
        self.items.put(Kind.CLAIM, {claim_key(claim, name=""): claim_value(claim)})
        if patterns:
            grid = [claim.guesses, patterns, words]
            self.items.put(Kind.GRID, {f"{claim.series}-{claim.puzzle}": grid})

    def drop_share(self, series: str, puzzle: int) -> None:
        """Drop one puzzle's result, under whichever names it was claimed, and its grid."""
        for kind in (Kind.CLAIM, Kind.GRID):
            keys = self.items.values(kind)
            of_puzzle = (key for key in keys if key.split("-")[:2] == [series, str(puzzle)])
            self.items.put(kind, dict.fromkeys(of_puzzle))

    def totals(self) -> Totals | None:
        values = self.items.values(Kind.TOTALS).get("")
        return Totals.checked(values) if values else None

    def set_totals(self, totals: Totals | None) -> None:
        self.items.put(Kind.TOTALS, {"": Totals.checked(totals) if totals else None})

    def past_answers(self) -> PastAnswers:
        entries = self.items.values(Kind.PAST_ANSWERS).get("", ())
        return tuple((word, puzzle) for word, puzzle in entries)

    def set_past_answers(self, entries: Sequence[tuple[str, int | None]]) -> None:
        self.items.put(Kind.PAST_ANSWERS, {"": entries or None})

    def drill_tries(self) -> list[DrillTry]:
        """Return every try at a drill, oldest first."""
        stored = self.items.values(Kind.DRILL)
        tries = [drill_try_of(key, right=right) for key, right in stored.items()]
        return sorted(tries, key=lambda one: one.at)

    def add_drill_try(self, one: DrillTry) -> None:
        key = f"{round(one.at.timestamp() * 1000)} {one.drill}"
        self.items.put(Kind.DRILL, {key: bool(one.right)})

    def overtime(self, game_id: str, lost: Game) -> Overtime:
        """Return what the player has done in this game since they used its last guess."""
        saved = self.items.values(Kind.OVERTIME).get(game_id)
        if saved is None:
            return Overtime(lost)
        stage, extra_guesses = saved
        return Overtime.resumed(lost, Stage(stage), extra_guesses.split())

    def set_overtime(self, game_id: str, overtime: Overtime) -> None:
        saved = [overtime.stage.value, " ".join(overtime.extra_guesses)]
        self.items.put(Kind.OVERTIME, {game_id: saved})

    def round_given_up(self) -> str | None:
        """Return the id of the last game in a room that the player gave up by choice."""
        return self.items.values(Kind.GAVE_UP).get("")

    def set_round_given_up(self, game_id: str) -> None:
        self.items.put(Kind.GAVE_UP, {"": game_id})

    def games_in_files(self) -> int:
        """Return how many games their last export held, with those imported since."""
        return int(self.items.values(Kind.BACKUP).get("", 0))

    def set_games_in_files(self, count: int) -> None:
        self.items.put(Kind.BACKUP, {"": count})

    def own_lists(self) -> list[str]:
        """Return the names of the player's own lists, newest first."""
        return list(self.items.values(Kind.LIST))[::-1]

    def keep_list(self, words: WordList) -> None:
        """Save a list as one of the player's own. Past `MOST_LISTS`, their oldest gives way."""
        save_list(self._connection, words)
        others = [name for name in self.own_lists() if name != words.name]
        changes: dict[str, object] = dict.fromkeys(others[MOST_LISTS - 1 :])
        changes[words.name] = words.source if can_be_copied(words) else []
        self.items.put(Kind.LIST, changes)

    def restore_lists(self) -> None:
        """Put back the own lists that the server has lost."""
        kept = self.items.values(Kind.LIST)
        if not kept:
            return
        held = sa.select(word_lists.c.name).where(word_lists.c.name.in_(kept))
        for name in kept.keys() - set(self._connection.scalars(held)):
            if kept[name]:  # or it was too large to copy
                save_list(self._connection, WordList.own(*kept[name]))

    def forget_list(self, name: str) -> None:
        self.items.put(Kind.LIST, {name: None})


def can_be_copied(words: WordList) -> bool:
    """Say whether this is an uploaded list that is small enough for a browser's copy."""
    return words.source is not None and len(words.source.guesses) <= MOST_WORDS_COPIED


def elsewhere_value(record: Record) -> list[Any]:
    fields = record.fields()
    return [fields[name] for name in ("list", "difficulty", "answer", "guesses", "gave_up")]


def elsewhere_record(key: str, value: Sequence[Any]) -> Record:
    name, difficulty, answer, guesses, gave_up = value
    rules = Rules(load_list(name), Difficulty(difficulty))
    return played_elsewhere(int(key), Game(rules, (answer,), tuple(guesses.split()), gave_up))


def claim_key(claim: Claim, name: str) -> str:
    """Return the key of a claim's item, such as `nyt-620-1a2b3c4d`."""
    return f"{claim.series}-{claim.puzzle}-{_mark(name)}"


def claim_value(claim: Claim) -> list[Any]:
    return [claim.guesses, claim.hard, claim.archive]


def claim_of(key: str, value: Sequence[Any]) -> Claim:
    series, puzzle, _name = key.split("-")
    return Claim(series, int(puzzle), *value)


def drill_try_of(key: str, *, right: bool) -> DrillTry:
    moment, drill = key.split(" ", 1)
    return DrillTry(drill, datetime.fromtimestamp(int(moment) / 1000, UTC), right)


def _first_of_each_puzzle(claims: Iterable[Claim], name: str) -> dict[str, Claim]:
    """Return the claims by their items' keys. Of two for one puzzle, the first counts."""
    first: dict[str, Claim] = {}
    for claim in claims:
        first.setdefault(claim_key(claim, name), claim)
    return first


def _mark(name: str) -> str:
    """Hash a name from a chat, which may be someone else's and so is not stored."""
    return hashlib.sha256(name.encode(errors="replace")).hexdigest()[:8] if name else ""
