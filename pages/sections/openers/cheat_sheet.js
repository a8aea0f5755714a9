// The best guess after each colouring of the openers: tiles to tap, and the whole sheet to print.
const MARKS = "-YG";
const STATES = { G: "correct", Y: "present", "-": "absent" };

function make(tag, className, ...children) {
  const node = Object.assign(document.createElement(tag), { className });
  node.append(...children);
  return node;
}

function tiles(word, pattern, tag) {
  const row = [...word].map((letter, place) => {
    const tile = make(tag, "tile", letter);
    tile.dataset.state = STATES[pattern[place]];
    tile.setAttribute("aria-label", `${letter} ${tile.dataset.state}`);
    return tile;
  });
  return make("span", "row", ...row);
}

function sheetOf({ openers, lines }) {
  const order = ({ patterns }) => [...patterns.join("")].map((m) => MARKS.indexOf(m)).join("");
  const entries = lines
    .toSorted((one, other) => order(one).localeCompare(order(other)))
    .map(({ patterns, guess }) => {
      const rows = patterns.map((pattern, turn) => tiles(openers[turn], pattern, "span"));
      return make("li", "", ...rows, make("b", "", guess));
    });
  const sheet = make("ul", "sheet", ...entries);
  sheet.style.setProperty("--tiles", [...openers.join("")].length);
  return sheet;
}

// The line whose colours these are. Hard mode skips a second opener that would be illegal, so a
// line may have fewer patterns than there are openers.
function lineFor(lines, patterns) {
  return lines.find((line) => line.patterns.every((part, turn) => part === patterns[turn].join("")));
}

// The marks of the tiles to tap, which start all grey if some answer gives that, and else as the
// commonest colouring. They are kept on the window, since a new search takes the sheet away.
function marksOf({ openers, lines }) {
  const kept = (window.cheatSheetMarks ??= new Map());
  const key = openers.join(" ");
  if (!kept.has(key)) {
    const grey = openers.map((word) => [...word].map(() => "-"));
    const start = lineFor(lines, grey) ?? lines[0];
    const marks = grey.map((row, turn) => [...(start?.patterns[turn] ?? row)]);
    kept.set(key, marks);
  }
  return kept.get(key);
}

function finderOf({ openers, lines }) {
  const patterns = marksOf({ openers, lines });
  const rows = openers.map((word, turn) => tiles(word, patterns[turn], "button"));
  const verdict = make("p", "verdict");
  verdict.setAttribute("role", "status");

  function update() {
    const line = lineFor(lines, patterns);
    const played = line?.patterns.length ?? rows.length;
    rows.forEach((row, turn) => (row.hidden = turn >= played));
    if (patterns.some((marks) => marks.every((mark) => mark === "G"))) {
      verdict.replaceChildren("Solved!");
    } else if (line) {
      const left = `${line.words.toLocaleString("en")} ${line.words === 1 ? "word" : "words"} left`;
      verdict.replaceChildren("Play ", make("b", "", line.guess), ` · ${left}`);
    } else {
      verdict.replaceChildren("No answer gives these colours.");
    }
  }
  rows.forEach((row, turn) =>
    [...row.children].forEach((tile, place) => {
      tile.onclick = () => {
        const mark = MARKS[(MARKS.indexOf(patterns[turn][place]) + 1) % MARKS.length];
        patterns[turn][place] = mark;
        tile.dataset.state = STATES[mark];
        tile.setAttribute("aria-label", `${tile.textContent} ${STATES[mark]}`);
        update();
      };
    }),
  );
  update();
  return make("div", "finder", ...rows, verdict);
}

// From a frame of its own, which leaves the rest of the app off the paper.
function print(data, root, className) {
  document.querySelector("iframe.wl-paper")?.remove();
  const frame = make("iframe", "wl-paper");
  frame.style.cssText = "position: fixed; width: 0; height: 0; border: 0";
  document.body.append(frame);
  const styles = [...root.querySelectorAll("style")].map((style) => style.cloneNode(true));
  const heading = [make("h3", "", data.title), make("p", "", data.method)];
  frame.contentDocument.body.append(...styles, make("div", className, ...heading, sheetOf(data)));
  frame.contentWindow.print();
}

export default function ({ parentElement: root, data: { json } }) {
  if (root.drawn === json) return;
  root.drawn = json;
  const data = JSON.parse(json);
  const className = data.highContrast ? "cheat high-contrast" : "cheat";
  const button = make("button", "print", "Print the sheet");
  button.onclick = () => print(data, root, className);
  root.querySelector(".cheat")?.remove();
  root.append(make("div", className, finderOf(data), button, sheetOf(data)));
}
