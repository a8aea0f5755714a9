"""Bytes to pixels, within limits."""

import io
import threading
import warnings

import numpy as np
from PIL import Image, ImageOps, UnidentifiedImageError
from pillow_heif import register_heif_opener

from wordle_core.errors import InputError
from wordle_core.readers.screenshots.limits import (
    MAX_BYTES,
    MAX_PIXELS,
    TOO_MANY_BYTES,
    TOO_MANY_PIXELS,
)

_FORMATS = ("PNG", "JPEG", "WEBP", "HEIF", "AVIF")
_THINNED_PIXELS = 4_000_000
_WORKING_PIXELS = 1_500_000
_ONE_AT_A_TIME = threading.Lock()  # a decoded picture can take 40 MB

register_heif_opener()
# Pillow warns of a huge picture, which we refuse ourselves, and of flaws that it reads past.
warnings.filterwarnings("ignore", module=r"PIL\.")


def open_picture(data: bytes) -> Image.Image:
    """Decode a picture: upright, in RGB, and no larger than reading needs."""
    if len(data) > MAX_BYTES:
        raise InputError(TOO_MANY_BYTES)
    try:
        with _ONE_AT_A_TIME, Image.open(io.BytesIO(data), formats=_FORMATS) as picture:
            if picture.width * picture.height > MAX_PIXELS:
                raise Image.DecompressionBombError
            # Dropping pixels is the only way to shrink that makes no full-size copy.
            thinned = shrunk(picture, _THINNED_PIXELS, Image.Resampling.NEAREST)
            picture.close()
            upright = ImageOps.exif_transpose(thinned).convert("RGB")
    except Image.DecompressionBombError:
        raise InputError(TOO_MANY_PIXELS) from None
    except UnidentifiedImageError:
        raise InputError("This is not a PNG, JPEG, WebP, HEIC or AVIF picture.") from None
    except Exception as error:  # the decoders share no kind of error
        raise InputError("This picture is damaged or cut short.") from error
    return shrunk(upright, _WORKING_PIXELS)


def is_photograph(picture: Image.Image) -> bool:
    """Say whether most pixels differ from their neighbours, as they never do in a screenshot."""
    grey = np.asarray(picture.convert("L"))
    return bool(np.count_nonzero(np.diff(grey)) > 0.6 * grey.size)


def shrunk(
    picture: Image.Image, pixels: int, method: Image.Resampling = Image.Resampling.HAMMING
) -> Image.Image:
    """Return a copy of the same shape with at most this many pixels."""
    scale = min(1.0, (pixels / (picture.width * picture.height)) ** 0.5)
    width, height = (max(1, round(side * scale)) for side in picture.size)
    return picture.resize((width, height), method)
