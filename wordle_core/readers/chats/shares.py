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
# As in “Wordle 1,234 3/6*”, “Wordle Lab archive 12 X/6” or “Wordle Lab practice 4/6 (Español)”.
_HEADER = re.compile(
    rf"""
    (?<![^\W_])Wordle{_SPACE}{{1,3}}  # not the end of a longer word
    (?:(?P<lab>Lab){_SPACE}(?P<archive>archive{_SPACE})?)?
    (?:\#?(?P<number>{_NUMBER})|(?(lab)(?:practice|challenge)|(?!)))  # only ours may lack one
    (?::[a-z_]{{2,30}}:|[^\w\n/]){{1,12}}  # a space, and perhaps an emoji
    (?P<score>\d{{1,2}}|X)/(?P<limit>\d{{1,2}})(?![\d/])
    (?P<stars>(?:\\?\*){{0,4}})  # of hard mode, or of bold type
    (?P<details>{_SPACE}\([^\n)]{{1,80}}\))?
    """,
    re.VERBOSE | re.IGNORECASE,
)
_ARCHIVE = re.compile(r"\bArchive\b[^\n]{0,30}\d{4}\W{0,8}\Z", re.IGNORECASE)
_ARCHIVE_WITHIN = 80  # characters above the header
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
        for look_alike, reason in _LOOK_ALIKES:
            if look_alike.search(text):
                yield reason
                break
        return
    ends = [header.start() for header in headers[1:]] + [len(text)]
    start = 0
    against_the_rest = ""  # a forward or a block quote covers every share after it
    for header, end in zip(headers, ends, strict=True):
        above = text[start : header.start()]
        start = header.end()
        below = text[start:end]
        if above and not against_the_rest:
            against_the_rest = reason_against_rest(above)
        reason = against_the_rest or reason_against(above, header["number"] or "", below)
        yield reason or _result(header, above, below, player, latest)


def has_share(text: str) -> bool:
    return _HEADER.search(text) is not None


def _result(
    header: re.Match[str], above: str, below: str, player: str, latest: int
) -> Result | str:
    """Reads one share from its header and the text around it, or says why it does not count."""
    if header["number"] is None:
        return "It is a practice or challenge game, not a daily puzzle."
    if header["lab"] and header["details"]:
        return "It is a Wordle Lab game on another list or variant, so its word differs."
    guesses = None if header["score"] in "Xx" else int(header["score"])
    is_possible = guesses is None or 1 <= guesses <= MAX_GUESSES
    if int(header["limit"]) != MAX_GUESSES or not is_possible:
        return f"Its score is not 1 to {MAX_GUESSES}, or X, out of {MAX_GUESSES}."
    puzzle = int("".join(filter(str.isdecimal, header["number"])))
    if puzzle > latest:
        return "Its puzzle number is in the future."
    bold_stars = len(above) - len(above.rstrip("*"))  # stars that open bold type close it too
    is_archive = header["archive"] or (above and _ARCHIVE.search(above[-_ARCHIVE_WITHIN:]))
    _rest_of_header, _, next_lines = below.partition("\n")
    patterns, words = read_grid(next_lines, guesses)
    return Result(
        player,
        "lab" if header["lab"] else "nyt",
        puzzle,
        guesses,
        hard=header["stars"].count("*") > bold_stars,
        archive=bool(is_archive),
        patterns=patterns,
        words=words,
    )
