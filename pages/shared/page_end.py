"""Ending a page early."""

from typing import NoReturn


class PageEnded(Exception):  # noqa: N818
    """Ends a page. The entry script catches it, so that the run counts as complete."""


def end_page() -> NoReturn:
    """Use this for `st.stop`, which leaves the last run's timed fragments ticking into a void."""
    raise PageEnded
