"""What callers send."""

from typing import Annotated, Any, Literal

from pydantic import AliasChoices, BaseModel, ConfigDict, Field, model_validator

from wordle_core.coach.past_weights import checked_past
from wordle_core.coach.position import MAX_ROWS, Position
from wordle_core.coach.questions import Question
from wordle_core.errors import quoted
from wordle_core.frontends.api.errors import RequestError
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.languages import LANGUAGES
from wordle_core.rules.words import HELPER_LIST, LIST_NAMES, WordList, load_list

_CONDITIONS_FIELDS = {"hard", "ultra", "within", "limit", "weights"}
_USUAL_LANGUAGE, _USUAL_LENGTH = "en", 5


class Body(BaseModel):
    # A misspelt field that was ignored would start the wrong game, or count a retry twice.
    model_config = ConfigDict(strict=True, extra="forbid")

    @model_validator(mode="before")
    @classmethod
    def _null_means_left_out(cls, body: Any) -> Any:
        if not isinstance(body, dict):
            return body
        return {name: value for name, value in body.items() if value is not None}


class ListChoice(Body):
    language: str = Field(default=_USUAL_LANGUAGE, examples=list(LANGUAGES))
    length: int = Field(default=_USUAL_LENGTH, examples=[_USUAL_LENGTH])
    list_name: str | None = Field(
        default=None,
        alias="list",
        description="In place of a language and length.",
        examples=[None],
    )
    hard: bool = False

    def words(self, usual_list: str) -> WordList:
        """Return the list that was asked for. Five English letters mean `usual_list`."""
        if self.list_name is not None:
            return self._named_list(self.list_name.lower())
        if (code := self.language.lower()) not in LANGUAGES:
            sentence = f"There is no language {quoted(code)}: choose {', '.join(LANGUAGES)}."
            raise RequestError(400, sentence, languages=list(LANGUAGES))
        if self.length not in (lengths := list(LANGUAGES[code].lengths)):
            choices = ", ".join(map(str, lengths))
            sentence = f"There is no length {quoted(self.length)} in {code}: choose {choices}."
            raise RequestError(400, sentence, lengths=lengths)
        is_usual = (code, self.length) == (_USUAL_LANGUAGE, _USUAL_LENGTH)
        return load_list(usual_list if is_usual else f"{code}-{self.length}")

    def _named_list(self, name: str) -> WordList:
        if name not in LIST_NAMES:
            sentence = f"There is no list {quoted(name)}: choose {', '.join(LIST_NAMES)}."
            raise RequestError(400, sentence, lists=LIST_NAMES)
        words = load_list(name)
        asked = {"language": self.language.lower(), "length": self.length}
        for field in sorted(self.model_fields_set & asked.keys()):
            if asked[field] != getattr(words, field):
                raise RequestError(400, f"The {name} list has another {field}: give only the list.")
        return words


class NewGame(ListChoice):
    mode: Literal["practice", "daily"] = "practice"


class Guess(Body):
    game: str = Field(description="The game's id.")
    guess: str = Field(examples=["crane"])
    turn: int | None = Field(
        default=None, ge=0, description="The rows that you have seen. With it, a retry counts once."
    )


class PlayedRow(BaseModel):
    """A row to solve. Other fields are ignored, so a game's rows can be sent as they came."""

    model_config = ConfigDict(strict=True)

    guess: str = Field(validation_alias=AliasChoices("guess", "word"))
    feedback: str = Field(validation_alias=AliasChoices("feedback", "pattern"))


class Puzzle(ListChoice):
    rows: Annotated[list[PlayedRow | str], Field(max_length=MAX_ROWS)] = Field(
        default=[], examples=[["crane:-Y--G"]]
    )

    within: int | None = Field(
        default=None, description="Win the most games in this many guesses.", examples=[None]
    )
    limit: int | None = Field(
        default=None, description="Never need more guesses than this.", examples=[None]
    )
    weights: dict[str, float] = Field(
        default={}, description="By word. A missing answer weighs 1.", examples=[{}]
    )
    ultra: bool = False
    everyday: bool | None = Field(
        default=None, description="Keep to commonly known words: true unless a list is named."
    )
    past: list[str] = Field(default=[], description="Past answers, oldest first.", examples=[[]])
    day: int | str | None = Field(
        default=None,
        description="Which NYT puzzle it is: a number or a date. Today's, unless a list is named.",
        examples=[None],
    )

    def position(self) -> Position:
        words = self.words(HELPER_LIST)
        question = Question(
            conditions=Conditions.checked(words, **self.model_dump(include=_CONDITIONS_FIELDS)),
            list_named=self.list_name is not None or words.name != HELPER_LIST,
            everyday=self.everyday,
            day=self.day,
            past=checked_past(words, self.past),
            zone_unknown=True,
        )
        return question.position(
            row if isinstance(row, str) else f"{row.guess}:{row.feedback}" for row in self.rows
        )
