"""A chance in the words that people use for one: "1 time in 6"."""

from fractions import Fraction

from wordle_core.i18n import _

_LARGEST_SIMPLE_FRACTION = 6


def times_in(chance: float) -> str:
    """Word a chance above 0 as "1 time in 6", "2 times in 3" or "every time"."""
    if chance > 1 - 1e-9:
        return _("every time")
    simple = Fraction(chance).limit_denominator(_LARGEST_SIMPLE_FRACTION)
    if simple == 1:
        return _("nearly every time")
    if simple.numerator > 1:
        return _("{times} times in {tries}", times=simple.numerator, tries=simple.denominator)
    return _("1 time in {tries:,}", tries=one_in(chance))


def one_in(chance: float) -> int:
    """Return the N of "1 in N", to two significant figures."""
    return round(float(f"{1 / chance:.2g}"))
