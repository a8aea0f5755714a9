"""What the kernels need to know of a simulated player. Importing this does not load Numba."""

from typing import NamedTuple


class Habits(NamedTuple):
    """How people decide. The defaults are where a fit starts."""

    # Log odds of a probe: a word played for its letters alone.
    probe_second: float = -2.5  # as the second guess
    probe_third: float = -2.5
    probe_later: float = -0.5  # for each turn after that
    probe_greens: float = -0.7  # for each one known
    probe_yellows: float = 0.2
    probe_spread: float = 1.1  # between players
    probe_focus: float = 2.0  # log weight of splitting the fitting words, against common letters
    # Log odds of being stuck: no word that fits comes to mind.
    stuck: float = -2.0
    stuck_second: float = -0.8
    stuck_last: float = -0.7
    stuck_greens: float = -0.3
    stuck_yellows: float = -0.3
    stuck_first_letter: float = -0.2
    stuck_choice: float = -0.5  # for the log weight of all the words that fit
    stuck_skill: float = -1.2
    stuck_probes: float = -1.0  # log odds that a stuck player probes, and does not overlook a clue
    # Log weights in the choice among fitting words.
    splitting: float = 1.5  # for letters that divide them evenly
    same_start: float = 0.3  # for the log weight of those with the same first letter
    reuse: float = 0.4  # for using a found letter a second time
    grasp_spread: float = 0.6  # between players, in how well they know a word
