// Replaces each static SVG with a live Vega view, laid out for the width that it has.

// `ast` makes Vega interpret expressions instead of compiling them, which the page's policy forbids.
const EMBED_OPTIONS = {
  ast: true,
  renderer: "svg",
  actions: false,
  defaultStyle: false,
  tooltip: () => {}, // js/marks.js shows them, for fingers and keys as well
};
const LEAST_LABEL_PX = 10;

// The width to which a chart can shrink while its smallest label is still legible.
function leastWidth(svg) {
  const sizes = [...svg.querySelectorAll("text[font-size]")].map((label) => parseFloat(label.getAttribute("font-size")));
  return svg.viewBox.baseVal.width * LEAST_LABEL_PX / Math.min(...sizes);
}

async function goLive(area) {
  const still = area.querySelector("svg");
  const needed = leastWidth(still);
  await loadData("assets/vega.js");
  const { specs } = await loadData(area.dataset.script);
  let shown, embedded;

  async function layOut() {
    if (!area.clientWidth) return;
    const fits = area.clientWidth > needed;
    const layout = fits || !specs.narrow ? "wide" : "narrow";
    if (layout !== shown) {
      const holder = element("div", { className: "drawing" });
      area.append(holder);
      const drawn = await vegaEmbed(holder, specs[layout], EMBED_OPTIONS);
      embedded?.finalize();
      [shown, embedded] = [layout, drawn];
      present(holder, still.getAttribute("aria-label"));
    }
    area.classList.add("live");
    area.classList.toggle("narrow", layout === "narrow");
    area.classList.toggle("fitted", fits);
    area.dispatchEvent(new Event("drawn", { bubbles: true }));
  }

  // Vega-Lite keeps the series that the legend has isolated in this data set.
  const isIsolated = ({ name }) => name === "isolated_store";
  document.addEventListener("clear", () => embedded?.vgSpec.data.some(isIsolated) && embedded.view.data("isolated_store", []).runAsync());
  let queue = Promise.resolve();
  new ResizeObserver(() => (queue = queue.then(layOut))).observe(area);
}

// Shows a finished drawing in place of the one before it, with the same name and hooks as the static SVG.
function present(holder, name) {
  const svg = holder.querySelector("svg");
  for (const attribute of ["role", "aria-roledescription", "aria-label"]) holder.removeAttribute(attribute);
  svg.setAttribute("role", "img");
  svg.setAttribute("aria-label", name);
  for (const mark of svg.querySelectorAll(".role-mark > *")) {
    const { datum, tooltip } = mark.__data__ ?? {};
    if (!tooltip) continue;
    mark.dataset.tip = tooltip;
    if (datum.point != null) mark.dataset.point = datum.point;
  }
  while (holder.previousSibling) holder.previousSibling.remove();
  holder.classList.remove("drawing");
}

// Vega is fetched after the page has loaded, and only once a chart is near the screen.
addEventListener("load", () => {
  const nearby = new IntersectionObserver((changes) => {
    for (const { target } of changes.filter((change) => change.isIntersecting)) {
      nearby.unobserve(target);
      goLive(target).catch(() => {}); // without its scripts, the static chart stays
    }
  }, { rootMargin: "600px" });
  for (const area of document.querySelectorAll(".chart[data-script]")) nearby.observe(area);
});
