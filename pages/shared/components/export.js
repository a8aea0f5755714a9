// The export menu's entries that need the browser: a chart as an image, and the page's address.
const WIDTH = 880;
const FONT = "Helvetica, Arial, sans-serif"; // an image cannot use the page's web font

// Plotly does not wrap text, and reads tags in it.
function lines(text, letters) {
  const found = text.match(new RegExp(`\\S.{0,${letters}}(?=\\s|$)|\\S+`, "gu")) ?? [];
  return found.map((line) => line.replaceAll("&", "&amp;").replaceAll("<", "&lt;"));
}

// Saves the chart under its title, notes and source, in the page's colours.
async function saveImage(data, format, theme) {
  const key = data.chart.trim().replace(/[^\w-]/g, "-");
  const plot = document.querySelector(`.st-key-${key} .js-plotly-plot`);
  const [paper, color] = ["background", "text"].map((part) =>
    theme.getPropertyValue(`--st-${part}-color`),
  );
  const heading = lines(data.title, 68);
  const notes = [data.notes, data.source].flatMap((text) => lines(text, 125));
  const top = 80 + plot.layout.margin.t + 29 * heading.length + 17 * notes.length;
  const title = {
    text: heading.join("<br>"),
    font: { size: 22, weight: 700, color, family: FONT },
    subtitle: { text: notes.join("<br>"), font: { size: 13, color, family: FONT } },
    ...{ x: 0, y: 1, xanchor: "left", yanchor: "top", pad: { l: 28, t: 36 } },
  };
  const layout = {
    ...structuredClone(plot.layout),
    title,
    font: { ...plot.layout.font, family: FONT },
    margin: { l: 28, r: 28 + plot.layout.margin.r, t: top, b: 28 },
    paper_bgcolor: paper,
  };
  const size = { width: WIDTH, height: top + Math.max(plot.clientHeight, 400), scale: 2 };
  const href = await Plotly.toImage({ data: plot.data, layout }, { format, ...size });
  // Plotly's own download clicks in the page, which would close the menu.
  Object.assign(document.createElement("a"), { href, download: `${data.name}.${format}` }).click();
}

export default function ({ parentElement: menu, data }) {
  function entry(label, act) {
    const button = Object.assign(document.createElement("button"), { textContent: label });
    button.onclick = () => act(button);
    return button;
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
  const images = ["png", "svg"].map((format) =>
    entry(data.labels[format], () => saveImage(data, format, getComputedStyle(menu))),
  );
  menu.classList.add("wl-export");
  menu.replaceChildren(entry(data.labels.link, copy), ...(data.chart ? images : []));
}
