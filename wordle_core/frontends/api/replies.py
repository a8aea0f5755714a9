"""What callers get. A game's reply is made from its view alone, so it cannot leak the answer."""

from pydantic import BaseModel, Field

from wordle_core.frontends.wording import standing
from wordle_core.i18n import spoken_in
from wordle_core.playing import View
from wordle_core.rules.feedback import TILE_STATES, key_colours
from wordle_core.rules.game import Game, Status
from wordle_core.rules.share import share_text
from wordle_core.rules.words import WordList


class Problem(BaseModel):
    error: str


class ScoredRow(BaseModel):
    guess: str
    feedback: str = Field(description="G, Y or - for each letter.")
    states: list[str] = Field(description="correct, present or absent for each letter.")


class GameReply(BaseModel):
    id: str
    list_name: str = Field(serialization_alias="list")
    language: str | None
    length: int
    mode: str
    puzzle: int | None
    hard: bool
    max_guesses: int
    turn: int = Field(description="The rows so far. Send it with the next guess.")
    rows: list[ScoredRow]
    keys: dict[str, str] = Field(description="The best state of each letter played.")
    status: Status
    message: str
    answer: str | None = Field(description="Null until the game is over.")
    share: str | None


class GuessReply(GameReply):
    valid: bool = Field(description="If false, `message` says why, and no turn was used.")
    feedback: str | None = Field(description="G, Y or - for each letter of a valid guess.")


class ListReply(BaseModel):
    name: str
    label: str
    language: str | None
    length: int
    answers: int
    guesses: int
    keyboard: tuple[str, ...]


class ListsReply(BaseModel):
    lists: list[ListReply]


class AimFigures(BaseModel):
    won_within: int | float | None = Field(default=None, description="Only with `within`.")
    weighted_total: int | float | None = Field(default=None, description="Only with weights.")


class Suggestion(AimFigures):
    word: str
    total: int | None = Field(description="Null if several boards have too many combinations.")
    expected: float
    worst_bucket: int
    most_guesses: int | None
    win_chance: float
    in_time: float | None = Field(default=None, description="Where advice goes by this chance.")
    offensive: bool = Field(default=False, description="Only where no other word will do.")


class Gain(BaseModel):
    word: str
    guesses: float
    chance: float


class Fix(BaseModel):
    row: int
    pattern: str
    option: int


class Fault(BaseModel):
    row: int
    reason: str


class Trap(BaseModel):
    guess: str
    pattern: str
    words: list[str]


class SolveReply(AimFigures):
    conditions: str = Field(description="The game, mode and words that the advice is for.")
    list_name: str = Field(alias="list")
    day: int | None = Field(default=None, description="The puzzle, if the game is the NYT's.")
    unknown_days: int | None = Field(default=None, description="Earlier ones with no known answer.")
    candidates: list[str]
    used: dict[str, str] | None = Field(default=None, description="Past answers, with their dates.")
    boards: list[list[str]] | None = Field(default=None, description="Each board's candidates.")
    widened: bool
    solved: bool
    over: bool
    hopeless: bool = Field(description="More boards are left to solve than guesses.")
    suggestions: list[Suggestion] = Field(description="Best first.")
    exact: bool = Field(description="False if time ran out before the totals were proved.")
    limit_kept: bool | None = Field(description="Null if time ran out before it was known.")
    traps: list[Trap]
    traps_exact: bool = Field(description="False if time ran out, so that there may be others.")
    obscure: Gain | None = Field(description="With `everyday`: what the best word of all gains.")
    fixes: list[Fix] = Field(description="When only obscure words fit: the likely slips.")
    fault: Fault | None = Field(description="A row that the game would not have taken.")


def guess_reply(view: View) -> GuessReply:
    valid = view.refusal is None
    feedback = view.boards[0][-1].pattern if valid else None
    return GuessReply(**vars(game_reply(view)), valid=valid, feedback=feedback)


def list_reply(words: WordList) -> ListReply:
    return ListReply(
        name=words.name,
        label=words.label,
        language=words.language,
        length=words.length,
        answers=len(words.answers),
        guesses=len(words.guesses),
        keyboard=words.keyboard,
    )


def game_reply(view: View) -> GameReply:
    words = view.rules.words
    (rows,) = view.boards
    with spoken_in(words.language):
        message = view.refusal or standing(view)
    return GameReply(
        id=view.id,
        list_name=words.name,
        language=words.language,
        length=words.length,
        mode=view.mode,
        puzzle=view.puzzle,
        hard=view.rules.difficulty.is_hard,
        max_guesses=view.rules.max_guesses,
        turn=len(rows),
        rows=[
            ScoredRow(guess=word, feedback=marks, states=[TILE_STATES[mark] for mark in marks])
            for word, marks in rows
        ],
        keys={letter: TILE_STATES[mark] for letter, mark in key_colours(rows).items()},
        status=view.status,
        message=message,
        answer=view.answers[0] if view.answers else None,
        share=_share(view),
    )


def _share(view: View) -> str | None:
    """Return the share text. A daily's says API, so that no league takes it for the app's word."""
    if view.answers is None or view.puzzle is None:
        return view.share()
    return share_text(Game(view.rules, view.answers, view.guesses), f"API {view.puzzle:,}")
