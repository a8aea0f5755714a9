"""Word lists and strategies of any size, for the table in readers.py."""

import json
from itertools import islice, product
from random import Random

from tests.readers.trees import SHAPES, some_strategy
from wordle_core.readers.strategies.reading import read_strategy
from wordle_core.readers.wordlists.reading import Upload, read_words
from wordle_core.rules.words import WordList

_SMALL = WordList.own(["bound", "found", "sound", "crane"])  # as in tests/cases/strategies
_made_for = {}


def some_words(count):
    return [*map("".join, islice(product("abcdefghijklm", repeat=5), count))]


def read_list(data):
    return read_words(Upload("words.txt", data))


def word_table(count):
    return "\n".join(["word;uses", *(f"{word};12" for word in some_words(count))]).encode()


def word_array(count):
    return f"const WORDS = {json.dumps(some_words(count))};".encode()


def strategy(shape, count):
    words = _SMALL if count < 10 else WordList.own(some_words(13**5)[:: 13**5 // count])
    data = SHAPES[shape](some_strategy(words.answers, Random(0).choice))
    _made_for[data] = words
    return data


def read_any_strategy(data):
    return read_strategy(data, _made_for.get(data, _SMALL))
