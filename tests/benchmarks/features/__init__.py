"""Every feature's wait, by every way in: python -m tests.benchmarks.features [WORD ...]

Each feature runs once on a small and once on a large seeded input, in a process of its own with no
stored results. A figure is CPU seconds: a command's includes its start, and the others are those of
a warm program. Words on the command line choose features, as in "page" or "boards".

Each way in has a module with a table of `FEATURES`. A feature is a function that takes a `Sample`,
prepares its input in the current folder, and returns the action that is timed.
"""
