// Ends every page: stores what the page changed, and keeps the theme the same on all pages.
export default (component) => {
  const data = JSON.parse(component.data.json);
  const store = new LocalStore();
  store.applyWrites(data);
  if (store.failing) window.dispatchEvent(new Event(STORAGE_FAILED));
  window.wordleLabTheme ??= shareTheme(data.pages);
};

// Streamlit remembers the theme only for the address at which this tab was loaded.
function shareTheme(pages) {
  const loadedAt = new URL(performance.getEntriesByType("navigation")[0].name).pathname;
  const root = loadedAt.replace(/[^/]*$/, "");
  const place = (path) => `stActiveTheme-${path}-v2`;
  const copy = () =>
    attempt(() => {
      const theme = localStorage.getItem(place(loadedAt));
      if (theme) ["", ...pages].forEach((page) => localStorage.setItem(place(root + page), theme));
    });
  window.addEventListener("pagehide", copy);
  window.addEventListener("click", () => setTimeout(copy, 200), true);
  return copy;
}
