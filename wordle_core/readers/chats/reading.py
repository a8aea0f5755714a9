"""From an export to its results."""

from datetime import UTC, datetime

from wordle_core.errors import InputError
from wordle_core.readers.chats import pasted
from wordle_core.readers.chats.formats import transcribe
from wordle_core.readers.chats.posts import Chat, Result, Series, Skipped, merge_names
from wordle_core.readers.chats.shares import read_shares
from wordle_core.readers.chats.summaries import read_summaries
from wordle_core.readers.chats.unpacking import PAGE_LIMITS, Limits, text_of
from wordle_core.rules.daily import puzzle_number


def read_chat(data: bytes, limits: Limits = PAGE_LIMITS) -> Chat:
    transcript = transcribe(text_of(data, limits))
    latest = puzzle_number(datetime.now(UTC).date()) + 1  # it is tomorrow somewhere
    firsts: dict[tuple[str, Series, int], Result] = {}
    refused: list[tuple[str, str, str]] = []
    for message in transcript.messages:
        for found in read_shares(message.text, message.person, latest):
            if isinstance(found, str) or message.refusal:
                reason = message.refusal or str(found)
            elif (key := (found.player, found.series, found.puzzle)) in firsts:
                reason = "The player had posted that puzzle already, and the first counts."
            else:
                firsts[key] = found
                continue
            refused.append((message.where, message.person, reason))
    if transcript.source == pasted.SOURCE and not (firsts or refused):
        raise InputError(
            "This is not a WhatsApp, Telegram or Discord export, and it holds no Wordle share."
        )

    shared = list(firsts.values())
    inferred, undated = read_summaries(transcript, shared, latest)
    refused += [(summary.where, "", "The summary's date cannot be used.") for summary in undated]
    people = [result.player for result in shared + inferred]
    names = transcript.display_names(people + [person for _, person, _ in refused if person])
    changed = {person: name for person, name in names.items() if person != name}
    return Chat(
        transcript.source,
        tuple(merge_names(shared, changed)),
        tuple(merge_names(inferred, changed)),
        tuple(Skipped(where, names.get(person, ""), reason) for where, person, reason in refused),
    )
