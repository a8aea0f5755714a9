"""The look of the pages' charts, built on the one that notebooks share."""

from wordle_core.frontends.charts import BLUE, GREY, HUMAN, RED, VIOLET, figure

__all__ = ["BLUE", "GREY", "HUMAN", "PEOPLE", "RED", "SCALE", "VIOLET", "figure"]

PEOPLE = [BLUE, GREY, RED, VIOLET, "#22a7c9", "#f27a2c", "#e864b4", "#a9795a"]
SCALE = [[0, "rgba(76,110,245,0.06)"], [1, BLUE]]
