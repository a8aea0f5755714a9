"""How large a picture may be. Light to import."""

from wordle_core.memory import MB

MAX_BYTES = 10 * MB
MAX_PIXELS = 10_000_000  # a 4K screen fits, and decodes within the memory that a server can spare
TOO_MANY_BYTES = f"This picture is over {MAX_BYTES // MB} MB. Crop it first."
TOO_MANY_PIXELS = f"This picture has over {MAX_PIXELS // 10**6} million pixels. Crop it first."
