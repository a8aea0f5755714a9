"""Film the opening race as docs/watch.webp: python -m docs.film_watch

It needs Chromium and the development extras. The page's clock is moved by hand, a frame at a time,
so the film is as smooth on a slow machine as on a fast one.
"""

import io
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageOps
from playwright.sync_api import Page, sync_playwright

from tests.programs import App, launch_chromium

FILM = Path(__file__).with_name("watch.webp")
MOST_BYTES = 1_500_000
WIDTH = 760  # pixels
MARGIN = 16
FRAME_MS = 100
GLIDE_MS = 1500  # by when a step's dots have landed
FIRST_STEP = "1-choose"
# How long to rest on each step, in milliseconds. The film passes over those that are not named.
RESTS = {
    "1-split": 1400,
    "1-reveal": 1000,
    "2-choose": 1800,
    "2-split": 2400,
    "2-reveal": 1600,
    "3-choose": 1200,
    "all": 3000,
}

# Stops the page's clock. `race.advance(milliseconds)` then moves the dots, tiles and bars on.
_STOP_THE_CLOCK = """race => {
  let now = performance.now();
  const waiting = [];
  performance.now = () => now;
  window.requestAnimationFrame = draw => waiting.push(draw);
  race.advance = milliseconds => {
    now += milliseconds;
    for (const draw of waiting.splice(0)) draw(now);
    for (const animation of race.getAnimations({subtree: true})) {
      animation.pause();
      animation.began ??= now - milliseconds;
      animation.currentTime = now - animation.began;
    }
  };
}"""


class Frame(NamedTuple):
    picture: Image.Image
    milliseconds: int


def film(page: Page) -> Iterator[Frame]:
    """Step through the race that the page shows, and yield each frame."""
    race = page.locator(".frame[data-step]")
    box = race.bounding_box()
    assert box
    box["x"] -= MARGIN
    box["width"] += 2 * MARGIN
    box["y"] -= MARGIN / 2
    box["height"] += MARGIN
    race.evaluate(_STOP_THE_CLOCK)

    def shoot(milliseconds: int) -> Frame:
        picture = Image.open(io.BytesIO(page.screenshot(clip=box)))
        return Frame(picture.convert("RGB"), milliseconds)

    yield shoot(1400)
    while race.get_attribute("data-step") != "all":
        page.keyboard.press("ArrowRight")
        rest = RESTS.get(race.get_attribute("data-step") or "")
        for elapsed in range(FRAME_MS, GLIDE_MS + 1, FRAME_MS):
            race.evaluate("(race, milliseconds) => race.advance(milliseconds)", FRAME_MS)
            if rest:
                yield shoot(rest if elapsed == GLIDE_MS else FRAME_MS)


def save(frames: list[Frame]) -> None:
    first, *others = (ImageOps.contain(frame.picture, (WIDTH, WIDTH)) for frame in frames)
    first.save(
        FILM,
        save_all=True,
        append_images=others,
        duration=[frame.milliseconds for frame in frames],
        loop=0,
        quality=33,
        # Key frames are large, so there is one for each step, which clears what the last left.
        kmin=GLIDE_MS // FRAME_MS - 1,
        kmax=GLIDE_MS // FRAME_MS,
    )


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as home,
        App(home, WORDLE_PAST_ANSWERS="off") as app,
        sync_playwright() as playwright,
    ):
        page = launch_chromium(playwright).new_page(viewport={"width": 960, "height": 740})
        page.goto(f"{app.url}/watch?step={FIRST_STEP}")
        page.locator(".lane").first.wait_for(timeout=120_000)
        page.wait_for_timeout(3000)  # for the fonts, and the first bars
        frames = list(film(page))
    save(frames)
    size = FILM.stat().st_size
    print(f"{FILM}: {len(frames)} frames, {size:,} bytes")
    if size > MOST_BYTES:
        raise SystemExit(f"That is over {MOST_BYTES:,} bytes, which is too much for a README.")


if __name__ == "__main__":
    main()
