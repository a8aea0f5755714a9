"""What every shape of strategy file comes down to: the guesses on the way to each answer."""

import re
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from wordle_core.errors import InputError
from wordle_core.readers.cells import as_word, number
from wordle_core.readers.sheets import Line
from wordle_core.readers.tables import SUMMARY, Table, Unused
from wordle_core.readers.text import check_count, parse_json
from wordle_core.rules.words import WordList

MOST_TURNS = 250_000  # in all games together
_MOST_GUESSES = 100  # in one game
_TURNS = range(1, _MOST_GUESSES + 1)

_COLOURS = re.compile(r"[-._*gybxw012🟩🟧🟨🟦⬛⬜]+")
_TOKEN = re.compile(r"""(?:(?!->)[^\s,;|"':=>()\[\]→│├└─])+""")
_LETTER = re.compile(r"[^\W\d_]")
_COMMENT = re.compile(r"""["'\s]*(?:#|sep=)""")
_NUMBERED_HEADING = re.compile(r"(\w{1,20}) ?1\W+\1 ?2")  # guess 1, guess 2
_GUESS_KEYS = ("guess", "word", "best_guess", "bestguess", "next_guess", "move", "play", "name")
_COLOUR_KEYS = ("pattern", "feedback", "result", "response", "clue", "hint", "colours", "colors")


class Step(NamedTuple):
    word: str
    colours: str = ""  # as the file writes them, if it does, perhaps with the turn
    column: int = 0  # where a line of text has it


Steps = tuple[Step, ...]
Branch = tuple[str, Steps]  # its place, such as "line 12", and a game that ends in its answer


def in_lines(lines: Iterable[Line], words: WordList, unused: list[Unused]) -> list[Branch]:
    """Reads a line for each answer, or a tree that indents what its lines share."""
    branches: list[Branch] = []
    turns = 0
    for at, line in lines:
        lead, own = _steps_on(line, words)
        above = branches[-1][1] if branches else ()
        has_others = not all(_is_word(step.word, words) for step in own)
        is_title = not above and (has_others or not own or _NUMBERED_HEADING.search(line[:200]))
        is_remark = _COMMENT.match(line) or (has_others and SUMMARY.match(line))
        if is_title or is_remark or not (own or lead.colours):
            unused.append(Unused(f"line {at:,}", "It is a title, a heading or a remark."))
        elif lead.colours and not above:
            return []  # colours of a guess that no line has played: some other layout
        else:
            if turn := lead.colours[words.length :]:
                shared = above[: int(turn)]
            elif above and above[0].word in (step.word for step in own[:2]):
                shared = ()  # a whole game, however it is indented
            else:
                shared = tuple(step for step in above if step.column < lead.column)
            if above and own and shared == above:
                branches.pop()  # the line above only led here
            branches.append((f"line {at:,}", _coloured(shared, lead.colours) + own))
            turns += len(shared + own)
        check_count(turns + len(unused), MOST_TURNS, "guesses")
    return _without_answer_column(branches)


def _steps_on(line: str, words: WordList) -> tuple[Step, Steps]:
    """Gives a line's start, with any colours of an earlier line's guess, and its own guesses."""
    steps: Steps = ()
    for count, token in enumerate(_TOKEN.finditer(line), 1):
        check_count(count, 4 * _MOST_GUESSES, "words in a line")
        steps = steps or (Step("", column=token.start()),)
        steps = _extended(steps, token[0], words, token.start() if steps[1:] else steps[0].column)
    return steps[0] if steps else Step(""), steps[1:]


def _without_answer_column(branches: list[Branch]) -> list[Branch]:
    """Removes the answer that some files name apart from its guesses, before them or after."""
    games = [[step.word for step in steps] for _, steps in branches]
    if len(games) < 2 or min(map(len, games)) < 2:
        return branches
    if all(game[-1] == game[-2] for game in games):
        return [(place, steps[:-1]) for place, steps in branches]
    if len({game[0] for game in games}) < len(games) or len({game[1] for game in games}) > 1:
        return branches
    return [
        (place, steps[1:] if steps[-1].word == steps[0].word else (*steps[1:], Step(steps[0].word)))
        for place, steps in branches
    ]


def in_table(table: Table, words: WordList) -> list[Branch]:
    """Reads a row for each guess, as the Strategies page downloads it."""
    games: dict[str, dict[float, Step]] = {}
    for count, (row, cells) in enumerate(table.rows(), 1):
        check_count(count, MOST_TURNS, "guesses")
        answer, turn, guess = (as_word(cells[at[0]][:40], words) for at in table.columns.values())
        nth, step = number(turn) or 0, Step(guess)
        if not guess:
            table.leave(row, "It has no guess.")
        elif nth not in _TURNS or games.setdefault(answer, {}).setdefault(nth, step) != step:
            raise InputError(f"Row {row:,}: each answer needs turns 1, 2, 3…, a guess each.")
    return [(f"the game of {a}", tuple(game[n] for n in sorted(game))) for a, game in games.items()]


def in_json(text: str, words: WordList) -> list[Branch]:
    """Reads nested objects. Authors name the keys as they like, so it goes by what they hold."""
    check_count(text.count("{") + text.count("["), 2 * MOST_TURNS, "brackets")
    branches, turns = [], 0
    for steps in _leaves(parse_json(text), (), words, 0):
        check_count(turns := turns + len(steps), MOST_TURNS, "guesses")
        branches.append((f"the branch {' '.join(step.word[:12] for step in steps[:8])}", steps))
    return branches


def _leaves(node: Any, above: Steps, words: WordList, depth: int) -> Iterator[Steps]:
    if depth > 2 * _MOST_GUESSES:
        raise InputError("The tree is nested too deeply.")
    if isinstance(node, dict):
        fields = {key.lower(): value for key, value in node.items() if isinstance(value, str)}
        # A node's colours are those that led to it.
        texts = [fields[key] for key in _COLOUR_KEYS if key in fields][:1]
        texts += [fields[key] for key in _GUESS_KEYS if _is_word(fields.get(key, ""), words)][:1]
        if fields.get("guess") and not _is_word(fields["guess"], words):
            words.checked(fields["guess"])  # says what is wrong with it
    else:
        node = node if isinstance(node, list) else [node]
        texts = [member for member in node if isinstance(member, str)]
    steps = above
    for text in texts:
        is_new = _is_word(text, words) and not (steps and as_word(text, words) == steps[-1].word)
        steps = _extended(steps, text, words) if is_new or _is_colours(text, words) else steps
    is_leaf = len(steps) > len(above)
    for reached, child in _children(node, steps, words, has_guess=is_leaf):
        for leaf in _leaves(child, reached, words, depth + 1):
            is_leaf = False
            yield leaf
    if is_leaf:
        yield steps


def _children(
    node: Any, steps: Steps, words: WordList, *, has_guess: bool
) -> Iterator[tuple[Steps, Any]]:
    if isinstance(node, list):
        yield from ((steps, member) for member in node if isinstance(member, dict | list))
        return
    keys_are_words = not has_guess and "games" not in node
    keys_are_words = keys_are_words and all(as_word(key, words) in words for key in node)
    for key, value in node.items():
        is_flat = isinstance(value, list) and all(isinstance(member, str) for member in value)
        if keys_are_words:  # an answer and its game, or a guess and what follows
            yield steps, [*value, key] if is_flat else [key, value]
        elif not key.replace("_", "").isalpha() or _is_colours(key, words):
            yield _coloured(steps, key if _is_colours(key, words) else ""), value
        elif isinstance(value, dict | list) and not is_flat:  # a flat one lists the words left
            yield steps, value


def _extended(steps: Steps, token: str, words: WordList, column: int = 0) -> Steps:
    """Adds a guess, or colours to the last one. Counts and averages are the file's own business."""
    check_count(len(steps), _MOST_GUESSES, "guesses in a game")
    if _is_colours(token, words):
        return _coloured(steps, token)
    return (*steps, Step(as_word(token, words), "", column)) if _LETTER.search(token) else steps


def _coloured(steps: Steps, colours: str) -> Steps:
    colours = colours.lower().replace("\ufe0f", "")
    return (*steps[:-1], steps[-1]._replace(colours=colours)) if steps else steps


def _is_word(text: str, words: WordList) -> bool:
    """Says whether it has the shape of a word, in the list or not."""
    return (word := as_word(text, words)).isalpha() and len(word) == words.length


def _is_colours(token: str, words: WordList) -> bool:
    """Tells a pattern from a word. Selby writes the guess's number straight after it."""
    token = token.lower().replace("\ufe0f", "")
    colours, turn = token[: words.length], token[words.length :]
    if len(colours) < words.length or token in words or not _COLOURS.fullmatch(colours):
        return False
    return not turn or (turn.isdecimal() and len(turn) < 4)
