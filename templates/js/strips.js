// The summary's strips of dots are laid out by the page, not by Vega, and lead to their figures.

for (const area of document.querySelectorAll(".chart.strips")) {
  new ResizeObserver(() => area.dispatchEvent(new Event("drawn"))).observe(area);
  area.addEventListener("choose", ({ target }) => location.assign(target.closest("a").href));
}
