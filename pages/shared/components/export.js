// The export menu's entries that need the browser: a chart as an image, and the page's address.
const WIDTH = 880;
const MARGIN = 28;
const FONT = "Helvetica, Arial, sans-serif"; // an image cannot use the page's web font

function svgNode(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

function wrapped(text, font) {
  const ruler = Object.assign(document.createElement("canvas").getContext("2d"), { font });
  const lines = [];
  for (const word of text.split(" ").filter(Boolean)) {
    const longer = `${lines.at(-1)} ${word}`;
    const fits = lines.length && ruler.measureText(longer).width <= WIDTH - 2 * MARGIN;
    if (fits) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

// The chart under its title and over its method and source, in the page's colours.
async function poster(data, colours) {
  const key = data.chart.trim().replace(/[^\w-]/g, "-");
  const plot = document.querySelector(`.st-key-${key} .js-plotly-plot`);
  const layout = { ...plot.layout, font: { ...plot.layout.font, family: FONT } };
  const size = { width: WIDTH - 2 * MARGIN, height: Math.max(plot.clientHeight, 400) };
  const drawn = await Plotly.toImage(
    { data: plot.data, layout },
    { format: "svg", imageDataOnly: true, ...size },
  );
  const chart = new DOMParser().parseFromString(drawn, "image/svg+xml").documentElement;

  const paper = svgNode("rect", { width: "100%", height: "100%", fill: colours.paper });
  const image = svgNode("svg", { width: WIDTH, "font-family": FONT, fill: colours.ink }, paper);
  let y = MARGIN / 2;
  function write(text, size, weight, opacity) {
    for (const line of wrapped(text, `${weight} ${size}px ${FONT}`)) {
      y += size * 1.35;
      const style = { "font-size": size, "font-weight": weight, opacity };
      image.append(svgNode("text", { x: MARGIN, y, ...style }, line));
    }
  }
  write(data.title, 22, 700, 1);
  image.append(svgNode("g", { transform: `translate(${MARGIN} ${y + 16})` }, chart));
  y += size.height + 24;
  write(data.method, 13, 400, 0.8);
  write(data.source, 13, 400, 0.8);
  image.setAttribute("height", Math.ceil(y + MARGIN));
  image.setAttribute("viewBox", `0 0 ${WIDTH} ${Math.ceil(y + MARGIN)}`);
  return new Blob([new XMLSerializer().serializeToString(image)], { type: "image/svg+xml" });
}

async function asPng(svg) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(svg) });
  await image.decode();
  const canvas = new OffscreenCanvas(2 * image.width, 2 * image.height);
  canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return canvas.convertToBlob();
}

function save(blob, download) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export default function ({ parentElement: menu, data }) {
  function entry(label, act) {
    const button = Object.assign(document.createElement("button"), { textContent: label });
    button.onclick = () => act(button);
    return button;
  }
  function image() {
    const theme = getComputedStyle(menu);
    const [paper, ink] = ["background", "text"].map((part) =>
      theme.getPropertyValue(`--st-${part}-color`),
    );
    return poster(data, { paper, ink });
  }
  async function copy(button) {
    const value = (data.page || location.origin + location.pathname) + location.search;
    try {
      await navigator.clipboard.writeText(value);
      button.textContent = data.labels.copied;
    } catch {
      // No clipboard over plain HTTP, or in a strict frame.
      const box = Object.assign(document.createElement("input"), { value, readOnly: true });
      button.replaceWith(box);
      box.select();
    }
  }
  const images = [
    entry(data.labels.png, async () => save(await asPng(await image()), `${data.name}.png`)),
    entry(data.labels.svg, async () => save(await image(), `${data.name}.svg`)),
  ];
  menu.classList.add("wl-export");
  menu.replaceChildren(entry(data.labels.link, copy), ...(data.chart ? images : []));
}
