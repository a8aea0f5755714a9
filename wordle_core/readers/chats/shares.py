"""The results in one message, or why what looks like one is not."""

import re
from collections.abc import Iterator

from wordle_core.readers.chats.attribution import OTHER_GAME, reason_against, reason_against_rest
from wordle_core.readers.chats.grids import plain_squares, read_grid
from wordle_core.readers.chats.posts import Result
from wordle_core.readers.text import visible
from wordle_core.rules.game import MAX_GUESSES

_SPACE = r"[^\S\n]"
_NUMBER = rf"\d{{1,3}}(?:[,.'’\u2018\u02bc\u066c]|{_SPACE})\d{{3}}|\d{{1,6}}"
_HEADER = re.compile(
    rf"""
    (?<![^\W_])Wordle{_SPACE}{{1,3}}
    (?:(?P<lab>Lab){_SPACE}(?P<archive>archive{_SPACE})?)?
    (?:\#?(?P<number>{_NUMBER})|(?(lab)(?:practice|challenge)|(?!)))
    (?::[a-z_]{{2,30}}:|[^\w\n/]){{1,12}}  # a space, and perhaps an emoji
    (?P<score>\d{{1,2}}|X)/(?P<limit>\d{{1,2}})(?![\d/])
    (?P<stars>(?:\\?\*){{0,4}})
    (?P<details>{_SPACE}\([^\n)]{{1,80}}\))?
    """,
    re.VERBOSE | re.IGNORECASE,
)
_ARCHIVE = re.compile(r"\bArchive\b[^\n]{0,30}\d{4}\W{0,8}\Z", re.IGNORECASE)
_SCORE = r"[^\n]{0,60}?(?<![\d/])[\dX]/\d(?!/)"
_LOOK_ALIKES = [
    (re.compile(pattern, re.IGNORECASE), reason)
    for pattern, reason in [
        (r"Wordle puzzle created by", "It is a home-made puzzle, not the daily one."),
        (rf"Scoredle{_SCORE}", "It is a Scoredle, which repeats a share and has no number."),
        (r"\bWordle ?[^\d\n#]{2,30}#\d", "It is from another Wordle site, with other words."),
        (rf"\bWordle\b{_SCORE}", "Its header has no puzzle number and score that can be read."),
        (rf"[^\W\d]{{2}}dle\b(?: ?#?\d){_SCORE}", OTHER_GAME),
        (r"Daily \w{2,12}dle|Connections\s+Puzzle", OTHER_GAME),
        (r"[🟩🟧🟨🟦🟪🟥⬛⬜]{4}", "It has a grid but no Wordle header: perhaps another game."),
    ]
]


def read_shares(text: str, player: str, latest: int) -> Iterator[Result | str]:
    """Yields each result, or the reason it does not count. No puzzle is newer than `latest`."""
    text = plain_squares(visible(text))
    headers = list(_HEADER.finditer(text))
    if not headers:
        yield from [reason for pattern, reason in _LOOK_ALIKES if pattern.search(text)][:1]
        return
    start = 0
    against_the_rest = ""  # a forward or a block quote covers every share after it
    for place, header in enumerate(headers, 1):
        end = headers[place].start() if place < len(headers) else len(text)
        above = text[start : header.start()]
        start = header.end()
        below = text[start:end]
        if above and not against_the_rest:
            against_the_rest = reason_against_rest(above)
        reason = against_the_rest or reason_against(above, header["number"] or "", below)
        yield reason or _result(header, above, below, player, latest)


def has_share(text: str) -> bool:
    return _HEADER.search(text) is not None


def _result(header: re.Match[str], above: str, rest: str, player: str, latest: int) -> Result | str:
    """Reads one share from its header and the text around it, or says why it does not count."""
    lab, archive, number, score, limit, stars, details = header.groups()
    if number is None:
        return "It is a practice or challenge game, not a daily puzzle."
    if lab and details:
        return "It is a Wordle Lab game on another list or variant, so its word differs."
    guesses = None if score in "Xx" else int(score)
    if int(limit) != MAX_GUESSES or (guesses is not None and not 1 <= guesses <= MAX_GUESSES):
        return f"Its score is not 1 to {MAX_GUESSES}, or X, out of {MAX_GUESSES}."
    puzzle = int("".join(filter(str.isdecimal, number)))
    if puzzle > latest:
        return "Its puzzle number is in the future."
    bold = len(above) - len(above.rstrip("*"))  # stars that open bold type close it too
    patterns, words = read_grid(rest.partition("\n")[2], guesses)
    return Result(
        player,
        "lab" if lab else "nyt",
        puzzle,
        guesses,
        hard=stars.count("*") > bold,
        archive=bool(archive or (above and _ARCHIVE.search(above[-80:]))),
        patterns=patterns,
        words=words,
    )
