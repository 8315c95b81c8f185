// The search dialog. "/" opens it, the arrow keys move through the results, and Enter opens one.

const MOST_RESULTS = 50;

function describeResults({ count, noun }) {
  if (!count) return `No ${noun} matches.`;
  return counted(count, noun) + (count > MOST_RESULTS ? `; the best ${MOST_RESULTS} are shown` : "");
}

for (const dialog of document.querySelectorAll(".search-dialog")) {
  const [input, status, list] = ["input", "[role=status]", "ol"].map((selector) => dialog.querySelector(selector));
  const hint = status.textContent;
  let updated;

  async function update() {
    const query = input.value;
    const found = await loadData("assets/search.js").then((find) => find(query, MOST_RESULTS)).catch(() => null);
    if (query !== input.value) return;
    list.replaceChildren(...(found?.results ?? []));
    if (!found) status.textContent = "The search index could not be loaded.";
    else status.textContent = query.trim() ? describeResults(found) : hint;
  }

  function open() {
    dialog.showModal();
    input.select();
    updated = update();
  }

  if (kept.query) {
    input.value = kept.query;
    open();
  }
  list.addEventListener("click", () => keep({ query: input.value }));
  dialog.addEventListener("close", () => keep({ query: "" }));

  document.querySelector(".search-button").addEventListener("click", open);
  document.addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.ctrlKey || event.metaKey || dialog.open) return;
    event.preventDefault();
    open();
  });
  input.addEventListener("input", () => (updated = update()));
  dialog.addEventListener("click", (event) => event.target.matches("dialog, button") && dialog.close());
  dialog.addEventListener("submit", async (event) => {
    event.preventDefault();
    await updated;
    list.querySelector("a")?.click();
  });
  dialog.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const stops = [input, ...list.querySelectorAll("a")];
    stops.at((stops.indexOf(document.activeElement) + step) % stops.length).focus();
  });
}
