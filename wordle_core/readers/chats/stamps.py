"""Text exports, in which a date and time open each message."""

import re
from collections.abc import Iterator

_GAP = r"[^\S\n]"
_DATE = rf"\d{{1,4}}[./-]{_GAP}?(?:\d{{1,2}}|[A-Za-z]{{3}})(?:[./-]{_GAP}?\d{{1,4}})?"
_TIME = rf"\d{{1,2}}(?:[:.]|{_GAP}?h{_GAP}?)\d\d(?:[:.]\d\d)?"
_WORDS = r"[^\d\n\[\]]"  # a comma, "klo", "a. m." and the like
_MOMENT = rf"(?:{_DATE}{_WORDS}{{1,16}}{_TIME}|{_TIME}{_WORDS}{{1,10}}{_DATE}){_WORDS}{{0,20}}?"
# It starts with a newline rather than ^, which lets the search jump from line to line.
_STAMP = re.compile(rf"\n{_GAP}{{0,8}}(?:\[({_MOMENT})\]:?|({_MOMENT}){_GAP}[-–](?={_GAP}))")


def stamped(text: str) -> Iterator[tuple[int, str, str]]:
    """Each message's line number, its stamp, and all that follows up to the next stamp."""
    text = f"\n{text}"
    stamps = _STAMP.finditer(text)
    stamp, line, counted = next(stamps, None), 0, 0
    while stamp:
        following = next(stamps, None)
        start = stamp.end()
        line, counted = line + text.count("\n", counted, start), start
        yield line, stamp[1] or stamp[2], text[start : following.start() if following else None]
        stamp = following
