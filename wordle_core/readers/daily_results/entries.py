"""A row of the table, as it is being read."""

from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum
from typing import NamedTuple

OUTCOMES = ("1", "2", "3", "4", "5", "6", "X")
MODES = {
    **dict.fromkeys(["normal", "regular", "standard", "default", "easy"], "normal"),
    **dict.fromkeys(["false", "no", "0"], "normal"),
    **dict.fromkeys(["hard", "true", "yes", "1"], "hard"),
    **dict.fromkeys(["all", "both", "any", "overall", "combined"], "all"),
}


class Effect(StrEnum):
    LEFT_OUT = "Left out"
    KEPT = "Kept"
    NO_COUNT = "Kept, without that count"
    NO_PREDICTION = "Kept, without a prediction"


class Flag(NamedTuple):
    row: int
    reason: str
    effect: Effect


@dataclass
class DayEntry:
    row: int
    cells: dict[str, str]  # by the role of their column
    day: date | None = None
    puzzle: int | None = None
    mode: str = "all"
    players: float | None = None
    hard_players: float | None = None
    shares: tuple[float, ...] = ()
    flags: list[Flag] = field(default_factory=list)

    def text(self, role: str) -> str:
        return self.cells.get(role, "")

    def flag(self, reason: str, effect: Effect = Effect.LEFT_OUT) -> None:
        self.flags.append(Flag(self.row, reason, effect))

    @property
    def usable(self) -> bool:
        return all(flag.effect is not Effect.LEFT_OUT for flag in self.flags)
