"""What makes an answer hard. `taken` has a row for each answer and a column for each strategy."""

from collections import defaultdict
from collections.abc import Iterable

import pandas as pd

REPEATS = ("No repeat", "One letter repeated", "More repeats")


def families(words: Iterable[str], least: int) -> dict[str, list[str]]:
    """Words that differ in one place only, such as _IGHT, largest family first."""
    groups = defaultdict(list)
    for word in words:
        for place in range(len(word)):
            groups[f"{word[:place]}_{word[place + 1 :]}"].append(word)
    large = [(shape, members) for shape, members in groups.items() if len(members) >= least]
    return dict(sorted(large, key=lambda family: (-len(family[1]), family[0])))


def answer_difficulty(taken: pd.DataFrame) -> pd.DataFrame:
    """A row for each answer, hardest first."""
    largest_family: dict[str, str] = {}
    for shape, members in families(taken.index, least=3).items():
        for word in members:
            largest_family.setdefault(word, shape)
    frame = pd.DataFrame(
        {"mean": taken.mean(axis=1), "best": taken.min(axis=1), "worst": taken.max(axis=1)}
    ).reset_index()
    frame["family"] = [largest_family.get(word, "") for word in frame["answer"]]
    frame["repeats"] = [REPEATS[min(len(word) - len(set(word)), 2)] for word in frame["answer"]]
    return frame.sort_values(["mean", "answer"], ascending=[False, True], ignore_index=True)


def trap_families(taken: pd.DataFrame, least: int = 5) -> pd.DataFrame:
    means, worsts = taken.mean(axis=1).to_dict(), taken.max(axis=1).to_dict()
    return pd.DataFrame(
        [
            (
                shape,
                len(members),
                sum(means[word] for word in members) / len(members),
                max(worsts[word] for word in members),
                ", ".join(members),
            )
            for shape, members in families(taken.index, least).items()
        ],
        columns=["family", "size", "mean", "worst", "members"],
    )


def repeat_effect(taken: pd.DataFrame) -> pd.DataFrame:
    """Each strategy's mean on answers with and without a repeated letter."""
    repeats = pd.Series([len(set(word)) < len(word) for word in taken.index], taken.index)
    frame = pd.DataFrame({"plain": taken[~repeats].mean(), "repeated": taken[repeats].mean()})
    frame["extra"] = frame["repeated"] - frame["plain"]
    return frame.rename_axis("strategy").reset_index()
