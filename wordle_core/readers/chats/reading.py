"""From a chat's export, pasted shares or a score sheet to its results."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import chain
from typing import NamedTuple

from wordle_core.errors import InputError
from wordle_core.readers.chats import json_and_csv, recognition
from wordle_core.readers.chats.messages import PAGE_LIMITS, Limits, Message, Transcript
from wordle_core.readers.chats.posts import Chat, Key, Result, Skipped, Unsigned, merge_names
from wordle_core.readers.chats.score_sheets import read_score_sheets
from wordle_core.readers.chats.shares import read_shares
from wordle_core.readers.chats.summaries import is_summary, read_summaries
from wordle_core.readers.chats.unpacking import unzipped
from wordle_core.readers.checks.record import SHIPPED_RECORD, DatedAnswers
from wordle_core.readers.days import latest_puzzle
from wordle_core.readers.meanings import NO_CHOICES, Choices, UnknownTableError
from wordle_core.readers.sheets import is_archive, sheets, unknown_kind
from wordle_core.readers.text import check_count, check_size

_SORTABLE_TIME = re.compile(r"\d{4}-[\d-]{5}[T ]\d\d:[\d:.+Z-]+|\d{10}[\d.]*")
_KNOWN = "These are read: a chat's export, share texts, a score sheet, or a table of posts."
_REPEATED = "The player had posted that puzzle already, and the first counts."
_MAY_BE_A_SHEET = ("", json_and_csv.SOME_JSON, json_and_csv.SOME_TABLE)


class NoResultsError(InputError):
    """The file is a chat, and nothing in it counts. `chat` has what was skipped, and why."""

    def __init__(self, chat: Chat) -> None:
        cause = f"No Wordle result was found in what was read as {chat.source}."
        for reason, count in Counter(one.reason for one in chat.skipped).most_common(1):
            where = next(one.where for one in chat.skipped if one.reason == reason)
            more = f" and {count - 1:,} more" if count > 1 else ""
            cause += f" Skipped ({where}{more}): {reason}"
        super().__init__(cause)
        self.chat = chat


class _Found(NamedTuple):
    message: Message  # without its text
    outcome: Result | str  # or why it is none


def read_chat(
    data: bytes | str,
    limits: Limits = PAGE_LIMITS,
    choices: Choices = NO_CHOICES,
    record: DatedAnswers = SHIPPED_RECORD,
) -> Chat:
    """Reads a group's results. With `choices` of columns, the file is taken for a score sheet.

    Raises InputError if it yields no result, and TableError if other choices might mend that.
    """
    data = data.encode(errors="replace") if isinstance(data, str) else data
    check_size(data, limits.file)
    if is_archive(data):
        chat = _read_zip(data, limits, choices, record)
    else:
        chat = _read_file(data, limits, choices, record)
    if not chat.source:
        raise unknown_kind(data, _KNOWN)
    if chat.is_empty:
        raise NoResultsError(chat)
    return chat


def _read_zip(data: bytes, limits: Limits, choices: Choices, record: DatedAnswers) -> Chat:
    files = unzipped(data, limits.unzipped)
    name, first = next(files)
    if not name:
        return _read_file(first, limits, choices, record)
    transcript = Transcript(limits)
    parts = chain([(name, first)], files)
    return _chat_of(recognition.messages_in_parts(parts, transcript), transcript)


def _read_file(data: bytes, limits: Limits, choices: Choices, record: DatedAnswers) -> Chat:
    """Tries an export, then a score sheet, then pasted text. An unknown file has no source."""
    if choices:
        return read_score_sheets(sheets(data), choices, record) or Chat(source="", shared=())
    transcript = Transcript(limits)
    export = _chat_of(recognition.exported_messages(data, transcript), transcript)
    if export.source not in _MAY_BE_A_SHEET or _has_found_something(export):
        return export
    unknown_table = None
    if recognition.may_be_score_sheet(data):
        try:
            if sheet := read_score_sheets(sheets(data), choices, record):
                return sheet
        except UnknownTableError as error:
            if _has_headings(error) or not recognition.has_any_share(data):
                raise
            unknown_table = error
    transcript = Transcript(limits)
    shares = _chat_of(recognition.pasted_messages(data, transcript), transcript)
    if unknown_table and shares.is_empty:
        raise unknown_table
    return shares if _has_found_something(shares) else export


def _has_found_something(chat: Chat) -> bool:
    """Says whether it has a result, or something like one that was skipped."""
    return bool(chat.skipped) or not chat.is_empty


def _has_headings(table: UnknownTableError) -> bool:
    """Tells a table with shares in its cells from pasted shares that happen to have commas."""
    return sum(column.name.isalpha() for column in table.layout.columns) > 2


def _chat_of(messages: Iterable[Message], transcript: Transcript) -> Chat:
    """Keeps each player's first share of a puzzle, and adds what Discord's summaries say."""
    latest = latest_puzzle()
    found, summaries = _gather(messages, transcript, latest)
    if all(_SORTABLE_TIME.fullmatch(message.sent) for message, _ in found):
        found.sort(key=lambda one: one.message.sent)  # some exports put the newest first

    shared_names = _shared_names(found)
    firsts: dict[Key, Result] = {}
    unsigned: list[Unsigned] = []
    skipped: list[Skipped] = []
    for message, outcome in found:
        if isinstance(outcome, str):
            skipped.append(Skipped(message.where, message.person, outcome))
        elif not message.signed and message.person in shared_names:
            unsigned.append(Unsigned(message.where, outcome))
        elif outcome.key in firsts:
            skipped.append(Skipped(message.where, message.person, _REPEATED))
        else:
            firsts[outcome.key] = outcome

    shared = list(firsts.values())
    inferred, undated = read_summaries(summaries, transcript, shared, latest)
    skipped += [Skipped(one.where, "", "The summary's date cannot be used.") for one in undated]
    people = [result.player for result in shared + inferred]
    people += [one.player for one in skipped if one.player]
    names = transcript.display_names(people)
    changed = {person: name for person, name in names.items() if person != name}
    return Chat(
        transcript.source,
        shared=tuple(merge_names(shared, changed)),
        inferred=tuple(merge_names(inferred, changed)),
        skipped=tuple(Skipped(one.where, names.get(one.player, ""), one.reason) for one in skipped),
        unsigned=tuple(unsigned),
        unused=tuple(transcript.unused),
    )


def _gather(
    messages: Iterable[Message], transcript: Transcript, latest: int
) -> tuple[list[_Found], list[Message]]:
    """Keeps only what looks like a result, and the summaries of Discord's app."""
    found: list[_Found] = []
    summaries: list[Message] = []
    summarised = 0  # about how many results the summaries hold
    for message in messages:
        refusal = message.refusal
        if message.bot and not refusal and is_summary(message.text):
            summaries.append(message)
            summarised += max(message.text.count("@"), len(message.text) // 100)
        else:
            if message.bot and not refusal:
                refusal = "A bot posted it."
            bare = message._replace(text="")
            outcomes = read_shares(message.text, message.person, latest)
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
