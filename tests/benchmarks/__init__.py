import os

# No benchmark, nor any program that it starts, may ask the public record of answers.
os.environ["WORDLE_PAST_ANSWERS"] = "off"
