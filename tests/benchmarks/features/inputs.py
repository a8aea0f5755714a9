"""A small and a large sample of everything that a user brings: games, lists, files and pictures."""

import csv
import random
from dataclasses import dataclass

from tests.accounts.own_files import export, log
from tests.benchmarks.chats import posts
from tests.making import daily
from tests.programs import ROOT
from tests.readers.chats.exports import whatsapp
from tests.readers.results import as_csv
from tests.readers.screenshots.drawing import board, phone, saved
from tests.readers.trees import some_strategy
from wordle_core.accounts.exports import FileFormat
from wordle_core.readers.chats.posts import Result
from wordle_core.rules.daily import puzzle_day
from wordle_core.rules.feedback import rows_for, rows_for_boards
from wordle_core.rules.game import Game, Rules, Variant
from wordle_core.rules.words import load_list

SHEET_ROWS = 9000  # just under the limit for a table


@dataclass(frozen=True)
class Sample:
    game_list: str  # for the features that look at one game
    whole_list: str  # for those that look at every answer of a list
    turns: int
    variant: Variant  # of several boards
    days: int  # of results, for each player
    players: int
    messages: int  # in a chat
    own_words: int
    picture_scale: int
    seed: int = 0

    @property
    def guesses(self):
        """A game of random answers, the last of which wins."""
        return self._dice().sample(load_list(self.game_list).answers, self.turns)

    @property
    def answer(self):
        return self.guesses[-1]

    @property
    def opener(self):
        return self.guesses[0]

    @property
    def game(self):
        return Game(Rules(load_list(self.game_list)), (self.answer,), tuple(self.guesses))

    @property
    def patterns(self):
        return [row.pattern for row in rows_for(self.guesses, self.answer)]

    @property
    def first_row(self):
        return f"{self.opener}:{self.patterns[0]}"

    @property
    def game_of_boards(self):
        """Two random guesses, and then each board's answer."""
        rules = Rules(load_list(self.game_list), variant=self.variant)
        guesses = tuple(self._dice().sample(rules.words.answers, 2 + rules.boards))
        return Game(rules, guesses[2:], guesses)

    @property
    def first_row_of_boards(self):
        game = self.game_of_boards
        return ":".join(rows_for_boards(game.guesses, game.answers)[0])

    @property
    def game_against_adversary(self):
        """The opener, and then each word that the adversary has in mind."""
        rules = Rules(load_list(self.game_list), variant=Variant.ADVERSARY)
        game = Game(rules, (self.answer,)).guess(self.opener)
        while not game.over:
            game = game.guess(game.answers[0])
        return game

    @property
    def any_word(self):
        """An answer of the whole list."""
        return self._dice().choice(load_list(self.whole_list).answers)

    @property
    def own_answers(self):
        """Words for an own list. Written backwards, they are in no dictionary."""
        words = self._dice().sample(load_list("nyt").guesses, self.own_words)
        return [word[::-1] for word in words]

    @property
    def history(self):
        """A daily game for each day, in which the player always guesses a word that fits."""
        dice = self._dice()
        games = some_strategy(load_list("nyt").answers, dice.choice)
        won = dice.sample([answer for answer in games if len(games[answer]) <= 6], self.days)
        return [
            daily(puzzle, " ".join(games[answer]), answer) for puzzle, answer in enumerate(won, 1)
        ]

    @property
    def results(self):
        dice = self._dice()
        return [
            Result(f"Player {player}", "nyt", puzzle, dice.randint(2, 6))
            for player in range(self.players)
            for puzzle in range(1, self.days + 1)
        ]

    def file(self, name):
        """Make the contents of a file that a user might bring."""
        makers = {
            "sheet.csv": self._sheet,
            "chat.txt": lambda: whatsapp(posts(self.messages)).encode(),
            "export.json": lambda: export(FileFormat.JSON, 5 * self.days),
            "log.csv": lambda: log(self.days),
            "words.txt": lambda: "\n".join(self.own_answers).encode(),
            "strategy.txt": self._strategy,
            "results.csv": self._daily_results,
            "screenshot.png": self._screenshot,
            "bot.py": _documented_bot,
        }
        return makers[name]()

    def _dice(self):
        return random.Random(f"{self.seed} {self.turns}")

    def _sheet(self):
        lines = [f"{one.player},{one.puzzle},{one.guesses}" for one in self.results]
        return "\n".join(["Player,Puzzle,Score", *lines[:SHEET_ROWS]]).encode()

    def _strategy(self):
        games = some_strategy(load_list(self.game_list).answers, self._dice().choice)
        return "\n".join(map(",".join, games.values())).encode()

    def _daily_results(self):
        with (ROOT / "data" / "nyt_answers.csv").open(encoding="utf-8") as file:
            answers = [row["answer"] for row in csv.DictReader(file)]
        dice, rows = self._dice(), []
        for puzzle, answer in enumerate(answers[: self.days]):
            shift = dice.randrange(8)
            percentages = (1, 6, 25 - shift, 33, 23, 10 + shift, 2)
            rows.append([puzzle_day(puzzle), puzzle, answer, 200_000, *percentages])
        return as_csv(rows)

    def _screenshot(self):
        guesses = self._dice().sample(load_list("nyt").answers, self.turns)
        return saved(phone(board(rows_for(guesses, guesses[-1]))), scale=self.picture_scale)


def _documented_bot():
    manual = (ROOT / "docs" / "bots.md").read_text("utf-8")
    return manual.split("```python")[1].split("```")[0].encode()


SMALL = Sample(
    game_list="es-5",
    whole_list="es-5",
    turns=3,
    variant=Variant.TWO,
    days=20,
    players=3,
    messages=1000,
    own_words=30,
    picture_scale=1,
)
LARGE = Sample(
    game_list="nyt",
    whole_list="en-7",
    turns=6,
    variant=Variant.FOUR,
    days=1000,
    players=25,
    messages=50_000,
    own_words=3000,
    picture_scale=3,
)
