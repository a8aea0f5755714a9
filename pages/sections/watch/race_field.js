// A canvas of dots, which glide from one scene to the next.

const GLIDE_MS = 1500;
const STAGGER = 0.5; // the share of a glide over which the dots set off
const DIMMED = 0.2; // the opacity of words that have been ruled out
const FLIP_SHARE = 0.4; // of a glide, for which a group waits for the tiles before it lights up
const MOST_ROUND_IN_MOTION = 600; // squares are far quicker, and look the same while they move
const FINGER_PX = 22;

const clamp = (share) => Math.min(1, Math.max(0, share));
const ease = (t) => (t < 0.5 ? 4 * t ** 3 : 1 - (2 - 2 * t) ** 3 / 2);
const between = (from, to, share) => from + (to - from) * share;
const scatter = (dot) => (dot * 0.618034) % 1; // an even spread from 0 to 1, fixed for each dot
const wantsStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

class Field {
  #from = EMPTY_SCENE;
  #scene = EMPTY_SCENE;
  #started = 0;
  #frame;
  #paint;
  #theme;
  #selected = null;

  // `words` are the dots' words, and `ringed` is the dot to mark, if any.
  constructor(canvas, { words, colour, ringed }) {
    Object.assign(this, { canvas, words, colour, ringed });
    this.#paint = canvas.getContext("2d");
  }

  get groups() {
    return this.#scene.groups;
  }

  // The box of an element that lies over the canvas, in the canvas's own pixels.
  areaOf(node) {
    const [outer, inner] = [this.canvas.getBoundingClientRect(), node.getBoundingClientRect()];
    return { x: inner.x - outer.x, y: inner.y - outer.y, width: inner.width, height: inner.height };
  }

  // A scene's `lit` group, if it has one, is shown bright and the others dim.
  show(scene, { animate }) {
    cancelAnimationFrame(this.#frame);
    this.#from = this.#scene;
    this.#scene = scene;
    this.#selected = null;
    this.#fitCanvas();
    if (!animate || wantsStillness()) return this.#draw(1);
    this.#started = performance.now();
    this.#glide();
  }

  select(index) {
    this.#selected = this.groups[index] ?? null;
    this.#draw(this.#progress());
  }

  // The index of the group at or near a pointer, or -1.
  groupAt({ clientX, clientY }) {
    const box = this.canvas.getBoundingClientRect();
    const [x, y] = [clientX - box.x, clientY - box.y];
    const distances = this.groups.map((group) => {
      const across = Math.max(group.x - x, 0, x - group.x - group.width);
      const down = Math.max(group.y - y, 0, y - group.y - group.height);
      return group.dots.length ? Math.hypot(across, down) : Infinity;
    });
    const nearest = Math.min(...distances);
    return nearest <= FINGER_PX ? distances.indexOf(nearest) : -1;
  }

  stop() {
    cancelAnimationFrame(this.#frame);
  }

  #progress() {
    return clamp((performance.now() - this.#started) / GLIDE_MS);
  }

  #glide() {
    const progress = this.#progress();
    this.#draw(progress);
    if (progress < 1) this.#frame = requestAnimationFrame(() => this.#glide());
  }

  #fitCanvas() {
    const { canvas } = this;
    const scale = Math.min(devicePixelRatio, 2);
    canvas.width = Math.round(canvas.clientWidth * scale);
    canvas.height = Math.round(canvas.clientHeight * scale);
    this.#paint.setTransform(scale, 0, 0, scale, 0, 0);
    this.size = { width: canvas.clientWidth, height: canvas.clientHeight };
    const style = getComputedStyle(canvas);
    this.#theme = {
      text: style.color,
      paper: style.getPropertyValue("--st-background-color"),
      family: style.fontFamily,
      G: style.getPropertyValue("--correct"),
      Y: style.getPropertyValue("--present"),
      "-": "#85888b",
    };
  }

  #draw(progress) {
    const [from, scene] = [this.#from, this.#scene];
    this.#paint.clearRect(0, 0, this.size.width, this.size.height);
    const lighting = ease(clamp((progress - FLIP_SHARE) / (1 - FLIP_SHARE)));
    if (scene.spots === from.spots) {
      this.#drawGroups(scene, 1, scene.lit ? lighting : 0);
    } else {
      this.#drawGroups(from, 1 - clamp(progress * 4), 1);
      this.#drawGroups(scene, clamp((progress - 0.7) / 0.3), lighting);
    }
    for (const flock of this.#flocks(progress, lighting)) this.#drawFlock(flock, progress);
    const arrived = scene.spots === from.spots ? 1 : clamp((progress - 0.8) / 0.2);
    this.#drawTags(scene, arrived, lighting);
  }

  // Names the ringed word among the piles, and counts the largest disc until one is lit.
  #drawTags({ kind, groups, label, lit }, opacity, lighting) {
    const [largest] = groups;
    if (kind === "piles") {
      const { x, width, top, baseline } = groups.find((pile) => pile.dots.includes(this.ringed));
      const fitsInside = baseline - top > 1.7 * label;
      const y = fitsInside ? (top + baseline) / 2 : top - 2 * label;
      this.#tag(this.words[this.ringed], x + width / 2, y, label, opacity);
    } else if (kind === "discs" && largest?.pattern && largest.dots.length > 1) {
      const size = Math.min(16, Math.max(10, largest.width / 4));
      const [x, y] = [largest.x + largest.width / 2, largest.y + largest.width / 2];
      const count = largest.dots.length.toLocaleString("en");
      this.#tag(count, x, y, size, lit ? opacity * (1 - lighting) : opacity);
    }
  }

  // Writes on a small plate, which keeps the text readable over dots.
  #tag(text, x, y, size, opacity) {
    const paint = this.#paint;
    paint.font = `700 ${size}px ${this.#theme.family}`;
    const width = paint.measureText(text).width + 0.6 * size;
    const left = Math.max(0, Math.min(x - width / 2, this.size.width - width));
    paint.globalAlpha = 0.88 * opacity;
    paint.fillStyle = this.#theme.paper;
    paint.beginPath();
    paint.roundRect(left, y - 0.62 * size, width, 1.24 * size, 0.4 * size);
    paint.fill();
    paint.globalAlpha = opacity;
    this.#write(text, left + width / 2, y, size, 700);
  }

  // The dots at this moment, in flocks that share a look. Each point is [x, y, dot].
  #flocks(progress, lighting) {
    const [from, scene] = [this.#from, this.#scene];
    const glided = ease(progress);
    // Words would run into each other on the way, so they travel as dots.
    const wordsFading = from.font ? clamp(1 - 4 * progress) : 0;
    const wordsAppearing = scene.font ? clamp(4 * progress - 3) : 0;
    const size = {
      radius: between(from.radius, scene.radius, glided),
      font: between(from.font ?? scene.font, scene.font ?? from.font, glided),
      written: Math.max(wordsFading, wordsAppearing, from.font && scene.font ? 1 : 0),
    };
    const own = ({ radius, font }) => ({ radius, font, written: font ? 1 : 0 });
    const bright = { ...size, opacity: 1, points: [] };
    const dim = { ...size, opacity: between(1, DIMMED, lighting), points: [] };
    const arriving = { ...own(scene), opacity: clamp(progress * 5), points: [] };
    const fading = (from.lit ? DIMMED * 2 : 1) * clamp(1 - 1.5 * progress);
    const falling = { ...own(from), opacity: fading, points: [] };
    const lit = scene.lit && new Set(scene.lit.dots);
    // Groups gather one after another, which reads as sorting, and piles fill from the bottom.
    const orderliness = scene.groups.length > 1 ? 0.85 : 0;

    let place = 0;
    for (const [dot, [x, y]] of scene.spots) {
      const order = (scene.kind === "piles" ? dot : place++) / scene.spots.size;
      const lateness = between(scatter(dot), order, orderliness);
      const share = clamp((progress - STAGGER * lateness) / (1 - STAGGER));
      const start = from.spots.get(dot);
      if (start || progress === 1) {
        const [fromX, fromY] = start ?? [x, y];
        const flock = lit && !lit.has(dot) ? dim : bright;
        flock.points.push([between(fromX, x, ease(share)), between(fromY, y, ease(share)), dot]);
      } else if (scene.kind === "piles") {
        const [cloudX, cloudY] = this.#cloudSpot(dot);
        arriving.points.push([between(cloudX, x, ease(share)), between(cloudY, y, share ** 2), dot]);
      } else {
        arriving.points.push([x, y, dot]);
      }
    }
    for (const [dot, [x, y]] of fading > 0 ? from.spots : []) {
      const drop = progress ** 2 * this.size.height * (1.2 + 2.4 * scatter(dot));
      if (!scene.spots.has(dot)) falling.points.push([x, y + drop, dot]);
    }
    return [falling, arriving, dim, bright];
  }

  // Where a dot waits, in a cloud over the piles, before it falls on its own.
  #cloudSpot(dot) {
    const [{ x, y, height }] = this.#scene.groups;
    const [across, down] = [(dot * 0.754878) % 1, (dot * 0.56984) % 1]; // spreads them evenly
    return [x + across * (this.size.width - 2 * x), y + down * 0.45 * height];
  }

  #drawFlock({ points, radius, font, written, opacity }, progress) {
    const paint = this.#paint;
    if (written < 1) {
      paint.globalAlpha = opacity * (1 - written);
      this.#drawDots(points, radius, progress === 1 || points.length <= MOST_ROUND_IN_MOTION);
    }
    if (written > 0) {
      paint.globalAlpha = Math.min(1, opacity * 1.8) * written;
      for (const [x, y, dot] of points) this.#write(this.words[dot], x, y, font, 700);
    }
  }

  #drawDots(points, radius, round) {
    const paint = this.#paint;
    paint.fillStyle = this.colour;
    if (round) {
      for (const [x, y] of points) this.#circle(x, y, radius).fill();
    } else {
      const side = 1.77 * radius; // of a square with the circle's area
      for (const [x, y] of points) paint.fillRect(x - side / 2, y - side / 2, side, side);
    }
    const marked = points.find(([, , dot]) => dot === this.ringed);
    if (!marked || this.#scene.kind === "piles") return; // a pile has the word's tag instead
    paint.fillStyle = paint.strokeStyle = this.#theme.text;
    paint.lineWidth = 1.5;
    this.#circle(marked[0], marked[1], Math.max(radius, 1.2)).fill();
    this.#circle(marked[0], marked[1], Math.max(radius + 2.5, 4)).stroke();
  }

  #drawGroups(scene, opacity, lighting) {
    if (opacity <= 0) return;
    for (const group of scene.groups) {
      const isLit = group.dots === scene.lit?.dots;
      const fade = scene.lit && !isLit ? between(1, DIMMED * 1.5, lighting) : 1;
      if (scene.kind === "piles") this.#labelPile(group, scene, opacity);
      else if (group.pattern) this.#outline(group, scene, opacity * fade, isLit ? lighting : 0);
    }
  }

  // A group's tinted disc or card, with its colours beneath.
  #outline(group, scene, opacity, glow) {
    const paint = this.#paint;
    const { x, y, width, height, strip } = group;
    const trace = (margin) => {
      const corner = scene.kind === "cards" ? 6 + margin : width;
      paint.beginPath();
      paint.roundRect(x - margin, y - margin, width + 2 * margin, height - strip + 2 * margin, corner);
    };
    paint.fillStyle = paint.strokeStyle = this.colour;
    paint.globalAlpha = opacity * (0.16 + 0.14 * glow);
    trace(0);
    paint.fill();
    if (glow > 0 || group === this.#selected) {
      if (group === this.#selected) paint.strokeStyle = this.#theme.text;
      paint.globalAlpha = group === this.#selected ? 1 : opacity * glow;
      paint.lineWidth = 2;
      trace(glow > 0 ? 1 + 14 * (1 - glow) : 1); // the ring closes in on the group
      paint.stroke();
    }
    paint.globalAlpha = opacity;
    if (strip) this.#drawColours(group);
  }

  #drawColours({ x, y, width, height, strip, pattern }) {
    const marks = this.canvas.dir === "rtl" ? [...pattern].reverse() : [...pattern];
    const side = Math.min(strip - 3, width / marks.length - 1);
    const left = x + (width - marks.length * (side + 1) + 1) / 2;
    marks.forEach((mark, place) => {
      this.#paint.fillStyle = this.#theme[mark];
      this.#paint.fillRect(left + place * (side + 1), y + height - side, side, side);
    });
  }

  #labelPile(pile, { label }, opacity) {
    const paint = this.#paint;
    const middle = pile.x + pile.width / 2;
    paint.globalAlpha = opacity * 0.3;
    paint.fillStyle = this.#theme.text;
    paint.fillRect(pile.x, pile.baseline + 0.5, pile.width, 1);
    paint.globalAlpha = opacity;
    const name = pile.name === "1" ? "1 guess" : pile.name;
    this.#write(name, middle, pile.baseline + 3 + label / 2, label, 700);
    paint.globalAlpha = opacity * 0.8;
    const count = pile.dots.length.toLocaleString("en");
    if (pile.dots.length) this.#write(count, middle, pile.top - 2 - label / 2, label, 400);
  }

  #circle(x, y, radius) {
    this.#paint.beginPath();
    this.#paint.arc(x, y, radius, 0, 2 * Math.PI);
    return this.#paint;
  }

  #write(text, x, y, size, weight) {
    const paint = this.#paint;
    paint.fillStyle = this.#theme.text;
    paint.font = `${weight} ${size}px ${this.#theme.family}`;
    paint.textAlign = "center";
    paint.textBaseline = "middle";
    paint.fillText(text, x, y + 0.06 * size);
  }
}
