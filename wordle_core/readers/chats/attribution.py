"""Whether a share is its sender's own, judged by the words around its header."""

import re

from wordle_core.readers.chats.messages import FORWARDED

QUOTED = "It quotes a share, which may be someone else's."
OTHER_GAME = "It is from another game."
_MENTION = "It is mentioned in passing, with no grid, so it may be someone else's."

_FORWARD = re.compile(
    r"^\W{0,8}(?:Forwarded(?: from .*| message| many times)?(?:[]}:]|\W?$)|RT @)",
    re.MULTILINE | re.IGNORECASE,
)
_QUOTED_LINE = re.compile(r"\s*(?:>|&gt;)(?!!)")
_QUOTED_REST = re.compile(r"^(?:>>>|(?:&gt;){3}) ", re.MULTILINE)
# A phone that cannot show a reaction writes it out, in its own language: Liked “Wordle …”.
_OPEN_QUOTATION = re.compile(r"(?:(?<!\S)[“„\"”‘»](?!\s)|[«「])[^“”„\"«»「」]{0,400}\Z")  # noqa: RUF001
_CLOSING_MARK = re.compile(r"[”“\"«»」’]")
_DENIAL = re.compile(r"(?:\b(?:not|anti|fake)[ -]|\w-)\Z", re.IGNORECASE)
_TITLE = re.compile(r"\W*(?:[A-Z]\w+ ){1,3}")
_GRID = re.compile(r"[^\n]*?\s*[🟩🟧🟨🟦⬛⬜]")
_WORD = re.compile(r"[^\W\d][\w'’]*")
_REPORTED = re.compile(r"(?<!\bI )\b(?:got|get|had|has|did|scored|posted|said|says|was|is) \Z")
_GOES_ON = re.compile(r" *\?| (?:is|was|by|for|from|would|says)\b")
_REMARK = 2  # words that may come before one's own result
_NEAR = 200  # characters on each side of a header that are looked at
_QUOTATION_WITHIN = 500  # characters above a header


def reason_against_rest(above: str) -> str:
    """Says why no share further down the message counts, if that is so."""
    if _QUOTED_REST.search(above):
        return QUOTED
    return FORWARDED if _FORWARD.search(above) else ""


def reason_against(above: str, number: str, below: str) -> str:
    """Says why a share does not count, if so, from the text above and below its header."""
    before = above[-_NEAR:].rpartition("\n")[2]
    if _QUOTED_LINE.match(above.rpartition("\n")[2]) or _is_in_quotation_marks(above, below):
        return QUOTED
    # “Star Wordle 245” is a game's name. Only the NYT's own numbers have a thousands separator.
    has_another_title = _TITLE.fullmatch(before) and number.isdecimal()
    if _DENIAL.search(before) or has_another_title:
        return OTHER_GAME
    has_grid = _GRID.match(below[:_NEAR])
    if not has_grid and _is_in_a_sentence(before, below):
        return _MENTION
    return ""


def _is_in_quotation_marks(above: str, below: str) -> bool:
    """Says whether a quotation opens above the header and closes below it.

    Marks round a whole message do not count, since they come from copying a spreadsheet's cell.
    """
    opening = _OPEN_QUOTATION.search(above[-_QUOTATION_WITHIN:])
    closing = _CLOSING_MARK.search(below)
    if not (opening and closing):
        return False
    is_whole_message = above.strip() == '"' and not below[closing.end() :].strip()
    return not is_whole_message


def _is_in_a_sentence(before: str, below: str) -> bool:
    after = below[:_NEAR].partition("\n")[0]
    lead = _WORD.findall(re.split(r"[.!?…]", before)[-1])
    runs_through = bool(lead) and (_WORD.match(after.lstrip()) is not None or "?" in after)
    reported = _REPORTED.search(before) or _GOES_ON.match(after)
    return len(lead) > _REMARK or runs_through or reported is not None
