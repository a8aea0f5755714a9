// Where the dots of a lane stand. Each function returns a scene, and draws nothing.
//
// A scene has `spots`, a map from each dot to its [x, y]; the `radius` of a dot; a `font` size if
// the dots are written out as words; and `groups`, each a box {x, y, width, height} with its dots.

const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
const SPIRAL = 0.6; // a disc of n dots, a pitch apart, has a radius of about SPIRAL × pitch × √n
const DOT_SHARE = 0.4; // a dot's radius, as a share of the pitch
const WIDEST_PITCH = 20;
const MOST_AS_WORDS = 30;
const SMALLEST_FONT = 10;
const LETTER_WIDTH = 0.72; // of the font size
const LABELLED_WIDTH = 22; // a narrower disc has no room for its colours

// The greatest size between `low` and `high` that `fits`, or else `low`.
function largestFitting(low, high, fits) {
  if (fits(high)) return high;
  for (let step = 0; step < 12; step++) {
    const middle = (low + high) / 2;
    if (fits(middle)) low = middle;
    else high = middle;
  }
  return low;
}

// Sets boxes in centred rows, in order. Returns them with x and y, or null if they overflow.
function shelve(boxes, area, gap) {
  const rows = [];
  for (const box of boxes) {
    if (box.width > area.width) return null;
    const last = rows.at(-1);
    if (last && last.width + gap + box.width <= area.width) {
      last.boxes.push(box);
      last.width += gap + box.width;
      last.height = Math.max(last.height, box.height);
    } else {
      rows.push({ boxes: [box], width: box.width, height: box.height });
    }
  }
  const height = rows.reduce((sum, row) => sum + row.height + gap, -gap);
  if (height > area.height) return null;
  let y = area.y + (area.height - height) / 2;
  return rows.flatMap((row) => {
    let x = area.x + (area.width - row.width) / 2;
    const placed = row.boxes.map((box) => {
      const at = { ...box, x, y: y + row.height - box.height };
      x += box.width + gap;
      return at;
    });
    y += row.height + gap;
    return placed;
  });
}

function shelvedDiscs(groups, area, pitch) {
  const boxes = groups.map((group) => {
    const size = group.dots.length;
    const width = size === 1 ? 1.25 * pitch : 2 * pitch * (SPIRAL * Math.sqrt(size) + 0.4);
    const strip = group.pattern && width >= LABELLED_WIDTH ? Math.min(width / 6, 8) + 3 : 0;
    return { ...group, width, height: width + strip, strip };
  });
  return shelve(boxes, area, Math.max(1.5, 0.55 * pitch));
}

// The widest pitch at which the groups fit the area as discs.
function discPitch(groups, area) {
  return largestFitting(0.2, WIDEST_PITCH, (pitch) => shelvedDiscs(groups, area, pitch));
}

// The place of a sunflower's seed, from the middle of the flower.
function seed(index, pitch) {
  const reach = SPIRAL * pitch * Math.sqrt(index + 0.5);
  return [reach * Math.cos(index * GOLDEN_ANGLE), reach * Math.sin(index * GOLDEN_ANGLE)];
}

// Dots too small to tell apart are drawn fuller, or they would look pale.
const dotRadius = (pitch) => (pitch < 2.2 ? 0.53 : DOT_SHARE) * pitch;

// Each group as a disc of dots, set out like the seeds of a sunflower.
function discScene(groups, area, pitch) {
  const placed = shelvedDiscs(groups, area, pitch) ?? [];
  const spots = new Map();
  for (const { x, y, width, dots } of placed) {
    dots.forEach((dot, index) => {
      const [across, down] = dots.length === 1 ? [0, 0] : seed(index, pitch);
      spots.set(dot, [x + width / 2 + across, y + width / 2 + down]);
    });
  }
  return { kind: "discs", spots, radius: dotRadius(pitch), groups: placed };
}

// Unsorted dots in a low, wide area: an oval cut from a larger sunflower, so that they fill it.
function ovalScene(group, area) {
  const size = group.dots.length;
  const tall = area.height / 2 - 2;
  const roomy = (SPIRAL * WIDEST_PITCH) ** 2 * size; // the most that wide × tall need be
  const wide = Math.min(area.width / 2 - 2, 4 * tall, Math.max(tall, roomy / tall));
  const pitch = Math.min(WIDEST_PITCH, Math.sqrt((wide * tall) / size) / SPIRAL);
  const seeds = Array.from({ length: Math.ceil(1.1 * size * (wide / tall)) + 1 }, (_, index) =>
    seed(index, pitch),
  );
  const remoteness = ([x, y]) => (x / wide) ** 2 + (y / tall) ** 2;
  seeds.sort((one, other) => remoteness(one) - remoteness(other));
  const [middleX, middleY] = [area.x + area.width / 2, area.y + area.height / 2];
  const spots = new Map(
    group.dots.map((dot, index) => [dot, [middleX + seeds[index][0], middleY + seeds[index][1]]]),
  );
  return { kind: "discs", spots, radius: dotRadius(pitch), groups: [{ ...group, ...area }] };
}

// The groups as words if there is room to read them, and else as dots at most `pitch` apart.
function sceneOf(groups, area, letters, pitch = discPitch(groups, area)) {
  const isUnsorted = !groups[0].pattern;
  const isLowAndWide = area.width > 1.3 * area.height;
  const written = wordScene(groups, area, letters);
  if (written) return written;
  return isUnsorted && isLowAndWide ? ovalScene(groups[0], area) : discScene(groups, area, pitch);
}

function shelvedCards(groups, area, font, letters) {
  const cell = { width: font * (letters * LETTER_WIDTH + 0.6), height: 1.35 * font };
  const boxes = groups.map((group) => {
    const strip = group.pattern ? 0.55 * font + 3 : 0;
    const padding = 0.25 * font;
    const mostRows = Math.max(1, Math.floor((area.height - strip - 2 * padding) / cell.height));
    const columns = Math.ceil(group.dots.length / Math.min(mostRows, 6));
    const rows = Math.ceil(group.dots.length / columns);
    const width = columns * cell.width + 2 * padding;
    const height = rows * cell.height + 2 * padding + strip;
    return { ...group, width, height, strip, rows, cell, padding };
  });
  return shelve(boxes, area, 0.45 * font);
}

// Each group as a card of words, or null if there are too many to read.
function wordScene(groups, area, letters) {
  const count = groups.reduce((sum, group) => sum + group.dots.length, 0);
  const fits = (font) => shelvedCards(groups, area, font, letters);
  if (count > MOST_AS_WORDS || !fits(SMALLEST_FONT)) return null;
  const largest = Math.min(count === 1 ? 34 : 22, Math.max(14, area.height / (count === 1 ? 4 : 9)));
  const font = largestFitting(SMALLEST_FONT, largest, fits);
  const placed = fits(font);
  const spots = new Map();
  for (const { x, y, rows, cell, padding, dots } of placed) {
    dots.forEach((dot, index) => {
      const [column, row] = [Math.floor(index / rows), index % rows];
      const across = padding + (column + 0.5) * cell.width;
      spots.set(dot, [x + across, y + padding + (row + 0.5) * cell.height]);
    });
  }
  return { kind: "cards", spots, radius: font / 4, font, groups: placed };
}

// Each group as a pile of dots on a baseline. `tallest` is the largest pile of any lane.
function pileScene(groups, area, tallest) {
  const label = Math.min(15, Math.max(10, area.height / 16));
  const slot = area.width / groups.length;
  const width = 0.86 * slot;
  const room = area.height - 2 * (label + 3);
  const baseline = area.y + area.height - label - 3;
  const across = (pitch) => Math.max(1, Math.floor(width / pitch));
  const fits = (pitch) => Math.ceil(tallest / across(pitch)) * pitch <= room;
  const pitch = largestFitting(0.1, WIDEST_PITCH, fits);
  const perRow = across(pitch);
  const spots = new Map();
  const placed = groups.map((group, index) => {
    const left = area.x + (index + 0.5) * slot - (perRow * pitch) / 2;
    group.dots.forEach((dot, place) => {
      const [column, row] = [place % perRow, Math.floor(place / perRow)];
      spots.set(dot, [left + (column + 0.5) * pitch, baseline - (row + 0.5) * pitch]);
    });
    const top = baseline - Math.ceil(group.dots.length / perRow) * pitch;
    const box = { x: area.x + index * slot, y: area.y, width: slot, height: area.height };
    return { ...group, ...box, top, baseline };
  });
  return { kind: "piles", spots, radius: 1.18 * dotRadius(pitch), label, groups: placed };
}

const EMPTY_SCENE = { kind: "discs", spots: new Map(), radius: 0, groups: [] };
