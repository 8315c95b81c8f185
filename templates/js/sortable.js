// <table data-sortable> sorts by a column: by each cell's data-sort, or else by its text.

const COLLATOR = new Intl.Collator("en", { numeric: true });

function compareCells(a, b) {
  const [first, second] = [a, b].map((cell) => cell?.dataset.sort ?? cell?.textContent.trim() ?? "");
  const difference = first - second;
  return Number.isNaN(difference) ? COLLATOR.compare(first, second) : difference;
}

function sortBy(heading, direction) {
  for (const other of heading.parentElement.cells) other.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", direction > 0 ? "ascending" : "descending");
  const body = heading.closest("table").tBodies[0];
  const column = heading.cellIndex;
  body.append(...[...body.rows].sort((a, b) => direction * compareCells(a.cells[column], b.cells[column])));
}

const sortHeadings = [...document.querySelectorAll("table[data-sortable] thead th")];
for (const [number, heading] of sortHeadings.entries()) {
  const button = element("button", { className: "sort", type: "button" }, ...heading.childNodes);
  heading.append(button);
  button.addEventListener("click", () => {
    const direction = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
    sortBy(heading, direction);
    keep({ sorts: [...(kept.sorts ?? []), [number, direction]] });
  });
}
// Each sort is made again, since the earlier ones settle the ties of the last.
for (const [number, direction] of kept.sorts ?? []) {
  if (sortHeadings[number]) sortBy(sortHeadings[number], direction);
}
