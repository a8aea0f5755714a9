"""From an export to its results."""

import re
from collections import defaultdict
from datetime import UTC, datetime
from typing import NamedTuple

from wordle_core.readers.chats import pasted
from wordle_core.readers.chats.messages import PAGE_LIMITS, Limits, Message, Transcript
from wordle_core.readers.chats.posts import Chat, Key, Result, Skipped, Unsigned, merge_names
from wordle_core.readers.chats.recognition import messages_in
from wordle_core.readers.chats.shares import read_shares
from wordle_core.readers.chats.summaries import is_summary, read_summaries
from wordle_core.readers.sheets import unknown_kind
from wordle_core.readers.text import check_count
from wordle_core.rules.daily import puzzle_number

_SORTABLE_TIME = re.compile(r"\d{4}-[\d-]{5}[T ]\d\d:[\d:.+Z-]+|\d{10}[\d.]*")
_KNOWN = "These are read: a chat's export, share texts, a score sheet, or a table of posts."
_REPEATED = "The player had posted that puzzle already, and the first counts."


class _Found(NamedTuple):
    message: Message  # without its text
    outcome: Result | str  # or why it is none


def read_chat(data: bytes | str, limits: Limits = PAGE_LIMITS) -> Chat:
    data = data.encode(errors="replace") if isinstance(data, str) else data
    transcript = Transcript(limits)
    latest = puzzle_number(datetime.now(UTC).date()) + 1  # it is tomorrow somewhere
    found, summaries = _gather(data, transcript, latest)
    if not transcript.source or (transcript.source == pasted.SOURCE and not found):
        raise unknown_kind(data, _KNOWN)
    if all(_SORTABLE_TIME.fullmatch(message.sent) for message, _ in found):
        found.sort(key=lambda one: one.message.sent)  # some exports put the newest first

    shared_names = _shared_names(found)
    firsts: dict[Key, Result] = {}
    unsigned: list[Unsigned] = []
    refused: list[tuple[str, str, str]] = []
    for message, outcome in found:
        if isinstance(outcome, str):
            refused.append((message.where, message.person, outcome))
        elif not message.signed and message.person in shared_names:
            unsigned.append(Unsigned(message.where, outcome))
        elif firsts.setdefault(outcome.key, outcome) is not outcome:
            refused.append((message.where, message.person, _REPEATED))

    shared = list(firsts.values())
    inferred, undated = read_summaries(summaries, transcript, shared, latest)
    refused += [(summary.where, "", "The summary's date cannot be used.") for summary in undated]
    people = [result.player for result in shared + inferred]
    names = transcript.display_names(people + [person for _, person, _ in refused if person])
    changed = {person: name for person, name in names.items() if person != name}
    return Chat(
        transcript.source,
        tuple(merge_names(shared, changed)),
        tuple(merge_names(inferred, changed)),
        tuple(Skipped(where, names.get(person, ""), reason) for where, person, reason in refused),
        tuple(unsigned),
        tuple(transcript.unused),
    )


def _gather(data: bytes, transcript: Transcript, latest: int) -> tuple[list[_Found], list[Message]]:
    """Keeps only what looks like a result, and the summaries of Discord's app."""
    found: list[_Found] = []
    summaries: list[Message] = []
    summarised = 0
    for message in messages_in(data, transcript):
        refusal = message.refusal
        if message.bot and not refusal and is_summary(message.text):
            summaries.append(message)
            summarised += max(message.text.count("@"), len(message.text) // 100)
        else:
            refusal = refusal or ("A bot posted it." if message.bot else "")
            outcomes = read_shares(message.text, message.person, latest) if message.text else [""]
            bare = message._replace(text="")
            found += [_Found(bare, refusal or outcome) for outcome in outcomes]
        check_count(len(found) + summarised, transcript.limits.results, "results")
    return found, summaries


def _shared_names(found: list[_Found]) -> set[str]:
    """Finds the presumed senders who have several results of a puzzle, so are several people."""
    presumed = {message.person for message, _ in found if not message.signed}
    games: dict[Key, list[tuple[Result, bool]]] = defaultdict(list)
    for message, outcome in found:
        if message.person in presumed and isinstance(outcome, Result):
            games[outcome.key].append((outcome, message.signed))
    return {
        first.player
        for (first, _), *others in games.values()
        # The same grid twice is one share, sent again.
        if any(not signed and (other != first or not first.patterns) for other, signed in others)
    }
