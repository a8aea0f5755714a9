"""The board component's words, in the player's language."""

from wordle_core.i18n import _
from wordle_core.rules.game import Rules, Variant
from wordle_core.rules.words import WordList

_EXAMPLES = {
    "en": "crane pilot vague speed",
    "id": "cinta pilot sabun massa",
    "es": "campo libro salud perro",
    "de": "creme liebe kraut kasse",
    "fr": "chien livre atout belle",
    "ru": "слово книга парус касса",
}


def board_text() -> dict[str, str]:
    return {
        # The brackets mark its two links.
        "purpose": _("Play Wordle, [explore statistics] and [compare solver bots]."),
        "about": _(
            "A solver is a program that plays Wordle. See how the best ones think, "
            "and have each of your own games reviewed, guess by guess."
        ),
        "doors": _("More from the Lab"),
        "door_watch": _("Watch a solver play"),
        "door_watch_hint": _("See thousands of words narrow down to one."),
        "door_openers": _("How good is my opener?"),
        "door_openers_hint": _("Rank your first guess among all the others."),
        "door_hardest": _("The hardest words"),
        "door_hardest_hint": _("Which answers catch people out, and why."),
        "modes": _("Kind of game"),
        "daily": _("Daily"),
        "practice": _("Practice"),
        "archive": _("Archive"),
        "board": _("Board"),
        "row": _("Row"),
        "keyboard": _("Keyboard"),
        "backspace": _("Backspace"),
        "empty": _("Empty"),
        "correct": _("correct"),
        "present": _("in the word, elsewhere"),
        "absent": _("absent"),
        "too_short": _("Not enough letters"),
        "try_again": _("Please try again"),
        "reconnecting": _("Reconnecting. Your guess is kept."),
        "close": _("Close"),
        "help": _("How to play"),
        "help_daily": _(
            "A new daily puzzle comes at your midnight. Its word is our own, and not the one in "
            "the New York Times (NYT). You can practise as often as you like."
        ),
        "help_blanks": _("To leave a blank while you think, press space or tap the next tile."),
        "blanks_left": _("Fill in the blanks"),
        "keep_trying": _("Keep trying"),
        "reveal": _("Show the answer"),
        "welcome": _("This is not the NYT's word. For theirs:"),
        "to_helper": _("Get a hint"),
        "to_review": _("Review a game"),
        "nyt_review": _("Review today's NYT game"),
        "see_list": _("See the list"),
        "settings": _("Settings"),
        "list": _("Word list"),
        "variant": _("Variant"),
        "variant_hint": _("Find several words at once, or one that dodges your guesses."),
        "difficulty": _("Difficulty"),
        "difficulty_hint": _(
            "Hard: each guess must use the green and yellow letters so far. "
            "Ultra: it must fit every clue."
        ),
        "language": _("App language"),
        "contrast": _("High contrast"),
        "contrast_hint": _("Orange and blue tiles. Dark mode is in the ⋮ menu."),
        "own_list": _("Your own list"),
        "give_up": _("Give up this game"),
        "really_give_up": _("Really give up? It counts as a loss"),
        "archive_title": _("Play a past puzzle"),
        "archive_hint": _("These games count in your stats, but not towards a streak."),
        "day": _("Day"),
        "play": _("Play"),
        "challenge": _("Set a challenge"),
        "challenge_hint": _(
            "Choose a word for a friend to guess, and send them the link. "
            "It does not give the word away."
        ),
        "your_word": _("Your word"),
        "make_link": _("Make link"),
        "to_copy": _("Text to copy"),
        "copy": _("Copy"),
        "copied": _("Copied"),
        "copy_above": _("Copy it above"),
        "see_result": _("See result"),
        "distribution": _("Games by guesses taken"),
        "reviewing": _("The coach is looking at your game…"),
        "next_puzzle": _("Next puzzle"),
        "new_puzzle": _("A new puzzle is ready"),
        "meaning": _("Look up the word"),
        "race": _("Race the solvers"),
        "share": _("Share"),
        "review": _("Review"),
        "my_stats": _("My stats"),
        "backup": _("Keep your history: save a backup"),
        "pass_on": _("Copy a link to this game"),
    }


def examples(words: WordList) -> list[tuple[str, str, str]]:
    """Return words in the list's language, each with its marked tiles and what they mean."""
    first, second, third, double = _EXAMPLES.get(words.language or "en", _EXAMPLES["en"]).split()
    green = first[0].upper()
    yellow = second[1].upper()
    grey = third[3].upper()
    repeated = _(
        "{letter} is in the word just once. A repeated letter is grey when the word has no more.",
        letter=double[2].upper(),
    )
    return [
        (first, "G....", _("{letter} is in the word, in this place.", letter=green)),
        (second, ".Y...", _("{letter} is in the word, somewhere else.", letter=yellow)),
        (third, "...-.", _("{letter} is not in the word.", letter=grey)),
        (double, "..Y-.", repeated),
    ]


def goal(rules: Rules) -> str:
    """Say what the player must do, for the top of How to play."""
    if rules.variant is Variant.ADVERSARY:
        aim = _(
            "The word keeps changing to dodge your clues. Corner it in {turns} guesses.",
            turns=rules.max_guesses,
        )
    elif rules.boards > 1:
        aim = _(
            "Find {boards} words in {turns} guesses. Each guess goes on every board.",
            boards=rules.boards,
            turns=rules.max_guesses,
        )
    else:
        aim = _("Find the word in six guesses.")
    return aim + " " + _("After each one, the tiles show how close you were.")


def praise(spare_guesses: int) -> str:
    """Return a won game's title, which is the warmer the more guesses were left."""
    words = (_("Just in time!"), _("Got it!"), _("Nicely done!"), _("Very sharp!"), _("Brilliant!"))
    return words[spare_guesses] if spare_guesses < len(words) else _("Unbelievable!")
