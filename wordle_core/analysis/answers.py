"""What makes an answer hard for people. `means` has each answer's mean guesses, by word."""

import pandas as pd

from wordle_core.human_model.reasons import answers_with_letter, families, why_hard
from wordle_core.rules.words import WordList

CAUSES = {
    "trap": "Having look-alikes",
    "repeat": "A repeated letter",
    "letters": "A rare letter",
    "rarity": "A rare word",
}
_COMMON_LETTERS = 10


def causes(words: WordList) -> pd.DataFrame:
    """Say briefly `why` each answer is hard, and whether each of the CAUSES applies."""
    rows = {}
    for answer in words.answers:
        tags: dict[str, str] = {reason.kind: reason.tag for reason in why_hard(words, answer)}
        rows[answer] = [", ".join(tags.values()), *(kind in tags for kind in CAUSES)]
    return pd.DataFrame.from_dict(rows, orient="index", columns=["why", *CAUSES])


def helpful_letters(words: WordList, word: str, opener: str = "") -> int:
    """Count the word's different letters that are in the opener, or else among the commonest."""
    common = (letter for letter, _ in answers_with_letter(words).most_common(_COMMON_LETTERS))
    return len(set(word).intersection(opener or common))


def cause_effects(means: "pd.Series[float]", causes: pd.DataFrame) -> pd.DataFrame:
    """Give the extra guesses that words with each cause take, the costliest first."""
    plain = means[causes["why"] == ""].mean()
    rows = [
        (name, causes[kind].sum(), means[causes[kind]].mean() - plain)
        for kind, name in CAUSES.items()
    ]
    effects = pd.DataFrame(rows, columns=["cause", "words", "extra"]).dropna()
    return effects.sort_values("extra", ascending=False, ignore_index=True)


def trap_families(words: WordList, means: "pd.Series[float]", least: int) -> pd.DataFrame:
    """Group answers that differ in one place only, such as _IGHT, the largest family first."""
    rows = [
        (shape, len(members), means[members].mean(), ", ".join(members))
        for shape, members in families(words).items()
        if len(members) >= least
    ]
    frame = pd.DataFrame(rows, columns=["family", "size", "mean", "members"])
    return frame.sort_values(["size", "family"], ascending=[False, True], ignore_index=True)
