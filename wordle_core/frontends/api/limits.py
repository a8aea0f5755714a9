"""What one caller may ask of the server."""

MOST_BODY_BYTES = 16 * 1024
MOST_SOLVE_BODY_BYTES = 256 * 1024  # room for a weight for every answer, and for past answers
DEFAULT_RATE = 2000  # requests a second, from one address to one worker
RATE_VARIABLE = "WORDLE_API_RATE"  # how the command line tells its workers
MOST_SOLVER_SECONDS = 10  # a search stops itself well before; this ends one that has not
PASSING_SECONDS = 0.5  # a search as short as this need not wait behind a long one
MOST_SEARCHES = 8  # running or waiting, in one worker
